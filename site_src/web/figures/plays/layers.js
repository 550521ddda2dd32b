/** What the slide draws over the board: anchors, the letters allowed, and a play as it grows. */

import { make } from "../../lib/dom.js";

/**
 * @typedef {{letters: string[] | null, note: string}} CrossCheck Null allows any letter.
 *
 * @typedef {object} Survey
 * @property {import("../../board/board.js").Layout} layout
 * @property {import("../../board/tile.js").Tile[]} tiles
 * @property {{square: number, name: string, axes: CrossCheck[]}[]} anchors
 * @property {boolean} hasBlanks
 * @property {string} hint
 * @property {string} text
 * @property {string} json
 *
 * @typedef {object} Layers
 * @property {boolean} anchors
 * @property {number} axis Of the plays whose allowed letters are shown, or -1.
 * @property {import("./lesson.js").Play | null} play
 * @property {number | null} step
 * @property {number | null} cursor The square that the reader is looking at or editing.
 */

const MOST_LETTERS = 4;

/**
 * @param {Survey} survey
 * @param {Layers} layers
 * @returns {import("../../board/board.js").Scene}
 */
export function sceneOf({ layout, tiles, anchors }, { play, step, ...layers }) {
  const anchorAt = new Map(anchors.map((anchor) => [anchor.square, anchor]));
  const walked = play && step !== null ? play.steps.slice(0, step + 1) : null;
  const reached = walked?.filter(({ tile }) => tile).map(({ square }) => square);
  const previewed = play?.tiles.filter(({ square }) => reached?.includes(square) ?? true) ?? [];
  const covered = new Set([...tiles, ...previewed].map(({ square }) => square));

  /** @param {number} square */
  function decorate(square) {
    const anchor = anchorAt.get(square);
    const check = anchor?.axes[layers.axis];
    const marks = {
      anchor: anchor && layers.anchors,
      root: square === play?.anchor,
      walked: reached?.includes(square),
      current: square === walked?.at(-1)?.square,
      cursor: square === layers.cursor,
    };
    return {
      classes: Object.entries(marks).flatMap(([name, applies]) => (applies ? [name] : [])),
      content: check?.letters && !covered.has(square) ? drawAllowed(check.letters) : undefined,
      label: anchor && (check ? `anchor. ${check.note}` : "anchor"),
    };
  }
  return { layout, tiles, previewed, decorate };
}

/**
 * Says whether a square is an anchor, and what it allows.
 * @param {Survey} survey
 * @param {number} square
 * @param {string} name
 */
export function noteOn({ anchors }, square, name) {
  const anchor = anchors.find((found) => found.square === square);
  if (!anchor) return `${name} is not an anchor.`;
  return [`${name} is an anchor.`, ...anchor.axes.map(({ note }) => note)].join(" ");
}

/** @param {string[]} letters */
function drawAllowed(letters) {
  if (letters.length && letters.length <= MOST_LETTERS) {
    const each = letters.map((letter) => make("span", { "data-text": letter }));
    return make("span", { class: "allowed", "data-count": letters.length }, ...each);
  }
  return make("span", { class: "allowed count", "data-text": letters.length || "×" });
}
