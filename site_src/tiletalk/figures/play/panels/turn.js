/** Says what has just happened, and what is to happen now. */

import { all, one, say } from "#lib/dom.js";

/** @param {import("../figure.js").Table} table */
export function showTurn({ root, game, notice }) {
  const [hand, ending, line] = ["hand", "ending", "turn"].map((name) =>
    one(root, `[data-${name}]`),
  );
  const outcome = one(ending, "[data-outcome]");
  let told = 0;

  line.textContent = "Setting out the table…";

  game.watch((view, cause) => {
    [hand.hidden, ending.hidden] = [Boolean(view.ending), !view.ending];
    outcome.textContent = view.ending?.outcome ?? "";
    line.textContent = `${view.moves.at(-1) ?? ""} ${view.next}`;
    say(one(root, "[data-list-change]"), view.listChange);
    for (const rules of all(root, "[data-rules]")) rules.hidden = rules.dataset.rules !== view.game;

    const news = view.moves.slice(cause === "opened" ? -1 : told);
    if (cause === "undone") news.push("The move was taken back.");
    notice.announce([...news, view.next, outcome.textContent].join(" ").trim());
    told = view.moves.length;

    if (cause === "moved") notice.clear();
    if (view.ending && (cause === "moved" || cause === "answered")) {
      outcome.focus({ preventScroll: true });
    }
  });
}
