/** Inside the worker: fetches Pyodide, our code and the word list side by side, and joins them. */

/**
 * @typedef {{url: string, size: number}} File
 * @typedef {{runtime: string, files: Record<string, File>, afresh: boolean}} Start
 *   After a failure the files are fetched `afresh`, in case a damaged copy was cached.
 * @typedef {(activity: string, share?: number) => void} OnProgress
 */

import { info } from "pyodide/pyodide-lock.json";

const HOME = "/home/pyodide";

/**
 * @param {Start} start
 * @param {OnProgress} onProgress
 * @returns {Promise<(request: string, data?: Uint8Array) => string>}
 */
export async function startPython({ runtime, files, afresh }, onProgress) {
  const download = downloader(Object.values(files), afresh, onProgress);
  const [wasm, stdlib, code] = [files.wasm, files.stdlib, files.code].map((file) =>
    download(file).then((body) => body.pipeThrough(new DecompressionStream("gzip"))),
  );
  const sources = code.then((body) => new Response(body).json());
  const snapshot = files.lexicon && download(files.lexicon).then(bytesOf);
  sources.catch(() => {}); // Each is awaited below, where its failure is reported.
  snapshot?.catch(() => {});

  const pyodide = await loadRuntime(runtime, wasm, stdlib);
  for (const [name, text] of Object.entries(await sources)) {
    const path = `${HOME}/tiletalk/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, text);
  }
  const progress = (/** @type {number} */ share) => onProgress("Working…", share);
  const session = pyodide.pyimport("tiletalk.bridge").Session.callKwargs({ progress });
  const toBytes = pyodide.runPython("lambda array: array.to_bytes()");

  /** @type {(request: string, data?: Uint8Array) => string} */
  const handle = (request, data) => {
    const bytes = data && toBytes(data);
    try {
      return session.handle(request, bytes);
    } finally {
      bytes?.destroy();
    }
  };
  if (snapshot) {
    const request = JSON.stringify({ name: "lists.open_snapshot", arguments: {} });
    const { error } = JSON.parse(handle(request, await snapshot));
    if (error) throw new Error(error);
  }
  return handle;
}

/**
 * Pyodide fetches its two large files itself, and hangs if that fails. So its `fetch` is given
 * our own downloads, and their failure is raced against it.
 * @param {string} folder
 * @param {Promise<ReadableStream>} wasm
 * @param {Promise<ReadableStream>} stdlib
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function loadRuntime(folder, wasm, stdlib) {
  const copies = [wasm, stdlib].map(async (body) => (await body).tee());
  const arrived = Promise.all(
    copies.map(async (pair) => (await pair)[1].pipeTo(new WritableStream())),
  );
  globalThis.fetch = async (url) => {
    const [body] = await copies[`${url}`.endsWith(".wasm") ? 0 : 1];
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
  const loaded = Promise.all([import(`${folder}loader.js`), import(`${folder}python.js`)]).then(
    ([{ loadPyodide }, python]) =>
      loadPyodide({
        indexURL: folder,
        createPyodideModule: python.default,
        lockFileContents: { info, packages: {} },
      }),
  );
  return (await Promise.all([loaded, arrived]))[0];
}

/**
 * Returns a function that fetches one of the files, and reports how much of them all has come.
 * @param {File[]} files
 * @param {boolean} afresh
 * @param {OnProgress} onProgress
 */
function downloader(files, afresh, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  return async (/** @type {File} */ { url }) => {
    const response = await fetch(url, { cache: afresh ? "reload" : "default" });
    if (!response.ok || !response.body) {
      throw new Error(`The site answered ${response.status}. If it was just updated, reload.`);
    }
    const count = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        if (received < total) onProgress("Loading Python and the words…", received / total);
        else onProgress("Starting Python…");
        stream.enqueue(chunk);
      },
    });
    return response.body.pipeThrough(count);
  };
}

/** @param {ReadableStream} body */
async function bytesOf(body) {
  return new Uint8Array(await new Response(body).arrayBuffer());
}
