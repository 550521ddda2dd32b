/** Something that says when it has changed, so that what shows it can be drawn again. */
export class Changing {
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {() => void} listener Called after those that were added before it. */
  watch(listener) {
    this.#listeners.push(listener);
  }

  changed() {
    for (const listener of this.#listeners) listener();
  }
}
