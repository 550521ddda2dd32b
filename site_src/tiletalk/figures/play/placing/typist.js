/** Lays out a word as it is typed, one key a square. Keys that spell one tile share a square. */

import { make, one } from "#lib/dom.js";
import { ACROSS } from "./cursor.js";
import { faceFor, facesFrom } from "./letters.js";

/**
 * @typedef {object} Stroke What was done on one square.
 * @property {number} square
 * @property {string} typed Empty once no further key may join it.
 * @property {import("./draft.js").Slot | null} slot Null if the square was stepped over.
 * @property {boolean} wantsBlank
 */

const BLANK_KEY = "?";

/** @param {import("../figure.js").Table} table */
export function createTypist({ root, game, draft, cursor, surface }) {
  /** @type {Stroke[]} */
  let strokes = [];
  /** Keys that have laid nothing, but that may yet begin a longer tile. */
  let waiting = "";
  let wantsBlank = false;
  /** How many keys were typed past the edge of the board. */
  let overrun = 0;

  const letters = () => game.view?.letters ?? [];
  /** @param {number | null} square */
  const faceAt = (square) =>
    (draft.at(square) ?? game.view?.tiles.find((tile) => tile.square === square))?.face;
  /** Says why a key laid nothing, or with no arguments clears that. */
  const explain = (start = "", tile = "", end = "") =>
    one(root, "[data-slip-line]").replaceChildren(start, tile && make("bdi", {}, tile), end);

  cursor.watch(() => {
    if (cursor.step) return;
    [strokes, waiting, wantsBlank, overrun] = [[], "", false, 0];
    explain();
  });

  /** @param {string} key */
  function type(key) {
    const [earlier, last] = [waiting, strokes.at(-1)];
    waiting = "";
    if (key === BLANK_KEY && !faceFor(letters(), key) && !faceAt(cursor.square)) {
      wantsBlank = true;
    } else if (earlier ? lay(earlier + key) : last && lengthen(last, key)) {
      return earlier && explain();
    } else if (!lay(key) && !stepOver(key) && key.trim()) {
      const face = faceFor(letters(), key);
      if (cursor.square === null) {
        overrun++;
        explain("The word has reached the edge of the board.");
      } else if (face && slotFor(face)) explain("That square will not take ", face, ".");
      else explain("There is no ", wantsBlank ? "blank" : (face ?? key), " left on your rack.");
      waiting = facesFrom(letters(), earlier + key).length ? earlier + key : key;
    }
    if (last) last.typed = "";
  }

  /** Takes back the last key. One that fell past the edge has no square to clear. */
  function back() {
    if (overrun) overrun--;
    else undoStroke();
    if (!overrun) explain();
  }

  function undoStroke() {
    const stroke = strokes.pop();
    [waiting, wantsBlank] = ["", false];
    if (stroke?.slot) draft.put(stroke.slot, null);
    if (stroke) moveTo(stroke.square);
  }

  /**
   * Lets a key join the one before it, as S joins C to make CS, if that tile can be had.
   * @type {(last: Stroke, key: string) => boolean}
   */
  function lengthen(last, key) {
    const typed = last.typed + key;
    const face = last.typed && faceFor(letters(), typed);
    if (!face) return false;
    if (face === faceAt(last.square)) {
      last.typed = typed;
      return true;
    }
    undoStroke();
    wantsBlank = last.wantsBlank;
    if (lay(typed) || (face === faceAt(last.square) && stepOver(typed))) return true;
    if (last.slot) lay(last.typed);
    else stepOver(last.typed);
    return false;
  }

  /** @param {string} face */
  const slotFor = (face) => (!wantsBlank && draft.spare(face)) || draft.spare("");

  /** @param {string} typed */
  function lay(typed) {
    const face = faceFor(letters(), typed);
    const slot = face && slotFor(face);
    if (!slot || cursor.square === null || !draft.accepts(slot, cursor.square)) return false;
    draft.put(slot, cursor.square, face);
    return advance({ square: cursor.square, typed, slot, wantsBlank });
  }

  /**
   * Any key steps over a tile, but for a different letter where the rack could stack on it.
   * @param {string} typed
   */
  function stepOver(typed) {
    const [square, face] = [cursor.square, faceAt(cursor.square)];
    if (square === null || !face) return false;
    const faces = facesFrom(letters(), typed);
    const mayStack = !draft.at(square) && draft.slots.some((slot) => draft.accepts(slot, square));
    if (mayStack && faces.length && !faces.includes(face)) return false;
    return advance({ square, typed, slot: null, wantsBlank });
  }

  /** @param {Stroke} stroke */
  function advance(stroke) {
    strokes.push(stroke);
    wantsBlank = false;
    moveTo(surface.board.slice.onwards(stroke.square, cursor.step ?? ACROSS)[1] ?? null);
    return true;
  }

  /** @param {number | null} square */
  function moveTo(square) {
    cursor.write(square);
    if (square !== null) surface.board.focus(square);
  }

  return { type, back, hasBegun: () => strokes.length > 0 };
}
