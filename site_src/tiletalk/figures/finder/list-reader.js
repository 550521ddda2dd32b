/**
 * Makes the snapshot of a reader's file. A second Python does it and is then ended, which gives
 * back the memory, and lets a huge file fail or be cancelled without stopping the show's.
 */

import { Status } from "#drawing/status.js";

/** Above Python's own limits, which have the better messages. This one only spares memory. */
const MOST_BYTES = 500_000_000;

/**
 * @param {File} file
 * @returns {Promise<import("./kept-list.js").Source>}
 */
export async function sourceOf(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a word list.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be opened. If it is a folder, choose a file in it.`);
  });
  const settings = { column: "", fold_accents: false, no_names: false };
  return { name: file.name, file: bytes, settings, columns: [] };
}

export class ListReader {
  #engine;
  #status;
  #reading = new AbortController();

  /**
   * @param {import("#lib/engine.js").Engine} engine Its own, since it is stopped.
   * @param {HTMLElement} status
   * @param {AbortSignal} signal Aborts when the figure is taken down.
   */
  constructor(engine, status, signal) {
    this.#engine = engine;
    this.#status = new Status(status, engine, signal);
    signal.addEventListener("abort", () => this.stop());
  }

  stop() {
    this.#reading.abort();
    this.#engine.stop();
    this.#status.working(null);
  }

  /**
   * @param {import("./kept-list.js").Source} source It learns its `columns`, even if it is refused.
   * @returns {Promise<import("./kept-list.js").List | null>} Null if it was stopped.
   */
  async read(source) {
    this.stop();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const options = /** @type {const} */ ({ lexicon: "tiles", signal });
    let hand = "";
    try {
      this.#engine.start("tiles");
      const decoder = await this.#engine.decoder();
      await this.#engine.ask("finder.add_decoder", {}, { ...options, data: decoder });
      const { name, settings } = source;
      const snapshot = await this.#engine.ask(
        "finder.read_file",
        { name, settings },
        {
          ...options,
          data: new Blob([source.file]),
          onShare: (share) => this.#status.working(share),
          onInterim(learnt) {
            if (learnt.columns.length) source.columns = learnt.columns;
            hand = learnt.hand;
          },
        },
      );
      const list = { ...source, id: `${Math.random()}`, snapshot: await snapshot.arrayBuffer() };
      return signal.aborted ? null : { ...list, hand };
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      if (!signal.aborted) this.stop();
    }
  }
}
