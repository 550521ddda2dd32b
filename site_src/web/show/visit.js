/**
 * Moves between pages in place, so that Python and full screen last for a whole visit. Every
 * address is also a real page, and the browser is left to load it whenever this cannot.
 */

import { all, one, prefersStillness } from "#lib/dom.js";
import { folderOf, isOwnPage, linkOf, makeLinksAbsolute } from "./links.js";
import { loadPage, swapIn } from "./pages.js";
import { setBlack } from "./screen.js";

/** @typedef {import("../mounting/scenes.js").Stage} Figures */

/** @type {Map<string, {search: string, top: number}>} How the reader left each page, by folder. */
const left = new Map();
/** The address of the page on screen. After Back, `location` is ahead of it for a moment. */
let shown = new URL(location.href);
/** @type {URL | null} The page that was last asked for, until it has come. */
let awaited = null;
/** @type {() => Figures} */
let mountPage;
/** @type {Figures} */
let figures;

/** Where the reader is, or is about to be. */
export function destination() {
  const { href, pathname, searchParams } = awaited ?? new URL(location.href);
  const scene = awaited ? Number(searchParams.get("scene")) || 1 : figures.scene();
  return { href, pathname, scene };
}

/** @param {() => Figures} mount Starts the scripts of the page on screen, now and at each move. */
export function startVisit(mount) {
  // Style sheets are left alone, since a browser would load them again.
  makeLinksAbsolute(document, location.href, "a[href], script[src], img[src]");
  mountPage = mount;
  figures = mountPage();
  addEventListener("click", onClick);
  addEventListener("popstate", () => show(new URL(location.href), false));
  addEventListener("pageshow", ({ persisted }) => persisted && setAwaited(null));
  addEventListener("scroll", remember);
}

/**
 * Goes to a page of the site, or to other inputs of this one, as a new step in the history. An
 * address with no query, not even a bare "?", leads to the inputs that its page last had.
 * @param {string} href
 */
export function visit(href) {
  const url = new URL(href);
  remember();
  if (!/^[^#]*\?/.test(href)) url.search = left.get(folderOf(url))?.search ?? "";
  url.search ||= ""; // Drops a bare "?".
  show(url, true);
}

/**
 * Records what the reader set, so that Back, reload and a copied link keep it.
 * @param {URLSearchParams} query
 * @param {boolean} isStep Whether Back is to undo it.
 */
export function writeInputs(query, isStep) {
  if (!isShown(location)) return;
  shown = new URL(`?${query}${location.hash}`, location.href);
  shown.search ||= "";
  setAddress(shown, isStep);
  remember();
}

/** @param {{pathname: string}} url */
const isShown = (url) => folderOf(url) === folderOf(shown);

function remember() {
  const search = shown.searchParams.has("scene") ? "" : shown.search;
  if (isShown(location)) left.set(folderOf(shown), { search, top: scrollY });
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = linkOf(event);
  if (!link || (link.hash && link.href.split("#")[0] === location.href.split("#")[0])) return;
  if (isOwnPage(link)) {
    event.preventDefault();
    visit(link.href);
  } else if (document.fullscreenElement) {
    link.target = "_blank"; // The talk should stay up.
  }
}

/**
 * @param {URL} url
 * @param {boolean} isNew False for Back and Forward, which have changed the address already.
 */
async function show(url, isNew) {
  const loadNormally = () => (isNew ? location.assign(url) : location.reload());
  setBlack(false);
  setAwaited(url);
  const page = isShown(url) ? null : await loadPage(url);
  if (awaited !== url) return;
  if (!page && !isShown(url)) return loadNormally();
  setAwaited(null);
  if (page) figures.unmount();
  if (isNew && url.href !== location.href && !setAddress(url, true)) return loadNormally();
  shown = url;
  for (const dialog of all(document, "dialog[open]", HTMLDialogElement)) dialog.close();
  if (page) replacePage(page, isNew ? 0 : (left.get(folderOf(url))?.top ?? 0));
  else replaceInputs(url.searchParams, isNew);
  if (isNew) document.getElementById(url.hash.slice(1))?.scrollIntoView();
  remember();
}

/**
 * Gives the page on screen other inputs. Those of an exploration also bring its figure into view.
 * @param {URLSearchParams} query
 * @param {boolean} isNew
 */
function replaceInputs(query, isNew) {
  const scene = figures.scene();
  figures.set(query);
  if (figures.scene() !== scene) {
    announce();
    if (query.has("scene") || !`${query}`) return showWords();
  }
  const behavior = prefersStillness() ? "auto" : "smooth";
  const view = isNew ? document.querySelector(".visual .view") : null;
  const isAbove = view && view.getBoundingClientRect().top < 0;
  view?.scrollIntoView({ block: isAbove ? "start" : "nearest", behavior });
}

/**
 * Does what a browser does with a page that it has loaded.
 * @param {Document} page
 * @param {number} top How far down to scroll.
 */
function replacePage(page, top) {
  const arrow = document.querySelector(".rail [rel]:focus-visible")?.getAttribute("rel");
  swapIn(page);
  figures = mountPage();
  scrollTo(0, top);
  // Someone who pages with Enter on an arrow stays on that arrow.
  const heading = one(document, "h1");
  heading.tabIndex = -1;
  (all(document, `.rail [rel=${arrow}]`)[0] ?? heading).focus({ preventScroll: true });
  announce(document.title);
}

/** Tells a screen reader the words of the scene that has begun. */
function announce(title = "") {
  const words = all(document, ".prose[data-when=now]").map((part) => part.textContent);
  one(document, "[data-announcement]").textContent = [title, ...words].join(" ").trim();
}

/** Words beside a picture are at the top of the slide. Those that add to a text may be far down. */
function showWords() {
  if (document.querySelector(".content > .words")) scrollTo(0, 0);
  else document.querySelector("[data-when=now]")?.scrollIntoView({ block: "nearest" });
}

/** @param {URL | null} url */
function setAwaited(url) {
  awaited = url;
  document.documentElement.classList.toggle("waiting", Boolean(url));
}

/**
 * @param {URL} url
 * @param {boolean} isStep
 * @returns {boolean} Whether it was done: Safari limits how often it may be.
 */
function setAddress(url, isStep) {
  try {
    history[isStep ? "pushState" : "replaceState"](null, "", url);
    return true;
  } catch {
    return false;
  }
}
