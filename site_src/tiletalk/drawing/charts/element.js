/** `<tt-chart>`: swaps the SVG that the build drew for a live one, and keeps it fitted. */

import { all, dataOf, make, one } from "#lib/dom.js";
import { fitView, specFor } from "./fitting.js";
import { rowsDrawn, setSignals, startView } from "./view.js";

/** A chart with less width than this, at the usual size of text, `isNarrow`. */
const NARROW = 560;

/**
 * Where `--picture-height` is set, it is that high, and its drawing takes what its words leave.
 * It is told "replot" when its HTML has been drawn again, and fires "pick", with a row as its
 * detail, when a mark is clicked. `data-id` names the exported chart that has these very rows.
 */
export class ChartElement extends HTMLElement {
  #drawing = one(this, ".drawing");
  /**
   * @type {{vega: any, lite: any, credit: string[], exported: Record<string, string>,
   *   bindings: import("./settings.js").Bindings}}
   */
  specs = dataOf(this, "specs");
  /** @type {{datasets: import("./view.js").Datasets, height: number | null, csv: string | null}} */
  plot = dataOf(this, "plot");
  /** @type {import("./view.js").Signals} */
  signals = {};
  /** @type {import("vega").View | null} */
  #view = null;
  /** A chart far down the gallery may never be seen. */
  #near = !this.closest(".gallery");
  /** What the view was made for. */
  #made = "";
  /** Vega must not be run again before its last run is over. */
  #drawn = Promise.resolve();

  constructor() {
    super();
    /** @param {IntersectionObserverEntry[]} entries */
    const approach = (entries) => {
      this.#near ||= entries.some((entry) => entry.isIntersecting);
      this.#draw();
    };
    new IntersectionObserver(approach, { rootMargin: "400px" }).observe(this);
    // A chart that leaves the page has no width left, and that ends its view.
    new ResizeObserver(() => this.#draw()).observe(this.#drawing);
    this.addEventListener("toggle", () => this.#draw(), { capture: true });
    this.addEventListener("replot", () => {
      this.plot = dataOf(this, "plot");
      this.dataset.id = this.specs.exported[this.dataset.digest ?? ""] ?? "";
      this.#draw();
    });
  }

  connectedCallback() {
    const hasEmbed = Boolean(this.closest("[data-embedding]"));
    for (const button of all(this, "[data-share]")) button.hidden = hasEmbed;
  }

  get spec() {
    return { ...this.specs.vega, ...(this.plot.height && { height: this.plot.height }) };
  }

  /** Draws its rows and settings off the page. @param {any} spec Its own, perhaps restyled. */
  viewApart(spec) {
    return startView(spec, this.plot.datasets, this.signals);
  }

  /** Returns the numbers of the rows that its controls leave a mark, or null if marks sum rows up. */
  async rowsShown() {
    if (!Object.keys(this.signals).length || /"boxplot"/.test(JSON.stringify(this.specs.lite)))
      return null;
    const now = await rowsDrawn(this.spec, this.plot.datasets, this.signals);
    return now.size || (await rowsDrawn(this.spec, this.plot.datasets, {})).size ? now : null;
  }

  /** @param {import("./view.js").Signals} signals */
  adjust(signals) {
    this.signals = signals;
    this.#draw();
  }

  #draw() {
    /** @param {unknown} error */
    const fail = (error) =>
      make("p", { class: "problem" }, `The chart could not be drawn: ${error}`);
    this.#drawn = this.#drawn
      .then(() => this.#run())
      .catch((error) => this.#drawing.firstElementChild?.replaceWith(fail(error)));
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
    if (!this.querySelector(".data[open]")) return;
    const shown = await this.rowsShown();
    for (const [at, row] of all(this, "tbody tr").entries()) row.hidden = shown?.has(at) === false;
  }

  /** @returns {import("./fitting.js").Room} */
  #room() {
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const isBoxed = getComputedStyle(this).getPropertyValue("--picture-height") !== "";
    const { clientWidth: width, clientHeight } = this.#drawing;
    const isNarrow = width / textScale < Math.max(NARROW, this.spec.usermeta.leastWidth ?? 0);
    return { width, height: isBoxed ? clientHeight : null, textScale, isNarrow };
  }
}
