/**
 * Steps through two plays: 0 asks, 1 shows what each keeps, 2 plays the next turn many times, and 3
 * gives the tiles' worths.
 */

import { mountStill } from "#drawing/figure.js";
import { all, one } from "#lib/dom.js";

const FIRST_PAUSE_MS = 1500;
const SHORTEST_PAUSE_MS = 60;
const QUICKENING = 0.72;
const LAST_STEP = 3;

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountStill(element, context, show);
  const dilemmas = all(element, ".dilemma");
  let now = figure.inputs();
  let timer = 0;
  const current = () => dilemmas[Math.min(Number(now.example), dilemmas.length) - 1];

  /** @param {Record<string, string>} inputs */
  function show(inputs) {
    now = inputs;
    for (const part of all(element, "[data-when]")) {
      /** @type {[string, unknown[]][]} */
      const conditions = Object.entries(JSON.parse(part.dataset.when ?? ""));
      part.hidden = !conditions.every(([name, some]) => some.map(String).includes(now[name]));
    }
    for (const button of all(element, "[data-guess]")) {
      button.ariaPressed = `${button.dataset.guess === now.guess}`;
    }
    for (const dilemma of dilemmas) dilemma.dataset.step = now.step;
    if (dilemmas.length) deal(-1);
  }

  /** @param {number} number The draw to show, from 0, and then the later ones. With -1, none. */
  function deal(number) {
    clearTimeout(timer);
    let isDealing = false;
    for (const lane of all(current(), ".lane")) {
      const deals = all(lane, ".deal");
      for (const [at, part] of deals.entries()) part.hidden = at !== number;
      const next = one(lane, "[data-next]");
      next.textContent = `${deals[number]?.dataset.mean ?? next.dataset.next}`;
      lane.style.setProperty("--average", next.textContent);
      isDealing = number in deals;
    }
    current().toggleAttribute("data-dealing", isDealing);
    const pause = Math.max(SHORTEST_PAUSE_MS, FIRST_PAUSE_MS * QUICKENING ** number);
    if (isDealing) timer = window.setTimeout(deal, pause, number + 1);
  }

  function goOn() {
    const step = Number(now.step) + 1;
    if (current().hasAttribute("data-dealing")) deal(-1);
    else if (step <= LAST_STEP) {
      figure.change({ step: `${step}` });
      if (step === 2 && !matchMedia("(prefers-reduced-motion: reduce)").matches) deal(0);
    } else if (current() === dilemmas.at(-1)) {
      figure.change({ show: "tiles" }, { isStep: true });
      one(element, "[name=show]:checked").focus({ preventScroll: true });
    } else {
      const example = `${Number(now.example) + 1}`;
      figure.change({ example, step: "0", guess: "" }, { isStep: true });
      one(current(), "[data-on]").focus({ preventScroll: true });
    }
  }

  figure.on("click", "[data-guess]", ({ dataset }) => {
    figure.change({ guess: dataset.guess, step: now.step === "0" ? "1" : now.step });
  });
  figure.on("click", "[data-on]", goOn);
  figure.on("click", "[data-again]", () => figure.change({ step: "0", guess: "" }));
  // A phone has room for the question and both plays, once the title is out of the way.
  figure.on("click", ".quiz button", () => current().scrollIntoView({ block: "nearest" }));
  figure.on("input", "[name=show]", () =>
    one(element, ".view").scrollIntoView({ block: "nearest" }),
  );
  figure.signal.addEventListener("abort", () => clearTimeout(timer));
  return figure;
}
