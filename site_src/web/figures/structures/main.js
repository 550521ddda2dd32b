/** Has Python search all four structures for what the reader types, and charts the steps. */

import { Engine } from "../../engine/engine.js";
import { all, one, say } from "../../lib/dom.js";
import { followInputs, writeInputs } from "../../lib/inputs.js";

const figure = one(document, "[data-figure=structures]");
const through = one(figure, "[name=through]", HTMLInputElement);
const problem = one(figure, "[data-problem]");
/** @type {import("../../chart/element.js").ChartElement[]} */
const [, steps] = all(figure, "tt-chart");
const exportedId = steps.dataset.id;
const engine = new Engine(one(figure, "[data-engine]"));

const search = engine.latest(
  "structures.search",
  (table, /** @type {{text: string}} */ { text }) => {
    say(problem);
    steps.classList.remove("stale");
    steps.setTable(table, text === through.defaultValue ? exportedId : "");
    one(figure, "[data-outcome]").textContent = table.summary;
  },
  (error) => say(problem, error),
);

/** The page comes with the answer for its own letter, so Python starts only for another. */
function update() {
  const isShown = through.value === through.defaultValue && !steps.table;
  say(problem);
  steps.classList.toggle("stale", !isShown);
  search(isShown ? null : { text: through.value });
}

one(figure, "form").addEventListener("submit", (event) => event.preventDefault());
through.addEventListener("focus", () => engine.start());
through.addEventListener("input", () => {
  writeInputs({ through: through.value });
  update();
});
followInputs((inputs) => {
  through.value = inputs.get("through") ?? through.defaultValue;
  update();
});
