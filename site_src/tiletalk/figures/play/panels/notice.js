/** The messages above the table. */

import { one, say } from "#lib/dom.js";
import { watchTrouble } from "#lib/storage.js";

export class Notice {
  #box;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#box = one(root, "[data-notice]");
    watchTrouble((isFailing) => {
      one(root, "[data-storage-warning]").hidden = !isFailing;
    });
  }

  get isWarning() {
    return this.#box.classList.contains("problem");
  }

  /**
   * @param {unknown} message Text or an error.
   * @param {string} label Of a button that offers to `act` on it.
   * @param {() => Promise<unknown>} act
   */
  show(message, label = "", act = async () => {}) {
    const offer = one(this.#box, "[data-offer]");
    this.#box.hidden = !message;
    this.#box.classList.remove("problem");
    say(one(this.#box, "p"), message);
    say(offer, label);
    offer.onclick = () => {
      this.clear();
      act().catch((error) => this.warn(error));
    };
  }

  /** @param {Parameters<Notice["show"]>} args */
  warn(...args) {
    this.show(...args);
    this.#box.classList.add("problem");
  }

  /**
   * Shows an error in the dialog or panel of the control that caused it, or else here.
   * @param {Element} control
   * @param {unknown} error
   */
  report(control, error) {
    const line = control.closest("dialog[open], section")?.querySelector("[data-problem]");
    if (!(line instanceof HTMLElement)) return this.warn(error);
    say(line, error);
    line.scrollIntoView({ block: "nearest" });
  }

  clear() {
    this.show("");
  }
}
