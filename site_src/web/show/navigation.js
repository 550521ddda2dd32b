/** Moves between slides by key and by swipe, wherever those are not needed for something else. */

import { all, one } from "../lib/dom.js";
import { isShortcut } from "../lib/keys.js";

/** Elements that use keys and drags themselves. A figure marks its own with `data-interactive`. */
const BUSY = "input, select, textarea, dialog, pre, table, .scroller, [data-interactive]";
const SWIPE = { pixels: 70, milliseconds: 700 };

/** @param {HTMLElement} rail */
export function enableNavigation(rail) {
  const dots = all(rail, "ol a");
  const [previous, next] = ["prev", "next"].map((rel) => all(rail, `[rel=${rel}]`)[0]);
  /** @type {Record<string, HTMLElement | undefined>} */
  const links = {
    ArrowLeft: previous,
    ArrowUp: previous,
    PageUp: previous,
    ArrowRight: next,
    ArrowDown: next,
    PageDown: next,
    Home: dots[0],
    End: dots.at(-1),
  };

  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const link = links[key];
    if (!link || link.ariaCurrent || !isFreeKey(event) || scrolls(key)) return;
    event.preventDefault();
    link.click();
  });
  onSwipe((leftwards) => (leftwards ? next : previous)?.click());

  const current = dots.find((dot) => dot.ariaCurrent);
  if (current) keepCentred(current, one(rail, "ol"));
}

/**
 * A phone has no room for all the dots, and how many fit changes when it is turned.
 * @param {HTMLElement} dot
 * @param {HTMLElement} list
 */
function keepCentred(dot, list) {
  new ResizeObserver(() => {
    list.scrollLeft = dot.offsetLeft - list.offsetLeft - (list.clientWidth - dot.offsetWidth) / 2;
  }).observe(list);
}

/**
 * Whether a key is the show's to act on: no shortcut of the browser's, and not typed into anything.
 * @param {KeyboardEvent} event
 * @param {boolean} [anywhere] Whether to take it even from an element that uses keys itself.
 */
export function isFreeKey(event, anywhere = false) {
  return !isShortcut(event) && !event.defaultPrevented && (anywhere || !isBusy(event.target));
}

/**
 * The space bar pages, unless it has something to press. Shift with any other key selects text.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, shiftKey, target }) {
  if (key !== " ") return shiftKey ? "" : key;
  if (target instanceof Element && target.matches("button, input, summary, [tabindex]")) return "";
  return shiftKey ? "PageUp" : "PageDown";
}

/** @param {EventTarget | null} target */
function isBusy(target) {
  return target instanceof Element && target.closest(BUSY) && !target.matches("[type=checkbox]");
}

/**
 * Up and down first scroll a slide that is longer than the window, its footer aside.
 * @param {string} key
 */
function scrolls(key) {
  if (key.endsWith("Up")) return scrollY > 1;
  const bottom = document.querySelector("main")?.getBoundingClientRect().bottom ?? 0;
  return key.endsWith("Down") && bottom > innerHeight + 1;
}

/** @param {(leftwards: boolean) => void} act */
function onSwipe(act) {
  /** @type {{x: number, y: number, time: number} | null} */
  let start = null;
  addEventListener("touchstart", ({ touches, target, timeStamp }) => {
    const zoomed = (visualViewport?.scale ?? 1) > 1.01;
    const onRail = target instanceof Element && target.closest(".rail");
    const free = touches.length === 1 && !zoomed && !onRail && !isBusy(target);
    start = free ? { x: touches[0].clientX, y: touches[0].clientY, time: timeStamp } : null;
  });
  addEventListener("touchend", ({ changedTouches: [touch], timeStamp }) => {
    if (!start || timeStamp - start.time > SWIPE.milliseconds) return;
    const [across, down] = [touch.clientX - start.x, touch.clientY - start.y];
    start = null;
    if (Math.abs(across) > Math.max(SWIPE.pixels, 2 * Math.abs(down))) act(across < 0);
  });
}
