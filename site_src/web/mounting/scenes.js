/**
 * Plays a slide's scenes. A scene is some words, the inputs of the figure and the parts of it that
 * are on stage. The last is the reader's turn. See templates/parts/scenes.html.
 */

import { descriptionOf } from "#drawing/figure.js";
import { countUp } from "#drawing/run.js";
import { all, dataOf } from "#lib/dom.js";
import { mountFigures } from "./figures.js";

/**
 * @typedef {object} Scene
 * @property {import("#drawing/figure.js").Inputs} inputs
 * @property {string[] | null} parts Null for all of them.
 * @property {string} run The input that counts up to its value, if any.
 * @property {boolean} again Whether it counts from 0, whatever the last scene had.
 * @property {number | null} answer Which of the answers that the build drew is its figure's.
 *
 * @typedef {import("./figures.js").Figures & {scene: () => number}} Stage Scenes count from 1.
 */

/** @type {Map<string, string>} What the reader set in the last scene, by slide. */
const readersInputs = new Map();

/**
 * @param {HTMLElement} content Holds one slide's words and figures.
 * @param {import("#lib/engine.js").Engine} engine
 * @param {URLSearchParams} query Has `scene`, or inputs, which are for the last scene.
 * @param {(query: URLSearchParams, isStep: boolean) => void} [onChange] Told the reader's inputs.
 * @returns {Stage}
 */
export function mountScenes(content, engine, query, onChange) {
  const slide = content.dataset.scenes;
  if (!slide) return { ...mountFigures(content, engine, query, onChange), scene: () => 1 };
  /** @type {{scenes: Scene[], answers: string[]}} */
  const { scenes, answers } = dataOf(content, "scenes");
  const elements = all(content, "[data-figure]");
  const fields = elements.flatMap((element) => descriptionOf(element).fields);
  const last = scenes.length - 1;
  let at = -1;
  let running = new AbortController();

  /** @param {URLSearchParams} asked */
  function resolve(asked) {
    const names = [...asked.keys()].map((name) => name.replace(/^\d+\./, ""));
    if (fields.some(({ name }) => names.includes(name))) return { index: last, inputs: asked };
    const index = Math.min(Math.max(Math.floor(Number(asked.get("scene"))) || 1, 1) - 1, last);
    const kept = index === last && readersInputs.get(`${slide}`);
    if (kept) onChange?.(new URLSearchParams(kept), false);
    return { index, inputs: new URLSearchParams(kept || scenes[index].inputs) };
  }

  /** @param {number} index */
  function showScene(index) {
    at = index;
    content.classList.toggle("telling", at < last);
    for (const part of all(content, "[data-from]")) {
      const from = Number(part.dataset.from) - 1;
      part.dataset.when = from < at ? "past" : from > at ? "later" : "now";
    }
    const { parts } = scenes[at];
    for (const element of elements) {
      if (parts) element.dataset.stage = parts.join(" ");
      else element.removeAttribute("data-stage");
    }
  }

  /** @type {NonNullable<typeof onChange>} */
  function onReadersChange(inputs, isStep) {
    running.abort();
    if (at < last) return; // A guess at a question is no reason to skip to the end.
    inputs.delete("scene");
    // An address with no inputs would open the first scene.
    if (!`${inputs}`) inputs.set(fields[0].name, fields[0].first);
    readersInputs.set(`${slide}`, `${inputs}`);
    onChange?.(inputs, isStep);
  }

  const first = resolve(query);
  content.classList.add("arriving");
  requestAnimationFrame(() => requestAnimationFrame(() => content.classList.remove("arriving")));
  showScene(first.index);
  const drawn = scenes.flatMap(({ inputs, answer }) =>
    answer === null ? [] : [{ inputs, html: answers[answer] }],
  );
  const figures = mountFigures(content, engine, first.inputs, onReadersChange, drawn);
  // "More" opens for an input that a link sets, and not for one that a scene does.
  if (first.inputs !== query)
    for (const more of all(content, ".more")) more.removeAttribute("open");
  return {
    scene: () => at + 1,
    set(asked) {
      const { index, inputs } = resolve(asked);
      const { run, again } = scenes[index];
      const isRun = run && index === at + 1 && inputs.get(run) === scenes[index].inputs[run];
      running.abort();
      running = new AbortController();
      showScene(index);
      if (!isRun) return figures.set(inputs);
      const [before, end] = [Number(scenes[index - 1].inputs[run]), Number(inputs.get(run))];
      countUp(before < end && !again ? before : -1, end, running.signal, (step) => {
        inputs.set(run, `${step}`);
        figures.set(inputs);
      });
    },
    unmount() {
      running.abort();
      figures.unmount();
    },
  };
}
