/** Brings some paths forward and fades the rest, while their node or their button is pointed at. */

import { all, one } from "#lib/dom.js";
import { waysAlong, waysOf } from "./marks.js";

/**
 * @param {import("./graph.js").Figure} figure
 * @param {HTMLElement} element
 */
export function enableLighting(figure, element) {
  for (const type of ["mouseover", "focusin"]) {
    figure.on(type, "[data-paths]", ({ dataset }) => light(element, dataset.paths?.split(" ")));
  }
  for (const type of ["mouseout", "focusout"])
    figure.on(type, "[data-paths]", () => light(element));
  figure.on("mouseover", ".graph-view", (view, { target }) => explain(view, target));
  // What a finger has tapped stays lit after it lifts.
  figure.on("pointerout", ".graph-view", (view, { pointerType, relatedTarget }) => {
    if (pointerType !== "touch" && !view.contains(relatedTarget)) explain(view, view);
  });
}

/**
 * @param {HTMLElement} parent
 * @param {string[]} [paths] With none, nothing is faded.
 */
function light(parent, paths = []) {
  const lit = waysAlong(paths);
  for (const graph of all(parent, ".graph")) graph.classList.toggle("lighting", lit.size > 0);
  for (const mark of all(parent, "[data-ways]")) {
    const isLit = waysOf(mark).some((way) => lit.has(way));
    mark.classList.toggle("lit", isLit);
  }
}

/**
 * Lights the paths through a node, and shows its note in place of the summary.
 * @param {HTMLElement} view
 * @param {Element} target
 */
function explain(view, target) {
  const [node, caption] = [target.closest("[data-note]"), one(view, "[data-caption]")];
  const note = node?.getAttribute("data-note") ?? one(view, ".graph").ariaLabel;
  if (caption.textContent === note && !node) return;
  if (caption.textContent !== note) {
    // A caption of another height may make the browser scroll the node from under the finger.
    const { top } = view.getBoundingClientRect();
    caption.textContent = note;
    scrollBy(0, view.getBoundingClientRect().top - top);
  }
  const own = node ? waysOf(node) : [];
  const ways = all(view, ".sheet:not([hidden]) [data-note]").flatMap(waysOf);
  const onwards = ways.filter((way) => own.some((start) => way.startsWith(start)));
  light(view, onwards);
}
