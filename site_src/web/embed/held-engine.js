/** Python costs megabytes, which a reader who only passes by should not pay. */

import { Engine } from "#lib/engine.js";

/** An engine that takes orders at once, and carries them out only when it is wanted. */
export class HeldEngine extends Engine {
  #wanted;

  /** @param {Promise<unknown>} wanted */
  constructor(wanted) {
    super();
    this.#wanted = wanted;
  }

  /** @type {Engine["start"]} */
  start(lexicon) {
    this.#wanted.then(() => super.start(lexicon));
  }

  /** @type {Engine["ask"]} */
  async ask(name, args, options) {
    await this.#wanted;
    super.start(options?.lexicon);
    return super.ask(name, args, options);
  }
}

/**
 * A finger that scrolls the article also touches the figure, so that does not count.
 * @param {HTMLElement} element
 */
export const used = (element) =>
  new Promise((resolve) => {
    for (const type of ["click", "focusin", "input", "keydown", "drop"]) {
      element.addEventListener(type, resolve, { capture: true, once: true });
    }
  });

/** Resolves when any of this frame is on the reader's screen. */
export const seen = () =>
  new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve(observer.disconnect());
    });
    observer.observe(document.documentElement);
  });
