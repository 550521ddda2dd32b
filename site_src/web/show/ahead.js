/** Uses idle time to fetch the next slide, and to start Python if that slide is a live one. */

import { descriptionOf } from "#drawing/figure.js";
import { all } from "#lib/dom.js";
import { canMoveInPlace, fetchPage } from "./pages.js";

/**
 * Safari does not tell when it is idle, and Chromium may not until it next paints.
 * @param {() => void} work
 */
const whenIdle = (work) =>
  window.requestIdleCallback?.(work, { timeout: 1000 }) ?? setTimeout(work, 500);

/**
 * @param {import("#lib/engine.js").Engine} engine
 * @param {AbortSignal} signal Aborts when this slide goes.
 */
export function lookAhead(engine, signal) {
  const [next] = all(document, ".rail [rel=next]", HTMLAnchorElement);
  if (!next || !canMoveInPlace || Reflect.get(navigator, "connection")?.saveData) return;
  whenIdle(async () => {
    const page = signal.aborted ? null : await fetchPage(new URL(next.href));
    if (document.body.matches(".cover")) return; // Many a visit ends there.
    for (const { needs } of page ? all(page, "[data-figure]").map(descriptionOf) : []) {
      if (needs) engine.start(needs);
    }
  });
}
