/** Drags a tile by mouse, pen or finger: along the rack, to the board, between squares and back. */

import { all } from "#lib/dom.js";
import { tileOf } from "../panels/drawn.js";

/** A press that moves less than this is a tap. */
const SLACK_PX = 6;

/** @param {import("../figure.js").Table} table */
export function enableDragging({ root, draft, surface }) {
  /** @type {{slot: import("./draft.js").Slot, start: PointerEvent, ghost?: HTMLElement} | null} */
  let drag = null;

  /** @param {Event} event */
  function slotUnder({ target }) {
    const holder = target instanceof Element && target.closest("[data-slot], [data-square]");
    if (!(holder instanceof HTMLElement)) return null;
    const { slot, square } = holder.dataset;
    if (square) return draft.at(Number(square));
    return holder.firstElementChild && draft.slots[Number(slot)];
  }

  /** @param {PointerEvent} pointer */
  function move(pointer) {
    if (drag?.start.pointerId !== pointer.pointerId) return;
    const { clientX: x, clientY: y } = pointer;
    const { slot, start } = drag;
    if (!drag.ghost) {
      if (Math.hypot(x - start.clientX, y - start.clientY) < SLACK_PX) return;
      drag.ghost = root.appendChild(tileOf(root, slot.laid ?? slot));
      drag.ghost.classList.add("ghost");
      root.setPointerCapture(pointer.pointerId);
      draft.set({ held: slot });
    }
    drag.ghost.style.translate = `${x}px ${y}px`;
    const under = document.elementsFromPoint(x, y);
    const place = all(root, "[data-slot]").findIndex((button) => under.includes(button));
    draft.reorder(slot, place);
    const square = surface.board.squareAt(x, y);
    root.dataset.drag = square === null || draft.accepts(slot, square) ? "allowed" : "refused";
    root.querySelector(".target")?.classList.remove("target");
    if (square !== null) surface.board.cellOf(square)?.classList.add("target");
  }

  /** @param {PointerEvent} pointer */
  function release(pointer) {
    if (drag?.start.pointerId !== pointer.pointerId) return;
    const { slot, ghost } = drag;
    drag = null;
    if (!ghost) return;
    ghost.remove();
    delete root.dataset.drag;
    const square = surface.board.squareAt(pointer.clientX, pointer.clientY);
    if (pointer.type === "pointercancel") draft.set();
    else if (square === null) draft.put(slot);
    else surface.drop(slot, square);
    if (draft.tiles.length) surface.takeFocus(square ?? undefined);
  }

  root.addEventListener("pointerdown", (start) => {
    const slot = start.button === 0 && !drag?.ghost && slotUnder(start);
    if (slot) drag = { slot, start };
  });
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  surface.element.addEventListener("contextmenu", (event) => {
    const slot = slotUnder(event);
    if (!slot) return;
    event.preventDefault();
    draft.put(slot);
  });
}
