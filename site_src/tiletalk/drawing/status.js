/** Shows what an engine is doing. `data-engine` holds its state: busy, ready, stopped or failed. */

import { one, say } from "#lib/dom.js";

export class Status {
  #element;
  #engine;
  /** @type {number | null} */
  #share = null;

  /**
   * @param {HTMLElement} element Made by `engine_status` in `controls.html`.
   * @param {import("#lib/engine.js").Engine} engine
   * @param {AbortSignal} signal Ends the showing.
   */
  constructor(element, engine, signal) {
    this.#element = element;
    this.#engine = engine;
    one(element, "[data-retry]").addEventListener("click", () => engine.retry(), { signal });
    engine.addEventListener("change", () => this.#show(), { signal });
    this.#show();
  }

  /** @param {number | null} share Of the figure's own request that is done, or null at its end. */
  working(share) {
    if (share === this.#share) return;
    this.#share = share;
    this.#show();
  }

  #show() {
    const { state } = this.#engine;
    const { name, text, share, mayRetry } =
      state.name === "ready" && this.#share !== null
        ? { ...state, name: "busy", text: "Working…", share: this.#share }
        : state;
    this.#element.dataset.engine = name;
    one(this.#element, "[data-busy]").hidden = name !== "busy";
    one(this.#element, "[data-activity]").textContent = name === "busy" ? `${text}` : "";
    one(this.#element, "progress", HTMLProgressElement).value = share ?? 0;
    say(one(this.#element, "[data-failure]"), name === "failed" ? text : "");
    one(this.#element, "[data-retry]").hidden = !mayRetry;
  }
}
