/** Decides which game an address, a link or a file opens. None removes or rewinds another game. */

import { one } from "#lib/dom.js";
import { saveFile } from "#lib/save.js";
import { entries, entryAt, preferences, randomText } from "./kept.js";

/** @typedef {import("../figure.js").Table} Table */

/** @param {Table} table */
export async function openFromAddress(table) {
  const { root, engine, game, notice } = table;
  /** @type {(error: unknown, saved?: string) => void} Lets the reader take a game elsewhere. */
  const offerExport = (error, saved = "") =>
    notice.warn(error, "Export it", () => saveFile("tiletalk-game.json", saved));
  const resume = (key = "") =>
    game.resume(key).catch((error) => offerExport(error, entryAt(key)?.saved));

  async function openLink() {
    const link = new URLSearchParams(location.hash.slice(1)).get("link");
    if (link === null) return;
    await receive(table, { link }).catch(async (error) => {
      offerExport(error, await engine.ask("play.unpack", { link }));
    });
  }

  /** With no inputs, it deals any game of Scrabble. */
  async function openDeal(inputs = new URLSearchParams()) {
    const seed = inputs.get("seed") || randomText();
    const setup = { game: inputs.get("game") || "scrabble", seed };
    const address = `${inputs}` && `${new URLSearchParams(setup)}`;
    const deal = async () => game.begin(await engine.ask("play.start", { setup }), { address });
    const begun = entries().find((entry) => address && entry.address === address && !entry.over);
    await resume(begun?.key);
    if (!game.view) await deal().then(() => mentionOthers(table));
    else if (begun?.turns) notice.suggest("You had begun this game.", "Deal again", deal);
  }

  addEventListener("hashchange", () => openLink().catch(notice.warn));
  one(root, "[data-panel=turn]").textContent = "Setting out the table…";
  const inputs = new URLSearchParams(location.search);
  for (const open of [
    openLink,
    () => resume(history.state?.key),
    async () => (inputs.has("game") || inputs.has("seed")) && openDeal(inputs),
    () => resume(preferences().current),
    openDeal,
  ]) {
    if (!game.view) await open().catch(notice.warn);
  }
  if (!game.view) one(root, "[data-panel=turn]").textContent = "No game could be dealt.";
}

/**
 * Opens a file's game or a link's. A later turn of a game that is here already takes its place.
 * @type {(table: Table, source: {data?: Blob, link?: string}) => Promise<void>}
 */
export async function receive(table, { data, link }) {
  const { engine, game, notice } = table;
  const known = Object.fromEntries(entries().map(({ key, saved }) => [key, saved]));
  const [view, key, remark, warns] = await engine.ask("play.receive", { known, link }, { data });
  notice.show();
  if (key && view.saved === known[key]) await game.resume(key);
  else game.begin(view, key && entryAt(key)?.saved === known[key] ? { key } : {});
  if (remark) (warns ? notice.warn : notice.show)(remark);
  else if (!key) mentionOthers(table);
}

/** @param {Table} table */
function mentionOthers({ game, notice }) {
  const other = entries().find(({ key, over, turns }) => key !== game.key && turns && !over);
  const message = `Your unfinished game of ${other?.title} is in Saved games.`;
  if (other) notice.suggest(message, "Go back to it", () => game.resume(other.key));
}
