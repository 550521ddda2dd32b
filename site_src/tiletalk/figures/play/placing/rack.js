/** Draws the rack. A tile is a button that picks it up, or that fetches it home from the board. */

import { make, one } from "#lib/dom.js";
import { ARROWS } from "#lib/keys.js";
import { tileOf } from "../panels/drawn.js";

/** @param {import("../figure.js").Table} table */
export function showRack({ root, game, draft, cursor, surface }) {
  const rack = one(root, "[data-rack]");
  /** @type {HTMLElement[]} One for each place. They are kept, so that the focus is too. */
  const buttons = [];

  /** @param {number} index */
  function buttonAt(index) {
    const button = make("button", { "data-slot": index });
    button.addEventListener("click", (event) => {
      const [slot, isByKey] = [draft.slots[index], event.detail === 0];
      cursor.clear();
      if (slot.square !== null) return draft.put(slot, null);
      draft.hold(draft.held === slot ? null : slot);
      if (isByKey && draft.held) surface.board.focus(surface.focused());
    });
    button.addEventListener("keydown", (event) => {
      const to = index + (ARROWS[event.key]?.[1] || Number.NaN) * (rack.dir === "rtl" ? -1 : 1);
      if (!draft.slots[to] || event.defaultPrevented || event.altKey || event.metaKey) return;
      if (event.shiftKey) draft.reorder(draft.slots[index], to);
      buttons[to].focus();
      event.preventDefault();
    });
    return rack.appendChild(button);
  }

  game.watch((view) => rack.style.setProperty("--places", `${view.rackSize}`));
  draft.watch(() => {
    for (const button of buttons.splice(draft.slots.length)) button.remove();
    for (const [index, slot] of draft.slots.entries()) {
      buttons[index] ??= buttonAt(index);
      const where = slot.square === null ? "" : `, on ${surface.board.slice.nameOf(slot.square)}`;
      const tile = tileOf(root, slot.tile);
      buttons[index].ariaLabel = tile.dataset.label + where;
      buttons[index].ariaPressed = `${draft.held === slot}`;
      buttons[index].replaceChildren(where ? "" : tile);
    }
  });
}
