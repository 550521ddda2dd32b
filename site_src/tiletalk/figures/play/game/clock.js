/** Times a person's move. It stands still while the page is out of sight. */

export class Clock {
  #counted = 0;
  #since = performance.now();

  constructor() {
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#counted += performance.now() - this.#since;
      this.#since = performance.now();
    });
  }

  restart() {
    [this.#counted, this.#since] = [0, performance.now()];
  }

  get seconds() {
    return (this.#counted + performance.now() - this.#since) / 1000;
  }
}
