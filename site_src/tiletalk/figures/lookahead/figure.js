/** Starts and stops a simulation, and shows the chosen play's replies. Python draws each deal. */

import { mountLive } from "#drawing/live.js";
import { all, one } from "#lib/dom.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountLive("lookahead", element, context, {
    onAsk: () => run(true),
    onInputs: showPlay,
    onInterim() {
      element.toggleAttribute("data-streams", true); // An embed need not wait for the last deal.
      showPlay();
    },
    onShown: () => run(false),
    onFailure: () => run(false),
  });

  /** @param {boolean} isRunning */
  function run(isRunning) {
    element.toggleAttribute("data-running", isRunning);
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

  // A phone has the controls, the averages and the board on different screens.
  const turnTo = (/** @type {string} */ part) =>
    one(element, part).scrollIntoView({ block: "nearest" });

  figure.on("click", "[data-run]", () => {
    if (element.hasAttribute("data-running")) {
      figure.cancel();
      run(false);
    } else figure.change({ seed: `${(Number.parseInt(figure.inputs().seed, 10) || 0) + 1}` });
  });
  figure.on("click", "[data-play]", ({ dataset }) => {
    figure.change({ play: dataset.play });
    turnTo(".replies");
  });
  figure.on("input", "[name=deals]", () => turnTo(".dealing"));
  return figure;
}
