/** What the page knows of its site. Paths are from the site's root. */

import { all, dataOf } from "./dom.js";

/**
 * @typedef {{path: string, size: number}} Download
 * @type {{
 *   baseUrl: string | null,
 *   web: string,
 *   runtime: string,
 *   downloads: Record<"wasm" | "stdlib" | "code" | "words" | "tiles", Download>,
 *   meanings: string,
 *   shelfCount: number,
 * }}
 */
export const site = dataOf(document, "site");

export const isOpenedAsFile = location.protocol === "file:";

export const isSandboxed = origin === "null" && !isOpenedAsFile;

export const SERVE_ADVICE =
  "Browsers do not run the live parts from a folder on disk. In the site's folder, run " +
  "“python3 -m http.server”, then open http://localhost:8000/.";

/** Fixed now, since the address moves on to other pages. */
const root = new URL(document.documentElement.dataset.root ?? "", location.href);

/** @param {string} path */
export function urlOf(path) {
  return new URL(path, root).href;
}

/**
 * With no server to do it, the address of a folder has to name the page inside.
 * @param {string} folder With a final slash.
 */
export const urlOfPage = (folder) => urlOf(folder + (isOpenedAsFile ? "index.html" : ""));

/**
 * @param {string} name
 * @returns {string | undefined} The address of that slide, if this page is in a show that has it.
 */
export function urlOfSlide(name) {
  const url = urlOfPage(`${name}/`);
  return all(document, ".rail ol a", HTMLAnchorElement).find(({ href }) => href === url)?.href;
}
