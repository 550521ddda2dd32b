/** Draws the words of an answer, grouped by length. Long groups grow on request. */

import { make } from "../../lib/dom.js";

/**
 * @typedef {object} Word
 * @property {string} entry Its spelling.
 * @property {number} shelf
 * @property {string[] | null} pieces Its spelling tile by tile, if it has blanks.
 * @property {number[]} blanks
 * @property {number} score
 *
 * @typedef {{length: number, count: number, words: Word[]}} Group
 * @typedef {{found: string, visited: string, milliseconds: number, note: string, groups: Group[]}} Answer
 *
 * @typedef {object} Options
 * @property {string} direction
 * @property {(length: number, start: number) => Promise<Word[] | undefined>} more
 * @property {((word: Word) => void) | null} explain Shows a meaning, if the list has any.
 */

/**
 * @param {HTMLElement} container
 * @param {Answer} answer
 * @param {Options} options
 */
export function drawAnswer(container, { note, groups }, options) {
  if (note) container.append(make("p", {}, note));
  container.append(...groups.map((group) => drawGroup(group, options)));
  container.scrollTop = 0;
}

/**
 * @param {Group} group
 * @param {Options} options
 */
function drawGroup({ length, count, words }, options) {
  const button = make("button", { type: "button", class: "quiet", dir: "ltr" });
  const last = make("li", { class: "more" }, button);
  const list = make("ul", { dir: options.direction }, last);
  let drawn = 0;

  /** @param {Word[]} portion */
  function add(portion) {
    last.before(...portion.map((word) => drawWord(word, options)));
    drawn += portion.length;
    button.textContent = `and ${(count - drawn).toLocaleString("en")} more`;
    if (drawn === count) last.remove();
  }
  button.addEventListener("click", async () => {
    const start = drawn;
    const portion = await options.more(length, start);
    if (portion && drawn === start) add(portion);
  });
  add(words);
  const total = make("small", {}, count.toLocaleString("en"));
  return make("section", {}, make("h2", {}, `${length} letters `, total), list);
}

/**
 * @param {Word} word
 * @param {Options} options
 */
function drawWord(word, { explain }) {
  const letters = (word.pieces ?? [word.entry]).map((piece, index) =>
    word.blanks.includes(index) ? make("u", { title: "a blank" }, piece) : piece,
  );
  const spelling = make(explain ? "button" : "span", { class: "word" }, ...letters);
  if (explain) spelling.addEventListener("click", () => explain(word));
  return make("li", {}, spelling, make("sub", {}, `${word.score}`));
}
