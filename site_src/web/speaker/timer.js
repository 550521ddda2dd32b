/** How long the talk has run. A reload of the speaker window does not lose the time. */

import { one } from "#lib/dom.js";
import { keptInTab } from "../show/channel.js";

/**
 * @param {HTMLElement} display
 * @param {HTMLElement} clock Shows the time of day.
 */
export function startTimer(display, clock) {
  /** @type {{start: number, pausedAt: number | null}} In milliseconds, as `Date.now` gives. */
  let state;
  const elapsed = () => (state.pausedAt ?? Date.now()) - state.start;

  function draw() {
    const seconds = Math.floor(elapsed() / 1000);
    display.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    clock.textContent = new Date().toLocaleTimeString([], { timeStyle: "short" });
  }

  /**
   * @param {number} milliseconds
   * @param {boolean} paused
   */
  function set(milliseconds, paused) {
    const now = Date.now();
    enter({ start: now - milliseconds, pausedAt: paused ? now : null });
  }

  /** @param {typeof state} next */
  function enter(next) {
    state = next;
    keptInTab("timer", JSON.stringify(state));
    one(document, "[data-command=pause]").textContent = state.pausedAt ? "Resume" : "Pause";
    draw();
  }

  enter(JSON.parse(keptInTab("timer") ?? "null") ?? { start: Date.now(), pausedAt: null });
  setInterval(draw, 250);
  return {
    toggle: () => set(elapsed(), !state.pausedAt),
    reset: () => set(0, Boolean(state.pausedAt)),
  };
}
