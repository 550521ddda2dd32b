/** Lays out a word as it is typed, one key a square. Keys that spell one tile share a square. */

import { ACROSS } from "./cursor.js";
import { faceFor, facesFrom } from "./letters.js";
import { showSlip } from "./slips.js";

/**
 * @typedef {object} Stroke What was done on one square.
 * @property {number} square
 * @property {string} typed Empty once no further key may join it.
 * @property {import("./draft.js").Slot | null} slot Null if the square was stepped over.
 * @property {boolean} wantsBlank
 */

const BLANK_KEY = "?";

export class Typist {
  /** @type {Stroke[]} */
  #strokes = [];
  /** Keys that have laid nothing, but that may yet begin a longer tile. */
  #waiting = "";
  #wantsBlank = false;
  /** How many keys were typed past the edge of the board. */
  #overrun = 0;
  #table;

  /** @param {import("../figure.js").Table} table */
  constructor(table) {
    this.#table = table;
    table.cursor.watch(() => {
      if (table.cursor.step) return;
      [this.#strokes, this.#waiting, this.#wantsBlank, this.#overrun] = [[], "", false, 0];
      showSlip(table.root, "");
    });
  }

  get hasBegun() {
    return this.#strokes.length > 0;
  }

  /** @param {string} key */
  type(key) {
    const [waiting, last] = [this.#waiting, this.#strokes.at(-1)];
    this.#waiting = "";
    if (key === BLANK_KEY && !faceFor(this.#letters, key) && !this.#isFilled) {
      this.#wantsBlank = true;
    } else if (waiting ? this.#lay(waiting + key) : last && this.#lengthen(last, key)) {
      if (waiting) showSlip(this.#table.root, "");
      return;
    } else if (!this.#lay(key) && !this.#stepOver(key)) {
      this.#explain(key);
      this.#waiting = facesFrom(this.#letters, waiting + key).length ? waiting + key : key.trim();
    }
    if (last) last.typed = "";
  }

  /** Takes back the last key. One that fell past the edge has no square to clear. */
  back() {
    if (this.#overrun) this.#overrun--;
    else this.#unlay();
    if (!this.#overrun) showSlip(this.#table.root, "");
  }

  /** @param {string} key One that has laid nothing. */
  #explain(key) {
    const { root, draft, cursor } = this.#table;
    if (!key.trim()) return;
    const face = faceFor(this.#letters, key);
    const isHeld = face && (draft.spare("") || (!this.#wantsBlank && draft.spare(face)));
    if (cursor.square === null) {
      this.#overrun++;
      showSlip(root, "edge");
    } else if (isHeld) showSlip(root, "refused", face);
    else showSlip(root, "lacking", this.#wantsBlank ? "blank" : (face ?? key));
  }

  #unlay() {
    const stroke = this.#strokes.pop();
    [this.#waiting, this.#wantsBlank] = ["", false];
    if (stroke?.slot) this.#table.draft.put(stroke.slot, null);
    if (stroke) this.#moveTo(stroke.square);
  }

  get #letters() {
    return this.#table.game.view?.letters ?? [];
  }

  get #isFilled() {
    return this.#faceAt(this.#table.cursor.square) !== undefined;
  }

  /** @param {number | null} square */
  #faceAt(square) {
    const { draft, game } = this.#table;
    return (draft.at(square) ?? game.view?.tiles.find((tile) => tile.square === square))?.face;
  }

  /**
   * Lets a key join the one before it, as S joins C to make CS, if that tile can be had.
   * @param {Stroke} last
   * @param {string} key
   */
  #lengthen(last, key) {
    const typed = last.typed + key;
    const face = last.typed && faceFor(this.#letters, typed);
    if (!face) return false;
    if (face === this.#faceAt(last.square)) {
      last.typed = typed;
      return true;
    }
    this.#unlay();
    this.#wantsBlank = last.wantsBlank;
    if (this.#lay(typed) || (face === this.#faceAt(last.square) && this.#stepOver(typed))) {
      return true;
    }
    if (last.slot) this.#lay(last.typed);
    else this.#stepOver(last.typed);
    return false;
  }

  /** @param {string} typed */
  #lay(typed) {
    const { draft, cursor } = this.#table;
    const face = faceFor(this.#letters, typed);
    const slot = face && ((!this.#wantsBlank && draft.spare(face)) || draft.spare(""));
    if (!slot || cursor.square === null || !draft.accepts(slot, cursor.square)) return false;
    draft.put(slot, cursor.square, face);
    this.#advance(cursor.square, typed, slot);
    return true;
  }

  /**
   * Any key steps over a tile, but for a different letter where the rack could stack on it.
   * @param {string} typed
   */
  #stepOver(typed) {
    const { draft, cursor } = this.#table;
    const { square } = cursor;
    if (square === null || !this.#isFilled) return false;
    const faces = facesFrom(this.#letters, typed);
    const isOtherLetter = faces.length && !faces.includes(this.#faceAt(square) ?? "");
    if (isOtherLetter && draft.slots.some((slot) => !slot.tile.refused.includes(square))) {
      if (!draft.at(square)) return false;
    }
    this.#advance(square, typed, null);
    return true;
  }

  /**
   * @param {number} square
   * @param {string} typed
   * @param {Stroke["slot"]} slot
   */
  #advance(square, typed, slot) {
    const { cursor, surface } = this.#table;
    const { slice } = surface.board;
    this.#strokes.push({ square, typed, slot, wantsBlank: this.#wantsBlank });
    this.#wantsBlank = false;
    this.#moveTo(slice.onwards(square, cursor.step ?? ACROSS)[1] ?? null);
  }

  /** @param {number | null} square */
  #moveTo(square) {
    this.#table.cursor.write(square);
    if (square !== null) this.#table.surface.board.focus(square);
  }
}
