/** The list of plays: a list box that fetches more of a long answer as the reader nears its end. */

import { all, make } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";

/** @typedef {{name: string, at: string, word: string, score: number}} Row */

/** @type {Record<string, number>} */
const MOVES = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};
const NEAR_END_PIXELS = 400;

export class PlayList {
  #element;
  #onChoose;
  #chosen = "";
  /** @type {{count: number, more: (start: number) => Promise<Row[]>, busy?: boolean} | null} */
  #source = null;

  /**
   * @param {HTMLElement} element
   * @param {(name: string) => void} onChoose
   */
  constructor(element, onChoose) {
    this.#element = element;
    this.#onChoose = onChoose;
    element.addEventListener("scroll", () => this.#fetchMore());
    element.addEventListener("click", ({ target }) => {
      if (target instanceof Element) this.#choose(target.closest("[role=option]"));
    });
    element.addEventListener("keydown", (event) => {
      if (!(event.key in MOVES)) return;
      event.preventDefault();
      const options = this.#options();
      const to = options.findIndex((option) => option.id) + MOVES[event.key];
      this.#choose(options[clamp(to, 0, options.length - 1)]);
    });
  }

  /**
   * @param {Row[]} rows The first few.
   * @param {number} count
   * @param {(start: number) => Promise<Row[]>} more
   */
  show(rows, count, more) {
    this.clear();
    this.#source = { count, more };
    this.#element.hidden = !count;
    this.#append(rows);
  }

  clear() {
    this.#source = null;
    this.#element.replaceChildren();
    this.#element.hidden = true;
  }

  /** @param {string} name */
  mark(name) {
    this.#chosen = name;
    this.#element.removeAttribute("aria-activedescendant");
    for (const option of this.#options()) {
      const isChosen = option.dataset.name === name;
      option.ariaSelected = `${isChosen}`;
      if (isChosen) option.id = "chosen-play";
      else option.removeAttribute("id");
      if (isChosen) this.#element.setAttribute("aria-activedescendant", option.id);
    }
  }

  #options() {
    return all(this.#element, "[role=option]", HTMLElement);
  }

  /** @param {Element | null | undefined} option */
  #choose(option) {
    const name = option?.getAttribute("data-name");
    if (!option || !name) return;
    this.mark(name);
    option.scrollIntoView({ block: "nearest" });
    this.#onChoose(name);
  }

  /** @param {Row[]} rows */
  #append(rows) {
    for (const { name, at, word, score } of rows) {
      const parts = [make("b", {}, `${score}`), " ", make("bdi", {}, word), " "];
      const place = {
        "aria-posinset": this.#element.childElementCount + 1,
        "aria-setsize": this.#source?.count ?? 0,
      };
      const attributes = { role: "option", "data-name": name, ...place };
      this.#element.append(make("div", attributes, ...parts, make("span", {}, at)));
    }
    this.mark(this.#chosen);
  }

  async #fetchMore() {
    const source = this.#source;
    const { scrollHeight, scrollTop, clientHeight, childElementCount: shown } = this.#element;
    if (!source || source.busy || shown >= source.count) return;
    if (scrollHeight - scrollTop - clientHeight > NEAR_END_PIXELS) return;
    source.busy = true;
    const rows = await source.more(shown).catch(() => []); // It fails only when cancelled.
    source.busy = false;
    if (source === this.#source) this.#append(rows);
  }
}
