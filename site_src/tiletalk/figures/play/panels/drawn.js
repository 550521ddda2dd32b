/** Puts what Python drew in its place, and hands out copies of its tiles. */

import { morph } from "#drawing/morph.js";
import { all, one } from "#lib/dom.js";

/**
 * @param {HTMLElement} root
 * @param {import("#types").TableView} view
 */
export function showPanels(root, { panels, stock }) {
  for (const [name, html] of Object.entries(panels)) morph(one(root, `[data-panel=${name}]`), html);
  one(root, "[data-stock]").innerHTML = stock;
  const moves = one(root, ".move-list");
  moves.scrollTo(0, moves.scrollHeight);
}

/**
 * @param {HTMLElement} panel With a chart in it.
 * @param {string} html
 */
export function showChart(panel, html) {
  morph(panel, html);
  one(panel, "tt-chart").dispatchEvent(new Event("replot"));
}

/**
 * Returns one of the rack's tiles. Its `data-label` names it for a screen reader.
 * @param {HTMLElement} root
 * @param {{face: string, blank: boolean, height?: number | null}} lying
 */
export function tileOf(root, { face, blank, height }) {
  const { content } = one(root, "[data-stock]", HTMLTemplateElement);
  const kind = blank ? ".blank" : ".tile:not(.blank)";
  const stack = height ? `[data-height="${height}"]` : ":not([data-height])";
  const [tile] = all(content, kind + stack).filter((one) => one.textContent === face);
  return document.importNode(tile, true);
}
