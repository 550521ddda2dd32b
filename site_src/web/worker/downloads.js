/** Fetches and unzips the worker's files, and reports how much of them all has come. */

/** The progress bar's steps, and how many of them the download fills. */
const [STEPS, DOWNLOAD_STEPS] = [20, 17];
/** Seconds without a byte after which the downloads are given up. */
const PATIENCE = 10;
/** Kept now, since `python.js` puts a stand-in in its place. */
const { fetch } = globalThis;

export class Downloads {
  afresh = false;
  /** @type {Promise<unknown>} Later downloads wait for this, and so leave it the whole line. */
  ahead = Promise.resolve();
  #total = 0;
  #received = 0;
  #reported = { share: 0, time: 0 };
  #unfinished = 0;
  #silence = 0;
  #onProgress;

  /**
   * @param {(loading: {text: string, share: number}) => void} onProgress
   * @param {() => void} onStall
   */
  constructor(onProgress, onStall) {
    this.#onProgress = onProgress;
    // Ticks are counted and not time, since nothing can arrive while Python holds the thread.
    setInterval(() => {
      this.#silence = this.#unfinished ? this.#silence + 1 : 0;
      if (this.#silence === PATIENCE) onStall();
    }, 1000);
  }

  /**
   * @param {import("#lib/worker-messages.js").File} file
   * @param {string} [type] What it is, once unzipped.
   * @returns {Promise<Response>}
   */
  async get({ url, size }, type = "") {
    this.#total += size;
    this.#unfinished++;
    await this.ahead;
    const response = await fetch(url, { cache: this.afresh ? "reload" : "default" });
    if (!response.ok || !response.body) throw new Error(`The site answered ${response.status}.`);
    const counter = new TransformStream({
      transform: (chunk, stream) => {
        this.#count(chunk.length);
        stream.enqueue(chunk);
      },
      flush: () => void this.#unfinished--,
    });
    const unzipped = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return new Response(unzipped, { headers: { "Content-Type": type } });
  }

  /**
   * Each report costs a repaint, so there is one for each step, or each second on a slow line.
   * @param {number} bytes
   */
  #count(bytes) {
    this.#received += bytes;
    this.#silence = 0;
    const [isWhole, time] = [this.#received >= this.#total, performance.now()];
    const share = Math.floor((DOWNLOAD_STEPS * this.#received) / this.#total) / STEPS;
    if (share === this.#reported.share && time - this.#reported.time < 1000) return;
    this.#reported = { share, time };
    this.#onProgress({
      text: isWhole ? "Starting Python…" : "Loading Python and the words…",
      share,
    });
  }
}

/** @param {Blob | Promise<Response>} body */
export async function bytesOf(body) {
  return new Uint8Array(await (await body).arrayBuffer());
}
