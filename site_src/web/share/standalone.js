/** A chart as one HTML file that needs no other, with the script and styles of an embed. */

import { all, make, one } from "#lib/dom.js";
import { site } from "#lib/site.js";
import { wearAccent } from "../embed/look.js";
import { fetchText } from "./fetching.js";
import { titleOf } from "./subject.js";

/**
 * @param {import("./subject.js").Subject} subject
 * @param {import("./subject.js").Chart} chart
 * @param {import("./look.js").Look} look
 */
export async function standalonePage(subject, chart, look) {
  const names = ["figures/charts.txt", "embed.css", "figures/charts.js", "embed.js"];
  const [notices, styles, ...scripts] = await Promise.all(
    names.map((name) => fetchText(site.web + name)),
  );
  const licences = make("details", {}, make("summary", {}, "Licences"), make("pre", {}, notices));
  const page = document.implementation.createHTMLDocument(titleOf(chart));
  page.documentElement.lang = "en";
  const { dataset, style } = page.documentElement;
  if (look.theme) dataset.scheme = look.theme;
  if (look.accent) wearAccent(style, look.accent, !look.theme);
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
 * @param {import("./subject.js").Subject} subject
 * @param {import("./subject.js").Chart} chart
 */
function copyOf({ isChart, element, fields, inputs }, chart) {
  const own = isChart ? fields.map((field) => ({ ...field, first: inputs[field.name] })) : [];
  const description = JSON.stringify({ fields: own });
  const parts = [...(isChart ? all(element, ".controls") : []), chart];
  const attributes = { class: "compact", "data-figure": "charts", "data-description": description };
  const problem = make("p", { "data-problem": "", hidden: "" });
  return make("div", attributes, ...parts.map((part) => part.cloneNode(true)), problem);
}
