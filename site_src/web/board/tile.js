/** Draws a tile from the record that `bridge/board.py` makes of it. */

import { make } from "../lib/dom.js";
import { counted } from "../lib/phrases.js";

/**
 * @typedef {object} Face
 * @property {string} face Empty for a blank that stands for nothing yet.
 * @property {number | null} value
 * @property {boolean} blank
 * @property {number | null} [height] Of its stack, in a game that has stacks.
 *
 * @typedef {Face & {square: number}} Tile
 */

/**
 * Returns a `.tile`, for a board or a rack. A screen reader needs `describeTile` as well.
 * @param {Face} tile
 */
export function drawTile({ face, value, blank, height }) {
  const element = make("span", { class: blank ? "tile blank" : "tile" }, make("span", {}, face));
  element.dataset.length = `${Math.min([...face].length, 3)}`;
  if (value !== null && !blank) element.dataset.value = `${value}`;
  if (height) element.dataset.height = `${height}`;
  return element;
}

/** @param {Face} tile */
export function describeTile({ face, value, blank, height }) {
  if (blank) return face ? `blank for ${face}` : "blank";
  if (height) return `${face}, height ${height}`;
  return value === null ? face : `${face}, ${counted(value, "point")}`;
}
