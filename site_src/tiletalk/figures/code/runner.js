/** Runs a reader's code in a Python of its own, which is ended if the code will not end itself. */

const [SECONDS, MEGABYTES] = [10, 512];
const STOPPED = "You stopped it. Any output until then is below.";
const LATE = `Your code ran for ${SECONDS} seconds, so it was stopped. Look for a loop that never ends.`;
const STUCK = "Python could not go on: one step of your code was too long, too deep or too large.";

export class Runner {
  /** @type {{source: string, timer: number, halt: (why: string) => void} | null} */
  current = null;

  /** @param {import("#lib/engine.js").Engine} shows The show's own, which is left alone. */
  constructor(shows) {
    this.engine = shows.another(MEGABYTES * 2 ** 20);
    // An engine replaces a silent worker and asks again, which would only run the same code twice.
    this.engine.addEventListener("change", () => {
      if (this.engine.state.name === "stopped" && this.current?.timer) this.current.halt(STUCK);
    });
  }

  /**
   * @param {string} source
   * @param {string} id Begins every id in the result.
   * @param {(text: string) => void} onOutput First called, with "", when the code begins.
   * @returns {Promise<import("#types").Result | string>} Text says why it was stopped or refused.
   */
  async run(source, id, onOutput) {
    const run = { source, timer: 0, halt: (/** @type {string} */ _why) => {} };
    this.current = run;
    const halted = new Promise((resolve) => (run.halt = resolve));
    halted.then(() => this.engine.stop());
    /** @param {string} text */
    function onInterim(text) {
      run.timer ||= window.setTimeout(run.halt, 1000 * SECONDS, LATE);
      onOutput(text);
    }
    const answer = this.engine.ask("code.run", { source, element_id: id }, { onInterim });
    const end = await Promise.race([halted, answer.catch((error) => error.message)]);
    clearTimeout(run.timer);
    this.current = null;
    return end;
  }

  stop() {
    this.current?.halt(STOPPED);
  }
}
