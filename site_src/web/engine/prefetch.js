/** Fetches Python ahead of time, on the slide before one that needs it. */

import { make } from "../lib/dom.js";
import { isOpenedAsFile, site, urlOf } from "../lib/site.js";

/** Long enough for this slide to be interactive, and to pass by a reader who is only leafing. */
const DELAY_MS = 2500;

export function prefetchEngine() {
  if (isOpenedAsFile || /** @type {any} */ (navigator).connection?.saveData) return;
  const paths = Object.values(site.downloads).map((download) => download.path);
  const links = [...paths, `${site.runtime}python.js`].map((path) =>
    make("link", { rel: "prefetch", href: urlOf(path) }),
  );
  addEventListener("load", () => setTimeout(() => document.head.append(...links), DELAY_MS));
}
