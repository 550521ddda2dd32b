/** The buttons under the rack, and the running score or the reason that there is none. */

import { all, make, one } from "#lib/dom.js";
import { confirm } from "../dialogs/dialog.js";
import { chooseExchange } from "../dialogs/exchange.js";

/** @typedef {{text: string, score?: number | null, mayAgree?: boolean}} Verdict */

/** @param {import("../figure.js").Table} table */
export function enableActions({ root, game, draft, cursor, surface }) {
  const buttons = Object.fromEntries(
    all(root, "[data-action]", HTMLButtonElement).map((button) => [button.dataset.action, button]),
  );
  const line = one(root, "[data-verdict]");
  const reason = one(root, "[data-why]");
  /** @param {Error} error */
  const refuse = (error) => show({ text: error.message, mayAgree: !buttons.agree.hidden });
  const preview = game.latest("play.preview", show, refuse);
  let previewed = "";

  /** @param {Verdict} verdict */
  function show({ text, score = null, mayAgree = false }) {
    line.textContent = text;
    line.classList.toggle("scores", score !== null);
    buttons.agree.hidden = !(mayAgree && game.isOwnTurn);
    if (surface.score === score) return;
    surface.score = score;
    surface.draw();
  }

  async function hint() {
    const { view } = game;
    show({ text: "Looking for the best play…" });
    const { tiles, why } = await game.ask("play.hint", {});
    if (view !== game.view) return;
    previewed = "";
    cursor.clear();
    draft.layOut(tiles);
    reason.innerHTML = why;
    surface.reveal(tiles.map((tile) => tile.square));
    if (tiles.length) buttons.play.focus({ preventScroll: true });
    else show({ text: "These tiles have no play. Exchange some, or pass." });
  }

  async function exchange() {
    const { view } = game;
    const rack = draft.slots.map((slot) => slot.tile);
    const faces = await chooseExchange(root, rack, view?.mostToExchange ?? 0);
    if (faces && view === game.view) await game.move("play.exchange", { faces });
  }

  async function pass() {
    const { view } = game;
    const isMeant = !draft.tiles.length || (await confirm(root, "You have tiles down.", "Pass"));
    if (isMeant && view === game.view) await game.move("play.pass_turn", {});
  }

  function recall() {
    cursor.clear();
    draft.layOut([]);
  }

  function zoom() {
    buttons.zoom.ariaPressed = `${surface.element.classList.toggle("zoomed")}`;
    const cell = surface.board.cellOf(draft.tiles[0]?.square ?? surface.focused);
    cell?.scrollIntoView({ block: "center", inline: "center" });
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    play: () => game.move("play.place", { tiles: draft.tiles }),
    agree: () => game.move("play.place", { tiles: draft.tiles, agreed: true }),
    challenge: () => game.move("play.challenge", {}),
    accept: () => game.move("play.pass_turn", {}),
    undo: () => game.undo(),
    shuffle: () => draft.shuffle(),
    ...{ hint, exchange, pass, recall, zoom },
  };
  for (const [name, act] of Object.entries(actions)) {
    buttons[name].addEventListener("click", (/** @type {MouseEvent} */ event) => {
      // Python can answer between the halves of a double click, which is still one turn.
      const isRepeat = event.detail > 1 && (name === "pass" || name === "undo");
      if (!isRepeat) Promise.resolve(act()).catch(refuse);
    });
  }

  /** @param {number} square */
  function reclaimButton(square) {
    const label = `Take the blank on ${surface.board.slice.nameOf(square)}`;
    const button = make("button", { type: "button" }, label);
    button.addEventListener("click", () => game.move("play.reclaim", { square }).catch(refuse));
    return button;
  }

  draft.watch(() => {
    const { view, isOwnTurn } = game;
    if (!view) return;
    const { tiles } = draft;
    const mayMove = isOwnTurn && !view.closing;
    const allowed = {
      play: mayMove && tiles.length,
      hint: mayMove,
      pass: mayMove,
      exchange: mayMove && view.mostToExchange,
      undo: view.mayUndo,
      recall: tiles.length,
      shuffle: draft.slots.length,
    };
    const focused = document.activeElement;
    for (const [name, may] of Object.entries(allowed)) buttons[name].disabled = !may;
    buttons.challenge.hidden = !(isOwnTurn && view.mayChallenge);
    buttons.accept.hidden = !(isOwnTurn && view.closing);
    const blanks = mayMove ? view.reclaimable : [];
    one(root, "[data-reclaims]").replaceChildren(...blanks.map(reclaimButton));
    // A button that goes out of use must not take the keyboard's place with it.
    if (focused?.matches(":disabled, [hidden]")) {
      surface.board.cellOf(surface.focused)?.focus({ preventScroll: true });
    }

    const args = { saved: view.saved, tiles };
    if (JSON.stringify(args) === previewed) return;
    previewed = JSON.stringify(args);
    reason.replaceChildren();
    if (!tiles.length) show({ text: "" });
    preview(tiles.length ? args : null);
  });
}
