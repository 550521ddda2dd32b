/** Shows what an engine is doing. `data-engine` holds its state: busy, ready, stopped or failed. */

import { one, say } from "../lib/dom.js";

export class Status {
  #element;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onRetry
   */
  constructor(element, onRetry) {
    this.#element = element;
    one(element, "[data-retry]").addEventListener("click", onRetry);
  }

  /**
   * @param {string} activity
   * @param {number} [share] From 0 to 1, if known.
   */
  busy(activity, share) {
    this.#enter("busy");
    one(this.#element, "[data-activity]").textContent = activity;
    const bar = one(this.#element, "progress", HTMLProgressElement);
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  /** @param {"ready" | "stopped"} state */
  idle(state) {
    this.#enter(state);
  }

  /**
   * @param {string} message
   * @param {boolean} mayRetry
   */
  failed(message, mayRetry) {
    this.#enter("failed");
    say(one(this.#element, "[data-failure]"), message);
    one(this.#element, "[data-retry]").hidden = !mayRetry;
  }

  /** @param {string} state */
  #enter(state) {
    this.#element.dataset.engine = state;
    one(this.#element, "[data-busy]").hidden = state !== "busy";
    one(this.#element, "[data-failure]").hidden = true;
    one(this.#element, "[data-retry]").hidden = true;
  }
}
