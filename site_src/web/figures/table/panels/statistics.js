/** The statistics of the games that were finished on this device. */

import { all, make, one } from "../../../lib/dom.js";
import { saveFile } from "../../../lib/save.js";
import { confirm } from "../dialogs/dialog.js";
import { forgetResults, prefer, preferences, results } from "../game/shelf.js";

/** @param {import("../main.js").Table} table */
export function showStatistics({ root, engine, game }) {
  const panel = one(root, "[data-statistics]");
  const reader = one(panel, "[data-reader]", HTMLSelectElement);
  const chart = /** @type {import("../../../chart/element.js").ChartElement} */ (
    one(panel, "tt-chart")
  );

  async function draw() {
    const args = { stored: results(), reader: preferences().reader };
    const report = await engine.ask("table.statistics.report", args);
    one(panel, "[data-about]").textContent = about(report);
    for (const part of all(panel, "[data-figures]")) part.hidden = !report.games;
    one(panel, "[data-totals]").replaceChildren(...report.totals.map(totalsRow));
    one(panel, "[data-beaten]").replaceChildren(...report.beaten.map(rivalItem));
    one(panel, "[data-lost]").replaceChildren(...report.lostTo.map(rivalItem));
    reader.replaceChildren(...report.people.map((/** @type {string} */ n) => new Option(n, n)));
    reader.value = report.reader;
    if (report.games) chart.setTable(report.ratings);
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
  reader.addEventListener("change", () => {
    prefer({ reader: reader.value });
    draw();
  });
  one(panel, "[data-export]").addEventListener("click", async () => {
    const text = await engine.ask("table.statistics.export", { stored: results() });
    saveFile("tiletalk-statistics.json", text);
  });
  one(panel, "[data-reset]").addEventListener("click", async () => {
    if (!(await confirm(root, "Every result and rating here will be forgotten.", "Reset"))) return;
    forgetResults();
    draw();
  });
  game.watch((view) => view.ending && !panel.hidden && draw());
}

/** @param {{games: number, unreadable: number}} report */
function about({ games, unreadable }) {
  const fault = unreadable ? ` Left out, as damaged or from a newer version: ${unreadable}.` : "";
  return (games ? `Games finished on this device: ${games}.` : "No game is finished yet.") + fault;
}

/** @param {string[]} line */
function totalsRow([label, ...values]) {
  const cells = values.map((value) => make("td", {}, value));
  return make("tr", {}, make("th", { scope: "row" }, label), ...cells);
}

/** @param {[string, number]} rival */
function rivalItem([name, count]) {
  return make("li", {}, make("bdi", {}, name), " ", make("b", {}, `×${count}`));
}
