/** The navigation bar (`.rail`), and the one place that decides where each move leads. */

import { all, one } from "#lib/dom.js";
import { onGesture } from "./gestures.js";
import { folderOf, linkOf } from "./links.js";

/**
 * @param {HTMLElement} rail
 * @param {() => {pathname: string}} where The slide to count from, though it may not have come yet.
 * @param {AbortSignal} [signal] Aborts when the slide goes.
 */
export function enableNavigation(rail, where, signal) {
  const slides = all(rail, "ol a", HTMLAnchorElement);

  /**
   * Every key, swipe and arrow button ends here. The slide's link is clicked, so that the page's
   * own handler follows it: in place among the slides, or by remote in the speaker window.
   * @param {import("./gestures.js").Move} move
   */
  function go(move) {
    const at = slides.findIndex((slide) => folderOf(slide) === folderOf(where()));
    const to = { next: at + 1, previous: at - 1, first: 0, last: slides.length - 1 }[move];
    if (!slides[to] || to === at) return false;
    slides[to].click();
    return true;
  }

  onGesture(go, signal);
  rail.addEventListener("click", (event) => {
    const rel = linkOf(event)?.rel;
    if (!rel) return;
    event.preventDefault();
    go(rel === "next" ? "next" : "previous");
  });

  // A phone has no room for all the numbers, and how many fit changes when it is turned.
  const [list, current] = [one(rail, "ol"), slides.find((slide) => slide.ariaCurrent)];
  if (!current) return;
  const sizes = new ResizeObserver(() => {
    const spare = list.clientWidth - current.offsetWidth;
    list.scrollLeft = current.offsetLeft - list.offsetLeft - spare / 2;
  });
  sizes.observe(list);
  signal?.addEventListener("abort", () => sizes.disconnect());
}
