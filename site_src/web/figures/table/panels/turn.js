/** Says what has just happened and whose turn it is, and hides the rack between people. */

import { one } from "../../../lib/dom.js";
import { isolated } from "../../../lib/phrases.js";
import { isComputersTurn, peopleIn } from "../game/view.js";

/** @typedef {import("../game/view.js").View} View */

/** @param {import("../main.js").Table} table */
export function showTurn({ root, game, notice, surface }) {
  const [hand, curtain, ending] = ["hand", "curtain", "ending"].map((name) =>
    one(root, `[data-${name}]`),
  );
  const reveal = one(curtain, "[data-reveal]");
  const undo = one(curtain, "[data-undo]");
  const line = one(root, "[data-turn]");
  let told = 0;

  line.textContent = "Setting out the table…";

  reveal.addEventListener("click", () => {
    game.uncover();
    surface.board.focus(surface.focused);
  });

  undo.addEventListener("click", () => game.undo().catch((error) => notice.warn(error)));

  game.watch((view, cause) => {
    undo.hidden = !view.mayUndo;
    hand.hidden = game.isCovered || Boolean(view.ending);
    curtain.hidden = !game.isCovered;
    ending.hidden = !view.ending;
    one(curtain, "[data-next]").textContent = view.players[view.seat].name;
    one(ending, "[data-outcome]").textContent = view.ending?.outcome ?? "";
    const last = view.moves.at(-1)?.sentence ?? "";
    line.textContent = `${last} ${prompt(view)}`;

    const news = view.moves.slice(cause === "opened" ? -1 : told).map((move) => move.sentence);
    if (cause === "undone") news.push("The move was taken back.");
    notice.announce([...news, prompt(view), view.ending?.outcome ?? ""].join(" ").trim());
    told = view.moves.length;

    if (cause === "moved") notice.clear();
    if (cause === "opened" || cause === "followed") return;
    // Not the button itself: the Enter that made a move must not also show the next rack.
    if (game.isCovered) curtain.focus({ preventScroll: true });
    if (view.ending) one(ending, "[data-outcome]").focus({ preventScroll: true });
  });
}

/** @param {View} view */
function prompt(view) {
  const name = isolated(view.players[view.seat].name);
  if (view.ending) return view.ending.reason;
  if (isComputersTurn(view)) return `${name} is thinking…`;
  if (view.closing) return "That ends the game, unless you challenge it.";
  return peopleIn(view).length > 1 ? `${name} to move.` : "Your turn.";
}
