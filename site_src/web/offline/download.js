/** Inside the service worker: saves one deploy whole, or not at all. */

/**
 * @typedef {object} File
 * @property {string} path From the site's root.
 * @property {number} size
 * @property {string | null} sha256 A page has none, since hosts add their own scripts to pages.
 *
 * @typedef {object} Deploy Written by site/offline.py.
 * @property {string} version
 * @property {string[]} marks The addresses of its assets, which each of its pages holds.
 * @property {File[]} files
 */

const AT_ONCE = 4;

/** A file in a folder named for its contents never changes. @param {string} path */
export const isAsset = (path) => path.startsWith("assets/");

/**
 * @param {Deploy} deploy
 * @param {string} root
 * @param {Cache} cache
 * @param {(saved: number, total: number) => void} onProgress
 */
export async function download({ files, marks }, root, cache, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let saved = 0;
  const count = (/** @type {number} */ bytes) => {
    saved = Math.min(saved + bytes, total);
    onProgress(saved, total);
  };

  const waiting = [...files];
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const url = urlOfFile(file, root);
      const known = isAsset(file.path) && (await caches.match(url, { ignoreVary: true }));
      if (known) count(file.size);
      await cache.put(url, known || (await fetchChecked(url, file, marks, count)));
    }
  }
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } finally {
    waiting.length = 0;
  }
}

/**
 * @param {File} file
 * @param {string} root
 */
export const urlOfFile = ({ path }, root) =>
  root + path.split("/").map(encodeURIComponent).join("/");

/**
 * @param {string} url
 * @param {File} file
 * @param {string[]} marks
 * @param {(bytes: number) => void} count
 */
async function fetchChecked(url, { path, sha256 }, marks, count) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The site answered ${response.status} for /${path}.`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  const text = sha256 ? "" : new TextDecoder().decode(body);
  const belongs = sha256 ? sha256 === (await digest(body)) : marks.every((m) => text.includes(m));
  if (!belongs) throw new Error(`/${path} is from another version of the site.`);
  return new Response(body, { headers: response.headers });
}

/** @param {ArrayBuffer} body */
async function digest(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...bytes));
}
