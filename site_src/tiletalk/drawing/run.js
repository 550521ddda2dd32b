/** Runs through the steps of a trace, at one pace for every figure. */

import { prefersStillness } from "#lib/dom.js";

/** A few steps come slowly enough to follow, and many gather speed. */
const MILLISECONDS = { forOne: 900, forAll: 6000 };

/**
 * Shows the step after `from` at once, and then each later one. Reduced motion cuts to the end.
 * @param {number} from
 * @param {number} to
 * @param {AbortSignal} signal Stops the count.
 * @param {(step: number) => void} show
 */
export function countUp(from, to, signal, show) {
  const began = prefersStillness() ? -Infinity : performance.now();
  let shown = from;
  (function tick() {
    if (signal.aborted) return;
    const time = performance.now() - began;
    const steps = Math.max(
      time / MILLISECONDS.forOne,
      (to - from) * (time / MILLISECONDS.forAll) ** 2,
    );
    const step = Math.min(from + 1 + Math.floor(steps), to);
    if (step !== shown) show(step);
    shown = step;
    if (step < to) setTimeout(tick, 30);
  })();
}
