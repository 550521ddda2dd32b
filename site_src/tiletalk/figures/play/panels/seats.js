/** Keeps racks apart: by a curtain between people at one screen, and by a seat for each device. */

import { all, one } from "#lib/dom.js";
import { prefer, preferences } from "../game/kept.js";

/** @param {import("../figure.js").Table} table */
export function showSeats({ root, game, notice, surface }) {
  const [rack, curtain, who] = ["rack", "curtain", "who"].map((name) =>
    one(root, `[data-${name}]`),
  );
  const seats = all(who, "[data-sit]");
  const focusBoard = () => surface.board.focus(surface.focused);

  /** @param {{seat?: number, together?: boolean}} choice */
  const sit = (choice) => game.sit(choice).then(focusBoard, (error) => notice.warn(error));

  one(curtain, "[data-uncover]").addEventListener("click", () => {
    game.uncover();
    focusBoard();
  });
  for (const [seat, button] of seats.entries()) {
    button.addEventListener("click", () => {
      if (!preferences().reader) prefer({ reader: game.view?.players[seat].name });
      sit({ seat });
    });
  }
  one(who, "[data-together]").addEventListener("click", () => sit({ together: true }));
  one(root, "[data-change-seat]").addEventListener("click", () => sit({}));

  game.watch((view, cause) => {
    [curtain.hidden, who.hidden] = [!game.isCovered, !view.asksWho];
    rack.hidden = game.isCovered || view.asksWho;
    // The unseen tiles, and a link to the position, would each give the rack away.
    one(root, "[data-unseen-panel]").hidden = rack.hidden || Boolean(view.ending);
    for (const link of all(document, "[data-study]", HTMLAnchorElement)) {
      [link.hidden, link.search] = [rack.hidden || !view.position, view.position];
    }
    one(curtain, "[data-next]").textContent = view.players[view.seat].name;
    for (const [seat, button] of seats.entries()) {
      const player = view.players.at(seat);
      button.hidden = !player || player.isComputer;
      one(button, "bdi").textContent = player?.name ?? "";
    }
    for (const button of all(root, "[data-send]")) button.hidden = !view.dueToBeSent;
    // Not the button itself: the Enter that made a move must not also show the next rack.
    if (game.isCovered && cause !== "opened" && cause !== "followed") {
      curtain.focus({ preventScroll: true });
    }
  });
}
