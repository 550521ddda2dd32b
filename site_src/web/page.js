/** What every page does, whatever it shows. */

import { prefetchEngine } from "./engine/prefetch.js";
import { isStaged } from "./lib/address.js";
import { all } from "./lib/dom.js";
import { isOpenedAsFile } from "./lib/site.js";
import { enableOffline } from "./offline/button.js";
import { enableSharing } from "./share/dialog.js";
import { enableBlackout } from "./show/blackout.js";
import { enableExplorations } from "./show/explorations.js";
import { enableNavigation } from "./show/navigation.js";
import { enableRemote } from "./show/remote.js";
import { enableStage } from "./show/stage.js";
import { enableTools } from "./show/tools.js";

// With no server to do it, a link to a folder has to name the page inside.
for (const link of isOpenedAsFile ? all(document, "a[href]", HTMLAnchorElement) : []) {
  if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
}

enableStage();
enableBlackout();
if (!isStaged) enableRemote();
enableOffline();

for (const rail of all(document, ".rail")) {
  enableNavigation(rail);
  enableTools();
  enableExplorations();
  if ("prefetch" in rail.dataset) prefetchEngine();
}
for (const dialog of all(document, "dialog.share", HTMLDialogElement)) enableSharing(dialog);
for (const button of all(document, "[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}
