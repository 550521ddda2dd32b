/** The page's side of the worker that runs Python. One serves every figure, for a whole visit. */

import { fetchFile, refetch, reportTrouble } from "./recovery.js";
import { isOpenedAsFile, isSandboxed, SERVE_ADVICE, site, urlOf } from "./site.js";

/**
 * @typedef {import("#types").Requests} Requests
 * @typedef {import("./worker-messages.js").Report} Report
 * @typedef {"words" | "tiles" | {name: string, snapshot: Blob}} LexiconName
 *   The site's word list, only its tiles, or a list of the reader's.
 *
 * @typedef {object} Options
 * @property {LexiconName} [lexicon]
 * @property {Blob} [data] The request gets it as bytes.
 * @property {AbortSignal} [signal] Cancels the request at the end of its slice of work.
 * @property {(share: number) => void} [onShare]
 * @property {(soFar: any) => void} [onInterim]
 *
 * @typedef {Options & {request: import("./worker-messages.js").Request, deaths: number,
 *   resolve: (answer: any) => void, reject: (error: unknown) => void}} Pending
 *
 * @typedef {object} State
 * @property {"stopped" | "busy" | "ready" | "failed"} name
 * @property {string} [text]
 * @property {number} [share]
 * @property {boolean} [mayRetry]
 */

/**
 * Seconds of silence after which a worker is given up. A running one reports every second, however
 * hard it works. One that is starting reports as its files come, and some browsers hang there.
 * It tells of a stalled download itself, and sooner. WebKit on a busy machine can need 45 seconds.
 */
const PATIENCE = { running: 4, starting: 60 };

const LOADING = "Loading Python and the words…";
const NO_START = `Python, which works out the answers, could not start. ${
  isSandboxed
    ? "The site may not let it run inside this page. Try again, or follow the link below."
    : "Check your connection and try again."
}`;
const NO_ANSWER = "Python could not answer that. Try something smaller, or reload the page.";

/** Fires "change" with each new `state`. */
export class Engine extends EventTarget {
  /** @type {State} */
  state = { name: "stopped" };
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #nextId = 0;
  #isRunning = false;
  #hasFailed = false;
  #refetching = false;
  #silence = 0;
  #watchdog = 0;
  #mostMemory = Infinity;

  /**
   * Starts Python if it is not running, and has it open a word list. A request does so too.
   * @param {LexiconName | null} [lexicon] With null, it opens none yet.
   */
  start(lexicon = "words") {
    if (this.state.name === "failed" || this.#refetching) return;
    if (isOpenedAsFile) return this.#enter({ name: "failed", text: SERVE_ADVICE });
    if (!this.#worker) this.#spawn();
    if (lexicon) this.#send({ open: sourceOf(lexicon) });
  }

  /**
   * Makes a request of `tiletalk.worker`. If Python cannot start, it waits for `retry`.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Requests[Name]["arguments"]} args
   * @param {Options} [options]
   * @returns {Promise<Requests[Name]["answer"]>} Bad input rejects it, with a message to show.
   */
  async ask(name, args, { lexicon = "words", ...options } = {}) {
    options.signal?.throwIfAborted();
    const id = this.#nextId++;
    const json = JSON.stringify(args);
    const request = { id, name, json, lexicon: sourceOf(lexicon), data: options.data };
    const cancel = () => (this.#worker ? this.#send({ cancel: id }) : this.#settle(id, {}));
    options.signal?.addEventListener("abort", cancel);
    this.start(lexicon);
    this.#send({ request });
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { ...options, resolve, reject, request, deaths: 0 });
    }).finally(() => options.signal?.removeEventListener("abort", cancel));
  }

  /** Starts again after a failure. The worker fetches its files afresh, but not its scripts. */
  async retry() {
    this.#enter({ name: "busy", text: LOADING });
    const scripts = [
      `${site.web}worker.js`,
      `${site.runtime}loader.js`,
      `${site.runtime}python.js`,
    ];
    this.#refetching = true;
    await refetch(scripts.map(urlOf));
    this.#refetching = false;
    this.#restart();
  }

  /** Ends Python, and with it every request. */
  stop() {
    this.#end();
    for (const id of this.#pending.keys()) this.#settle(id, { error: "Python was stopped." });
  }

  /**
   * Returns a second engine, for work that must not be able to bring this one down.
   * @param {number} [mostMemory] In bytes. Past that, its Python raises MemoryError.
   */
  another(mostMemory = Infinity) {
    const engine = new Engine();
    engine.#mostMemory = mostMemory;
    return engine;
  }

  /** Fetches the library that turns a file's bytes into text, which few readers need. */
  async decoder() {
    if (isOpenedAsFile) throw new Error(SERVE_ADVICE);
    const response = await fetchFile(urlOf(`${site.runtime}decoder.bin`));
    if (response) return response.blob();
    throw new Error("Your list could not be read. Check your connection and try again.");
  }

  #spawn() {
    const worker = new Worker(workerAddress(), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.#receive({ failure: "Its script did not load." });
    this.#worker = worker;
    this.#watchdog = window.setInterval(() => this.#listen(), 1000);
    const [wasm, stdlib, code] = [fileOf("wasm"), fileOf("stdlib"), fileOf("code")];
    const [afresh, mostMemory] = [this.#hasFailed, this.#mostMemory];
    this.#send({ start: { runtime: urlOf(site.runtime), wasm, stdlib, code, afresh, mostMemory } });
    this.#receive({ loading: { text: LOADING, share: 0 } });
  }

  /** @param {import("./worker-messages.js").Order} order */
  #send(order) {
    this.#worker?.postMessage(order);
  }

  /** @param {Report} report */
  #receive({ loading, ready, failure, id, reply }) {
    this.#silence = 0;
    this.#isRunning ||= Boolean(ready);
    if (loading) this.#enter({ name: "busy", ...loading });
    if (ready) this.#enter({ name: "ready" });
    if (id !== undefined && reply) this.#settle(id, reply);
    if (failure === undefined) return;
    console.warn(`Python failed: ${failure}`);
    this.#end();
    if (id === undefined) {
      this.#hasFailed = true;
      reportTrouble();
      this.#enter({ name: "failed", text: NO_START, mayRetry: true });
    } else {
      // The request met a fault or a lack of memory, which may have broken Python for the others.
      this.#settle(id, { error: NO_ANSWER });
      if (this.#pending.size) this.#restart();
    }
  }

  /**
   * @param {number} id
   * @param {import("./worker-messages.js").Reply} reply
   */
  #settle(id, reply) {
    const pending = this.#pending.get(id);
    if (!pending) return;
    const isWanted = !pending.signal?.aborted;
    if (reply.share !== undefined) return isWanted && pending.onShare?.(reply.share);
    if ("interim" in reply) return isWanted && pending.onInterim?.(reply.interim);
    this.#pending.delete(id);
    if (!isWanted) pending.reject(pending.signal?.reason);
    else if (reply.error) pending.reject(new Error(reply.error));
    else pending.resolve(reply.answer);
  }

  /** Counts ticks and not time, so that a tab which has been asleep does not blame its worker. */
  #listen() {
    if (++this.#silence <= PATIENCE[this.#isRunning ? "running" : "starting"]) return;
    if (!this.#isRunning) return this.#receive({ failure: "It did not answer for a long time." });
    // Until it is needed, a worker may be dead or only starved by other work, and it costs nothing.
    if (this.state.name === "ready" && !this.#pending.size) return;
    for (const [id, pending] of this.#pending) {
      if (pending.deaths++) this.#settle(id, { error: NO_ANSWER });
    }
    this.#end();
    this.#restart();
  }

  #restart() {
    if (!this.#worker) this.#spawn();
    for (const [id, { request, signal }] of this.#pending) {
      if (signal?.aborted) this.#settle(id, {});
      else this.#send({ request });
    }
  }

  #end() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#isRunning = false;
    clearInterval(this.#watchdog);
    this.#enter({ name: "stopped" });
  }

  /** @param {State} state */
  #enter(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/** A sandboxed frame may start no worker from the site, but one of its own may import ours. */
function workerAddress() {
  const url = urlOf(`${site.web}worker.js`);
  if (!isSandboxed) return url;
  return `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(url)};`)}`;
}

/** @param {keyof typeof site.downloads} name */
function fileOf(name) {
  return { url: urlOf(site.downloads[name].path), size: site.downloads[name].size };
}

/**
 * @param {LexiconName} lexicon
 * @returns {import("./worker-messages.js").Source}
 */
function sourceOf(lexicon) {
  return typeof lexicon === "string" ? { name: lexicon, snapshot: fileOf(lexicon) } : lexicon;
}
