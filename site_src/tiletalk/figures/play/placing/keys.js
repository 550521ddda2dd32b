/** Sends each key to its job: aiming, fixing a direction, typing the word or playing it. */

import { one } from "#lib/dom.js";
import { ARROWS, isCharacter, isShortcut } from "#lib/keys.js";
import { ACROSS, DOWN } from "./cursor.js";
import { createTypist } from "./typist.js";

const TURN_KEY = "/";

/** @param {import("../figure.js").Table} table */
export function enableKeys(table) {
  const { root, game, draft, cursor, surface } = table;
  const typist = createTypist(table);
  /** The digits typed in a row, so that 1 and then 2 is row 12. */
  let digits = "";
  cursor.watch(() => {
    if (cursor.step || !cursor.isActive) digits = "";
  });

  /**
   * Moves the cursor to a typed column letter or row number, and returns whether the key is one.
   * On a keyboard for another script, a key stands for the Latin letter or digit in its place.
   * @param {KeyboardEvent} event
   */
  function aim({ key, code }) {
    const { slice } = surface.board;
    const [rows, columns] = slice.names.slice(-2);
    const name = /[ -~]/.test(key) ? key.toUpperCase() : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
    const row = name && [digits + name, name].find((text) => rows.includes(text));
    if (!name || !(row || columns.includes(name))) return false;
    digits = row ?? "";
    const coordinates = slice.coordinates(cursor.square ?? surface.focused());
    coordinates.splice(row ? -2 : -1, 1, row ? rows.indexOf(row) : columns.indexOf(name));
    surface.board.focus(slice.squareAt(coordinates));
    cursor.aim(slice.squareAt(coordinates), row ? { row: true } : { column: true });
    return true;
  }

  /** @param {string} arrow */
  function stepFor(arrow) {
    const [rows, columns] = ARROWS[arrow];
    const onwards = game.view?.direction === "rtl" ? -columns : columns;
    if (game.view?.readsBackwards && rows + onwards < 0) {
      return ARROWS[rows ? "ArrowUp" : "ArrowLeft"];
    }
    return rows ? DOWN : ACROSS;
  }

  /**
   * An arrow fixes the direction until the word is begun. Otherwise the board moves its focus.
   * @param {string} arrow
   */
  function steer(arrow) {
    if (cursor.square === null || typist.hasBegun() || cursor.step === stepFor(arrow)) {
      cursor.clear();
      return false;
    }
    surface.board.focus(cursor.square);
    cursor.write(cursor.square, stepFor(arrow));
    return true;
  }

  /** @param {KeyboardEvent} event */
  function character(event) {
    if (cursor.step) typist.type(event.key);
    else if (event.key !== TURN_KEY) return aim(event);
    else if (surface.board.slice.cut) one(surface.element, "[role=columnheader]").click();
    else return false;
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   * @returns {boolean} Whether the key has done its job.
   */
  function press(event, target) {
    const { key } = event;
    const isOnControl = target.matches("a, button, summary, [role$=header]");
    if (isCharacter(event)) return !(key === " " && isOnControl) && character(event);
    if (isShortcut(event)) return false;
    if (key in ARROWS) return target.matches(".square, body") && steer(key);
    const mayPlay = !isOnControl && !draft.held && draft.tiles.length;
    if (key === "Escape") surface.recall();
    else if (key === "Backspace" && cursor.step) typist.back();
    else if (key === "Enter" && mayPlay) one(root, "[data-action=play]").click();
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target } = event;
    if (!(target instanceof Element) || target.closest("dialog, input, select, textarea")) return;
    if (draft.slots.length && press(event, target)) event.preventDefault();
  }
  addEventListener("keydown", onKey, { capture: true });
}
