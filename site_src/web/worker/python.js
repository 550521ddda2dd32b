/** Inside the worker: fetches Pyodide and our code side by side, and joins them. */

import { info } from "pyodide/pyodide-lock.json";

const PACKAGE = "/home/pyodide/tiletalk/";

/**
 * @param {import("#lib/worker-messages.js").Start} start
 * @param {import("./downloads.js").Downloads} downloads
 * @param {() => void} beat Called every few milliseconds while Python runs.
 */
export async function startPython(start, downloads, beat) {
  limitMemory(start.mostMemory);
  const runtime = Promise.all([
    WebAssembly.compileStreaming(downloads.get(start.wasm, "application/wasm")),
    downloads.get(start.stdlib).then((response) => response.arrayBuffer()),
  ]);
  downloads.ahead = runtime; // Our code and the words then come while Python starts.
  const [pyodide, sources] = await Promise.all([
    loadRuntime(start.runtime, runtime),
    downloads.get(start.code).then((response) => response.json()),
  ]);
  const encoder = new TextEncoder();
  for (const folder of new Set(Object.keys(sources).map((name) => name.replace(/[^/]*$/, "")))) {
    pyodide.FS.mkdirTree(PACKAGE + folder);
  }
  for (const name in sources) pyodide.FS.writeFile(PACKAGE + name, encoder.encode(sources[name]));
  pyodide.runPython("import gc; gc.set_threshold(100_000)"); // Few of our objects form cycles.
  pyodide.pyimport("our_caches"); // See tools/trim_stdlib.py.
  const worker = pyodide.pyimport("tiletalk.worker");
  pyodide.setInterruptBuffer(pulse(beat));

  return {
    parse: pyodide.runPython(
      "from tiletalk.engine.lexicon import parse_snapshot\nlambda array: parse_snapshot(array.to_bytes(), is_ours=True)",
    ),
    /**
     * @param {unknown} lexicon
     * @param {string} name
     * @param {string} json
     * @param {Uint8Array | undefined} data
     * @param {(share: number) => void} progress
     * @returns {Generator<import("#lib/worker-messages.js").Reply>}
     */
    *handle(lexicon, name, json, data, progress) {
      const replies = worker.handle(lexicon, name, json, data, progress);
      try {
        for (const reply of replies) {
          if (typeof reply === "string") yield JSON.parse(reply);
          else yield { answer: new Blob([reply.toJs()]) };
        }
      } finally {
        replies.destroy();
      }
    },
  };
}

/**
 * Pyodide would grow to 4 GB, and a phone closes the page long before that.
 * @param {number} most In bytes.
 */
function limitMemory(most) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > most) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Python looks in this "buffer" for signals as it runs. That is a busy worker's one chance to
 * show that it is alive, without the headers that shared memory needs.
 * @param {() => void} beat
 * @returns {any}
 */
function pulse(beat) {
  let looks = 0;
  return {
    get 0() {
      if (++looks % 256 === 0) beat();
      return 0;
    },
    set 0(_) {},
  };
}

/**
 * Pyodide would fetch its two large files only once its own scripts had run, and hangs if that
 * fails. So it is handed our downloads, which compile as they arrive, and whose failure we see.
 * @param {string} folder
 * @param {Promise<[WebAssembly.Module, ArrayBuffer]>} runtime The interpreter and its library.
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function loadRuntime(folder, runtime) {
  const [[module, library], { loadPyodide }, python] = await Promise.all([
    runtime,
    import(`${folder}loader.js`),
    import(`${folder}python.js`),
  ]);
  globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? library : null);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL: folder,
      createPyodideModule: python.default,
      lockFileContents: { info, packages: {} },
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    }).then(resolve, reject);
  });
}
