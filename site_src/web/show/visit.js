/**
 * Moves between pages in place, so that Python and full screen last for a whole visit. Every
 * address is also a real page, and the browser is left to load it whenever this cannot.
 */

import { all, one, prefersStillness } from "#lib/dom.js";
import { Edits, folderOf } from "./addresses.js";
import { setBlack } from "./blackout.js";
import { isOwnPage, linkOf, pinLinks } from "./links.js";
import { canMoveInPlace, loadPage, swapIn } from "./pages.js";

/** @typedef {import("../mounting/figures.js").Figures} Figures */

const edits = new Edits();
/** @type {Map<string, number>} How far down each page was, for Back and Forward. */
const scrolled = new Map();
/** The folder of the page on screen. After Back, the address is ahead of it for a moment. */
let shown = folderOf(location);
/** @type {URL | null} The page that was last asked for, until it has come. */
let awaited = null;
/** @type {() => Figures} */
let enter;
/** @type {Figures} */
let figures;

/** Where the reader is, or is about to be. */
export const destination = () => awaited ?? new URL(location.href);

/** @param {() => Figures} enterPage Brings the page on screen to life, the first and each later. */
export function startVisit(enterPage) {
  enter = enterPage;
  // Style sheets are left alone, since a browser would load them again.
  pinLinks(document, location.href, "a[href], script[src], img[src]");
  edits.note(location);
  figures = enter();
  addEventListener("click", onClick);
  addEventListener("popstate", () => show(new URL(location.href), false));
  addEventListener("pageshow", ({ persisted }) => persisted && expect(null));
  addEventListener("scroll", () => folderOf(location) === shown && scrolled.set(shown, scrollY));
}

/**
 * Goes to a page of the site, or to other inputs of this one, as a new step in the history.
 * @param {string} href
 */
export function visit(href) {
  show(edits.restore(href), true);
}

/**
 * Records what the reader set, so that Back, reload and a copied link keep it.
 * @param {URLSearchParams} query
 * @param {boolean} isStep Whether Back is to undo it.
 */
export function writeInputs(query, isStep) {
  if (folderOf(location) !== shown) return;
  const url = new URL(location.href);
  url.search = `${query}`;
  edits.note(url);
  setAddress(url, isStep);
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
  setBlack(false);
  expect(url);
  const isHere = folderOf(url) === shown;
  const page = !isHere && canMoveInPlace ? await loadPage(url) : null;
  if (awaited !== url) return;
  if (!isHere && !page) return load(url, isNew);
  expect(null);
  if (page) figures.unmount();
  if (isNew && url.href !== location.href && !setAddress(url, true)) return load(url, isNew);
  edits.note(url);
  for (const dialog of all(document, "dialog[open]", HTMLDialogElement)) dialog.close();
  if (page) arrive(page, isNew);
  else adjust(url, isNew);
  if (isNew) document.getElementById(url.hash.slice(1))?.scrollIntoView();
}

/**
 * Gives the page on screen other inputs. Those of an exploration also bring its figure into view.
 * @param {URL} url
 * @param {boolean} isNew
 */
function adjust(url, isNew) {
  figures.set(url.searchParams);
  const behavior = prefersStillness() ? "auto" : "smooth";
  const view = isNew ? document.querySelector(".visual .view") : null;
  const isAbove = view && view.getBoundingClientRect().top < 0;
  view?.scrollIntoView({ block: isAbove ? "start" : "nearest", behavior });
}

/**
 * Does what a browser does with a page that it has loaded.
 * @param {Document} page
 * @param {boolean} isNew
 */
function arrive(page, isNew) {
  const arrow = document.querySelector(".rail [rel]:focus-visible")?.getAttribute("rel");
  swapIn(page);
  shown = folderOf(location);
  figures = enter();
  if (isNew) scrolled.set(shown, 0);
  scrollTo(0, scrolled.get(shown) ?? 0);
  // Someone who pages with Enter on an arrow stays on that arrow.
  const heading = one(document, "h1");
  heading.tabIndex = -1;
  (all(document, `.rail [rel=${arrow}]`)[0] ?? heading).focus({ preventScroll: true });
  one(document, "[data-announcement]").textContent = document.title;
}

/**
 * @param {URL} url
 * @param {boolean} isNew
 */
const load = (url, isNew) => (isNew ? location.assign(url) : location.reload());

/** @param {URL | null} url */
function expect(url) {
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
