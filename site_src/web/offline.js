/**
 * The service worker, which the build writes to /offline.js with its `DEPLOY` in front.
 *
 * So a new deploy is a new worker. It saves its files in a cache of its own, and takes over only
 * when it has them all. Pages come from the site while that answers, and a page names its assets
 * by their contents, so code and words are always of one deploy.
 */

import { copyName, deleteCopies, openNews } from "./offline/copies.js";
import { download, isAsset, urlOfFile } from "./offline/download.js";

/** A network that hangs is given this long, and then is not asked again for a while. */
const [PATIENCE_MS, REST_MS] = [2500, 60_000];

/** @type {any} TypeScript cannot hold the types of pages and of service workers together. */
const worker = self;
/** @type {import("./offline/download.js").Deploy} */
const deploy = worker.DEPLOY;
const root = worker.registration.scope;
const cacheName = copyName(root, deploy.version);
const files = new Map(deploy.files.map((file) => [file.path, file]));
let restUntil = 0;

addEventListener("install", (/** @type {any} */ event) => event.waitUntil(save()));

addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([deleteCopies(root, cacheName), worker.clients.claim()])),
);

addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method } = event.request;
  const path = method === "GET" && url.startsWith(root) ? pathOf(url) : null;
  if (path === null) return;
  const file = files.get(path);
  if (file) event.respondWith(answer(event.request, file));
  else if (files.has(`${path}/`))
    event.respondWith(Response.redirect(url.replace(/[?#]|$/, "/$&")));
});

async function save() {
  const news = openNews(root);
  const isNew = !(await caches.has(cacheName));
  try {
    const cache = await caches.open(cacheName);
    await download(deploy, root, cache, (saved, total) => news.postMessage({ saved, total }));
    worker.skipWaiting();
  } catch (error) {
    if (isNew) await caches.delete(cacheName);
    news.postMessage({ failure: explain(/** @type {Error} */ (error)) });
    throw error;
  }
}

/** @param {Error} error */
function explain({ name, message }) {
  if (name === "QuotaExceededError") return "This browser has no room for it.";
  return name === "Error" ? message : "The connection was lost.";
}

/** @param {string} url */
function pathOf(url) {
  const path = url.slice(root.length).replace(/[?#].*/, "");
  try {
    return decodeURIComponent(path).replace(/(^|\/)index\.html$/, "$1");
  } catch {
    return null; // No file of ours has a name that is not text.
  }
}

/**
 * @param {Request} request
 * @param {import("./offline/download.js").File} file
 */
async function answer(request, file) {
  const saved = await caches.match(urlOfFile(file, root), { cacheName, ignoreVary: true });
  if (!saved) return fetch(request);
  if (isAsset(file.path) || Date.now() < restUntil) return saved;
  const fresh = await Promise.race([
    fetch(request, { cache: "no-cache" }).catch(() => saved),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);
  if (!fresh) restUntil = Date.now() + REST_MS;
  return fresh?.ok ? fresh : saved;
}
