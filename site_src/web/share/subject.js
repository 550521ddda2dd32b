/** What the reader is sharing: a figure, with the inputs on screen. Code and files come from it. */

import { refusalOf } from "#drawing/controls.js";
import { descriptionOf } from "#drawing/figure.js";
import { all, one } from "#lib/dom.js";
import { mountedOn } from "../mounting/figures.js";
import { nameFor, slideLine } from "./snippets.js";

/**
 * @typedef {import("#drawing/figure.js").Inputs} Inputs
 * @typedef {import("#drawing/charts/element.js").ChartElement} Chart
 * @typedef {{id: string, title: string, query: Inputs, chart?: Chart}} Embed
 *   With the inputs that its address has to carry, and a chart if that is all that it shows.
 */

/** Matches a figure that does not yet show the answer to its inputs. */
export const UNANSWERED = "[data-waiting=answer]";

export class Subject {
  /** @type {Inputs} The query that the preview last had, for a card that mounts no figure. */
  #previewed = {};

  /** @param {HTMLElement} element A figure, a card that stands for one, or a chart with no embed. */
  constructor(element) {
    const { embedding = "null", description, figure } = element.dataset;
    const { fields = [], needs = null } = description ? descriptionOf(element) : {};
    this.element = element;
    /** @type {{id: string, title: string, source: string, inputs: Inputs} | null} */
    this.embedding = JSON.parse(embedding);
    this.fields = fields;
    this.needs = needs;
    this.defaults = Object.fromEntries(fields.map((field) => [field.name, field.default]));
    /** Whether it is one chart, whose inputs act in Vega. */
    this.isChart = figure === "charts";
    this.figure = mountedOn(element);
    /** Taken once, since a figure that is playing goes on behind the dialog. */
    this.inputs = { ...this.embedding?.inputs, ...this.figure?.inputs() };
    for (const field of fields) {
      if (refusalOf(field, this.inputs[field.name])) this.inputs[field.name] = field.first;
    }
  }

  /** Gives the figure on the page what the reader has set in the preview. @param {Inputs} query */
  follow(query) {
    const inputs = { ...this.embedding?.inputs, ...query };
    if (isEmpty(this.#changedFrom(inputs))) return;
    this.inputs = inputs;
    if (this.figure) this.figure.change?.(inputs);
    else this.#previewed = query;
  }

  /** The charts that are in view, or that stand in for a diagram that is. */
  get charts() {
    const found = this.element.matches("tt-chart") ? [this.element] : all(this.element, "tt-chart");
    const shown = found.filter((it) => it.getClientRects().length || it.closest("[data-likeness]"));
    return /** @type {Chart[]} */ (shown);
  }

  /** @returns {Embed[]} The figure's own, then that of each chart which the site has exported. */
  get embeds() {
    if (!this.embedding) return [];
    const { id, title, inputs } = this.embedding;
    const own = { id, title, query: this.#queryFrom(inputs) };
    if (this.isChart) return [{ ...own, chart: this.charts[0] }];
    const others = (this.element.matches(UNANSWERED) ? [] : this.charts)
      .filter((chart) => chart.dataset.id && !Object.values(chart.signals).some(Boolean))
      .map((chart) => ({ id: `${chart.dataset.id}`, title: titleOf(chart), query: {}, chart }));
    return [own, ...others];
  }

  /** The line of a slide that would build these inputs into an embed of their own. */
  get slideLine() {
    const [call, source] = [this.isChart ? "chart" : "figure", this.embedding?.source ?? ""];
    return slideLine(call, source, this.#queryFrom(this.defaults), this.fields, this.nameOf());
  }

  /** Names the files of the whole figure, or of one of its charts. @param {Chart} [chart] */
  nameOf(chart) {
    const { id = "", inputs = {} } = this.embedding ?? {};
    if (!chart || this.isChart) return nameFor(id, this.#changedFrom(inputs));
    return chart.dataset.id || nameFor(chart.dataset.kind ?? "", this.#changedFrom(this.defaults));
  }

  /** @param {Inputs} base */
  #changedFrom(base) {
    const entries = Object.entries(this.inputs);
    return Object.fromEntries(entries.filter(([name, text]) => text !== base[name]));
  }

  /** Returns what an address needs, to lead from some inputs to these. @param {Inputs} base */
  #queryFrom(base) {
    const changed = this.#changedFrom(base);
    if (isEmpty(changed)) return changed;
    return this.figure?.link?.(changed, base) ?? { ...this.#previewed, ...changed };
  }
}

/** @param {Chart} chart */
export const titleOf = (chart) => one(chart, "[data-title]").textContent ?? "";

/** @param {Inputs} inputs */
export const isEmpty = (inputs) => Object.keys(inputs).length === 0;

/**
 * Waits while a figure matches a selector. Fails, with the figure's message, if it shows one.
 * @type {(figure: Element, selector: string, signal: AbortSignal) => Promise<void>}
 */
export async function waitWhile(figure, selector, signal) {
  while (figure.matches(selector)) {
    const problem = figure.querySelector(":is([data-problem], [data-failure]):not([hidden])");
    if (problem?.textContent) throw new Error(problem.textContent);
    await new Promise((done) => setTimeout(done, 50));
    signal.throwIfAborted();
  }
}
