/** Makes files of a chart as it stands on the page: with its present rows, settings and colours. */

import { withSignals } from "#drawing/charts/settings.js";
import { one } from "#lib/dom.js";
import { saveFile } from "#lib/save.js";
import { fetchText } from "./fetching.js";
import { recoloured, schemeOf } from "./look.js";
import { onlyRows } from "./rows.js";
import { standalonePage } from "./standalone.js";
import { titleOf } from "./subject.js";

/**
 * @typedef {import("./subject.js").Chart} Chart
 * @typedef {import("./subject.js").Subject} Subject
 * @typedef {import("./look.js").Look} Look
 */

/**
 * @param {string} name
 * @param {string} format
 * @param {Look} look
 */
export function fileName(name, format, look) {
  const isDark = format !== "csv" && format !== "html" && schemeOf(look) === "dark";
  return `${name}${isDark ? "-dark" : ""}.${format}`;
}

/**
 * @param {Subject} subject
 * @param {Chart} chart
 * @param {string} format
 * @param {Look} look
 * @param {AbortSignal} [signal] Ends the wait for Python.
 */
export async function saveChart(subject, chart, format, look, signal) {
  await subject.ready(chart, signal);
  const name = fileName(subject.nameOf(chart), format, look);
  if (format === "csv") saveFile(name, await csvOf(chart));
  else if (format === "html") saveFile(name, await standalonePage(subject, chart, look));
  else if (format === "vl.json") saveFile(name, JSON.stringify(specOf(chart, look)));
  else saveFile(name, await pictureOf(chart, format, look));
}

/** @param {Chart} chart */
async function csvOf(chart) {
  const whole = chart.plot.csv ?? (await fetchText(`charts/${chart.dataset.id}.csv`));
  const shown = await chart.rowsShown();
  return shown ? onlyRows(whole, shown) : whole;
}

/**
 * @param {Chart} chart
 * @param {Look} look
 */
function specOf(chart, look) {
  const { specs, plot, signals } = chart;
  const lite = recoloured(withSignals(specs.lite, specs.bindings, signals), look);
  return {
    ...lite,
    ...(plot.height && { height: plot.height }),
    title: chart.spec.title ? lite.title : { ...lite.title, text: wrapped(titleOf(chart)) },
    description: one(chart, "[data-summary]").textContent,
    datasets: plot.datasets,
  };
}

/** @param {string} title Vega would widen the picture for a long one. */
const wrapped = (title) => title.match(/\S.{0,63}(?=\s|$)|\S+/g) ?? [];

/**
 * @param {Chart} chart
 * @param {string} format
 * @param {Look} look
 * @returns {Promise<Blob | string>}
 */
async function pictureOf(chart, format, look) {
  const { title, config, background, padding } = specOf(chart, look);
  // Vega spells the expressions of a title that follows the controls in its own way.
  const heading = JSON.stringify({ ...config.title, ...title }).replaceAll(
    '{"expr":',
    '{"signal":',
  );
  const framing = { title: JSON.parse(heading), background, padding };
  const view = await chart.viewApart({ ...recoloured(chart.spec, look), ...framing });
  if (format === "svg") return view.toSVG();
  const canvas = await view.toCanvas(2);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("It is too large.")))),
  );
}
