/** Draws the rack. A tile is a button that picks it up, or that fetches it home from the board. */

import { morph } from "#drawing/morph.js";
import { all, make, one } from "#lib/dom.js";
import { ARROWS, isShortcut } from "#lib/keys.js";
import { tileOf } from "../panels/drawn.js";

/** @type {import("../figure.js").Part} */
export function showRack({ root, draft, surface }) {
  const rack = one(root, "[data-rack]");

  draft.watchers.push(() => {
    const buttons = draft.slots.map((slot, index) => {
      const tile = tileOf(root, slot);
      const where = slot.laid ? `, on ${surface.board.slice.nameOf(slot.laid.square)}` : "";
      const button = make("button", { "data-action": "pick", "data-slot": index });
      button.ariaLabel = tile.dataset.label + where;
      button.ariaPressed = `${draft.held === slot}`;
      button.append(slot.laid ? "" : tile);
      return button.outerHTML;
    });
    morph(rack, buttons.join(""));
  });

  rack.addEventListener("keydown", (event) => {
    const from = Number(/** @type {HTMLElement} */ (event.target).dataset.slot);
    const to = from + (ARROWS[event.key]?.[1] || Number.NaN) * (rack.dir === "rtl" ? -1 : 1);
    if (!draft.slots[to] || isShortcut(event)) return;
    if (event.shiftKey) draft.reorder(draft.slots[from], to);
    all(rack, "button")[to].focus();
    event.preventDefault();
  });

  return {
    pick({ dataset }, click) {
      const slot = draft.slots[Number(dataset.slot)];
      if (slot.laid) return draft.put(slot);
      draft.set(draft.held === slot ? {} : { held: slot });
      if (draft.held && click.detail === 0) surface.board.focus(surface.focused()); // By a key.
    },
  };
}
