/** What every page does, whatever it shows. It runs once in a visit: see show/visit.js. */

import { descriptionOf } from "#drawing/figure.js";
import { all, one } from "#lib/dom.js";
import { Engine } from "#lib/engine.js";
import { isOpenedAsFile } from "#lib/site.js";
import { HeldEngine } from "./embed/held-engine.js";
import { mountFigures } from "./mounting/figures.js";
import { mountScenes } from "./mounting/scenes.js";
import { enableOffline } from "./offline/button.js";
import { enableSharing } from "./share/buttons.js";
import { enableArticle } from "./show/article.js";
import { onClicker } from "./show/gestures.js";
import { enableNavigation } from "./show/navigation.js";
import { fetchPage } from "./show/pages.js";
import { enableRemote } from "./show/remote.js";
import { setBlack } from "./show/screen.js";
import { enableTools } from "./show/tools.js";
import { destination, startVisit, visit, writeInputs } from "./show/visit.js";

/** The speaker window's small copies of the slides only show their scenes. */
const isPreview = window.name === "tiletalk preview";
/** @type {Engine} */
const engine = isPreview
  ? new HeldEngine(new Promise(() => {}))
  : (Reflect.get(globalThis, "tiletalkEngine") ?? new Engine());
Reflect.set(globalThis, "tiletalkEngine", engine); // In case early.js is late.
/** The address of the slide that was last on screen. */
let lastSlide = "";

/** @returns {import("./mounting/scenes.js").Stage} Unmounting undoes all that this set up. */
function mountPage() {
  const life = new AbortController();
  const [rail] = all(document, ".rail");
  let dimArrows = () => {};
  if (rail) {
    lastSlide = location.origin + location.pathname;
    dimArrows = enableNavigation(rail, destination, visit, life.signal);
    enableTools(life.signal);
    whenIdle(() => life.signal.aborted || isPreview || prepareNextSlide());
  } else onClicker(returnToSlides, life.signal);
  enableSharing(life.signal);
  enableArticle(engine, life.signal);
  for (const button of all(document, "[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }
  // The cards of the gallery keep their inputs out of the address.
  const cards = all(document, ".gallery .card");
  const query = new URLSearchParams(cards.length ? "" : location.search);
  const content = all(document, "main > .content")[0] ?? one(document, "main");
  const own = cards.length ? null : mountScenes(content, engine, query, writeInputs);
  const mounted = own ? [own] : cards.map((card) => mountFigures(card, engine, query));
  queueMicrotask(dimArrows);
  return {
    scene: () => own?.scene() ?? 1,
    set(inputs) {
      own?.set(inputs);
      dimArrows();
    },
    unmount() {
      life.abort();
      for (const figures of mounted) figures.unmount();
    },
  };
}

/** A presenter who has followed a link, as to the source, gets back with the clicker. */
function returnToSlides() {
  const isPresenting = Boolean(lastSlide && document.fullscreenElement);
  if (isPresenting) visit(lastSlide);
  return isPresenting;
}

/** Fetches the next slide, and starts Python if this slide or that is a live one. */
async function prepareNextSlide() {
  const [next] = all(document, ".rail [rel=next]", HTMLAnchorElement);
  if (!next || Reflect.get(navigator, "connection")?.saveData) return;
  // An answer that the reader is waiting for comes first.
  while (engine.state.name === "busy") {
    await new Promise((done) => engine.addEventListener("change", done, { once: true }));
  }
  const page = await fetchPage(new URL(next.href));
  if (!page || document.body.matches(".cover")) return; // Many a visit ends at the cover.
  // The finder may have a list of the reader's own, and then the site's is not wanted.
  if (document.querySelector("[data-chooses-list]")) return;
  for (const { needs } of [document, page]
    .flatMap((one) => all(one, "[data-figure]"))
    .map(descriptionOf)) {
    if (needs) engine.start(needs);
  }
}

/**
 * Safari does not tell when it is idle, and Chromium may not until it next paints.
 * @param {() => void} work
 */
function whenIdle(work) {
  window.requestIdleCallback?.(work, { timeout: 1000 }) ?? setTimeout(work, 500);
}

// With no server to do it, a link to a folder has to name the page inside.
for (const link of isOpenedAsFile ? all(document, "a[href]", HTMLAnchorElement) : []) {
  if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
}
startVisit(mountPage);
addEventListener("pointerdown", () => setBlack(false));
if (isPreview) document.body.classList.add("preview");
else {
  enableRemote();
  enableOffline();
}
