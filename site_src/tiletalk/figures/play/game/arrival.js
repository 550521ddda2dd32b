/** Decides which game an address means. Opening one never removes or rewinds another. */

import { one } from "#lib/dom.js";
import { exportGame } from "../dialogs/files.js";
import { entries, entryAt, preferences, randomText } from "./kept.js";

/** @typedef {import("../figure.js").Table} Table */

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
 * @param {{data?: Blob, link?: string}} source
 */
export async function receive({ engine, game, notice }, { data, link }) {
  const known = Object.fromEntries(entries().map(({ key, saved }) => [key, saved]));
  const { view, key, remark, isWarning } = await engine.ask(
    "play.receive",
    { known, link },
    { data },
  );
  const kept = key && entryAt(key);
  const isUnchanged = kept && kept.saved === known[kept.key];
  notice.clear();
  if (kept && view.saved === known[kept.key]) await game.resume(kept);
  else game.begin(view, { key: isUnchanged ? kept.key : undefined });
  if (isWarning) notice.warn(remark);
  else if (remark) notice.show(remark);
  else if (!kept) mentionOthers(game, notice);
}

/**
 * Says why a game will not open, and lets the reader take it elsewhere.
 * @param {Table["notice"]} notice
 * @param {unknown} error
 * @param {string} saved
 */
function offerExport(notice, error, saved) {
  notice.warn(error, "", "Export it", async () => exportGame(saved));
}

/**
 * @param {Table} table
 * @param {string | undefined} key
 */
async function resume({ game, notice }, key) {
  const entry = entryAt(key ?? "");
  if (entry) await game.resume(entry).catch((error) => offerExport(notice, error, entry.saved));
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
  if (link === null) return;
  await receive(table, { link }).catch(async (error) => {
    offerExport(table.notice, error, await table.engine.ask("play.unpack", { link }));
  });
}

/** @param {Table} table */
const resumeThisTab = (table) => resume(table, history.state?.key);

/** @param {Table} table */
async function openAddress({ engine, game, notice }) {
  const inputs = new URLSearchParams(location.search);
  if (!inputs.has("game") && !inputs.has("seed")) return;
  const setup = {
    game: inputs.get("game") || FIRST_GAME,
    seed: inputs.get("seed") || randomText(),
  };
  const address = `${new URLSearchParams(setup)}`;
  const deal = async () => game.begin(await engine.ask("play.start", setup), { address });
  const begun = entries().find((entry) => entry.address === address && !entry.over);
  if (!begun) return deal().then(() => mentionOthers(game, notice));
  await game
    .resume(begun)
    .catch((error) => deal().then(() => offerExport(notice, error, begun.saved)));
  if (begun.turns && !notice.isWarning) {
    notice.show("You had begun this game, so it goes on from where you were.", "Deal again", deal);
  }
}

/** @param {Table} table */
const resumeLatest = (table) => resume(table, preferences().current);

/** @param {Table} table */
async function dealFirst({ engine, game }) {
  game.begin(await engine.ask("play.start", { game: FIRST_GAME, seed: randomText() }));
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
