/** The list of plays: a list box that has more of a long answer drawn as the reader nears its end. */

import { all, dataOf, one } from "#lib/dom.js";
import { clamp } from "#lib/numbers.js";

/** @type {Record<string, number>} */
const MOVES = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };
const NEAR_END_PIXELS = 400;
const PORTION = 500;

export class PlayList {
  #figure;
  #root;
  #element;
  #onChoose;
  /** @type {{rows?: import("#types").Rest["rows"], isBusy?: boolean}} What is not yet drawn. */
  #rest = {};
  #chosen = "";

  /**
   * @param {import("./figure.js").Figure} figure
   * @param {HTMLElement} root
   * @param {(name: string) => void} onChoose
   */
  constructor(figure, root, onChoose) {
    this.#figure = figure;
    this.#root = root;
    this.#element = one(root, ".play-list");
    this.#onChoose = onChoose;
    const extend = () => this.#extend().catch(figure.complain);
    this.#element.addEventListener("scroll", extend, { signal: figure.signal });
    figure.on("click", ".play-list:not(.stale) [data-name]", (option) => this.#choose(option));
    figure.on("keydown", ".play-list:not(.stale)", (list, event) => {
      if (!(event.key in MOVES)) return;
      event.preventDefault();
      const options = all(list, "[data-name]");
      const to = options.findIndex((option) => option.ariaSelected === "true") + MOVES[event.key];
      if (options.length) this.#choose(options[clamp(to, 0, options.length - 1)]);
    });
  }

  /** The name of the first play that is not masked, or "" if there is none. */
  get best() {
    return this.#element.querySelector("[data-name]")?.getAttribute("data-name") ?? "";
  }

  /** Makes way for another answer, which is quicker than comparing the two. */
  clear() {
    this.#rest = {};
    this.#element.replaceChildren();
  }

  /** @param {string} [name] */
  mark(name = this.#chosen) {
    this.#chosen = name;
    this.#element.removeAttribute("aria-activedescendant");
    for (const option of all(this.#element, "[role=option]")) {
      const isChosen = option.dataset.name === name;
      option.ariaSelected = `${isChosen}`;
      if (isChosen) this.#element.setAttribute("aria-activedescendant", option.id);
    }
  }

  /** @param {HTMLElement} option */
  #choose(option) {
    option.scrollIntoView({ block: "nearest" });
    this.#onChoose(option.dataset.name ?? "");
  }

  async #extend() {
    const rest = this.#rest;
    const { scrollHeight, scrollTop, clientHeight, childElementCount: start } = this.#element;
    if (rest.isBusy || scrollHeight - scrollTop - clientHeight > NEAR_END_PIXELS) return;
    rest.rows ??= /** @type {import("#types").Rest} */ (dataOf(this.#root, "rest")).rows;
    if (!rest.rows.length) return;
    rest.isBusy = true;
    const total = start + rest.rows.length;
    const portion = { rows: rest.rows.splice(0, PORTION), start, total, element_id: this.#root.id };
    const html = await this.#figure.ask("plays.more", portion);
    rest.isBusy = false;
    if (rest !== this.#rest) return;
    this.#element.insertAdjacentHTML("beforeend", html);
    this.mark();
  }
}
