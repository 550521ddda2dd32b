/** Starts and stops a simulation, and shows the chosen play's replies. Python draws each deal. */

import { mountLive } from "#drawing/live.js";
import { all, one } from "#web/lib/dom.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  let isRunning = false;
  const figure = mountLive("lookahead", element, context, {
    onAsk: () => run(true),
    onInputs: showPlay,
    onInterim: showPlay,
    onShown: () => run(false),
    onFailure: () => run(false),
  });

  /** @param {boolean} running */
  function run(running) {
    isRunning = running;
    const [deal, stop] = all(element, "[data-run] span");
    [deal.hidden, stop.hidden] = [running, !running];
    showPlay();
  }

  function showPlay() {
    const plays = all(element, "[data-play]");
    const chosen = plays[Number(figure.inputs().play) - 1] ?? plays[0];
    for (const play of plays) play.ariaPressed = `${play === chosen}`;
    for (const part of all(element, "[data-of]")) {
      part.hidden = part.dataset.of !== chosen.dataset.play;
    }
  }

  function stop() {
    figure.cancel();
    run(false);
    for (const note of all(element, ".finding > span")) note.hidden = note.matches(".when-running");
  }

  figure.on("click", "[data-run]", () => {
    if (isRunning) return stop();
    one(element, ".dealing").scrollIntoView({ block: "nearest" });
    figure.change({ seed: `${(Number.parseInt(figure.inputs().seed, 10) || 0) + 1}` });
  });
  figure.on("click", "[data-play]", ({ dataset }) => {
    figure.change({ play: dataset.play });
    one(element, ".replies").scrollIntoView({ block: "nearest" }); // A phone has it further down.
  });
  figure.on("input", "[name=deals]", () => {
    one(element, ".dealing").scrollIntoView({ block: "nearest" });
  });
  return figure;
}
