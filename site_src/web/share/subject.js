/** What the reader is taking: a figure with the inputs on screen. Every form is made from this. */

import { refusalOf } from "#drawing/controls.js";
import { descriptionOf } from "#drawing/figure.js";
import { all, one } from "#lib/dom.js";
import { mountedOn } from "../mounting/figures.js";
import { answered, isAwaited } from "./answers.js";
import { bakingLine, nameFor } from "./names.js";

/**
 * @typedef {import("#drawing/figure.js").Inputs} Inputs
 * @typedef {import("#drawing/charts/element.js").ChartElement} Chart
 *
 * @typedef {object} Embed
 * @property {string} id
 * @property {string} title
 * @property {Inputs} query The inputs that its address has to carry.
 * @property {Chart} [chart] If that is all that it shows.
 */

export class Subject {
  /** @type {Inputs | null} The address that the preview has given these inputs. */
  #previewed = null;

  /**
   * @param {HTMLElement} element A figure, a card that stands for one, or a chart with no embed.
   */
  constructor(element) {
    const { embedding, description, figure } = element.dataset;
    this.element = element;
    /** @type {{id: string, title: string, source: string, inputs: Inputs} | null} */
    this.embedding = JSON.parse(embedding ?? "null");
    const { fields = [], needs = null } = description ? descriptionOf(element) : {};
    this.fields = fields;
    this.needs = needs;
    /** Whether it is one chart, whose inputs act in Vega. */
    this.isChart = figure === "charts";
    this.figure = mountedOn(element);
    /** Taken once, since a figure that is playing goes on behind the dialog. */
    this.inputs = { ...this.embedding?.inputs, ...this.figure?.inputs() };
    for (const field of fields) {
      if (refusalOf(field, this.inputs[field.name])) this.inputs[field.name] = field.first;
    }
  }

  /**
   * Gives the figure on the page what the reader has set in the preview.
   * @param {Inputs} query
   */
  follow(query) {
    const inputs = { ...this.embedding?.inputs, ...query };
    if (Object.keys(differing(inputs, this.inputs)).length === 0) return;
    this.inputs = inputs;
    this.#previewed = query;
    this.figure?.change?.(inputs);
  }

  /** The charts that are in view, or that are a true likeness of what is. */
  get charts() {
    const found = this.element.matches("tt-chart") ? [this.element] : all(this.element, "tt-chart");
    return /** @type {Chart[]} */ (found).filter(
      (chart) => chart.getClientRects().length || chart.closest("[data-likeness]"),
    );
  }

  /** @returns {Embed[]} The figure's own, then that of each chart which the site has exported. */
  get embeds() {
    if (!this.embedding) return [];
    const { id, title, inputs } = this.embedding;
    const own = { id, title, query: this.#against(inputs) };
    if (this.isChart) return [{ ...own, chart: this.charts[0] }];
    const exported = (isAwaited(this.element) ? [] : this.charts).filter(
      (chart) => chart.dataset.id && !Object.values(chart.signals).some(Boolean),
    );
    return [
      own,
      ...exported.map((chart) => ({
        id: chart.dataset.id ?? "",
        title: titleOf(chart),
        query: {},
        chart,
      })),
    ];
  }

  /** The line of a slide that would build these inputs into an embed of their own. */
  get bakingLine() {
    const defaults = Object.fromEntries(this.fields.map((field) => [field.name, field.default]));
    const call = this.isChart ? "chart" : "figure";
    const source = this.embedding?.source ?? "";
    return bakingLine(call, source, this.#against(defaults), this.fields, this.nameOf());
  }

  /**
   * Returns a name for the files of the whole figure, or of one of its charts.
   * @param {Chart} [chart]
   */
  nameOf(chart) {
    if (chart?.dataset.id && !this.isChart) return chart.dataset.id;
    const { id = "", inputs = {} } = this.embedding ?? {};
    if (!chart || this.isChart) return nameFor(id, differing(this.inputs, inputs));
    const defaults = Object.fromEntries(this.fields.map((field) => [field.name, field.default]));
    return nameFor(chart.dataset.kind ?? "", differing(this.inputs, defaults));
  }

  /**
   * Waits until a chart's rows are those of the inputs.
   * @param {Chart} chart
   * @param {AbortSignal} [signal]
   */
  async ready(chart, signal) {
    await answered(this.element, signal);
    if (!this.charts.includes(chart)) throw new Error("The figure no longer shows that chart.");
  }

  /** @param {Inputs} base */
  #against(base) {
    const changed = differing(this.inputs, base);
    if (Object.keys(changed).length === 0) return changed;
    return (
      this.figure?.link?.(changed, base) ?? { ...(!this.figure && this.#previewed), ...changed }
    );
  }
}

/** @param {Chart} chart */
export const titleOf = (chart) => one(chart, "[data-title]").textContent ?? "";

/**
 * @param {Inputs} inputs
 * @param {Inputs} base
 */
const differing = (inputs, base) =>
  Object.fromEntries(Object.entries(inputs).filter(([name, text]) => text !== base[name]));
