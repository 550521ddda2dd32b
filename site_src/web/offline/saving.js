/**
 * Saves the site's present build, fetching only the files that its copy lacks and checking each.
 *
 * @typedef {{path: string, size: number, sha256: string | null}} File
 *   A page has no digest, since hosts add their own scripts to pages. It holds its build's name.
 * @typedef {{build: string, files: File[]}} Manifest Written by site/offline.py.
 */

import { urlOf } from "#lib/site.js";
import * as copies from "./copies.js";

const AT_ONCE = 4;
/** A connection that brings nothing for this long is taken to be lost. */
const STALL_MS = 45_000;
const root = urlOf("");

/** A failure that waiting will not mend. */
export class Refusal extends Error {}

/**
 * The older copy stays in use until the new one is whole.
 * @param {AbortSignal} signal
 * @param {(saved: number, total: number) => void} onProgress In bytes.
 * @returns {Promise<void>}
 */
export async function saveLatest(signal, onProgress) {
  const manifest = await fetchManifest(signal);
  const name = copies.copyName(root, manifest.build);
  if (name !== (await copies.savedCopy(root))) {
    await caches.open(name + copies.UNFINISHED);
    try {
      await fill(await caches.open(name), manifest, signal, onProgress);
    } catch (error) {
      // A slow download may be overtaken by a deploy.
      const latest = error instanceof Refusal ? await fetchManifest(signal) : manifest;
      if (latest.build === manifest.build) throw error;
      return saveLatest(signal, onProgress);
    }
    await caches.delete(name + copies.UNFINISHED);
  }
  await copies.deleteCopies(root, name);
}

/**
 * Also notes in the saved copy whether its site is still there.
 * @param {AbortSignal} signal
 * @returns {Promise<Manifest>}
 */
async function fetchManifest(signal) {
  const { response, body } = await download("offline.json", signal, () => {}, "manual");
  // Whatever has taken the site's place may answer every address with a page of its own.
  const manifest = await new Response(body).json().catch(() => null);
  const isThere = response.ok && manifest?.build;
  await copies.setSiteLost(root, !isThere);
  if (!isThere) throw new Refusal("The site has moved or gone from this address.");
  return manifest;
}

/**
 * @param {Cache} cache
 * @param {Manifest} manifest
 * @param {AbortSignal} signal
 * @param {(saved: number, total: number) => void} onProgress
 */
async function fill(cache, { files, build }, signal, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let saved = 0;
  const count = (/** @type {number} */ bytes) => {
    saved = Math.min(saved + bytes, total);
    onProgress(saved, total);
  };

  /** @param {File} file */
  async function save({ path, size, sha256 }) {
    const url = copies.urlOfFile(path, root);
    const held = await (copies.isAsset(path) ? caches : cache).match(url, { ignoreVary: true });
    if (held) return cache.put(url, held).then(() => count(size));
    const { response, body } = await download(path, signal, count);
    if (!response.ok) throw new Refusal(`The site answered ${response.status} for /${path}.`);
    const belongs = sha256
      ? sha256 === (await digest(body))
      : new TextDecoder().decode(body).includes(build);
    if (!belongs) throw new Refusal(`/${path} is from another version of the site.`);
    await cache.put(url, new Response(body, { headers: response.headers }));
  }

  const waiting = [...files];
  async function saveTheRest() {
    for (let file = waiting.pop(); file; file = waiting.pop()) await save(file);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, saveTheRest)).finally(() => waiting.splice(0));
}

/**
 * Fetches a file from the site itself, past every cache. An error that may pass is thrown.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} count
 * @param {RequestRedirect} [redirect]
 */
async function download(path, signal, count, redirect) {
  signal.throwIfAborted();
  const request = new AbortController();
  const abort = () => request.abort();
  signal.addEventListener("abort", abort);
  let timer = setTimeout(abort, STALL_MS);
  const counter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(abort, STALL_MS);
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const url = copies.urlOfFile(path, root);
  const response = await fetch(url, { cache: "no-store", redirect, signal: request.signal });
  if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error("Busy");
  return { response, body: await new Response(response.body?.pipeThrough(counter)).arrayBuffer() };
}

/** @param {ArrayBuffer} body */
async function digest(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...bytes));
}
