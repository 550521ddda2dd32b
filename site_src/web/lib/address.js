/** Which window holds the address bar. In full screen that is not this one: see show/stage.js. */

export const STAGE = "tiletalk-stage";

export const isStaged = window.name === STAGE && parent !== window;

/** The window whose address, history and screen the reader sees. */
export const host = isStaged ? parent : window;

/** @param {{pathname: string}} url */
export const folderOf = (url) => url.pathname.replace(/index\.html$/, "");

/**
 * Changes this page's address in place, and the one that the reader sees.
 * @param {unknown} state
 * @param {string | URL} url
 */
export function replaceAddress(state, url) {
  history.replaceState(state, "", url);
  // A page that is leaving the stage no longer speaks for it.
  if (isStaged && folderOf(host.location) === folderOf(location)) {
    host.history.replaceState(state, "", location.href);
  }
}
