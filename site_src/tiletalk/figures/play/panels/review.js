/** After a game: the chart of the scores, and each turn beside the best play that there was. */

import { one } from "#lib/dom.js";
import { goTo, showChart } from "./drawn.js";

/** @type {import("../figure.js").Part} */
export function showReview({ root, id, game, surface }) {
  const panel = one(root, "[data-review]");
  const rows = one(panel, "[data-turns]");

  game.watchers.push(async (view) => {
    panel.hidden = !view.result;
    rows.replaceChildren();
    if (!view.result) return;
    showChart(one(panel, "[data-chart]"), await game.ask("play.scores", { element_id: id }));
    // One request for each turn, so that a new game need not wait for them all.
    for (const number of view.moves.keys()) {
      const row = await game.ask("play.review", { saved: view.saved, number });
      if (view !== game.view) return;
      rows.insertAdjacentHTML("beforeend", row);
    }
  });

  return {
    review: () => goTo(panel),
    /** Shows the board of the turn that the button's value names, or else the final board. */
    revisit({ value, dataset }) {
      surface.revisit(value ? Number(value) : null);
      one(root, "[data-verdict]").textContent = dataset.remark ?? "";
      const back = one(root, ".tray [data-action=revisit]");
      back.hidden = !value;
      (value ? back : one(root, "[data-action=review]")).focus({ preventScroll: true });
      surface.element.scrollIntoView({ block: "nearest" });
    },
  };
}
