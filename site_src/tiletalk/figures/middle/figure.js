/** Shows any step of the race, in the elements that lane.html drew. */

import { mountLive } from "#drawing/live.js";
import { enablePlayer } from "#drawing/player.js";
import { all, dataOf, one } from "#lib/dom.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  let lanes = all(element, ".lane").map(stepsOf);
  const figure = mountLive("middle", element, context, {
    onShown(isNew) {
      if (isNew) lanes = all(element, ".lane").map(stepsOf);
      showInputStep();
    },
  });
  const showInputStep = enablePlayer(figure, element, (step, showParts) => {
    const said = lanes.map((show) => show(step));
    one(element, ".player input").ariaValueText = `Forwards: ${said[0]} Backwards: ${said[1]}`;
    showParts();
  });
  figure.on("click", "[data-board]", ({ dataset: { board } }) =>
    figure.change({ board, step: "" }),
  );
  return figure;
}

/**
 * @param {HTMLElement} lane
 * @returns {(step: number) => string} Shows a step, and returns what the lane says of it.
 */
function stepsOf(lane) {
  /** @type {import("#types").Frame[]} */
  const frames = dataOf(lane, "frames");
  return (step) => {
    const { said, tiles, style } = frames[Math.min(step, frames.length - 1)];
    const taken = Math.min(step, frames.length - 2);
    one(lane, "header b").textContent = taken.toLocaleString("en");
    one(lane, "header i").style.setProperty("--taken", `${taken}`);
    one(lane, ".said").textContent = said;
    one(lane, ".squares").style.cssText = style;
    for (const [slot, tile] of all(lane, ".mine").entries()) {
      const [face, square] = tiles[slot];
      tile.textContent = face;
      tile.classList.toggle("held", square === null);
      tile.style.setProperty("--square", `${square ?? 0}`);
    }
    return said;
  };
}
