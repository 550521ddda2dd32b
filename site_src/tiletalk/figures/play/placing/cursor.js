/** Where the keyboard is on the board: first aimed at a square, then writing in one direction. */

import { ARROWS } from "#lib/keys.js";
import { Changing } from "../game/changing.js";

/** @typedef {[rows: number, columns: number]} Step From one square to the next, on the screen. */

export const { ArrowRight: ACROSS, ArrowDown: DOWN } = ARROWS;

export class Cursor extends Changing {
  /** @type {number | null} Null when idle, or once writing has run off the board. */
  square = null;
  /** @type {Step | null} Set while writing. */
  step = null;
  /** Which of the square's lines are lit, because they have been typed. */
  lit = { row: false, column: false };

  get isActive() {
    return this.square !== null || this.step !== null;
  }

  /**
   * @param {number} square
   * @param {{row?: boolean, column?: boolean}} [lines] To light as well.
   */
  aim(square, lines = {}) {
    this.lit = { ...this.lit, ...lines };
    this.write(square, null);
  }

  /**
   * @param {number | null} square
   * @param {Step | null} step
   */
  write(square, step = this.step) {
    [this.square, this.step] = [square, step];
    this.changed();
  }

  clear() {
    if (!this.isActive) return;
    this.lit = { row: false, column: false };
    this.write(null, null);
  }
}
