/**
 * The service worker, which the build writes to /offline.js. It is the same for every build.
 *
 * It only answers requests: the pages save the copy, in offline/saving.js. A page comes from the
 * site while that answers, and names its assets by their contents, so code and words are always
 * of one build.
 */

import { isAsset, savedCopy, setSiteLost, urlOfFile } from "./offline/copies.js";

/** A network that hangs is given this long, and then is not asked again for a while. */
const [PATIENCE_MS, REST_MS] = [2500, 60_000];

/** @type {any} TypeScript cannot hold the types of pages and of service workers together. */
const worker = self;
const root = worker.registration.scope;
let restUntil = 0;

addEventListener("install", () => worker.skipWaiting());

addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method, cache, mode } = event.request;
  // A script that asks with "no-store", as saving does, wants the site itself and never the copy.
  const wantsSite = cache === "no-store" && mode !== "navigate";
  const path = method === "GET" && url.startsWith(root) && !wantsSite ? pathOf(url) : null;
  if (path !== null) event.respondWith(answer(event.request, path));
});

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
 * @param {string} path
 */
async function answer(request, path) {
  const cacheName = await savedCopy(root);
  if (!cacheName) return fetch(request);
  const find = (/** @type {string} */ path) =>
    caches.match(urlOfFile(path, root), { cacheName, ignoreVary: true });
  const saved = await find(path);
  if (!saved) {
    const isFolder = await find(`${path}/`);
    return isFolder ? Response.redirect(request.url.replace(/[?#]|$/, "/$&")) : fetch(request);
  }
  if (isAsset(path) || Date.now() < restUntil) return saved;
  /** @type {Response | null} */
  const fresh = await Promise.race([
    fetch(request, { cache: "no-cache" }).catch(() => saved),
    new Promise((done) => setTimeout(done, PATIENCE_MS, null)),
  ]);
  if (!fresh) restUntil = Date.now() + REST_MS;
  // The reader follows a site that has moved, so no page here will run to find that out.
  const hasMoved = fresh?.type === "opaqueredirect";
  if (hasMoved) await setSiteLost(root, true);
  return fresh && (fresh.ok || hasMoved) ? fresh : saved;
}
