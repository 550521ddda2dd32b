/** Steps through the frames of a search, by hand or by itself. */

import { all, make, one } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";

/**
 * @typedef {object} Frame
 * @property {string} caption
 * @property {string} role
 * @property {string[]} marks
 * @property {string[]} spelled
 * @property {string[]} left
 */

const PAUSE_MS = 1400;

export class Player {
  /** @type {Frame[]} */
  #frames = [];
  #step = 0;
  #timer = 0;
  #element;
  #slider;
  #play;
  #onFrames;

  /**
   * @param {HTMLElement} element
   * @param {(frames: Frame[]) => void} onFrames Told of the frames up to the one on show.
   * @param {(step: number | null) => void} onMove Told where the reader went. Null is the end.
   */
  constructor(element, onFrames, onMove) {
    this.#element = element;
    this.#onFrames = onFrames;
    this.#slider = one(element, "[type=range]", HTMLInputElement);
    this.#play = one(element, "[data-play]");

    /** @param {number} step */
    const move = (step) => {
      this.#show(step);
      onMove(this.#atEnd ? null : this.#step);
      if (this.#atEnd) this.#pause();
    };
    /** @param {number} step */
    const moveByHand = (step) => {
      this.#pause();
      move(step);
    };
    for (const button of all(element, "[data-go]")) {
      const by = { start: -Infinity, back: -1, on: 1 }[button.dataset.go ?? ""] ?? 0;
      button.addEventListener("click", () => moveByHand(this.#step + by));
    }
    this.#slider.addEventListener("input", () => moveByHand(this.#slider.valueAsNumber));
    this.#play.addEventListener("click", () => {
      if (this.#timer) return this.#pause();
      this.#play.textContent = "Pause";
      this.#timer = window.setInterval(() => move(this.#step + 1), PAUSE_MS);
      move(this.#atEnd ? 0 : this.#step + 1);
    });
  }

  /**
   * @param {Frame[]} frames None, to put the player away.
   * @param {number} step
   */
  load(frames, step) {
    this.#pause();
    this.#frames = frames;
    this.#element.hidden = !frames.length;
    this.#slider.max = `${frames.length - 1}`;
    if (frames.length) this.#show(step);
    else this.#onFrames([]);
  }

  get #atEnd() {
    return this.#step === this.#frames.length - 1;
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#play.textContent = "Play";
  }

  /** @param {number} step */
  #show(step) {
    this.#step = clamp(step, 0, this.#frames.length - 1);
    const { caption, role, spelled, left } = this.#frames[this.#step];
    const count = `Step ${this.#step} of ${this.#frames.length - 2}`;
    const heading = role ? count : this.#atEnd ? "Done" : "The plan";
    one(this.#element, "[role=status]").replaceChildren(make("b", {}, heading), " ", caption);
    this.#slider.value = `${this.#step}`;
    this.#slider.ariaValueText = heading;
    this.#element.classList.toggle("done", this.#atEnd);
    for (const [name, faces] of Object.entries({ spelled, left })) {
      const tiles = faces.map((face) => make("span", {}, face));
      one(this.#element, `[data-${name}]`).replaceChildren(...tiles);
    }
    this.#onFrames(this.#frames.slice(0, this.#step + 1));
  }
}
