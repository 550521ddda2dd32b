/** After a game: the chart of the scores, and each turn beside the best play that there was. */

import { make, one } from "../../../lib/dom.js";

/** @param {import("../main.js").Table} table */
export function showReview({ root, engine, game, surface }) {
  const panel = one(root, "[data-review]");
  const rows = one(panel, "[data-turns]");
  const back = one(root, "[data-final]");
  const line = one(root, "[data-verdict]");

  /** @param {any} turn Null for the final board. */
  function revisit(turn) {
    surface.past = turn && { tiles: turn.tiles, previewed: turn.previewed };
    surface.reveal(surface.past?.previewed.map((tile) => tile.square) ?? []);
    line.textContent = turn ? `The best play was ${turn.best}, for ${turn.bestScore}.` : "";
    back.hidden = !turn;
    (turn ? back : one(root, "[data-to-review]")).focus({ preventScroll: true });
    surface.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {any} turn */
  function rowFor(turn) {
    const best = make("button", { type: "button", class: "quiet" }, turn.best);
    best.addEventListener("click", () => revisit(turn));
    /** @type {(main: Node | string, detail: Node | string) => HTMLElement} */
    const cell = (main, detail) =>
      make("td", {}, main, " ", make("span", { class: "hint" }, detail));
    const more = turn.missed ? `, which is ${turn.missed} more` : "";
    return make(
      "tr",
      {},
      cell(make("bdi", {}, turn.name), make("bdi", {}, turn.rack)),
      cell(turn.move, turn.score),
      turn.best ? cell(best, turn.bestScore + more) : make("td", {}, "No play"),
    );
  }

  back.addEventListener("click", () => revisit(null));
  one(root, "[data-to-review]").addEventListener("click", () => {
    one(panel, "h2").focus();
    panel.scrollIntoView();
  });

  game.watch(async (view) => {
    [panel.hidden, back.hidden] = [!view.ending, true];
    rows.replaceChildren();
    if (!view.ending) return;
    const chart = /** @type {import("../../../chart/element.js").ChartElement} */ (
      one(panel, "tt-chart")
    );
    chart.setTable(await engine.ask("table.statistics.scores", { saved: view.saved }));
    // One request for each turn, so that a new game need not wait for them all.
    for (const number of view.moves.keys()) {
      const turn = await game.ask("review", { saved: view.saved, number });
      if (view !== game.view) return;
      rows.append(rowFor(turn));
    }
  });
}
