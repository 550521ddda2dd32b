/** Steps through a trace, by hand or by itself. The HTML holds every step already. */

import { all, one } from "#lib/dom.js";
import { clamp } from "#lib/numbers.js";
import { prepareGlide } from "./glide.js";
import { stateAt } from "./marks.js";
import { followSearch } from "./zoom.js";

const PAUSE_MS = 1400;
/** A whole new picture takes longer to read than one more arc. */
const STAGE_PAUSE_MS = 3500;
const SLIDER = ".player [type=range]";

/**
 * @param {import("./graph.js").Figure} figure
 * @param {HTMLElement} element
 * @returns {() => void} Shows the step that the inputs name. With none, that is the end.
 */
export function enablePlayer(figure, element) {
  let timer = 0;
  /** The inputs as the player left them. It plays on only while nothing else changes them. */
  let left = "";
  const slider = () => one(element, SLIDER, HTMLInputElement);
  const isAtEnd = () => slider().value === slider().max;
  const isDisturbed = () => left !== JSON.stringify(figure.inputs());

  /** @param {boolean} isPlaying */
  function play(isPlaying) {
    if (!isPlaying) clearInterval(timer);
    const pause = element.querySelector(".sheet[data-at]") ? STAGE_PAUSE_MS : PAUSE_MS;
    timer = isPlaying ? timer || window.setInterval(tick, pause) : 0;
    for (const label of all(element, "[data-play] span")) {
      label.hidden = label.matches(":first-child") === isPlaying;
    }
  }

  function tick() {
    if (isDisturbed()) play(false);
    else move(slider().valueAsNumber + 1, true);
  }

  /** @param {number} wanted */
  function move(wanted, playsOn = false) {
    show(wanted);
    const step = isAtEnd() ? "" : slider().value;
    left = JSON.stringify({ ...figure.inputs(), step });
    play(playsOn && !isAtEnd());
    figure.change({ step });
  }

  /** @param {number} wanted */
  function show(wanted) {
    const step = clamp(Math.floor(wanted), 0, Number(slider().max));
    slider().value = `${step}`;
    const next = element.querySelector(`.sheet[data-at="${step}"][hidden]`)?.parentElement;
    const glide = next && prepareGlide(next);
    for (const part of all(element, "[data-at]")) {
      part.toggleAttribute("hidden", part.dataset.at !== `${step}`);
    }
    for (const { dataset } of all(element, "[data-changes]")) {
      const state = stateAt(dataset.changes ?? "", step);
      if (dataset.state !== state) dataset.state = state;
    }
    slider().ariaValueText = one(element, `.player [data-at="${step}"] b`).textContent;
    all(element, ".graph-view .frame").forEach(followSearch);
    glide?.();
  }

  figure.on("input", SLIDER, () => move(slider().valueAsNumber));
  figure.on("click", ".player [data-go]", ({ dataset }) => {
    const by = { start: -Infinity, back: -1, on: 1 }[dataset.go ?? ""] ?? 0;
    move(slider().valueAsNumber + by);
  });
  figure.on("click", ".player [data-play]", () => {
    if (timer) play(false);
    else move(isAtEnd() ? 0 : slider().valueAsNumber + 1, true);
  });
  figure.signal.addEventListener("abort", () => play(false));
  return () => {
    const step = Number.parseFloat(figure.inputs().step);
    play(Boolean(timer) && !isDisturbed());
    if (element.querySelector(SLIDER)) show(Number.isNaN(step) ? Infinity : step);
  };
}
