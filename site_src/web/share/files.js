/** Makes files of a chart as it stands on the page: with its present rows, settings and colours. */

import { withSignals } from "#drawing/charts/settings.js";
import { all, make, one } from "#lib/dom.js";
import { fetchFile } from "#lib/recovery.js";
import { saveFile } from "#lib/save.js";
import { isOpenedAsFile, SERVE_ADVICE, site, urlOf } from "#lib/site.js";
import { setAccent } from "../embed/look.js";
import { recoloured, schemeOf } from "./look.js";
import { titleOf, UNANSWERED, waitWhile } from "./subject.js";

/**
 * @typedef {import("./subject.js").Chart} Chart
 * @typedef {import("./subject.js").Subject} Subject
 * @typedef {import("./look.js").Look} Look
 */

export const UNREACHABLE = "The site could not be reached. Check your connection, and try again.";
/** A record of a CSV file as Python writes it. A line break inside quotes is part of a field. */
const RECORD = /(?:"[^"]*"|[^"\r\n])*\r\n/g;

/** @type {(name: string, format: string, look: Look) => string} */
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
  await waitWhile(subject.element, UNANSWERED, signal);
  if (!subject.charts.includes(chart)) throw new Error("The figure no longer shows that chart.");
  const name = fileName(subject.nameOf(chart), format, look);
  if (format === "csv") saveFile(name, await csvOf(chart));
  else if (format === "html") saveFile(name, await pageOf(subject, chart, look));
  else if (format === "vl.json") saveFile(name, JSON.stringify(specOf(chart, look)));
  else saveFile(name, await pictureOf(chart, format, look));
}

/** @param {Chart} chart */
async function csvOf(chart) {
  const whole = chart.plot.csv ?? (await fetchText(`charts/${chart.dataset.id}.csv`));
  const shown = await chart.rowsShown();
  if (!shown) return whole;
  return (whole.match(RECORD) ?? []).filter((_, line) => !line || shown.has(line - 1)).join("");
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
    title:
      chart.spec.title || lite.title.text.expr
        ? lite.title
        : { ...lite.title, text: wrapped(titleOf(chart)) },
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

/**
 * Returns one HTML file that needs no other, with the script, styles and licences of an embed.
 * @param {Subject} subject
 * @param {Chart} chart
 * @param {Look} look
 */
async function pageOf(subject, chart, look) {
  const names = ["figures/charts.txt", "embed.css", "figures/charts.js", "embed.js"];
  const [notices, styles, ...scripts] = await Promise.all(
    names.map((name) => fetchText(site.web + name)),
  );
  const licences = make("details", {}, make("summary", {}, "Licences"), make("pre", {}, notices));
  const page = document.implementation.createHTMLDocument(titleOf(chart));
  page.documentElement.lang = "en";
  const { dataset, style } = page.documentElement;
  if (look.theme) dataset.scheme = look.theme;
  if (look.accent) setAccent(style, look.accent, !look.theme);
  if (look.isTransparent) style.background = "none";
  page.head.prepend(
    make("meta", { charset: "utf-8" }),
    make("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    make("style", {}, styles),
    make("script", { type: "application/json", "data-name": "site" }, '{"shelfCount": 0}'),
  );
  const headingStyle = one(chart, "[data-title]").style.cssText;
  page.body.append(
    make("main", {}, make("h1", { style: headingStyle }, page.title), copyOf(subject, chart)),
    make("footer", {}, make("p", {}, chart.specs.credit.join(" · ")), licences),
  );
  const code = `<script>${scripts.join("\n").replaceAll("<!--", "\\x3c!--")}</script>`;
  return `<!doctype html>${page.documentElement.outerHTML.replace(/<\/body><\/html>$/, () => code)}`;
}

/**
 * Returns the chart as a figure by itself, which opens with the settings that it has now.
 * @param {Subject} subject
 * @param {Chart} chart
 */
function copyOf({ isChart, element, fields, inputs }, chart) {
  const own = isChart ? fields.map((field) => ({ ...field, first: inputs[field.name] })) : [];
  const description = JSON.stringify({ fields: own });
  const parts = [...(isChart ? all(element, ".controls") : []), chart];
  const attributes = { class: "compact", "data-figure": "charts", "data-description": description };
  const problem = make("p", { "data-problem": "", hidden: "" });
  return make("div", attributes, ...parts.map((part) => part.cloneNode(true)), problem);
}

/** @param {string} path */
async function fetchText(path) {
  if (isOpenedAsFile) throw new Error(SERVE_ADVICE);
  const response = await fetchFile(urlOf(path), "no-cache");
  if (!response) throw new Error(UNREACHABLE);
  // The byte order mark stays: it tells a spreadsheet that a CSV file is UTF-8.
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
}
