/** Adds and removes the diagram's words, each as a step that Back undoes. */

import { descriptionOf } from "#drawing/figure.js";
import { mountGraphs } from "#drawing/graph/graph.js";
import { mountQuiz } from "#drawing/quiz.js";
import { all, one, say } from "#lib/dom.js";

const AS_STEP = { isStep: true };

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountGraphs("gaddag", element, context, { onShown });
  const { ask, change, complain, inputs, on } = figure;
  const first = Object.fromEntries(descriptionOf(element).fields.map((f) => [f.name, f.first]));
  const drawnWords = () => all(element, "[data-remove]").map(({ dataset }) => dataset.remove);
  /** Until the next diagram comes, a second removal must not bring the first word back. */
  let entries = drawnWords();

  function onShown() {
    entries = drawnWords();
    const showing = Number(one(element, "[data-showing]").dataset.showing);
    for (const [at, scene] of all(element, "[data-scene]").entries()) {
      scene.setAttribute("aria-pressed", `${at === showing}`);
    }
    const lists = all(element, "[data-word]");
    const chosen = lists.find(({ dataset }) => dataset.word === inputs().word) ?? lists.at(-1);
    for (const list of lists) list.hidden = list !== chosen;
  }

  /** @param {string} words */
  const setWords = (words) => change({ words, step: "", word: "" }, AS_STEP);

  /**
   * @param {string} text
   * @returns {Promise<void>}
   */
  async function add(text) {
    const { words } = inputs();
    const longer = await ask("gaddag.add", { words, text });
    // The words may have changed while Python was starting.
    return words === inputs().words ? setWords(longer) : add(text);
  }

  on("submit", "[data-add]", (form) => {
    const box = one(form, "input", HTMLInputElement);
    const text = box.value;
    box.value = "";
    add(text).catch((error) => {
      complain(error);
      box.value ||= text;
    });
  });
  on("click", "[data-remove]", ({ dataset }) => {
    entries = entries.filter((entry) => entry !== dataset.remove);
    one(element, "[data-reset]").focus({ preventScroll: true });
    setWords(entries.join(" "));
  });
  on("click", "[data-reset]", () => {
    figure.resetZoom();
    say(one(element, "[data-problem]"));
    change(first, AS_STEP);
  });
  on("click", "[data-choose]", ({ dataset }) => change({ word: dataset.choose }));
  on("click", "[data-clear]", () => change({ q: "", through: "", step: "" }, AS_STEP));
  mountQuiz(figure);
  return figure;
}
