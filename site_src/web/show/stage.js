/**
 * Keeps full screen from one slide to the next.
 *
 * Every slide is a page, and a browser leaves full screen when it leaves a page. So the page that
 * went full screen stays, and shows the pages after it in a frame, the stage. It alone keeps the
 * history, and the stage follows its address. Once full screen ends, the next move is a real one.
 */

import { folderOf, host, isStaged, STAGE } from "../lib/address.js";
import { all, make } from "../lib/dom.js";
import { visitInputs } from "../lib/inputs.js";
import { isOpenedAsFile, urlOf } from "../lib/site.js";

const ownFolder = folderOf(location);

/** @type {{frame: HTMLIFrameElement, folder: string} | null} The newest, which may be loading. */
let stage = null;

export function enableStage() {
  if (isOpenedAsFile) return; // There, a page may not reach into a frame.
  addEventListener("click", onClick);
  if (isStaged) return;
  // These capture, so that the scripts of a page that the stage covers hear nothing.
  addEventListener("popstate", followAddress, true);
  addEventListener("keydown", passKey, true);
}

export function toggleFullScreen() {
  const page = host.document;
  if (page.fullscreenElement) page.exitFullscreen();
  else page.documentElement.requestFullscreen().catch(() => {}); // Refused to a window at the back.
}

/**
 * Goes to a page of the site, without leaving full screen or loading this page again.
 * @param {URL} url
 */
export function visit(url) {
  const staysHere = host.document.fullscreenElement || folderOf(url) === folderOf(host.location);
  if (staysHere) visitInputs(url.href);
  else host.location.assign(url);
}

/**
 * Returns the link that a click would follow in this window, if nothing else has dealt with it.
 * @param {MouseEvent} event
 */
export function linkOf(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return null;
  const isPlain = link instanceof HTMLAnchorElement && !link.matches("[target], [download]");
  return isPlain ? link : null;
}

/** @param {HTMLAnchorElement} link */
export const isOwnPage = (link) => link.href.startsWith(urlOf("")) && link.pathname.endsWith("/");

/** @param {MouseEvent} event */
function onClick(event) {
  const link = linkOf(event);
  if (!link || !(isStaged || document.fullscreenElement)) return;
  if (link.hash && folderOf(link) === ownFolder) return;
  if (isOwnPage(link)) {
    event.preventDefault();
    link.closest("dialog")?.close();
    visit(new URL(link.href));
  } else {
    link.target = "_blank"; // Other sites refuse to be framed, and the talk should stay up.
  }
}

/** @param {PopStateEvent} event */
function followAddress(event) {
  const folder = folderOf(location);
  if (!stage && folder === ownFolder) return;
  event.stopImmediatePropagation();
  const page = stage?.folder === folder ? stage.frame.contentWindow : null;
  if (page && folderOf(page.location) === folder) {
    page.history.replaceState(null, "", location.href);
    page.dispatchEvent(new PopStateEvent("popstate"));
  } else if (document.fullscreenElement) {
    stage = { frame: loadFrame(location.href), folder };
  } else {
    location.reload();
  }
}

/**
 * Each page gets a new frame, which adds no step to the history and is shown only once it is whole.
 * @param {string} src
 */
function loadFrame(src) {
  for (const overtaken of all(document, "body > .stage.loading")) overtaken.remove();
  const frame = make("iframe", { src, name: STAGE, class: "stage loading", title: "Slide" });
  frame.addEventListener("load", () => {
    for (const dialog of all(document, "dialog", HTMLDialogElement)) dialog.close();
    for (const other of all(document, "body > .stage")) if (other !== frame) other.remove();
    frame.classList.remove("loading");
    document.title = frame.title = frame.contentDocument?.title ?? document.title;
    frame.contentWindow?.focus();
  });
  document.body.append(frame);
  return frame;
}

/**
 * A key reaches the covered page if the stage has lost the focus.
 * @param {KeyboardEvent} event
 */
function passKey(event) {
  if (!stage) return;
  event.stopImmediatePropagation();
  stage.frame.contentWindow?.focus();
  stage.frame.contentDocument?.body?.dispatchEvent(new KeyboardEvent("keydown", event));
}
