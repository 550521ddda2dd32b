/** Lists the games on this device, and moves games in and out as files. */

import { make, one } from "#lib/dom.js";
import { saveFile } from "#lib/save.js";
import { remove } from "#lib/storage.js";
import { receive } from "../game/arrival.js";
import { entries, entryAt } from "../game/kept.js";
import { confirm, dialogOf, report } from "./dialog.js";
import { exportGame, watchPicker } from "./files.js";

/** @param {import("../figure.js").Table} table */
export function enableSavedGames(table) {
  const { root, game, notice } = table;
  const dialog = dialogOf(root, "saved-games");
  const [exporter, gcg] = [one(dialog, "[data-export]"), one(dialog, "[data-gcg]")];
  const picker = one(dialog, "[type=file]", HTMLInputElement);

  /** @param {() => Promise<unknown>} open */
  const closeAfter = (open) =>
    open().then(
      () => dialog.close(),
      (error) => report(dialog, error),
    );

  /** @param {import("../game/kept.js").Entry} entry */
  function item(entry) {
    const { key, title, standings, over, updated } = entry;
    const when = new Date(updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const state = `${standings} · ${over ? "finished" : "unfinished"} · ${when}`;
    const about = make("p", {}, make("b", {}, title), make("span", { class: "hint" }, state));
    if (key === game.key) return make("li", { "aria-current": "true" }, about, "On the table");
    const [open, keep, discard] = ["Open", "Export", "Delete"].map((verb) =>
      make("button", { class: "quiet", "aria-label": `${verb} ${title}, ${standings}` }, verb),
    );
    open.addEventListener("click", () => {
      notice.clear();
      closeAfter(() => game.resume(entryAt(key) ?? entry));
    });
    keep.addEventListener("click", () => exportGame((entryAt(key) ?? entry).saved));
    discard.addEventListener("click", async () => {
      if (await confirm(root, "This game will be gone for good.", "Delete")) remove(key);
      list();
    });
    return make("li", {}, about, open, keep, discard);
  }

  function list() {
    one(dialog, "[data-games]").replaceChildren(...entries().map(item));
    [exporter.hidden, gcg.hidden] = [!game.view, !game.view?.fitsGcg];
    one(dialog, "[data-gcg-note]").hidden = gcg.hidden;
  }

  dialog.addEventListener("opening", list);
  exporter.addEventListener("click", () => exportGame(game.view?.saved ?? "", game.view?.game));
  gcg.addEventListener("click", async () => {
    saveFile(`tiletalk-${game.view?.game}.gcg`, await game.ask("play.gcg", {}));
  });
  watchPicker(picker, (data) => closeAfter(() => receive(table, { data })));
}
