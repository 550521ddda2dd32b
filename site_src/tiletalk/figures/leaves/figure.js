/** Shows one moment of one dilemma. The HTML holds them all. */

import { mountStill } from "#drawing/figure.js";
import { glide } from "#drawing/morph.js";
import { enablePlayer } from "#drawing/player.js";
import { all } from "#lib/dom.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountStill(element, context, show);
  const showStep = enablePlayer(figure, element, (_, showParts) => {
    glide(element, showParts);
    all(element, ".lane").forEach(fitBar);
  });
  let pick = "";

  /** @param {import("#drawing/figure.js").Inputs} inputs */
  function show({ show, example, guess, draws }) {
    // Each scene sets the inputs afresh, and the reader's pick must last until its answer.
    if (guess || !element.hasAttribute("data-stage")) pick = guess;
    for (const button of all(element, "[data-guess]")) {
      button.ariaPressed = `${button.dataset.guess === pick}`;
    }
    const dilemmas = all(element, ".dilemma");
    const chosen = dilemmas[Math.floor(Number(example)) - 1] ?? dilemmas.at(-1);
    const draw = `${Math.floor(Number(draws))}`;
    for (const part of dilemmas) part.hidden = part !== chosen;
    for (const part of all(element, "[data-show]")) part.hidden = part.dataset.show !== show;
    for (const part of all(element, "[data-draw]")) part.hidden = part.dataset.draw !== draw;
    showStep();
  }

  figure.on("click", "[data-guess]", ({ dataset }) => figure.change({ guess: dataset.guess }));
  figure.on("input", "[name=example]", () => figure.change({ show: "plays", step: "0" }));
  return figure;
}

/** @param {HTMLElement} lane Its bar grows or shrinks by the points of the moment on show. */
function fitBar(lane) {
  const moment = all(lane, ".moment").find((part) => !part.closest("[hidden]"));
  lane.style.setProperty("--extra", moment?.dataset.extra ?? "0");
}
