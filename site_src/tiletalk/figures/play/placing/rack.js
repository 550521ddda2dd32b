/** Draws the rack. A tile is a button that picks it up, or that fetches it home from the board. */

import { make, one } from "#lib/dom.js";
import { tileOf } from "../panels/drawn.js";

/** @type {Record<string, number>} */
const SIDEWAYS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {import("../figure.js").Table} table */
export function showRack({ root, game, draft, cursor, surface }) {
  const rack = one(root, "[data-rack]");
  /** @type {HTMLElement[]} One for each place. They are kept, so that the focus is too. */
  const buttons = [];

  /** @param {number} index */
  function buttonAt(index) {
    const button = make("button", { type: "button", "data-slot": index });
    button.addEventListener("click", (event) => choose(draft.slots[index], event.detail === 0));
    button.addEventListener("keydown", (event) => slide(index, event));
    return rack.appendChild(button);
  }

  /**
   * @param {import("./draft.js").Slot} slot
   * @param {boolean} byKey
   */
  function choose(slot, byKey) {
    cursor.clear();
    if (slot.square !== null) return draft.put(slot, null);
    draft.hold(draft.held === slot ? null : slot);
    if (byKey && draft.held) surface.board.focus(surface.focused);
  }

  /**
   * @param {number} index
   * @param {KeyboardEvent} event
   */
  function slide(index, event) {
    const to = index + SIDEWAYS[event.key] * (rack.dir === "rtl" ? -1 : 1);
    if (!draft.slots[to] || event.defaultPrevented || event.altKey || event.metaKey) return;
    if (event.shiftKey) draft.reorder(draft.slots[index], to);
    buttons[to].focus();
    event.preventDefault();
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
