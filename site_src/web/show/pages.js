/** Fetches another page of the site, and puts it in the place of the one on screen. */

import { all, make, one } from "#lib/dom.js";
import { isOpenedAsFile } from "#lib/site.js";
import { folderOf, makeLinksAbsolute } from "./links.js";

/** After this long, the browser had better load the page, and show that it is doing so. */
const PATIENCE_MS = 10_000;
const ASSETS = "script[defer], link[rel=stylesheet]";
const ABOUT = "meta[name=description], meta[property], link[rel=canonical], link[rel=alternate]";

/** @type {Map<string, string>} The HTML of each folder that has been fetched. */
const fetched = new Map();
/** @type {Map<string, {element: HTMLElement, loaded?: Promise<unknown>}>} By address. */
const assets = new Map(all(document, ASSETS).map((element) => [sourceOf(element), { element }]));

/** @param {HTMLElement} asset */
function sourceOf(asset) {
  return new URL(asset.getAttribute("src") ?? asset.getAttribute("href") ?? "", location.href).href;
}

/**
 * Returns the name of a page's build, or nothing if the page needs an ordinary load, as one does
 * that holds a script of the author's.
 * @param {Document} page
 */
function movableBuild(page) {
  const hasScript = page.querySelector("main script:not([type$=json])");
  if (isOpenedAsFile || hasScript || !page.body.hasAttribute("data-in-place")) return undefined;
  return one(page, "[data-build]").dataset.build;
}

const ownBuild = movableBuild(document);

/**
 * @param {URL} url
 * @returns {Promise<Document | null>} Null unless the scripts that are running can show it.
 */
export async function fetchPage(url) {
  if (ownBuild === undefined) return null;
  const folder = folderOf(url);
  const html = fetched.get(folder) ?? (await download(folder).catch(() => ""));
  const page = new DOMParser().parseFromString(html, "text/html");
  if (movableBuild(page) !== ownBuild) return null;
  fetched.set(folder, html);
  makeLinksAbsolute(page, url.href);
  for (const part of all(page, "noscript")) part.remove();
  return page;
}

/** @param {string} folder */
async function download(folder) {
  const response = await fetch(location.origin + folder, { redirect: "manual" });
  return response.ok ? response.text() : "";
}

/**
 * Fetches a page with its scripts and style sheets.
 * @param {URL} url
 * @returns {Promise<Document | null>} Null if it needs an ordinary load.
 */
export function loadPage(url) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, null);
    fetchPage(url)
      .then((page) => page && Promise.all(all(page, ASSETS).map(loadAsset)).then(() => page))
      .then(resolve, () => resolve(null))
      .finally(() => clearTimeout(timer));
  });
}

/**
 * Fetches a page whose figures are to be shown on this one, and applies its style sheets.
 * @param {URL} url
 * @param {AbortSignal} signal Aborts when this page goes.
 */
export async function borrowPage(url, signal) {
  const page = await loadPage(url);
  if (!page || signal.aborted) return null;
  for (const sheet of all(page, "link[rel=stylesheet]")) {
    assets.get(sourceOf(sheet))?.element.removeAttribute("media");
  }
  return page;
}

/**
 * A script runs once in a visit. A style sheet applies only while a page that links to it is shown.
 * @param {HTMLElement} asset
 */
function loadAsset(asset) {
  const url = sourceOf(asset);
  if (!assets.has(url)) {
    const element = asset.matches("script")
      ? make("script", { src: url })
      : make("link", { rel: "stylesheet", href: url, media: "not all" });
    const loaded = new Promise((onload, onerror) => Object.assign(element, { onload, onerror }));
    assets.set(url, { element, loaded });
    // The author's own styles stay last, so that they win.
    document.head.insertBefore(element, document.querySelector("link[data-theme][rel=stylesheet]"));
  }
  return assets.get(url)?.loaded;
}

/**
 * The footer stays, with what follows it.
 * @param {Document} page From `loadPage`.
 */
export function swapIn(page) {
  const wanted = all(page, ASSETS).map(sourceOf);
  for (const [url, { element }] of assets) {
    if (element instanceof HTMLLinkElement) element.media = wanted.includes(url) ? "" : "not all";
  }
  for (const part of [...all(document.head, ABOUT), ...all(document, "body > .tooltip")]) {
    part.remove();
  }
  document.head.append(...all(page.head, ABOUT));
  document.title = page.title;
  document.body.className = page.body.className;
  aboveFooter(document).deleteContents();
  document.body.prepend(aboveFooter(page).extractContents());
}

/** @param {Document} page */
function aboveFooter(page) {
  const range = page.createRange();
  range.setStart(page.body, 0);
  range.setEndBefore(one(page, "body > .colophon"));
  return range;
}
