/** The statistics of the games that were finished on this device. */

import { one, say } from "#lib/dom.js";
import { saveFile } from "#lib/save.js";
import { confirm, watchPicker } from "../dialogs/dialog.js";
import { forgetResults, keepResults, prefer, preferences, results } from "../game/kept.js";
import { goTo, showChart } from "./drawn.js";

/** @type {import("../figure.js").Part} */
export function showStatistics({ root, id, engine, game, notice }) {
  const panel = one(root, "[data-statistics]");
  const report = one(panel, "[data-report]");

  async function draw(remark = "", reader = game.view?.viewer || preferences().reader) {
    one(panel, "[data-imported]").textContent = remark;
    say(one(panel, "[data-problem]"));
    const args = { stored: results(), element_id: id, reader };
    showChart(report, await engine.ask("play.report", args));
    const menu = one(report, "select", HTMLSelectElement);
    menu.value = menu.dataset.reader ?? ""; // A morph leaves the last choice in place.
  }

  report.addEventListener("change", () => {
    prefer({ reader: one(report, "select", HTMLSelectElement).value });
    draw("", preferences().reader);
  });
  watchPicker(panel, notice, async (data) => {
    const [news, remark] = await engine.ask("play.merge", { stored: results() }, { data });
    keepResults(news);
    await draw(remark);
  });
  game.watchers.push((view) => view.result && !panel.hidden && draw());

  return {
    statistics: () => draw().then(() => goTo(panel)),
    hideStatistics() {
      panel.hidden = true;
      one(root, "[data-action=statistics]").focus();
    },
    async exportStatistics() {
      saveFile("tiletalk-statistics.json", await engine.ask("play.export", { stored: results() }));
    },
    async resetStatistics() {
      if (await confirm(root, "Every result here will be forgotten.", "Reset")) forgetResults();
      await draw();
    },
  };
}
