/** A link to this slide's own inputs sets them in place, so that Python need not start again. */

import { folderOf } from "../lib/address.js";
import { all, prefersStillness } from "../lib/dom.js";
import { visitInputs } from "../lib/inputs.js";

export function enableExplorations() {
  for (const link of all(document, 'main a[href*="?"]', HTMLAnchorElement)) {
    if (link.host !== location.host || folderOf(link) !== folderOf(location)) continue;
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      visitInputs(link.search || location.pathname);
      const behavior = prefersStillness() ? "auto" : "smooth";
      document.querySelector(".visual .view")?.scrollIntoView({ block: "nearest", behavior });
    });
  }
}
