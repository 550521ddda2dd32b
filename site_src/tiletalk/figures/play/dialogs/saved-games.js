/** Lists the games on this device, and moves games in and out as files and links. */

import { make, one } from "#lib/dom.js";
import { copyText, saveFile } from "#lib/save.js";
import { remove } from "#lib/storage.js";
import { receive } from "../game/arrival.js";
import { entries, entryAt } from "../game/kept.js";
import { confirm, dialogOf, openDialog, watchPicker } from "./dialog.js";

const VERBS = { openSaved: "Open", exportSaved: "Export", deleteSaved: "Delete" };

/** @type {import("../figure.js").Part} */
export function enableSavedGames(table) {
  const { root, game, notice } = table;
  const dialog = dialogOf(root, "saved-games");
  const link = one(dialogOf(root, "link"), "textarea", HTMLTextAreaElement);
  const list = () => one(dialog, "[data-games]").replaceChildren(...entries().map(item));

  /** @param {import("../game/kept.js").Entry} entry */
  function item({ key, title, standings, over, updated }) {
    const when = new Date(updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const state = ` ${standings} · ${over ? "finished" : "unfinished"} · ${when}`;
    const about = make("p", {}, make("b", {}, title), make("span", { class: "hint" }, state));
    const buttons = Object.entries(VERBS).map(([action, verb]) => {
      const label = { "aria-label": `${verb} ${title}, ${standings}` };
      return make("button", { class: "quiet", "data-action": action, value: key, ...label }, verb);
    });
    return make("li", { class: "row" }, about, ...(key === game.key ? ["On the table"] : buttons));
  }

  link.addEventListener("focus", () => link.select());
  watchPicker(dialog, notice, (data) => receive(table, { data }).then(() => dialog.close()));
  return {
    savedGames() {
      list();
      return openDialog(root, "saved-games");
    },
    async openSaved({ value }) {
      notice.show();
      await game.resume(value);
      dialog.close();
    },
    async deleteSaved({ value }) {
      if (await confirm(root, "This game will be gone for good.", "Delete")) remove(value);
      list();
    },
    exportSaved: ({ value }) => saveFile("tiletalk-game.json", entryAt(value)?.saved ?? ""),
    exportGame: () => saveFile(`tiletalk-${game.view?.game}.json`, game.view?.saved ?? ""),
    exportGcg: async () => saveFile("tiletalk-scrabble.gcg", await game.ask("play.gcg", {})),
    copy: (button) => copyText(button, link.value),
    async link() {
      // After the #, the game is never sent to the site's host.
      link.value = `${location.origin}${location.pathname}#link=${await game.send()}`;
      await openDialog(root, "link");
    },
  };
}
