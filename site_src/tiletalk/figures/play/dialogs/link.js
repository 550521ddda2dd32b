/** Gives the reader a link that holds the game. */

import { one } from "#lib/dom.js";
import { copyText } from "#lib/save.js";
import { LINK_PARAMETER } from "../game/arrival.js";
import { dialogOf, report } from "./dialog.js";

/** @param {import("../figure.js").Table} table */
export function enableLink({ root, game }) {
  const dialog = dialogOf(root, "link");
  const box = one(dialog, "textarea", HTMLTextAreaElement);
  const copy = one(dialog, "[data-copy]", HTMLButtonElement);

  game.watch(({ ownSeat, players, ending }) => {
    const note = one(dialog, "[data-own-seat]");
    note.hidden = ownSeat === null || Boolean(ending);
    one(note, "bdi").textContent = players[ownSeat ?? 0].name;
  });
  dialog.addEventListener("opening", async () => {
    [box.value, copy.disabled] = ["", true];
    if (!game.view) return report(dialog, "There is no game to send yet.");
    // After the #, the game is never sent to the site's host.
    const link = `${location.pathname}#${LINK_PARAMETER}=${await game.send()}`;
    [box.value, copy.disabled] = [location.origin + link, false];
  });
  box.addEventListener("focus", () => box.select());
  copy.addEventListener("click", () => copyText(copy, box.value));
}
