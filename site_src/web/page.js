/** What every page does, whatever it shows. */

import { prefetchEngine } from "./engine/prefetch.js";
import { all } from "./lib/dom.js";
import { isOpenedAsFile } from "./lib/site.js";
import { enableSharing } from "./share/dialog.js";
import { enableExplorations } from "./show/explorations.js";
import { enableNavigation } from "./show/navigation.js";

// With no server to do it, a link to a folder has to name the page inside.
for (const link of isOpenedAsFile ? all(document, "a[href]", HTMLAnchorElement) : []) {
  if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
}

for (const rail of all(document, ".rail")) {
  enableNavigation(rail);
  enableExplorations();
  if ("prefetch" in rail.dataset) prefetchEngine();
}
for (const dialog of all(document, "dialog.share", HTMLDialogElement)) enableSharing(dialog);
