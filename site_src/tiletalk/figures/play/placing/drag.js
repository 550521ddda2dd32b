/** Drags a tile by mouse, pen or finger: along the rack, to the board, between squares and back. */

import { all, one } from "#lib/dom.js";
import { tileOf } from "../panels/drawn.js";

/** A press that moves less than this is a tap. */
const SLACK_PX = 6;

/** @param {import("../figure.js").Table} table */
export function enableDragging({ root, draft, cursor, surface }) {
  const rack = one(root, "[data-rack]");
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
  function placeOnRack({ clientX, clientY }) {
    const under = document.elementsFromPoint(clientX, clientY);
    return all(rack, "[data-slot]").findIndex((button) => under.includes(button));
  }

  /**
   * @param {import("./draft.js").Slot} slot
   * @param {PointerEvent} pointer
   */
  function lift(slot, pointer) {
    const ghost = tileOf(root, { ...slot.tile, face: slot.face });
    ghost.classList.add("ghost");
    ghost.ariaHidden = "true";
    root.setPointerCapture(pointer.pointerId);
    cursor.clear();
    draft.hold(slot);
    return root.appendChild(ghost);
  }

  /** @param {PointerEvent} pointer */
  function move(pointer) {
    if (drag?.start.pointerId !== pointer.pointerId) return;
    const { clientX: x, clientY: y } = pointer;
    const { slot, start } = drag;
    if (!drag.ghost && Math.hypot(x - start.clientX, y - start.clientY) < SLACK_PX) return;
    drag.ghost ??= lift(slot, pointer);
    drag.ghost.style.translate = `${x}px ${y}px`;
    draft.reorder(slot, placeOnRack(pointer));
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
    if (pointer.type === "pointercancel") draft.hold(null);
    else if (square === null) draft.put(slot, null);
    else if (draft.accepts(slot, square)) surface.drop(slot, square);
    else draft.hold(null);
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
    draft.put(slot, null);
  });
}
