/** Sends a typed pattern to Python, and hands the rows that come back to the two charts. */

import { Engine } from "../../engine/engine.js";
import { all, dataOf, make, one, say } from "../../lib/dom.js";
import { followInputs, writeInputs } from "../../lib/inputs.js";

const figure = one(document, "[data-figure=patterns]");
const pattern = one(figure, "[name=pattern]", HTMLInputElement);
const menu = one(figure, "[name=affix]", HTMLSelectElement);
const [problem, list, pair] = ["[data-problem]", ".affix-words", ".pair"].map((s) =>
  one(figure, s),
);
/** @type {import("../../chart/element.js").ChartElement[]} */
const [odds, affixes] = all(figure, "tt-chart");
/** @type {string[]} */
const exported = dataOf(figure, "exported");
const engine = new Engine(one(figure, "[data-engine]"));
let affix = "";

/** @param {Error} error */
function refuse(error) {
  say(problem, error);
  pair.classList.add("stale");
}

const study = engine.latest(
  "patterns.study",
  (answer) => {
    const id = (/** @type {string} */ name) =>
      exported.includes(answer.slug) ? `pattern-${name}-${answer.slug}` : "";
    say(problem);
    pair.classList.remove("stale");
    odds.setTable(answer.odds, id("odds"));
    affixes.setTable(answer.affixes, id("affixes"));
    /** @type {{affix: string, key: string}[]} */
    const rows = answer.affixes.rows;
    menu.replaceChildren(menu.options[0], ...rows.map((row) => new Option(row.affix, row.key)));
    showWords();
  },
  refuse,
);

const listWords = engine.latest(
  "patterns.words",
  (/** @type {{heading: string, words: string[]}} */ { heading, words }) => {
    list.hidden = false;
    one(list, "p").textContent = heading;
    one(list, "ul").replaceChildren(...words.map((word) => make("li", {}, word)));
  },
  (error) => say(problem, error),
);

function showWords() {
  menu.value = affix;
  list.hidden ||= !affix;
  listWords(affix ? { text: pattern.value, key: affix } : null);
}

/** @param {string} key */
function choose(key) {
  affix = key;
  writeInputs({ affix: key || null });
  showWords();
}

function update() {
  // Until the answer comes, the charts are of another pattern than the one in the box.
  pair.classList.toggle("stale", pattern.value !== pattern.defaultValue || Boolean(odds.table));
  study({ text: pattern.value });
}

one(figure, "form").addEventListener("submit", (event) => event.preventDefault());
pattern.addEventListener("input", () => {
  writeInputs({ pattern: pattern.value });
  choose("");
  update();
});
menu.addEventListener("change", () => choose(menu.value));
affixes.addEventListener("pick", (event) => choose(/** @type {CustomEvent} */ (event).detail.key));
followInputs((inputs) => {
  pattern.value = inputs.get("pattern") ?? pattern.defaultValue;
  affix = inputs.get("affix") ?? "";
  update();
});
