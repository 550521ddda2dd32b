/** After a game: the chart of the scores, and each turn beside the best play that there was. */

import { one } from "#lib/dom.js";
import { showChart } from "./drawn.js";

/** @param {import("../figure.js").Table} table */
export function showReview({ root, id, game, surface }) {
  const panel = one(root, "[data-review]");
  const rows = one(panel, "[data-turns]");
  const back = one(root, "[data-final]");
  const line = one(root, "[data-verdict]");

  /** @param {HTMLButtonElement | null} best A turn's best play, or null for the final board. */
  function revisit(best) {
    surface.revisit(best && Number(best.value));
    line.textContent = best?.dataset.remark ?? "";
    back.hidden = !best;
    (best ? back : one(root, "[data-to-review]")).focus({ preventScroll: true });
    surface.element.scrollIntoView({ block: "nearest" });
  }

  rows.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) revisit(target);
  });
  back.addEventListener("click", () => revisit(null));
  one(root, "[data-to-review]").addEventListener("click", () => {
    one(panel, "h2").focus();
    panel.scrollIntoView();
  });

  game.watch(async (view) => {
    [panel.hidden, back.hidden] = [!view.ending, true];
    rows.replaceChildren();
    if (!view.ending) return;
    showChart(one(panel, "[data-chart]"), await game.ask("play.scores", { element_id: id }));
    // One request for each turn, so that a new game need not wait for them all.
    for (const number of view.moves.keys()) {
      const row = await game.ask("play.review", { saved: view.saved, number });
      if (view !== game.view) return;
      rows.insertAdjacentHTML("beforeend", row);
    }
  });
}
