/** An embed's own script: gives the figure the inputs in its address, and talks to its host. */

import { descriptionOf } from "#drawing/figure.js";
import { all, one, say } from "#lib/dom.js";
import { isOpenedAsFile, isSandboxed } from "#lib/site.js";
import { inputs, settings } from "./embed/address.js";
import { manageHeight } from "./embed/height.js";
import { HeldEngine, seen, used } from "./embed/held-engine.js";
import { readLook } from "./embed/look.js";
import { workInSandbox } from "./embed/sandbox.js";
import { mountFigures } from "./mounting/figures.js";

/** In pixels. */
const MOST_UNFOLDED = 240;
const root = document.documentElement;

/** @param {HTMLElement} figure */
function start(figure) {
  const { fields } = descriptionOf(figure);
  const isUsual = fields.every(({ name, first }) => (inputs.get(name) ?? first) === first);
  const engine = new HeldEngine(isUsual ? used(figure) : Promise.race([used(figure), seen()]));
  mountFigures(document, engine, inputs, announce);
  // Inputs open the controls that hold them, which must not push the picture far down an article.
  for (const more of all(figure, ".more[open]", HTMLDetailsElement)) {
    more.open = more.offsetHeight <= MOST_UNFOLDED;
  }
  announce(inputs);
  if (isUsual) delete root.dataset.asked;
  else queueMicrotask(() => revealAnswer(figure)); // By then the figure has asked, if it must.
}

/**
 * The HTML answers other inputs, so it stays hidden until Python has answered or refused these.
 * @param {HTMLElement} figure
 */
function revealAnswer(figure) {
  const observer = new MutationObserver(check);
  function check() {
    if (figure.matches("[data-waiting]:not([data-streams], :has([data-problem]:not([hidden])))"))
      return;
    root.dataset.asked = "answered";
    observer.disconnect();
  }
  observer.observe(figure, {
    subtree: true,
    attributeFilter: ["data-waiting", "data-streams", "hidden"],
  });
  check();
}

/**
 * The credit leads to what is on screen, and the Embed dialog writes its code for that. No other
 * site is told what a reader types.
 * @param {URLSearchParams} query
 */
function announce(query) {
  const message = { message: "inputs", value: Object.fromEntries(query) };
  for (const link of all(document, "[data-home]", HTMLAnchorElement)) {
    link.search = `${new URLSearchParams({ ...JSON.parse(`${link.dataset.home}`), ...message.value })}`;
  }
  if (!isSandboxed) parent.postMessage(message, isOpenedAsFile ? "*" : "/");
}

all(document, "[data-figure]").forEach(start);
// A figure that was saved as one file has only the script of this page.
if (root.matches(".embed")) {
  say(one(document, "[data-refusal]"), readLook(settings).problems.join(" "));
  manageHeight();
  if (isSandboxed) workInSandbox();
}
