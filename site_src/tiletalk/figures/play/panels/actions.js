/** The buttons around the rack, and the running score or the reason that there is none. */

import { all, one } from "#lib/dom.js";
import { confirm, dialogOf, openDialog } from "../dialogs/dialog.js";

/** @type {import("../figure.js").Part} */
export function enableMoves({ root, game, draft, surface }) {
  const [line, why] = [one(root, "[data-verdict]"), one(root, "[data-why]")];
  const play = one(root, "[data-action=play]", HTMLButtonElement);
  const agree = one(root, "[data-action=agree]");
  const toExchange = one(root, "[data-panel=exchange]", HTMLFormElement);
  /** @param {Error} error */
  const refuse = (error) => show([error.message, agree.hidden ? "illegal" : "if agreed"]);
  const preview = game.latest("play.preview", show, refuse);
  let previewed = "";

  /** @param {Partial<import("#types").Requests["play.preview"]["answer"]>} verdict */
  function show([text = "", standing]) {
    line.textContent = text;
    line.classList.toggle("legal", standing === "legal");
    agree.hidden = standing !== "if agreed" || !game.view?.mayMove;
  }

  draft.watchers.push(() => {
    const args = { saved: game.view?.saved, tiles: draft.tiles };
    play.disabled = !game.view?.mayMove || !args.tiles.length;
    if (JSON.stringify(args) === previewed) return;
    previewed = JSON.stringify(args);
    why.replaceChildren();
    if (!args.tiles.length) show([]);
    preview(args.tiles.length ? args : null);
  });

  /** @param {{move: string, tiles?: string, square?: number}} fields */
  const move = (fields) => game.change("play.move", { fields });
  return {
    play: () => game.change("play.place", { tiles: draft.tiles }).catch(refuse),
    agree: () => game.change("play.place", { tiles: draft.tiles, agreed: true }).catch(refuse),
    challenge: () => move({ move: "challenge" }),
    reclaim: ({ value }) => move({ move: "reclaim", square: Number(value) }),
    undo: () => game.change("play.undo", {}, "undone"),
    sit: ({ value }) => game.change("play.sit", { seat: value ? Number(value) : null }, "seated"),
    share: () => game.change("play.sit", { together: true }, "seated"),
    uncover: () => game.change("play.resume", { uncovered: true }, "seated"),
    shuffle: () => draft.shuffle(),
    recall: () => draft.layOut([]),
    zoom(button) {
      button.ariaPressed = `${surface.element.classList.toggle("zoomed")}`;
      const cell = surface.board.cellOf(draft.tiles[0]?.square ?? surface.focused());
      cell?.scrollIntoView({ block: "center", inline: "center" });
    },
    async pass() {
      const { view } = game;
      const isMeant = !draft.tiles.length || (await confirm(root, "You have tiles down.", "Pass"));
      if (isMeant && view === game.view) await move({ move: "pass" });
    },
    exchange() {
      toExchange.reset();
      return openDialog(root, "exchange");
    },
    async putInBag() {
      const chosen = all(toExchange, ":checked").map((input) => input.dataset.tile);
      await move({ move: "exchange", tiles: chosen.join("") });
      dialogOf(root, "exchange").close();
    },
    async hint() {
      const { view } = game;
      show(["Looking for the best play…"]);
      const [tiles, reason] = await game.ask("play.hint", {});
      if (view !== game.view) return;
      previewed = "";
      draft.layOut(tiles);
      why.innerHTML = reason;
      surface.reveal(tiles.map((tile) => tile.square));
      if (tiles.length) play.focus({ preventScroll: true });
      else show(["There is no play to suggest. Exchange some tiles, or pass."]);
    },
  };
}
