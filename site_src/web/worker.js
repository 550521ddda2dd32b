/** The worker: starts Python, then passes each request to `tiletalk.worker`, a slice at a time. */

import { bytesOf, Downloads } from "./worker/downloads.js";
import { startPython } from "./worker/python.js";

/** @param {import("#lib/worker-messages.js").Report} report */
const tell = (report) => postMessage(report);

const downloads = new Downloads(
  (loading) => tell({ loading }),
  () => tell({ failure: "A download stalled." }),
);
/** @type {ReturnType<typeof startPython>} */
let python;
/** @type {Map<string, Promise<any>>} The site's lexicons, and the latest of the reader's. */
const lexicons = new Map();
/** @type {Set<number>} The requests that are still wanted. */
const wanted = new Set();
let [loads, beaten] = [0, 0];

function beat() {
  if (performance.now() - beaten < 900) return;
  beaten = performance.now();
  tell({});
}

/**
 * @template T
 * @param {Promise<T>} load
 */
function reported(load) {
  loads++;
  load.then(
    () => --loads || tell({ ready: true }),
    (error) => tell({ failure: lastLine(error) }),
  );
  return load;
}

/** @param {import("#lib/worker-messages.js").Source} source */
function open({ name, snapshot }) {
  if (!lexicons.has(name)) {
    const isOwn = snapshot instanceof Blob;
    for (const [other, lexicon] of isOwn ? lexicons : []) {
      if (other !== "words" && other !== "tiles" && lexicons.delete(other)) lexicon.then(release);
    }
    const bytes = bytesOf(isOwn ? snapshot : downloads.get(snapshot));
    const both = Promise.all([python, bytes]);
    lexicons.set(name, reported(both.then(([{ parse }, data]) => parse(data))));
  }
  return lexicons.get(name);
}

/** @param {import("#lib/worker-messages.js").Request} request */
async function answer({ id, name, json, lexicon: source, data }) {
  const bytes = data && (await bytesOf(data));
  const lexicon = await open(source)?.catch(() => null);
  if (!lexicon || !wanted.has(id)) return;
  /** @param {number | string} soFar As in `Work`, a number is a share, and all else an interim. */
  const progress = (soFar) =>
    tell({ id, reply: typeof soFar === "number" ? { share: soFar } : { interim: soFar } });
  try {
    for (const reply of (await python).handle(lexicon, name, json, bytes, progress)) {
      tell({ id, reply });
      await otherMessages();
      if (!wanted.has(id)) break;
    }
  } catch (error) {
    console.error(error);
    tell({ id, failure: lastLine(error) });
  }
  wanted.delete(id);
}

/** Lets in whatever the page has sent meanwhile. A timer would wait longer. */
function otherMessages() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** @param {{destroy: () => void}} proxy */
const release = (proxy) => proxy.destroy();

/** @param {any} error */
const lastLine = (error) => `${error.message ?? error}`.trim().split("\n").at(-1);

addEventListener(
  "message",
  (/** @type {MessageEvent<import("#lib/worker-messages.js").Order>} */ event) => {
    const { start, open: source, request, cancel } = event.data;
    if (start) {
      downloads.afresh = start.afresh;
      python = reported(startPython(start, downloads, beat));
      python.then(
        () => setInterval(beat, 500),
        () => {},
      );
    }
    if (source) open(source);
    if (request && wanted.add(request.id)) answer(request);
    if (cancel !== undefined && wanted.delete(cancel)) tell({ id: cancel, reply: {} });
  },
);
