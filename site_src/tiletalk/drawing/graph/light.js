/** Shows the paths through the mark under the pointer, by fading all the others. */

import { all } from "#lib/dom.js";
import { waysOf } from "./glide.js";

/**
 * @param {Pick<ReturnType<typeof import("#drawing/figure.js").mountFigure>, "on">} figure
 * @param {HTMLElement} element
 */
export function enableLighting(figure, element) {
  /** @param {string[]} own The ways of the mark. With none, nothing is faded. */
  function light(own) {
    /** @param {string} way */
    const isLit = (way) => own.some((other) => way.startsWith(other) || other.startsWith(way));
    for (const mark of all(element, ".graph [data-ways]")) {
      mark.classList.toggle("unlit", own.length > 0 && !waysOf(mark).some(isLit));
    }
  }

  figure.on("mouseover", "[data-ways]", (mark) => light(waysOf(mark)));
  figure.on("mouseout", "[data-ways]", () => light([]));
}
