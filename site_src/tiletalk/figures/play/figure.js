/**
 * The game table. Python keeps the rules, and these modules only draw and forward:
 *
 *     game/      the game in hand, and how it is stored and opened
 *     placing/   the tiles of a play in the making, by pointer, touch and keyboard
 *     panels/    what is shown around the board
 *     dialogs/   one module for each
 */

import { Status } from "#drawing/status.js";
import { one } from "#lib/dom.js";
import { enableDialogs } from "./dialogs/dialog.js";
import { enableLink } from "./dialogs/link.js";
import { enableLooks } from "./dialogs/looks.js";
import { enableNewGame } from "./dialogs/new-game.js";
import { enableSavedGames } from "./dialogs/saved-games.js";
import { arrive } from "./game/arrival.js";
import { Game } from "./game/game.js";
import { enableActions } from "./panels/actions.js";
import { showCube } from "./panels/cube.js";
import { showPanels } from "./panels/drawn.js";
import { showMeanings } from "./panels/meanings.js";
import { Notice } from "./panels/notice.js";
import { showReview } from "./panels/review.js";
import { showSeats } from "./panels/seats.js";
import { showStatistics } from "./panels/statistics.js";
import { showTurn } from "./panels/turn.js";
import { Cursor } from "./placing/cursor.js";
import { Draft } from "./placing/draft.js";
import { enableDragging } from "./placing/drag.js";
import { enableKeys } from "./placing/keys.js";
import { showRack } from "./placing/rack.js";
import { Surface } from "./placing/surface.js";

/**
 * @typedef {object} Table The parts that the modules share.
 * @property {HTMLElement} root
 * @property {import("#lib/engine.js").Engine} engine
 * @property {string} id It begins every id in the table.
 * @property {Notice} notice
 * @property {Game} game
 * @property {Draft} draft
 * @property {Cursor} cursor
 * @property {Surface} surface
 */

const PARTS = [
  showRack,
  enableActions,
  showTurn,
  showSeats,
  showCube,
  showMeanings,
  showReview,
  showStatistics,
  enableDragging,
  enableKeys,
  enableDialogs,
  enableNewGame,
  enableSavedGames,
  enableLink,
  enableLooks,
  arrive,
];

/**
 * It is never taken down, since a page that holds it is left only by an ordinary load.
 * @type {import("#drawing/figure.js").Mount}
 */
export function mount(element, { engine }) {
  const root = one(element, "[data-table]");
  const notice = new Notice(root);
  const game = new Game(engine, notice);
  // Before the others, which copy the tiles that it puts in stock.
  game.watch((view) => showPanels(root, view));
  const draft = new Draft(game);
  const cursor = new Cursor();
  const surface = new Surface(root, game, draft, cursor);
  const table = { root, id: element.id, engine, notice, game, draft, cursor, surface };
  new Status(one(root, "[data-engine]"), engine, new AbortController().signal);
  for (const part of PARTS) part(table);
  return { inputs: () => ({}), set() {}, unmount() {} };
}
