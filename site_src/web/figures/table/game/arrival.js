/** Decides which game an address means. Opening one never removes or rewinds another. */

import { one } from "../../../lib/dom.js";
import { readInputs } from "../../../lib/inputs.js";
import { entries, entryAt, prefer, preferences, randomText } from "./shelf.js";

/** @typedef {import("../main.js").Table} Table */

export const LINK_PARAMETER = "link";
const FIRST_GAME = "scrabble";

const linkInAddress = () => new URLSearchParams(location.hash.slice(1)).get(LINK_PARAMETER);

/** @param {Table} table */
export async function arrive(table) {
  addEventListener("hashchange", () => tryToOpen(table, openLink));
  for (const open of [openLink, resumeThisTab, openAddress, resumeLatest, dealFirst]) {
    await tryToOpen(table, open);
    if (table.game.view) return;
  }
  one(table.root, "[data-turn]").textContent = "No game could be dealt.";
}

/**
 * Opens a file's game or a link's. A later turn of a game that is here already takes its place.
 * @param {Table} table
 * @param {{saved: string} | {link: string}} source
 */
export async function receive({ engine, game, notice }, source) {
  const known = Object.fromEntries(entries().map(({ key, saved }) => [key, saved]));
  const { view, key, stale } = await engine.ask("table.receive", { known, ...source });
  const kept = key && entryAt(key);
  const isUnchanged = kept && kept.saved === known[key];
  notice.clear();
  if (kept && view.saved === known[key]) await game.resume(kept);
  else {
    game.begin(view, { key: isUnchanged ? key : undefined });
    if ("link" in source && !stale) welcome(game, view);
  }
  if (stale) notice.show("That link is from an earlier turn. Here is the game as it stands.");
  else if (!kept) mentionOthers(game, notice);
}

/**
 * A link is for the person whose turn it is.
 * @param {Table["game"]} game
 * @param {import("./view.js").View} view
 */
function welcome(game, view) {
  game.uncover();
  if (game.isOwnTurn && !preferences().reader) prefer({ reader: view.players[view.seat].name });
}

/**
 * @param {Table} table
 * @param {(table: Table) => Promise<unknown>} open
 */
async function tryToOpen(table, open) {
  await open(table).catch((error) => table.notice.warn(error));
}

/** @param {Table} table */
async function openLink(table) {
  const link = linkInAddress();
  if (link !== null) await receive(table, { link });
}

/** @param {Table} table */
async function resumeThisTab({ game }) {
  const entry = entryAt(history.state?.key);
  if (entry) await game.resume(entry);
}

/** @param {Table} table */
async function openAddress({ engine, game, notice }) {
  const inputs = readInputs();
  if (!inputs.has("game") && !inputs.has("seed")) return;
  const setup = {
    game: inputs.get("game") || FIRST_GAME,
    seed: inputs.get("seed") || randomText(),
  };
  const address = `${new URLSearchParams(setup)}`;
  const deal = async () => game.begin(await engine.ask("table.start", setup), { address });
  const begun = entries().find((entry) => entry.address === address && !entry.over);
  if (!begun) return deal().then(() => mentionOthers(game, notice));
  await game.resume(begun).catch((error) => deal().then(() => notice.warn(error)));
  if (begun.turns && !notice.isWarning) {
    notice.show("You had begun this game, so it goes on from where you were.", "Deal again", deal);
  }
}

/** @param {Table} table */
async function resumeLatest({ game }) {
  const entry = entryAt(preferences().current ?? "");
  if (entry) await game.resume(entry);
}

/** @param {Table} table */
async function dealFirst({ engine, game }) {
  game.begin(await engine.ask("table.start", { game: FIRST_GAME, seed: randomText() }));
}

/**
 * @param {Table["game"]} game
 * @param {Table["notice"]} notice
 */
function mentionOthers(game, notice) {
  const other = entries().find(({ key, over, turns }) => key !== game.key && turns && !over);
  if (!other || notice.isWarning) return;
  const goBack = () => game.resume(other);
  notice.show(`Your unfinished game of ${other.title} is in Saved games.`, "Go back to it", goBack);
}
