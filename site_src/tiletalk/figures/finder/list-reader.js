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
  const settings = { column: "", tiles: "", fold_accents: false, no_names: false };
  return { name: file.name, file: bytes, settings, columns: [] };
}

/**
 * @param {import("./kept-list.js").Source} source It learns its `columns`, even if it is refused.
 * @param {import("#lib/engine.js").Engine} engine A new one, since it is stopped at the end.
 * @param {HTMLElement} statusElement Shows the progress.
 * @param {AbortSignal} signal Cancels the reading.
 * @returns {Promise<import("./kept-list.js").List>}
 */
export async function readList(source, engine, statusElement, signal) {
  const showing = new AbortController();
  const status = new Status(statusElement, engine, showing.signal);
  const { name, settings, file } = source;
  const options = /** @type {const} */ ({ lexicon: "tiles", signal });
  let hand = "";
  /** @param {{columns: string[], hand: string}} learnt */
  function onInterim(learnt) {
    if (learnt.columns.length) source.columns = learnt.columns;
    hand = learnt.hand;
  }
  function stop() {
    engine.stop();
    showing.abort();
  }
  signal.addEventListener("abort", stop);
  try {
    engine.start("tiles");
    await engine.ask("finder.add_decoder", {}, { ...options, data: await engine.decoder() });
    const reading = { ...options, data: new Blob([file]), onInterim };
    const snapshot = await status.ask("finder.read_file", { name, settings }, reading);
    return { ...source, id: `${Math.random()}`, snapshot: await snapshot.arrayBuffer(), hand };
  } finally {
    stop();
  }
}
