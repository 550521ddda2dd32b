/** Runs a reader's code in a Python of its own, which is ended if the code will not end itself. */

/**
 * @typedef {import("#types").Result} Result
 * @typedef {"stopped" | "late" | "stuck"} Halt By the reader, by the clock, or by Python's death.
 */

export class Runner {
  /** @type {{source: string, hasBegun: boolean, halt: (why: Halt) => void} | null} */
  current = null;
  #seconds;

  /**
   * Nothing is started or fetched until it is used.
   * @param {import("#lib/engine.js").Engine} shows The show's own, which is left alone.
   * @param {import("#types").Limits} limits
   */
  constructor(shows, { seconds, megabytes }) {
    this.#seconds = seconds;
    this.engine = shows.another(megabytes * 2 ** 20);
    // An engine replaces a silent worker and asks again, which would only run the same code twice.
    this.engine.addEventListener("change", () => {
      if (this.engine.state.name === "stopped" && this.current?.hasBegun)
        this.current.halt("stuck");
    });
  }

  /**
   * @param {string} source
   * @param {string} id Begins every id in the result.
   * @param {(text: string) => void} onOutput First called, with "", when the code begins.
   * @returns {Promise<Result | Halt>} Code that is refused rejects it, with a message to show.
   */
  async run(source, id, onOutput) {
    let timer = 0;
    const run = { source, hasBegun: false, halt: (/** @type {Halt} */ _why) => {} };
    /** @type {Promise<Halt>} */
    const halted = new Promise((resolve) => {
      run.halt = resolve;
    });
    /** @param {string} text */
    const onInterim = (text) => {
      timer ||= window.setTimeout(run.halt, 1000 * this.#seconds, "late");
      run.hasBegun = true;
      onOutput(text);
    };
    this.current = run;
    if (this.engine.state.mayRetry) this.engine.retry();
    try {
      const answer = this.engine.ask("code.run", { source, element_id: id }, { onInterim });
      const end = await Promise.race([halted, answer]);
      if (typeof end === "string") this.engine.stop();
      return end;
    } finally {
      clearTimeout(timer);
      this.current = null;
    }
  }

  stop() {
    this.current?.halt("stopped");
  }
}
