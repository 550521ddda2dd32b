/** Decides which game an address, a link or a file opens. None removes or rewinds another game. */

import { one } from "#lib/dom.js";
import { saveFile } from "#lib/save.js";
import { entries, entryAt, preferences, randomText } from "./kept.js";

/** @typedef {import("../figure.js").Table} Table */

/** @param {Table} table */
export function openFromAddress(table) {
  const { root, engine, game, notice } = table;

  /** @type {(error: unknown, saved: string) => void} Lets the reader take a game elsewhere. */
  const offerExport = (error, saved) =>
    notice.warn(error, "Export it", async () => saveFile("tiletalk-game.json", saved));

  /** @param {import("./kept.js").Entry | null} entry */
  const resume = async (entry) =>
    entry && game.resume(entry).catch((error) => offerExport(error, entry.saved));

  async function openLink() {
    const link = new URLSearchParams(location.hash.slice(1)).get("link");
    if (link === null) return;
    await receive(table, { link }).catch(async (error) => {
      offerExport(error, await engine.ask("play.unpack", { link }));
    });
  }

  async function openDeal() {
    const inputs = new URLSearchParams(location.search);
    if (!inputs.has("game") && !inputs.has("seed")) return;
    const setup = {
      game: inputs.get("game") || "scrabble",
      seed: inputs.get("seed") || randomText(),
    };
    const address = `${new URLSearchParams(setup)}`;
    const deal = async () => game.begin(await engine.ask("play.start", setup), { address });
    const begun = entries().find((entry) => entry.address === address && !entry.over) ?? null;
    await resume(begun);
    if (!game.view) await deal().then(() => mentionOthers(table));
    else if (begun?.turns && !notice.isWarning) {
      notice.show(
        "You had begun this game, so it goes on from where you were.",
        "Deal again",
        deal,
      );
    }
  }

  async function openFirstThatWorks() {
    for (const open of [
      openLink,
      () => resume(entryAt(history.state?.key ?? "")),
      openDeal,
      () => resume(entryAt(preferences().current ?? "")),
      async () =>
        game.begin(await engine.ask("play.start", { game: "scrabble", seed: randomText() })),
    ]) {
      if (!game.view) await open().catch((error) => notice.warn(error));
    }
    if (!game.view) one(root, "[data-turn]").textContent = "No game could be dealt.";
  }

  addEventListener("hashchange", () => openLink().catch((error) => notice.warn(error)));
  openFirstThatWorks();
}

/**
 * Opens a file's game or a link's. A later turn of a game that is here already takes its place.
 * @param {Table} table
 * @param {{data?: Blob, link?: string}} source
 */
export async function receive(table, { data, link }) {
  const { engine, game, notice } = table;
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
  else if (!kept) mentionOthers(table);
}

/** @param {Table} table */
function mentionOthers({ game, notice }) {
  const other = entries().find(({ key, over, turns }) => key !== game.key && turns && !over);
  if (!other || notice.isWarning) return;
  const goBack = () => game.resume(other);
  notice.show(`Your unfinished game of ${other.title} is in Saved games.`, "Go back to it", goBack);
}
