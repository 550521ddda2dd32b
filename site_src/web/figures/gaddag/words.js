/** The diagram's words in writing: as chips, as paths spelled in tiles, and as a table. */

import { make } from "../../lib/dom.js";

/**
 * @typedef {import("./drawing.js").Word} Word
 * @typedef {import("./drawing.js").Path} Path
 * @typedef {(paths: Path[]) => void} Light
 */

/**
 * @param {Word} word
 * @param {Light} light
 * @param {{choose: () => void, remove?: () => void}} actions
 */
export function chipOf(word, light, { choose, remove }) {
  const name = lighting(word.paths, light, word.name);
  name.addEventListener("click", choose);
  if (!remove) return make("li", {}, name);
  const cross = make("button", { type: "button", "aria-label": `Remove ${word.name}` }, "×");
  cross.addEventListener("click", remove);
  return make("li", {}, name, cross);
}

/**
 * Each path of a word in tiles, under the word with the path's first tile picked out.
 * @param {Word} word
 * @param {Light} light
 * @param {string} dir
 */
export function pathCardsOf(word, light, dir) {
  return word.paths.map((path, start) => {
    const letters = spansOf(word.faces, { [start]: "chosen" });
    const tiles = spansOf(path.faces, { 0: "chosen", [start + 1]: "turn" });
    const origin = make("span", { class: "origin" }, "from ", make("span", { dir }, ...letters));
    const spelled = make("span", { class: "tiles" }, ...tiles);
    return make("li", {}, lighting([path], light, origin, spelled));
  });
}

/** @param {Word} word */
export function tableRowOf({ name, paths }) {
  const spelled = paths.map(({ faces }) => make("bdo", { dir: "ltr" }, faces.join("")));
  return make("tr", {}, make("td", {}, name), make("td", {}, ...spelled));
}

/**
 * @param {string[]} faces
 * @param {Record<number, string>} classes
 */
function spansOf(faces, classes) {
  return faces.map((face, index) => make("span", { class: classes[index] ?? "" }, face));
}

/**
 * A button that lights some paths while it is pointed at, has the focus or was last touched.
 * @param {Path[]} paths
 * @param {Light} light
 * @param {(Node | string)[]} children
 */
function lighting(paths, light, ...children) {
  const button = make("button", { type: "button" }, ...children);
  for (const type of ["mouseenter", "focus"]) button.addEventListener(type, () => light(paths));
  for (const type of ["mouseleave", "blur"]) button.addEventListener(type, () => light([]));
  return button;
}
