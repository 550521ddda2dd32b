/** Shows what an engine is doing. `data-engine` holds its state: busy, ready, stopped or failed. */

import { one, say } from "#lib/dom.js";

const SLOW_MILLISECONDS = 400;

export class Status {
  #element;
  #engine;
  /** @type {number | null} Of a slow request that is done: NaN if unknown, and null with none. */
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

  /**
   * Makes a request, and shows its progress once it has taken long enough for a reader to wonder.
   * @type {import("#lib/engine.js").Engine["ask"]}
   */
  async ask(name, args, options = {}) {
    /** @type {number | null} */
    let share = NaN;
    let isSlow = false;
    const show = () => {
      if (!isSlow) return;
      this.#share = share;
      this.#show();
    };
    const timer = setTimeout(() => {
      isSlow = true;
      show();
    }, SLOW_MILLISECONDS);
    /** @param {number | null} done */
    function onShare(done) {
      share = done;
      show();
    }
    /** @param {unknown} soFar A figure that draws its answers so far needs no other sign. */
    function onInterim(soFar) {
      if (Number.isNaN(share)) onShare(null);
      options.onInterim?.(soFar);
    }
    try {
      return await this.#engine.ask(name, args, { ...options, onShare, onInterim });
    } finally {
      clearTimeout(timer);
      onShare(null);
    }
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
    const bar = one(this.#element, "progress", HTMLProgressElement);
    if (Number.isNaN(share)) bar.removeAttribute("value");
    else bar.value = share ?? 0;
    say(one(this.#element, "[data-failure]"), name === "failed" ? text : "");
    one(this.#element, "[data-retry]").hidden = !mayRetry;
  }
}
