/** The page's side of the worker that runs Python. */

import { isOpenedAsFile, SERVE_ADVICE, site, urlOf } from "../lib/site.js";
import { Status } from "./status.js";

/**
 * @typedef {object} Report One message from the worker.
 * @property {string} [activity]
 * @property {number} [share]
 * @property {boolean} [ready]
 * @property {string} [failure]
 * @property {number} [id]
 * @property {string} [reply]
 *
 * @typedef {object} Pending
 * @property {{id: number, request: string, data?: Uint8Array}} message
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** Some browsers hang instead of failing. A worker that is silent this long is given up on. */
const PATIENCE_MS = 90_000;

/** The rejection of a request that was cancelled. Any other is bad input, to be shown. */
export class Cancelled extends Error {}

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #nextId = 0;
  #ready = false;
  #failed = false;
  #hasFailed = false;
  #watchdog = 0;
  #status;
  #withLexicon;

  /**
   * @param {HTMLElement} element Made by `templates/parts/engine.html`.
   * @param {{withLexicon?: boolean}} [options] Whether to open the site's word list.
   */
  constructor(element, { withLexicon = true } = {}) {
    this.#withLexicon = withLexicon;
    this.#status = new Status(element, () => {
      this.#failed = false;
      this.start();
    });
  }

  /** Starts Python if it is not running. The first request does so too. */
  start() {
    if (this.#worker || this.#failed) return;
    if (isOpenedAsFile) return this.#fail(SERVE_ADVICE, false);
    const files = Object.entries(site.downloads)
      .filter(([name]) => name !== "lexicon" || this.#withLexicon)
      .map(([name, { path, size }]) => [name, { url: urlOf(path), size }]);
    const worker = new Worker(urlOf(`${site.web}worker.js`), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => this.#receive({ failure: "Its script did not load." });
    worker.postMessage({
      start: {
        runtime: urlOf(site.runtime),
        files: Object.fromEntries(files),
        afresh: this.#hasFailed,
      },
    });
    for (const { message } of this.#pending.values()) worker.postMessage(message);
    this.#worker = worker;
    this.#receive({ activity: "Loading Python and the words…", share: 0 });
  }

  /**
   * Calls a function of `tiletalk.bridge`. If Python cannot start, the call waits for a retry.
   * @param {string} name As "module.function".
   * @param {object} [args]
   * @param {Uint8Array} [data] Bytes, which the function gets as `data`.
   * @returns {Promise<any>}
   */
  ask(name, args = {}, data = undefined) {
    return new Promise((resolve, reject) => {
      const request = JSON.stringify({ name, arguments: args });
      const message = { id: this.#nextId++, request, data };
      this.#pending.set(message.id, { message, resolve, reject });
      if (this.#worker) this.#worker.postMessage(message);
      else this.start();
      this.#watch();
    });
  }

  /**
   * Returns a function for a query that changes as the reader types. Only the answer to its
   * latest call is delivered, and calls made while Python is busy are skipped but for the last.
   * Calling it with null drops any answer still to come.
   * @template Args
   * @param {string} name
   * @param {(answer: any, args: Args) => void} onAnswer
   * @param {(error: Error) => void} onError
   * @returns {(args: (Args & object) | null) => Promise<void>}
   */
  latest(name, onAnswer, onError) {
    let calls = 0;
    /** @type {Promise<unknown>} */
    let busy = Promise.resolve();
    return async (args) => {
      const call = ++calls;
      await busy;
      if (call !== calls || !args) return;
      const asked = this.ask(name, args);
      busy = asked.catch(() => {});
      await asked.then(
        (answer) => call === calls && onAnswer(answer, args),
        (error) => call === calls && !(error instanceof Cancelled) && onError(error),
      );
    };
  }

  /** Stops whatever Python is doing. The next request starts it afresh. */
  cancel() {
    for (const { reject } of this.#pending.values()) reject(new Cancelled("Cancelled."));
    this.#pending.clear();
    this.#stop();
    this.#failed = false;
    this.#status.idle("stopped");
  }

  /** @param {Report} report */
  #receive({ activity, share, ready, failure, id, reply }) {
    if (failure !== undefined) {
      // The request in hand would only bring Python down again on a retry.
      const [culprit] = this.#ready ? this.#pending.values() : [];
      culprit?.reject(new Error("Python could not answer that."));
      if (culprit) this.#pending.delete(culprit.message.id);
      return this.#fail(`Python ${this.#ready ? "stopped" : "could not start"}. ${failure}`);
    }
    this.#ready ||= Boolean(ready);
    if (activity) this.#status.busy(activity, share);
    else this.#status.idle("ready");
    if (id !== undefined && reply) {
      const { answer, error } = JSON.parse(reply);
      if (error) this.#pending.get(id)?.reject(new Error(error));
      else this.#pending.get(id)?.resolve(answer);
      this.#pending.delete(id);
    }
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.#worker && (!this.#ready || this.#pending.size)) {
      const giveUp = () => this.#receive({ failure: "It did not answer for a long time." });
      this.#watchdog = window.setTimeout(giveUp, PATIENCE_MS);
    }
  }

  /** @param {string} message */
  #fail(message, mayRetry = true) {
    this.#stop();
    this.#failed = this.#hasFailed = true;
    this.#status.failed(message, mayRetry);
  }

  #stop() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#ready = false;
    clearTimeout(this.#watchdog);
  }
}
