/** Makes files of a chart as it stands on the page: with its present rows, settings and colours. */

import { withSignals } from "#drawing/charts/settings.js";
import { all, make, one } from "#lib/dom.js";
import { fetchFile } from "#lib/recovery.js";
import { saveFile } from "#lib/save.js";
import { isOpenedAsFile, SERVE_ADVICE, site, urlOf } from "#lib/site.js";
import { applyLook } from "../embed/look.js";
import { recoloured, schemeOf } from "./look.js";
import { paint, rulesOf, withFonts } from "./picture.js";
import { titleOf, UNANSWERED, waitWhile } from "./subject.js";

/** @import { Chart, Subject } from "./subject.js" */
/** @import { Look } from "./look.js" */

export const UNREACHABLE = "The site could not be reached. Check your connection, and try again.";
/** A record of a CSV file as Python writes it. A line break inside quotes is part of a field. */
const RECORD = /(?:"[^"]*"|[^"\r\n])*\r\n/g;

/** @type {(name: string, format: string, look: Look) => string} */
export function fileName(name, format, look) {
  const isDark = format !== "csv" && format !== "html" && schemeOf(look) === "dark";
  return `${name}${isDark ? "-dark" : ""}.${format}`;
}

/** @type {Record<string, (chart: Chart, look: Look, subject: Subject) => Promise<Blob | string>>} */
const FORMATS = {
  csv: csvOf,
  html: pageOf,
  png: async (chart, look) => paint(await svgOf(chart, look)),
  svg: svgOf,
  "vl.json": async (chart, look) => JSON.stringify(specOf(chart, look)),
};

/** @type {(subject: Subject, chart: Chart, format: string, look: Look, end: AbortSignal) => Promise<void>} */
export async function saveChart(subject, chart, format, look, end) {
  await waitWhile(subject.element, UNANSWERED, end);
  if (!subject.charts.includes(chart)) throw new Error("The figure no longer shows that chart.");
  const name = fileName(subject.nameOf(chart), format, look);
  saveFile(name, await FORMATS[format](chart, look, subject));
}

/** @param {Chart} chart */
async function csvOf(chart) {
  const whole = chart.plot.csv ?? (await fetchText(`charts/${chart.dataset.id}.csv`));
  const shown = await chart.rowsShown();
  if (!shown) return whole;
  return (whole.match(RECORD) ?? []).filter((_, line) => !line || shown.has(line - 1)).join("");
}

/** @param {Chart} chart @param {Look} look */
function specOf(chart, look) {
  const { specs, plot, signals } = chart;
  const lite = recoloured(withSignals(specs.lite, specs.bindings, signals), look);
  // A title that Vega does not keep up to date is the page's. A long one would widen the picture.
  const lines = titleOf(chart).match(/\S.{0,63}(?=\s|$)|\S+/g);
  if (!chart.spec.title && !lite.title.text.expr) lite.title.text = lines;
  if (plot.height) lite.height = plot.height;
  const description = one(chart, "[data-summary]").textContent;
  return { ...lite, description, datasets: plot.datasets };
}

/** @param {Chart} chart @param {Look} look */
async function svgOf(chart, look) {
  const { title, config, background, padding } = specOf(chart, look);
  // Where Vega-Lite has `expr`, Vega has `signal`.
  const heading = JSON.stringify({ ...config.title, ...title }).replaceAll('{"expr"', '{"signal"');
  const framing = { title: JSON.parse(heading), background, padding };
  const view = await chart.viewApart({ ...recoloured(chart.spec, look), ...framing });
  return withFonts(await view.toSVG());
}

/**
 * Returns one HTML file that needs no other, with the script, styles and licences of an embed.
 * @type {(chart: Chart, look: Look, subject: Subject) => Promise<string>}
 */
async function pageOf(chart, look, { isChart, element, fields, inputs }) {
  const names = ["figures/charts.txt", "embed.css", "figures/charts.js", "embed.js"];
  const texts = names.map((name) => fetchText(site.web + name));
  const [notices, styles, ...scripts] = await Promise.all(texts);
  const theme = all(document, "link[data-theme]", HTMLLinkElement).flatMap((it) => it.sheet ?? []);
  const page = document.implementation.createHTMLDocument(titleOf(chart));
  page.documentElement.lang = "en";
  applyLook(look, page);
  page.head.prepend(
    make("meta", { charset: "utf-8" }),
    make("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    make("style", {}, styles, (await rulesOf(theme)).replaceAll("</", "<\\/")),
    make("script", { type: "application/json", "data-name": "site" }, '{"shelfCount": 0}'),
  );
  // The chart is a figure by itself, which opens with the settings that it has now.
  const own = isChart ? fields.map((field) => ({ ...field, first: inputs[field.name] })) : [];
  const about = { "data-figure": "charts", "data-description": JSON.stringify({ fields: own }) };
  const parts = [...(isChart ? all(element, ".controls") : []), chart];
  const figure = make("div", about, ...parts.map((part) => part.cloneNode(true)));
  figure.className = "compact";
  figure.append(make("p", { "data-problem": "", hidden: "" }));
  const heading = make("h1", { style: one(chart, "[data-title]").style.cssText }, page.title);
  const licences = make("details", {}, make("summary", {}, "Licences"), make("pre", {}, notices));
  const footer = make("footer", {}, make("p", {}, chart.specs.credit.join(" · ")), licences);
  page.body.append(make("main", {}, heading, figure), footer);
  const code = `<script>${scripts.join("\n").replaceAll("<!--", "\\x3c!--")}</script>`;
  return `<!doctype html>${page.documentElement.outerHTML.replace(/<\/body><\/html>$/, () => code)}`;
}

/** @param {string} path */
async function fetchText(path) {
  if (isOpenedAsFile) throw new Error(SERVE_ADVICE);
  const response = await fetchFile(urlOf(path), "no-cache");
  if (!response) throw new Error(UNREACHABLE);
  // The byte order mark stays: it tells a spreadsheet that a CSV file is UTF-8.
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
}
