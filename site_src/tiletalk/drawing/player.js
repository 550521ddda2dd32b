/** Steps through a figure, by hand or by itself. See player.html. */

import { all, one } from "#lib/dom.js";
import { clamp } from "#lib/numbers.js";
import { countUp } from "./run.js";

const SLIDER = ".player [type=range]";

/**
 * @param {Pick<ReturnType<typeof import("./figure.js").mountFigure<"step">>,
 *   "inputs" | "change" | "on" | "signal">} figure
 * @param {HTMLElement} element Holds the player, and the parts that it shows.
 * @param {(step: number, showParts: () => void) => void} [draw] For a figure that draws something
 *   of its own at each step. It calls `showParts` when it is ready for them to change.
 * @returns {() => void} Stops playing, and shows the step that the inputs name. Call it whenever
 *   they or the HTML have changed.
 */
export function enablePlayer(figure, element, draw = (_, showParts) => showParts()) {
  /** @type {AbortController | null} */
  let playing = null;
  const slider = () => one(element, SLIDER, HTMLInputElement);
  const now = () => slider().valueAsNumber;
  const end = () => Number(slider().max);

  /** @param {number} wanted */
  function show(wanted) {
    const step = clamp(Math.floor(wanted), 0, end());
    slider().value = `${step}`;
    draw(step, () => showParts(element, step));
  }

  /** @param {number} step Becomes the figure's input, and so goes into the address. */
  function stopAt(step) {
    setPlaying(null);
    show(step);
    figure.change({ step: now() === end() ? "" : `${now()}` });
  }

  /** @param {AbortController | null} next */
  function setPlaying(next) {
    playing?.abort();
    playing = next;
    for (const label of all(element, "[data-play] span")) {
      label.hidden = label.matches(":first-child") === Boolean(playing);
    }
  }

  function play() {
    const run = new AbortController();
    setPlaying(run);
    const from = now() === end() ? -1 : now();
    countUp(from, end(), run.signal, (step) => (step < end() ? show(step) : stopAt(step)));
  }

  figure.on("input", SLIDER, () => stopAt(now()));
  figure.on("click", ".player [data-by]", ({ dataset }) => stopAt(now() + Number(dataset.by)));
  figure.on("click", ".player [data-play]", () => (playing ? stopAt(now()) : play()));
  figure.signal.addEventListener("abort", () => setPlaying(null));
  return () => {
    const step = Number.parseFloat(figure.inputs().step);
    setPlaying(null);
    if (element.querySelector(SLIDER)) show(Number.isNaN(step) ? Infinity : step);
  };
}

/**
 * A part with `data-changes="2:here,3:walked"` has the `data-state` that it last changed to.
 * @param {HTMLElement} element
 * @param {number} step
 */
function showParts(element, step) {
  for (const part of all(element, "[data-at]")) {
    part.toggleAttribute("hidden", part.dataset.at !== `${step}`);
  }
  for (const part of all(element, "[data-said]")) part.inert = part.dataset.said !== `${step}`;
  for (const { dataset } of all(element, "[data-changes]")) {
    const changes = `${dataset.changes}`.split(",").map((change) => change.split(":"));
    const state = changes.findLast(([since]) => Number(since) <= step)?.[1] ?? "";
    if (dataset.state !== state) dataset.state = state;
  }
}
