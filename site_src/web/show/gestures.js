/** Turns keys and swipes into moves, except where a control or the browser needs them. */

import { isShortcut } from "#lib/keys.js";

/** @typedef {"next" | "previous" | "next slide" | "previous slide" | "first" | "last"} Move */

/** Elements that use keys and drags themselves. A figure marks its own with `data-interactive`. */
const BUSY = "input, select, textarea, dialog, pre, table, .scroller, [data-interactive]";
const SWIPE = { pixels: 70, milliseconds: 700 };

/** @type {Record<string, Move>} A clicker sends these, and its holder cannot see the focus. */
const CLICKER_KEYS = { PageUp: "previous", PageDown: "next" };
/** @type {Record<string, Move>} */
const KEYS = {
  ArrowLeft: "previous",
  ArrowUp: "previous",
  ArrowRight: "next",
  ArrowDown: "next",
  "Shift ArrowLeft": "previous slide",
  "Shift ArrowUp": "previous slide",
  "Shift ArrowRight": "next slide",
  "Shift ArrowDown": "next slide",
  Home: "first",
  End: "last",
};

/**
 * @param {(move: Move) => boolean} go Returns false if the move leads nowhere.
 * @param {AbortSignal} [signal] Stops the listening.
 */
export function onGesture(go, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = keyOf(event);
    if (key === "Escape") return blur(event.target);
    if (KEYS[key] && isFreeKey(event) && !scrolls(key) && go(KEYS[key])) event.preventDefault();
  }
  addEventListener("keydown", onKey, { signal });
  onClicker(go, signal);
  onSwipe(go, signal);
}

/**
 * Hears Page Up and Page Down before any control can.
 * @param {(move: Move) => boolean} go
 * @param {AbortSignal} [signal]
 */
export function onClicker(go, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const move = CLICKER_KEYS[event.key];
    if (!move || event.shiftKey || isShortcut(event) || !go(move)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", onKey, { capture: true, signal });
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
 * A checkbox uses only Space, which `keyOf` leaves to it.
 * @param {EventTarget | null} target
 */
const isBusy = (target) =>
  target instanceof Element && target.closest(BUSY) && !target.matches("[type=checkbox]");

/**
 * Takes the focus from a control. In a dialog, Escape closes the dialog instead.
 * @param {EventTarget | null} target
 */
function blur(target) {
  const isFocusable = target instanceof HTMLElement || target instanceof SVGElement;
  if (isFocusable && !target.closest("dialog")) target.blur();
}

/**
 * Space acts as the down arrow, unless it has something to press.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, shiftKey, target }) {
  if (key !== " ") return shiftKey ? `Shift ${key}` : key;
  if (target instanceof Element && target.matches("button, input, summary, [tabindex]:not(h1)"))
    return "";
  return shiftKey ? "ArrowUp" : "ArrowDown";
}

/**
 * Up and down first scroll a slide that is longer than the window, its footer aside.
 * @param {string} key
 */
function scrolls(key) {
  if (key === "ArrowUp") return scrollY > 1;
  const bottom = document.querySelector("main")?.getBoundingClientRect().bottom ?? 0;
  return key === "ArrowDown" && bottom > innerHeight + 1;
}

/**
 * @param {(move: Move) => void} go
 * @param {AbortSignal} [signal]
 */
function onSwipe(go, signal) {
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
    if (Math.abs(across) > Math.max(SWIPE.pixels, 2 * Math.abs(down)))
      go(across < 0 ? "next" : "previous");
  }
  addEventListener("touchstart", begin, { signal });
  addEventListener("touchend", end, { signal });
}
