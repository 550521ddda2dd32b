/** Moves between slides by key and by swipe, wherever those are not needed for something else. */

import { all, one } from "#lib/dom.js";
import { isShortcut } from "#lib/keys.js";
import { slideAt } from "./addresses.js";
import { linkOf } from "./links.js";

/** Elements that use keys and drags themselves. A figure marks its own with `data-interactive`. */
const BUSY = "input, select, textarea, dialog, pre, table, .scroller, [data-interactive]";
const SWIPE = { pixels: 70, milliseconds: 700 };

/** A clicker sends these, and its holder cannot see what has the focus. */
const CLICKER = new Map([
  ["PageUp", -1],
  ["PageDown", 1],
]);

/**
 * @param {HTMLElement} rail
 * @param {() => {pathname: string}} where The slide to count from, though it may not have come yet.
 * @param {AbortSignal} [signal] Aborts when the rail goes.
 */
export function enableNavigation(rail, where, signal) {
  const dots = all(rail, "ol a", HTMLAnchorElement);
  const step = (/** @type {number} */ steps) => slideAt(dots, where(), steps)?.click();

  /** @param {KeyboardEvent} event */
  function onClicker(event) {
    const steps = CLICKER.get(event.key);
    if (!steps || event.shiftKey || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    step(steps);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = keyOf(event);
    if (key === "Escape") return freeKeys(event.target);
    const link = {
      ArrowLeft: slideAt(dots, where(), -1),
      ArrowUp: slideAt(dots, where(), -1),
      ArrowRight: slideAt(dots, where(), 1),
      ArrowDown: slideAt(dots, where(), 1),
      Home: dots[0],
      End: dots.at(-1),
    }[key];
    if (!link || link === slideAt(dots, where(), 0) || !isFreeKey(event) || scrolls(key)) return;
    event.preventDefault();
    link.click();
  }

  addEventListener("keydown", onClicker, { capture: true, signal });
  addEventListener("keydown", onKey, { signal });
  rail.addEventListener("click", (event) => {
    const rel = linkOf(event)?.rel;
    if (!rel) return;
    event.preventDefault();
    step(rel === "next" ? 1 : -1);
  });
  onSwipe((leftwards) => step(leftwards ? 1 : -1), signal);

  const current = dots.find((dot) => dot.ariaCurrent);
  if (current) keepCentred(current, one(rail, "ol"), signal);
}

/**
 * Takes the focus from a control. In a dialog, Escape has other work.
 * @param {EventTarget | null} target
 */
function freeKeys(target) {
  const isFocusable = target instanceof HTMLElement || target instanceof SVGElement;
  if (isFocusable && !target.closest("dialog")) target.blur();
}

/**
 * A phone has no room for all the dots, and how many fit changes when it is turned.
 * @param {HTMLElement} dot
 * @param {HTMLElement} list
 * @param {AbortSignal} [signal]
 */
function keepCentred(dot, list, signal) {
  const sizes = new ResizeObserver(() => {
    list.scrollLeft = dot.offsetLeft - list.offsetLeft - (list.clientWidth - dot.offsetWidth) / 2;
  });
  sizes.observe(list);
  signal?.addEventListener("abort", () => sizes.disconnect());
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
  if (target instanceof Element && target.matches("button, input, summary, [tabindex]:not(h1)"))
    return "";
  return shiftKey ? "ArrowUp" : "ArrowDown";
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

/**
 * @param {(leftwards: boolean) => void} act
 * @param {AbortSignal} [signal]
 */
function onSwipe(act, signal) {
  /** @type {{x: number, y: number, time: number} | null} */
  let start = null;
  /** @param {TouchEvent} event */
  function begin({ touches, target, timeStamp }) {
    const zoomed = (visualViewport?.scale ?? 1) > 1.01;
    const onRail = target instanceof Element && target.closest(".rail");
    const free = touches.length === 1 && !zoomed && !onRail && !isBusy(target);
    start = free ? { x: touches[0].clientX, y: touches[0].clientY, time: timeStamp } : null;
  }
  /** @param {TouchEvent} event */
  function end({ changedTouches: [touch], timeStamp }) {
    if (!start || timeStamp - start.time > SWIPE.milliseconds) return;
    const [across, down] = [touch.clientX - start.x, touch.clientY - start.y];
    start = null;
    if (Math.abs(across) > Math.max(SWIPE.pixels, 2 * Math.abs(down))) act(across < 0);
  }
  addEventListener("touchstart", begin, { signal });
  addEventListener("touchend", end, { signal });
}
