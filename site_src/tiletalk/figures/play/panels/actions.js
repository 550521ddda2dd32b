/** The buttons around the rack, and the running score or the reason that there is none. */

import { all, one } from "#lib/dom.js";
import { confirm } from "../dialogs/dialog.js";
import { chooseExchange } from "../dialogs/tiles.js";

/** @type {import("../figure.js").Part} */
export function enableMoves({ root, game, draft, cursor, surface }) {
  const buttons = Object.fromEntries(
    all(root, "[data-action]", HTMLButtonElement).map((button) => [button.dataset.action, button]),
  );
  const [line, why] = [one(root, "[data-verdict]"), one(root, "[data-why]")];
  /** @param {Error} error */
  const refuse = (error) => show({ text: error.message, mayAgree: !buttons.agree.hidden });
  const preview = game.latest("play.preview", show, refuse);
  let previewed = "";

  /** @param {Partial<import("#types").Preview>} verdict */
  function show({ text = "", score = null, mayAgree = false }) {
    line.textContent = text;
    line.classList.toggle("scores", score !== null);
    buttons.agree.hidden = !mayAgree || !game.view?.mayMove;
    surface.showScore(score);
  }

  draft.watch(() => {
    const [{ view }, { tiles }] = [game, draft];
    const mayMove = view?.mayMove && !game.isCovered;
    const allowed = {
      play: mayMove && tiles.length,
      hint: mayMove,
      pass: mayMove,
      exchange: mayMove && view.mostToExchange,
      undo: view?.mayUndo,
      recall: tiles.length,
      shuffle: draft.slots.length,
    };
    for (const [name, may] of Object.entries(allowed)) buttons[name].disabled = !may;

    const args = { saved: view?.saved, tiles };
    if (JSON.stringify(args) === previewed) return;
    previewed = JSON.stringify(args);
    why.replaceChildren();
    if (!tiles.length) show({});
    preview(tiles.length ? args : null);
  });

  return {
    play: () => game.change("play.place", { tiles: draft.tiles }).catch(refuse),
    agree: () => game.change("play.place", { tiles: draft.tiles, agreed: true }).catch(refuse),
    challenge: () => game.change("play.challenge", {}),
    reclaim: ({ value }) => game.change("play.reclaim", { square: Number(value) }),
    undo: () => game.change("play.undo", {}, "undone"),
    sit: ({ value }) => game.change("play.sit", { seat: value ? Number(value) : null }, "seated"),
    share: () => game.change("play.sit", { together: true }, "seated"),
    uncover: () => game.uncover(),
    shuffle: () => draft.shuffle(),
    recall: surface.recall,

    zoom(button) {
      button.ariaPressed = `${surface.element.classList.toggle("zoomed")}`;
      const cell = surface.board.cellOf(draft.tiles[0]?.square ?? surface.focused());
      cell?.scrollIntoView({ block: "center", inline: "center" });
    },

    async pass() {
      const { view } = game;
      const isMeant = !draft.tiles.length || (await confirm(root, "You have tiles down.", "Pass"));
      if (isMeant && view === game.view) await game.change("play.pass_turn", {});
    },

    async exchange() {
      const { view } = game;
      const faces = await chooseExchange(root, draft.slots, view?.mostToExchange ?? 0);
      if (faces.length && view === game.view) await game.change("play.exchange", { faces });
    },

    async hint() {
      const { view } = game;
      show({ text: "Looking for the best play…" });
      const best = await game.ask("play.hint", {});
      if (view !== game.view) return;
      previewed = "";
      cursor.clear();
      draft.layOut(best.tiles);
      why.innerHTML = best.why;
      surface.reveal(best.tiles.map((tile) => tile.square));
      if (best.tiles.length) buttons.play.focus({ preventScroll: true });
      else show({ text: "There is no play to suggest. Exchange some tiles, or pass." });
    },
  };
}
