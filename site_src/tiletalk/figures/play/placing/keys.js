/** Sends each key to its job: aiming, fixing a direction, typing the word or playing it. */

import { one } from "#lib/dom.js";
import { ARROWS, isCharacter, isShortcut } from "#lib/keys.js";
import { spell } from "./spelling.js";

/** The rows and columns of the screen that each way of writing moves by. */
const STEPS = { across: [0, 1], down: [1, 0], backwards: [0, -1], up: [-1, 0] };

/** @param {import("../figure.js").Table} table */
export function enableKeys({ root, game, draft, surface }) {
  const { board } = surface;
  const slipLine = one(root, "[data-slip-line]");
  draft.watchers.push(() => draft.cursor.typing || slipLine.replaceChildren());

  /**
   * Moves the cursor to a typed column letter or row number, and returns whether the key is one.
   * On a keyboard for another script, a key stands for the Latin letter or digit in its place.
   * @param {KeyboardEvent} event
   */
  function aim({ key, code }) {
    const [{ slice }, { square: from = surface.focused(), aimed }] = [board, draft.cursor];
    const [rows, columns] = slice.names.slice(-2);
    const name = /[ -~]/.test(key) ? key.toUpperCase() : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
    // 1 and then 2 is row 12.
    const row = name && [(aimed?.digits ?? "") + name, name].find((text) => rows.includes(text));
    if (!name || !(row || columns.includes(name))) return false;
    const coordinates = slice.coordinates(from);
    coordinates.splice(row ? -2 : -1, 1, row ? rows.indexOf(row) : columns.indexOf(name));
    const square = slice.squareAt(coordinates);
    board.focus(square);
    const cursor = { square, aimed: { ...aimed, [row ? "row" : "column"]: true, digits: row } };
    draft.set({ held: draft.held, cursor });
    return true;
  }

  /**
   * An arrow fixes the direction until the word is begun. Otherwise the board moves its focus.
   * @param {number[]} arrow
   */
  function steer([rows, columns]) {
    const onwards = one(root, "[data-rack]").dir === "rtl" ? -columns : columns;
    const isBack = game.view?.readsBackwards && rows + onwards < 0;
    const way = isBack ? (rows ? "up" : "backwards") : rows ? "down" : "across";
    const { square, typing } = draft.cursor;
    const steers = square !== undefined && !typing?.keys.length && way !== draft.cursor.way;
    if (steers) board.focus(square);
    draft.set({ held: draft.held, cursor: steers ? { square, way } : {} });
    return steers;
  }

  /** @param {string} key A character of the word, or Backspace to take back the last square. */
  function type(key) {
    const { square = 0, way } = draft.cursor;
    if (!game.view || !way) return false;
    const squares = board.slice.onwards(square, STEPS[way]);
    const typing = draft.cursor.typing ?? { squares, earlier: draft.tiles, keys: [] };
    if (key === "Backspace") typing.keys.length = spell(game.view, typing).ends.at(-2) ?? 0;
    else typing.keys.push(key);
    const { tiles, ends, slip } = spell(game.view, typing);
    const next = typing.squares.at(ends.length);
    if (next !== undefined) board.focus(next);
    draft.layOut(tiles, { square: next, way, typing });
    slipLine.textContent = slip;
    return true;
  }

  /** @type {(event: KeyboardEvent, target: Element) => boolean} Whether the key has done a job. */
  function press(event, target) {
    const { key } = event;
    const isOnControl = target.matches("a, button, summary, [role$=header]");
    if (isCharacter(event) ? key === " " && isOnControl : isShortcut(event)) return false;
    if (key in ARROWS) return target.matches(".square, body") && steer(ARROWS[key]);
    if (draft.cursor.way && (isCharacter(event) || key === "Backspace")) return type(key);
    const mayPlay = !isOnControl && !draft.held && draft.tiles.length;
    if (key === "Escape") draft.layOut([]);
    else if (key === "Enter" && mayPlay) one(root, "[data-action=play]").click();
    else if (key === "/" && board.slice.cut) one(surface.element, "[role=columnheader]").click();
    else return isCharacter(event) && aim(event);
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
