/** The views of one anchor and of one play. `walk.html` has drawn every step of either. */

import { morph } from "#drawing/morph.js";
import { enablePlayer } from "#drawing/player.js";
import { dataOf, one } from "#lib/dom.js";
import { linkOf } from "./link.js";
import { redrawing } from "./part.js";

/**
 * @param {import("./figure.js").Figure} figure
 * @param {HTMLElement} element
 * @param {import("#drawing/figure.js").Inputs} first
 * @param {string} firstBest
 * @returns {(best: string) => void} Shows the walk that the inputs name.
 */
export function enableWalk(figure, element, first, firstBest) {
  const holder = one(element, ".walk");
  /** @type {import("#types").Corner | null} */
  const corner = dataOf(element, "corner");
  const showStep = enablePlayer(/** @type {any} */ (figure), holder);
  /** @type {(inputs: typeof first, best: string) => unknown} */
  const keyOf = (inputs, best) =>
    inputs.view === "play" ? [linkOf(inputs), inputs.play, best] : [inputs.view, inputs.anchor];
  const redraw = redrawing(figure, keyOf(first, firstBest));

  /** @param {string} anchor */
  const search = (anchor) => figure.change({ anchor, step: "0" }, { isStep: true });
  figure.on("input", "[name=anchor]", (_, { target }) => search(target.value));
  figure.on("click", "[data-view=anchor] .walk .anchor", ({ ariaLabel }) => {
    const [square, { anchor }] = [ariaLabel?.split(",")[0], figure.inputs()];
    search(anchor === `${square} down` ? `${square} across` : `${square} down`);
  });
  return (best) => {
    const inputs = figure.inputs();
    showStep();
    redraw(keyOf(inputs, best), async (signal) => {
      holder.classList.add("stale");
      const args = { inputs, best, corner, element_id: element.id };
      morph(holder, await figure.ask("plays.walk", args, { signal }));
      holder.classList.remove("stale");
      showStep();
    });
  };
}
