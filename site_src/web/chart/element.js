/** `<tt-chart>`: swaps the SVG that the build drew for a live one, and keeps it fitted. */

import { all, dataOf, make, one, say } from "../lib/dom.js";
import { followInputs, writeInputs } from "../lib/inputs.js";
import { applySetting, settingOf, signalOf } from "./controls.js";
import { addTooltips } from "./tooltip.js";
import { createView } from "./view.js";

/**
 * @typedef {object} Table What `Table.for_browser` gives in Python.
 * @property {string} title
 * @property {string} summary
 * @property {object[]} rows
 * @property {string[][]} cells
 * @property {string} csv
 * @property {import("./view.js").Datasets} [moreRows] For a chart with further datasets.
 * @property {number} [height] For a chart whose height follows its rows.
 */

/** Fires "pick", with a row as its detail, when a mark is clicked. Has `data-live` once drawn. */
export class ChartElement extends HTMLElement {
  /** @type {{vega: any, lite: any, datasets: import("./view.js").Datasets}} */
  data = dataOf(this, "chart");
  /** @type {Table | null} Set once the chart shows other rows than the build gave it. */
  table = null;
  /** @type {import("./controls.js").Control[]} */
  #controls = all(this, ".controls [name]");
  #drawing = one(this, ".drawing");
  /** @type {import("vega").View | null} */
  #view = null;
  #near = false;
  #size = "";
  /** Vega must not be run again before its last run is over. */
  #drawn = Promise.resolve();

  connectedCallback() {
    for (const button of all(this, "[data-share]")) button.hidden = false;
    this.addEventListener("submit", (event) => event.preventDefault());
    this.addEventListener("input", () => this.#onInput());
    this.#drawing.addEventListener("click", (event) => this.#onAxisClick(event));
    this.#drawing.classList.toggle("axis-toggles", Boolean(this.#hints.axisToggle));
    if (this.dataset.inputs === "page") {
      followInputs((inputs) => say(one(this, ".problem"), this.applySettings(inputs).join(" ")));
    }
    // A chart that is hidden has no width yet, and one far down the gallery may never be seen.
    new ResizeObserver(() => this.#draw()).observe(this.#drawing);
    this.#near = !this.closest(".gallery");
    new IntersectionObserver(
      (entries) => {
        this.#near ||= entries.some((entry) => entry.isIntersecting);
        this.#draw();
      },
      { rootMargin: "400px" },
    ).observe(this);
  }

  get names() {
    return this.#controls.map((control) => control.name);
  }

  /** The controls that the reader has moved, as a URL would give them. */
  get settings() {
    return Object.fromEntries(this.#controls.map((control) => [control.name, settingOf(control)]));
  }

  /** @returns {Record<string, unknown>} */
  get signals() {
    return Object.fromEntries(this.#controls.map((control) => [control.name, signalOf(control)]));
  }

  /**
   * Sets every control from a query string, or back to its default.
   * @param {URLSearchParams} inputs
   * @returns {string[]} What was wrong with the values.
   */
  applySettings(inputs) {
    this.querySelector("form")?.reset();
    const problems = this.#controls.map((control) =>
      inputs.has(control.name) ? applySetting(control, inputs.get(control.name) ?? "") : "",
    );
    this.#draw();
    return problems.filter(Boolean);
  }

  /**
   * Shows rows that were computed in the browser.
   * @param {Table} table
   * @param {string} [id] The id of an exported chart with these very rows, if there is one.
   */
  setTable(table, id = "") {
    this.table = table;
    this.dataset.id = id;
    Object.assign(this.data.datasets, { rows: table.rows }, table.moreRows);
    if (table.height) this.data.vega.height = this.data.lite.height = table.height;
    one(this, "[data-title]").textContent = table.title;
    one(this, "[data-summary]").textContent = table.summary;
    this.#drawing.ariaLabel = table.summary;
    one(this, "tbody").replaceChildren(
      ...table.cells.map((cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell)))),
    );
    this.#draw({ afresh: true });
  }

  /**
   * Draws the chart as it stands, off the page, with the title and credit of an export.
   * @param {any} standalone Its Vega-Lite spec.
   */
  async viewForExport({ title, config, background, padding }) {
    const spec = { ...this.data.vega, title: { ...config.title, ...title }, background, padding };
    return createView(spec, this.data.datasets, this.signals).runAsync();
  }

  /** @returns {{aspect?: number, axisToggle?: string}} */
  get #hints() {
    return this.data.vega.usermeta ?? {};
  }

  #onInput() {
    if (this.dataset.inputs === "page") writeInputs(this.settings);
    say(one(this, ".problem"));
    this.#draw();
  }

  /** @param {Event} event */
  #onAxisClick({ target }) {
    if (target instanceof Element && target.closest(".role-axis-title")) {
      this.#controls.find((control) => control.name === this.#hints.axisToggle)?.click();
    }
  }

  #draw({ afresh = false } = {}) {
    for (const label of all(this, "[data-value]")) {
      label.textContent = label.closest("label")?.querySelector("input")?.value ?? "";
    }
    this.#drawn = this.#drawn
      .then(() => this.#run(afresh))
      .catch((error) => say(one(this, ".problem"), `The chart could not be drawn: ${error}`));
  }

  /** @param {boolean} afresh */
  async #run(afresh) {
    const width = this.#drawing.clientWidth;
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const size = `${width} ${textScale}`;
    if (afresh || size !== this.#size) {
      this.#view?.finalize();
      this.#view = null;
    }
    if (!width || !this.#near) return;
    if (this.#view) {
      for (const [name, value] of Object.entries(this.signals)) this.#view.signal(name, value);
      await this.#view.runAsync();
      return;
    }
    const spec = this.#fitted(width, textScale);
    const view = createView(spec, this.data.datasets, { ...this.signals, textScale });
    const holder = make("div", { "aria-hidden": "true" });
    addTooltips(view);
    view.addEventListener("click", (_, item) => {
      if (item?.datum) this.dispatchEvent(new CustomEvent("pick", { detail: item.datum }));
    });
    await view.initialize(holder).runAsync();
    this.#drawing.replaceChildren(holder);
    [this.#view, this.#size, this.dataset.live] = [view, size, ""];
  }

  /**
   * @param {number} width
   * @param {number} textScale
   */
  #fitted(width, textScale) {
    const spec = this.data.vega;
    if (spec.autosize?.type !== "fit-x") return spec;
    const tallest = width * (this.#hints.aspect ?? Number.POSITIVE_INFINITY);
    const height = spec.height && { height: Math.min(spec.height * textScale, tallest) };
    return { ...spec, width, ...height, autosize: { ...spec.autosize, resize: true } };
  }
}
