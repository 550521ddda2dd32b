/** Starts and stops a simulation, and shows the chosen play. Python draws each deal. */

import { mountLive } from "#drawing/live.js";
import { all } from "#lib/dom.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountLive("lookahead", element, context, {
    onAsk: () => enter("running"),
    onInputs: showPlay,
    onInterim() {
      element.toggleAttribute("data-streams", true); // An embed need not wait for the last deal.
      showPlay();
    },
    onShown: (isNew) => isNew && enter("idle"),
    onFailure: () => enter("idle"),
  });

  /** @param {"running" | "stopped" | "idle"} state */
  function enter(state) {
    element.dataset.state = state;
    showPlay();
  }

  function showPlay() {
    const wanted = Math.floor(Number(figure.inputs().play));
    const play = element.querySelector(`[data-of="${wanted}"]`) ? `${wanted}` : "1";
    for (const part of all(element, "[data-of]")) part.hidden = part.dataset.of !== play;
    for (const row of all(element, "[data-choose]")) {
      row.ariaPressed = `${row.dataset.choose === play}`;
    }
  }

  figure.on("click", "[data-run]", () => {
    if (element.dataset.state === "running") {
      figure.cancel();
      enter("stopped");
    } else figure.change({ seed: `${(Number.parseInt(figure.inputs().seed, 10) || 0) + 1}` });
  });
  figure.on("click", "[data-choose]", ({ dataset }) => figure.change({ play: dataset.choose }));
  return figure;
}
