/**
 * The game table. Python keeps the rules and draws the panels. The scripts are in:
 *
 *     game/      the current game, and how it is stored and opened
 *     placing/   the tiles of a play in the making, by pointer, touch and keyboard
 *     panels/    what is shown around the board
 *     dialogs/   the table's dialogs
 */

import { Status } from "#drawing/status.js";
import { one } from "#lib/dom.js";
import { openDialog } from "./dialogs/dialog.js";
import { enableLink } from "./dialogs/link.js";
import { enableLooks } from "./dialogs/looks.js";
import { enableNewGame } from "./dialogs/new-game.js";
import { enableSavedGames } from "./dialogs/saved-games.js";
import { openFromAddress } from "./game/arrival.js";
import { Game } from "./game/game.js";
import { enableMoves } from "./panels/actions.js";
import { showCube } from "./panels/cube.js";
import { showPanels } from "./panels/drawn.js";
import { showMeanings } from "./panels/meanings.js";
import { Notice } from "./panels/notice.js";
import { showReview } from "./panels/review.js";
import { showStatistics } from "./panels/statistics.js";
import { Cursor } from "./placing/cursor.js";
import { Draft } from "./placing/draft.js";
import { enableDragging } from "./placing/drag.js";
import { enableKeys } from "./placing/keys.js";
import { showRack } from "./placing/rack.js";
import { createSurface } from "./placing/surface.js";

/**
 * @typedef {object} Table What the parts share.
 * @property {HTMLElement} root
 * @property {import("#lib/engine.js").Engine} engine
 * @property {string} id It begins every id in the table.
 * @property {Notice} notice
 * @property {Game} game
 * @property {Draft} draft
 * @property {Cursor} cursor
 * @property {ReturnType<typeof createSurface>} surface
 *
 * @typedef {Record<string, (button: HTMLButtonElement) => unknown>} Actions By `data-action`.
 * @typedef {(table: Table) => Actions | void} Part Sets itself up, and says what its buttons do.
 */

/** @type {Part[]} */
const PARTS = [
  ...[showRack, showCube, showMeanings, showReview, showStatistics],
  ...[enableMoves, enableDragging, enableKeys],
  ...[enableNewGame, enableSavedGames, enableLink, enableLooks, openFromAddress],
];

/**
 * It is never unmounted, since a page that holds it is left only by an ordinary load.
 * @type {import("#drawing/figure.js").Mount}
 */
export function mount(element, { engine }) {
  const root = one(element, "[data-table]");
  const notice = new Notice(root);
  const game = new Game(engine, notice);
  showPanels(root, game, notice); // First, as the others copy the tiles that it puts in the page.
  const [draft, cursor] = [new Draft(game), new Cursor()];
  const surface = createSurface(root, game, draft, cursor);
  const table = { root, id: element.id, engine, notice, game, draft, cursor, surface };
  new Status(one(root, "[data-engine]"), engine, new AbortController().signal);

  /** @type {Actions} */
  const actions = { help: () => openDialog(root, "help"), dismiss: () => notice.clear() };
  for (const part of PARTS) Object.assign(actions, part(table));
  root.addEventListener("click", async ({ target, detail }) => {
    const button = target instanceof Element && target.closest("[data-action]");
    if (!(button instanceof HTMLButtonElement)) return;
    // Python can answer between the halves of a double click, which is still one turn.
    if (detail > 1 && !("repeats" in button.dataset)) return;
    try {
      await actions[`${button.dataset.action}`](button);
    } catch (error) {
      notice.report(button, error);
    }
    // A button that goes out of use hands the focus to the board.
    const hasFocus = document.activeElement === button || document.activeElement === document.body;
    if (hasFocus && (button.disabled || !button.offsetParent)) surface.takeFocus();
  });
  return { inputs: () => ({}), set() {}, unmount() {} };
}
