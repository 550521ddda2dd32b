/** The messages above the table, and what is said to a screen reader. */

import { make, one, say } from "#lib/dom.js";
import { watchTrouble } from "#lib/storage.js";

const STORAGE_WARNING =
  "This browser's storage is full or blocked, so the game is not being saved. You can play on. " +
  "To keep the game, export it from Saved games.";
const MOST_ANNOUNCEMENTS = 8;

export class Notice {
  #box;
  #offer;
  #log;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#box = one(root, "[data-notice]");
    this.#offer = one(this.#box, "[data-offer]");
    this.#log = one(root, "[data-announcements]");
    one(this.#box, "[data-dismiss]").addEventListener("click", () => this.clear());
    const warning = one(root, "[data-storage-warning]");
    watchTrouble((isFailing) => {
      if (isFailing === warning.hidden) say(warning, isFailing ? STORAGE_WARNING : "");
    });
  }

  get isWarning() {
    return this.#box.classList.contains("problem");
  }

  /**
   * @param {string} text
   * @param {string} [label] Of a button that offers to do something about it.
   * @param {() => Promise<unknown>} [act]
   */
  show(text, label = "", act = undefined) {
    this.#box.hidden = !text;
    this.#box.classList.remove("problem");
    one(this.#box, "p").textContent = text;
    say(this.#offer, label);
    this.#offer.onclick = () => {
      this.clear();
      act?.().catch((error) => this.warn(error));
    };
  }

  /**
   * @param {unknown} error
   * @param {() => Promise<unknown>} [act]
   */
  warn(error, more = "", label = "", act = undefined) {
    this.show(`${error instanceof Error ? error.message : error} ${more}`.trim(), label, act);
    this.#box.classList.add("problem");
  }

  clear() {
    this.show("");
  }

  /** @param {string} text */
  announce(text) {
    this.#log.append(make("p", {}, text));
    if (this.#log.children.length > MOST_ANNOUNCEMENTS) this.#log.firstElementChild?.remove();
  }
}
