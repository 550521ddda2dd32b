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
import { enableLooks } from "./dialogs/looks.js";
import { enableNewGame } from "./dialogs/new-game.js";
import { enableSavedGames } from "./dialogs/saved-games.js";
import { openFromAddress } from "./game/arrival.js";
import { createGame } from "./game/game.js";
import { enableMoves } from "./panels/actions.js";
import { showPanels } from "./panels/drawn.js";
import { showMeanings } from "./panels/meanings.js";
import { createNotice } from "./panels/notice.js";
import { showReview } from "./panels/review.js";
import { showStatistics } from "./panels/statistics.js";
import { Draft } from "./placing/draft.js";
import { enableDragging } from "./placing/drag.js";
import { enableKeys } from "./placing/keys.js";
import { showRack } from "./placing/rack.js";
import { createSurface } from "./placing/surface.js";

/**
 * @typedef {ReturnType<typeof createTable>} Table What the parts share.
 * @typedef {Record<string, (button: HTMLButtonElement, click: MouseEvent) => unknown>} Actions
 * @typedef {(table: Table) => Actions | void} Part Sets itself up, and says what each of its
 *   buttons does, by `data-action`.
 */

/** @type {Part[]} */
const PARTS = [
  ...[showRack, showMeanings, showReview, showStatistics, enableMoves, enableDragging, enableKeys],
  ...[enableNewGame, enableSavedGames, enableLooks],
];

/**
 * @param {HTMLElement} element
 * @param {import("#lib/engine.js").Engine} engine
 */
function createTable(element, engine) {
  const root = one(element, "[data-table]");
  const notice = createNotice(root);
  const game = createGame(engine, notice);
  showPanels(root, game); // First, as the others copy the tiles that it puts in the page.
  const draft = new Draft(game);
  const surface = createSurface(root, game, draft);
  return { root, id: element.id, engine, notice, game, draft, surface };
}

/**
 * It is never unmounted, since a page that holds it is left only by an ordinary load.
 * @type {import("#drawing/figure.js").Mount}
 */
export function mount(element, { engine }) {
  const table = createTable(element, engine);
  const { root, notice, surface } = table;
  new Status(one(root, "[data-engine]"), engine, new AbortController().signal);
  /** @type {Actions} */
  const actions = { help: () => openDialog(root, "help") };
  for (const part of PARTS) Object.assign(actions, part(table));
  root.addEventListener("click", async (click) => {
    const button = click.target instanceof Element && click.target.closest("[data-action]");
    if (!(button instanceof HTMLButtonElement)) return;
    // Python can answer between the halves of a double click, which is still one turn.
    if (click.detail > 1 && !button.closest("[data-repeats]")) return;
    try {
      await actions[`${button.dataset.action}`](button, click);
    } catch (error) {
      notice.report(button, error);
    }
    // A button that goes out of use hands the focus to the board.
    const hasFocus = document.activeElement === button || document.activeElement === document.body;
    if (hasFocus && (button.disabled || !button.offsetParent)) surface.takeFocus();
  });
  openFromAddress(table);
  return { inputs: () => ({}), set() {}, unmount() {} };
}
