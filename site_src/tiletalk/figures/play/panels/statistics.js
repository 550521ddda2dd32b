/** The statistics of the games that were finished on this device. */

import { one } from "#lib/dom.js";
import { saveFile } from "#lib/save.js";
import { confirm } from "../dialogs/dialog.js";
import { watchPicker } from "../dialogs/files.js";
import { forgetResults, keepResults, prefer, preferences, results } from "../game/kept.js";
import { showChart } from "./drawn.js";

/** @param {import("../figure.js").Table} table */
export function showStatistics({ root, id, engine, game }) {
  const panel = one(root, "[data-statistics]");
  const report = one(panel, "[data-report]");
  const imported = one(panel, "[data-imported]");

  async function draw() {
    const args = { stored: results(), element_id: id, reader: preferences().reader };
    showChart(report, await engine.ask("play.report", args));
  }

  const opener = one(root, "[data-open=statistics]");
  opener.addEventListener("click", async () => {
    await draw();
    panel.hidden = false;
    one(panel, "h2").focus();
    panel.scrollIntoView();
  });
  one(panel, "[data-hide]").addEventListener("click", () => {
    panel.hidden = true;
    opener.focus();
  });
  report.addEventListener("change", () => {
    prefer({ reader: one(report, "select", HTMLSelectElement).value });
    draw();
  });
  one(panel, "[data-export]").addEventListener("click", async () => {
    const text = await engine.ask("play.export", { stored: results() });
    saveFile("tiletalk-statistics.json", text);
  });
  watchPicker(one(panel, "[type=file]", HTMLInputElement), async (data) => {
    try {
      const news = await engine.ask("play.merge", { stored: results() }, { data });
      keepResults(news.results);
      [imported.textContent, imported.className] = [news.remark, ""];
      await draw();
    } catch (error) {
      [imported.textContent, imported.className] = [Object(error).message, "problem"];
    }
  });
  one(panel, "[data-reset]").addEventListener("click", async () => {
    if (!(await confirm(root, "Every result and rating here will be forgotten.", "Reset"))) return;
    forgetResults();
    imported.textContent = "";
    draw();
  });
  game.watch((view) => view.ending && !panel.hidden && draw());
}
