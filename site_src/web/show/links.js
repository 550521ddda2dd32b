/** The links of a page, whose address may change under it. */

import { all } from "#lib/dom.js";
import { urlOf } from "#lib/site.js";

/** @param {{pathname: string}} url */
export const folderOf = (url) => url.pathname.replace(/index\.html$/, "");

/**
 * Returns the link that a click would follow in this window, if nothing else has dealt with it.
 * @param {MouseEvent} event
 */
export function linkOf(event) {
  const { target, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey } = event;
  const link = target instanceof Element && target.closest("a[href]");
  if (defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return null;
  const isPlain = link instanceof HTMLAnchorElement && !link.matches("[target], [download]");
  return isPlain ? link : null;
}

/** @param {HTMLAnchorElement} link */
export const isOwnPage = (link) => link.href.startsWith(urlOf("")) && folderOf(link).endsWith("/");

/**
 * Writes a page's relative addresses out in full, so that they mean the same from anywhere.
 * @param {ParentNode} page
 * @param {string} base
 * @param {string} [selector]
 */
export function makeLinksAbsolute(page, base, selector = "a[href], link[href], [src]") {
  for (const element of all(page, selector)) {
    const name = element.hasAttribute("src") ? "src" : "href";
    const written = element.getAttribute(name) ?? "";
    if (!/^(#|\/\/|[\w+.-]+:)/.test(written))
      element.setAttribute(name, `${new URL(written, base)}`);
  }
}
