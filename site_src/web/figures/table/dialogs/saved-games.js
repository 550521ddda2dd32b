/** Lists the games on this device, and moves games in and out as files. */

import { make, one } from "../../../lib/dom.js";
import { saveFile } from "../../../lib/save.js";
import { receive } from "../game/arrival.js";
import { entries, entryAt } from "../game/shelf.js";
import { remove } from "../game/storage.js";
import { confirm, dialogOf, report } from "./dialog.js";

/** Far more than the longest game. */
const MOST_BYTES = 1_000_000;

/** @param {import("../main.js").Table} table */
export function enableSavedGames(table) {
  const { root, game, notice } = table;
  const dialog = dialogOf(root, "saved-games");
  const [exporter, gcg] = [one(dialog, "[data-export]"), one(dialog, "[data-gcg]")];
  const picker = one(dialog, "[type=file]", HTMLInputElement);
  const fileName = (/** @type {string} */ ending) => `tiletalk-${game.view?.game}.${ending}`;

  /** @param {() => Promise<unknown>} open */
  const closeAfter = (open) =>
    open().then(
      () => dialog.close(),
      (error) => report(dialog, error),
    );

  /** @param {import("../game/shelf.js").Entry} entry */
  function item(entry) {
    const { key, title, standings, over, updated } = entry;
    const when = new Date(updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const state = `${standings} · ${over ? "finished" : "unfinished"} · ${when}`;
    const about = make("p", {}, make("b", {}, title), make("span", { class: "hint" }, state));
    if (key === game.key) return make("li", { "aria-current": "true" }, about, "On the table");
    const [open, discard] = ["Open", "Delete"].map((verb) =>
      make("button", { class: "quiet", "aria-label": `${verb} ${title}, ${standings}` }, verb),
    );
    open.addEventListener("click", () => {
      notice.clear();
      closeAfter(() => game.resume(entryAt(key) ?? entry));
    });
    discard.addEventListener("click", async () => {
      if (await confirm(root, "This game will be gone for good.", "Delete")) remove(key);
      list();
    });
    return make("li", {}, about, open, discard);
  }

  function list() {
    one(dialog, "[data-games]").replaceChildren(...entries().map(item));
    [exporter.hidden, gcg.hidden] = [!game.view, !game.view?.fitsGcg];
  }

  async function importFile() {
    const [file] = picker.files ?? [];
    try {
      if (file.size > MOST_BYTES) throw new Error("This file is too large to be a saved game.");
      await receive(table, { saved: await file.text() });
    } finally {
      picker.value = "";
    }
  }

  dialog.addEventListener("opening", list);
  exporter.addEventListener("click", () => saveFile(fileName("json"), game.view?.saved ?? ""));
  gcg.addEventListener("click", async () => saveFile(fileName("gcg"), await game.ask("gcg")));
  picker.addEventListener("change", () => picker.files?.length && closeAfter(importFile));
}
