/** The navigation bar (`.rail`), and the one place that decides where each move leads. */

import { all, one } from "#lib/dom.js";
import { onGesture } from "./gestures.js";
import { folderOf, linkOf } from "./links.js";

/** @typedef {{pathname: string, scene: number}} Position A slide, and one of its scenes from 1. */

/**
 * Returns the address to which a move leads, if it leads anywhere.
 * @param {HTMLElement} rail
 * @param {Position} from
 * @param {import("./gestures.js").Move} move
 */
export function addressAfter(rail, from, move) {
  const slides = all(rail, "ol a", HTMLAnchorElement);
  const at = slides.findIndex((slide) => folderOf(slide) === folderOf(from));
  const count = (/** @type {number} */ index) => Number(slides[index]?.dataset.count ?? 1);
  const [to, scene] = {
    next: from.scene < count(at) ? [at, from.scene + 1] : [at + 1, 1],
    previous: from.scene > 1 ? [at, from.scene - 1] : [at - 1, count(at - 1)],
    "next slide": [at + 1, 1],
    "previous slide": [at - 1, 1],
    first: [0, 1],
    last: [slides.length - 1, 1],
  }[move];
  if (!slides[to] || (to === at && scene === from.scene)) return undefined;
  const skips = /next|previous/.test(move) && slides[Math.max(at, to)].closest("[data-after-gap]");
  if (skips && to !== at) return undefined; // The slides between are listed on a page yet to come.
  // With no "?" at all, an address leads to the inputs that its slide last had.
  return slides[to].href + (scene > 1 ? `?scene=${scene}` : count(to) > 1 ? "?" : "");
}

/**
 * @param {HTMLElement} rail
 * @param {() => Position} where The place to count from, though it may not have come yet.
 * @param {(href: string) => void} follow
 * @param {AbortSignal} [signal] Aborts when the slide goes.
 * @returns {() => void} To call at each new scene, so that an arrow that leads nowhere is dimmed.
 */
export function enableNavigation(rail, where, follow, signal) {
  /** @param {import("./gestures.js").Move} move Every key, swipe and arrow button ends here. */
  function go(move) {
    const href = addressAfter(rail, where(), move);
    if (href) follow(href);
    return Boolean(href);
  }

  onGesture(go, signal);
  for (const arrow of all(document, ":is(.rail, .ways-in) a[rel]")) {
    arrow.addEventListener("click", (event) => {
      const rel = linkOf(event)?.rel;
      if (!rel) return;
      event.preventDefault();
      go(rel === "next" ? "next" : "previous");
    });
  }

  // A phone has no room for all the numbers, and how many fit changes when it is turned.
  const list = one(rail, "ol");
  const sizes = new ResizeObserver(() => {
    const [current] = all(list, "[aria-current]");
    const spare = list.clientWidth - current.offsetWidth;
    list.scrollLeft = current.offsetLeft - list.offsetLeft - spare / 2;
  });
  sizes.observe(list);
  signal?.addEventListener("abort", () => sizes.disconnect());
  return () => {
    one(rail, "[rel=prev]").ariaDisabled = `${!addressAfter(rail, where(), "previous")}`;
    one(rail, "[rel=next]").ariaDisabled = `${!addressAfter(rail, where(), "next")}`;
  };
}
