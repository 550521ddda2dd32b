/** The card of the chosen play: its sum, and its growth a step at a time. */

import { drawTile } from "../../board/tile.js";
import { make, one } from "../../lib/dom.js";

/**
 * @typedef {object} Step
 * @property {number} square
 * @property {import("../../board/tile.js").Face | null} tile None at the start and at the turn.
 * @property {string} caption
 * @property {[string, string][]} sieves
 *
 * @typedef {object} Explanation
 * @property {number[]} squares Of the main word.
 * @property {import("../../board/tile.js").Tile[]} tiles The new ones.
 * @property {{word: string, note: string, working: string, score: number}[]} sum
 * @property {number} anchor
 * @property {string} outline
 * @property {Step[]} steps
 *
 * @typedef {import("./list.js").Row & Explanation} Play
 */

export class Lesson {
  #element;
  #back;
  #next;
  #whole;
  /** @type {number | null} Null shows the whole play. */
  #step = null;
  #last = 0;

  /**
   * @param {HTMLElement} element
   * @param {(step: number | null) => void} onStep
   */
  constructor(element, onStep) {
    this.#element = element;
    this.#back = one(element, "[data-back]", HTMLButtonElement);
    this.#next = one(element, "[data-next]", HTMLButtonElement);
    this.#whole = one(element, "[data-whole]");
    const forwards = () => onStep(this.#step === this.#last ? null : (this.#step ?? -1) + 1);
    const backwards = () => onStep(this.#step ? this.#step - 1 : null);
    this.#next.addEventListener("click", forwards);
    this.#back.addEventListener("click", backwards);
    this.#whole.addEventListener("click", () => onStep(null));
    one(element, ".stepper").addEventListener("keydown", ({ key }) => {
      if (key === "ArrowRight") forwards();
      if (key === "ArrowLeft") backwards();
    });
  }

  /**
   * @param {Play | null} play
   * @param {number | null} step
   */
  show(play, step) {
    this.#element.hidden = !play;
    if (!play) return;
    this.#step = step;
    this.#last = play.steps.length - 1;
    const title = [make("bdi", {}, play.word), " ", make("small", {}, play.at), " "];
    this.#fill("h2", [...title, make("b", {}, `${play.score}`)]);
    this.#fill(".sum", play.sum.map(drawLine));
    this.#fill(".path", drawPath(play.steps, step));
    const { caption = play.outline, sieves = [] } = step === null ? {} : play.steps[step];
    this.#fill("[data-caption]", [caption]);
    this.#fill(
      ".sieves",
      sieves.flatMap(([name, letters]) => [make("dt", {}, name), make("dd", {}, letters)]),
    );
    this.#element.classList.toggle("growing", step !== null);
    this.#showButtons(step);
  }

  /** @param {number | null} step */
  #showButtons(step) {
    const focused = document.activeElement;
    const onward = step === this.#last ? "Done" : "Next";
    this.#next.textContent = step === null ? "Watch it grow" : onward;
    this.#next.disabled = false;
    this.#back.hidden = this.#whole.hidden = step === null;
    if (step === null && (focused === this.#back || focused === this.#whole)) this.#next.focus();
  }

  /**
   * @param {string} selector
   * @param {(Node | string)[]} children
   */
  #fill(selector, children) {
    one(this.#element, selector).replaceChildren(...children);
  }
}

/** @param {Explanation["sum"][number]} line */
function drawLine({ word, note, working, score }) {
  const middle = make("span", {}, note ? `${note}: ${working}` : working);
  return make("li", {}, make("bdi", {}, word), " ", middle, " ", make("b", {}, `${score}`));
}

/**
 * Draws the play's path through the GADDAG, with gaps for the steps still to come.
 * @param {Step[]} steps
 * @param {number | null} step
 */
function drawPath(steps, step) {
  return steps.slice(1).map(({ tile }, index) => {
    if (step !== null && index >= step) return make("span", { class: "tile to-come" });
    const element = tile ? drawTile(tile) : make("span", { class: "tile turn" }, ">");
    element.classList.toggle("current", index + 1 === step);
    return element;
  });
}
