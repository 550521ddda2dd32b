/** What every page does, whatever it shows. It runs once in a visit: see show/visit.js. */

import { all, one } from "#lib/dom.js";
import { Engine } from "#lib/engine.js";
import { isOpenedAsFile } from "#lib/site.js";
import { mountFigures } from "./mounting/figures.js";
import { enableOffline } from "./offline/button.js";
import { enableSharing } from "./share/buttons.js";
import { lookAhead } from "./show/ahead.js";
import { enableBlackout } from "./show/blackout.js";
import { enableNavigation } from "./show/navigation.js";
import { enableRemote } from "./show/remote.js";
import { enableTools } from "./show/tools.js";
import { destination, startVisit, writeInputs } from "./show/visit.js";

const engine = new Engine();

/** @returns {import("./mounting/figures.js").Figures} Unmounting takes down all that this set up. */
function enterPage() {
  const life = new AbortController();
  for (const rail of all(document, ".rail")) {
    enableNavigation(rail, destination, life.signal);
    enableTools(life.signal);
    lookAhead(engine, life.signal);
  }
  enableSharing(life.signal);
  for (const button of all(document, "[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }
  // The cards of the gallery keep their inputs out of the address.
  const cards = all(document, ".gallery .card");
  const query = new URLSearchParams(cards.length ? "" : location.search);
  const own = cards.length ? null : mountFigures(one(document, "main"), engine, query, writeInputs);
  const mounted = own ? [own] : cards.map((card) => mountFigures(card, engine, query));
  return {
    set: (inputs) => own?.set(inputs),
    unmount() {
      life.abort();
      for (const figures of mounted) figures.unmount();
    },
  };
}

// With no server to do it, a link to a folder has to name the page inside.
for (const link of isOpenedAsFile ? all(document, "a[href]", HTMLAnchorElement) : []) {
  if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
}
startVisit(enterPage);
enableBlackout();
enableRemote();
enableOffline();
