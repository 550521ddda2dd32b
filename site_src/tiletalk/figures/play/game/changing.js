/**
 * Something that says when it has changed, so that what shows it can be drawn again.
 * @template {unknown[]} [News=[]] What its listeners are told.
 */
export class Changing {
  /** @type {((...news: News) => void)[]} */
  #listeners = [];

  /** @param {(...news: News) => void} listener Called after those that were added before it. */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @param {News} news */
  changed(...news) {
    for (const listener of this.#listeners) listener(...news);
  }
}
