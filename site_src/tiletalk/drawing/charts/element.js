/** `<tt-chart>`: swaps the SVG that the build drew for a live one, and keeps it fitted. */

import { all, dataOf, make, one } from "#lib/dom.js";
import { fitView, specFor } from "./fitting.js";
import { rowsDrawn, setSignals, startView } from "./view.js";

/** A chart with less width than this, at the usual size of text, `isNarrow`. */
const NARROW = 560;

/**
 * @typedef {import("./settings.js").Bindings} Bindings
 * @typedef {{vega: any, lite: any, credit: string[], bindings: Bindings, exported: Record<string, string>}} Specs
 * @typedef {{datasets: import("./view.js").Datasets, height: number | null, csv: string | null}} Plot
 */

/**
 * Where `--picture-height` is set, it is that high, and its drawing takes what its words leave.
 * It is told "replot" when its HTML has been drawn again, and fires "pick", with a row as its
 * detail, when a mark is clicked. `data-id` names the exported chart that has these very rows.
 */
export class ChartElement extends HTMLElement {
  /** @type {Specs | null} */
  #specs = null;
  /** @type {Plot | null} */
  #plot = null;
  /** @type {Record<string, unknown>} */
  signals = {};
  /** @type {import("vega").View | null} */
  #view = null;
  /** A chart far down the gallery may never be seen. */
  #near = !this.closest(".gallery");
  /** What the view was made for. */
  #made = "";
  /** Vega must not be run again before its last run is over. */
  #drawn = Promise.resolve();
  #resizing = new ResizeObserver(() => this.#draw());
  #nearing = new IntersectionObserver(
    (entries) => {
      this.#near ||= entries.some((entry) => entry.isIntersecting);
      this.#draw();
    },
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    this.addEventListener("toggle", () => this.#draw(), { capture: true });
    this.addEventListener("replot", () => {
      this.#plot = null;
      this.dataset.id = this.specs.exported[this.dataset.digest ?? ""] ?? "";
      this.#draw();
    });
  }

  connectedCallback() {
    const hasEmbed = Boolean(this.closest("[data-embedding]"));
    for (const button of all(this, "[data-share]")) button.hidden = hasEmbed;
    this.#resizing.observe(this.#drawing);
    this.#nearing.observe(this);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
    this.#nearing.disconnect();
    this.#draw(); // With no width left, that ends the view.
  }

  // Its parts are read when they are wanted, since a copy that is made to be painted has none yet.
  get specs() {
    this.#specs ??= /** @type {Specs} */ (dataOf(this, "specs"));
    return this.#specs;
  }

  get plot() {
    this.#plot ??= /** @type {Plot} */ (dataOf(this, "plot"));
    return this.#plot;
  }

  get #drawing() {
    return one(this, ".drawing");
  }

  /** @returns {{leastWidth?: number, axisToggle?: string, hasPaper?: boolean}} */
  get hints() {
    return this.specs.vega.usermeta ?? {};
  }

  /** @param {Record<string, unknown>} signals */
  adjust(signals) {
    this.signals = signals;
    this.#draw();
  }

  /**
   * Draws its rows and settings off the page.
   * @param {any} spec Its own, perhaps in other colours or with a title.
   */
  viewApart(spec) {
    return startView(spec, this.plot.datasets, this.signals);
  }

  /**
   * Any spec may filter its rows in any way, so this asks the drawing which of them have a mark.
   * @returns {Promise<Set<number> | null>} Null if the controls make no difference to that.
   */
  async rowsShown() {
    if (Object.keys(this.signals).length === 0) return null;
    const now = await rowsDrawn(this.spec, this.plot.datasets, this.signals);
    const usually = await rowsDrawn(this.spec, this.plot.datasets, {});
    return now.size === usually.size && [...now].every((row) => usually.has(row)) ? null : now;
  }

  async #filterTable() {
    if (!this.querySelector(".data[open]")) return;
    const shown = await this.rowsShown();
    for (const [at, row] of all(this, ".data tbody tr").entries()) {
      row.hidden = shown?.has(at) === false;
    }
  }

  get spec() {
    return { ...this.specs.vega, ...(this.plot.height && { height: this.plot.height }) };
  }

  #draw() {
    this.#drawn = this.#drawn
      .then(() => this.#run())
      .catch((error) => {
        const message = `The chart could not be drawn: ${error}`;
        this.#drawing.firstElementChild?.replaceWith(make("p", { class: "problem" }, message));
      });
  }

  async #run() {
    const room = this.#room();
    const wanted = JSON.stringify([room, this.dataset.digest]);
    if (wanted !== this.#made) {
      this.#view?.finalize();
      this.#view = null;
    }
    if (!room.width || !this.#near) return;
    if (this.#view) {
      await setSignals(this.#view, this.spec, this.signals);
    } else {
      const signals = { ...this.signals, textScale: room.textScale, isNarrow: room.isNarrow };
      const holder = make("div");
      const view = await startView(specFor(this.spec, room), this.plot.datasets, signals, holder);
      view.addEventListener("click", (_, item) => {
        const detail = item?.datum;
        if (detail) this.dispatchEvent(new CustomEvent("pick", { detail, bubbles: true }));
      });
      await fitView(view, this.spec, room);
      this.#drawing.firstElementChild?.replaceWith(holder);
      [this.#view, this.#made] = [view, wanted];
    }
    this.dataset.live = "";
    await this.#filterTable();
  }

  /** @returns {import("./fitting.js").Room} */
  #room() {
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const isBoxed = getComputedStyle(this).getPropertyValue("--picture-height") !== "";
    const { clientWidth: width, clientHeight } = this.#drawing;
    const height = isBoxed ? clientHeight : null;
    const isNarrow = width / textScale < Math.max(NARROW, this.hints.leastWidth ?? 0);
    return { width, height, textScale, isNarrow };
  }
}
