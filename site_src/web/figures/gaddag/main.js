/** The GADDAG slide: keeps its inputs in the URL, and shows what Python makes of them. */

import { Engine } from "../../engine/engine.js";
import { host } from "../../lib/address.js";
import { all, dataOf, one, say } from "../../lib/dom.js";
import { followInputs, readInputs, visitInputs, writeInputs } from "../../lib/inputs.js";
import { Drawing } from "./drawing.js";
import { Player } from "./player.js";
import { chipOf, pathCardsOf, tableRowOf } from "./words.js";
import { enableZoom, followSearch } from "./zoom.js";

/**
 * @typedef {import("./drawing.js").Picture} Picture
 * @typedef {import("./drawing.js").Word} Word
 * @typedef {{faces: string[], words: string, form: string}} Request
 * @typedef {object} Answer
 * @property {Picture} picture
 * @property {{frames: import("./player.js").Frame[], matches: string[]} | null} search
 * @property {string} problem
 */

const figure = one(document, "[data-figure=gaddag]");
const newWord = one(figure, "[data-add] input", HTMLInputElement);
const query = one(figure, "[name=q]", HTMLInputElement);
const modes = one(figure, "[name=mode]", HTMLSelectElement);
const forms = all(figure, "[name=form]", HTMLInputElement);
const [frame, cards, problem, summary] = [
  ".frame",
  ".paths",
  "[data-problem]",
  "[data-summary]",
].map((selector) => one(figure, selector));

/** @type {{request: Request, answer: Answer}} What the build worked out. */
const first = dataOf(figure, "first");
const engine = new Engine(one(figure, "[data-engine]"), { withLexicon: false });
const drawing = new Drawing(one(frame, ".sheet"));
const resetZoom = enableZoom(frame, one(figure, "[data-zoom]"));
const player = new Player(
  one(figure, ".player"),
  (frames) => {
    drawing.trace(frames);
    followSearch(frame);
  },
  (step) => writeInputs({ step: step === null ? null : `${step}` }),
);
const ask = engine.latest("gaddag.show", show, (error) => {
  say(problem, error);
  showSearch(null);
});
const light = drawing.light.bind(drawing);
let picture = first.answer.picture;
/** The request whose picture is on the page. */
let drawn = first.request;

function request() {
  const inputs = readInputs();
  return {
    faces: first.request.faces,
    words: inputs.get("words") ?? first.request.words,
    form: inputs.get("form") ?? first.request.form,
    mode: inputs.get("mode") ?? modes.options[0].value,
    text: inputs.get("q") ?? "",
  };
}

/** @param {Request} wanted */
const isDrawn = ({ words, form }) => words === drawn.words && form === drawn.form;

function update() {
  const wanted = request();
  for (const radio of forms) radio.checked = radio.value === wanted.form;
  modes.value = wanted.mode;
  if (query.value !== wanted.text) query.value = wanted.text;
  query.placeholder = wanted.mode === "hand" ? "? is a blank" : "";
  frame.classList.toggle("stale", !isDrawn(wanted));
  ask(wanted);
}

/**
 * Changes some inputs as a step that Back undoes. A search then shows its outcome again.
 * @param {Record<string, string | null>} values
 */
function visit(values) {
  host.history.pushState(null, "", location.href);
  writeInputs({ ...values, step: null });
  update();
}

/**
 * @param {Answer} answer
 * @param {Request} answered
 */
function show(answer, answered) {
  say(problem, answer.problem);
  frame.classList.remove("stale");
  // The picture on the page still has any word whose removal was undone before it was answered.
  if (isDrawn(answered)) picture = answer.picture;
  else showPicture(answer.picture);
  drawn = answered;
  showSearch(answer.search);
}

/** @param {Answer["search"]} search */
function showSearch(search) {
  cards.hidden = one(figure, "[data-key=kinds]").hidden = Boolean(search);
  one(figure, "[data-key=roles]").hidden = !search;
  const matches = picture.words.filter((word) => search?.matches.includes(word.entry));
  one(figure, "[data-matches]").replaceChildren(
    ...matches.map((word) => chipOf(word, light, { choose: () => spellOut(word) })),
  );
  const step = readInputs().get("step") ?? "";
  player.load(search?.frames ?? [], /^\d+$/.test(step) ? Number(step) : Infinity);
}

/** @param {Picture} next */
function showPicture(next) {
  picture = next;
  const chips = picture.words.map((word) =>
    chipOf(word, light, { choose: () => spellOut(word), remove: () => remove(word) }),
  );
  one(figure, "[data-words]").replaceChildren(...chips);
  one(figure, "tbody").replaceChildren(...picture.words.map(tableRowOf));
  for (const size of all(figure, "[data-size]")) {
    size.textContent = picture.sizes[size.dataset.size ?? ""].toLocaleString("en");
  }
  summary.textContent = picture.summary;
  spellOut(picture.words.at(-1));
  drawing.draw(picture);
  light([]);
}

/** @param {Word | undefined} word */
function spellOut(word) {
  cards.replaceChildren(...(word ? pathCardsOf(word, light, figure.dataset.direction ?? "") : []));
}

/** @param {Word} word */
function remove(word) {
  // Until the next picture comes, a second removal must not bring this word back.
  picture = { ...picture, words: picture.words.filter((other) => other.entry !== word.entry) };
  one(figure, "[data-reset]").focus({ preventScroll: true });
  visit({ words: picture.words.map((other) => other.entry).join(" ") });
}

/** @param {string} text */
async function add(text) {
  const { faces, words } = request();
  try {
    const longer = await engine.ask("gaddag.add", { faces, words, text });
    // The words may have changed while Python was starting.
    if (words !== request().words) return add(text);
    visit({ words: longer });
  } catch (error) {
    say(problem, error);
    newWord.value ||= text;
  }
}

/** @param {Event} event Lights the paths through the node under the pointer, and describes it. */
function explain({ target }) {
  const id = target instanceof Element && target.closest(".node")?.getAttribute("data-mark");
  const paths = picture.words.flatMap((word) => word.paths);
  light(paths.filter((path) => id && path.marks.includes(id)));
  const note = picture.nodes.find((node) => node.id === id)?.note ?? picture.summary;
  if (summary.textContent !== note) summary.textContent = note;
}

/** Hands the diagram to its exported twin, whose dialog embeds it or saves it. */
async function share() {
  /** @type {import("../../chart/element.js").ChartElement} */
  const chart = one(figure, "tt-chart");
  const { faces, words, form } = drawn;
  const isFirst = isDrawn(first.request);
  if (!isFirst || chart.table) {
    const table = await engine.ask("gaddag.as_chart", { faces, words, form });
    chart.setTable(table, isFirst ? "gaddag-diagram" : "");
  }
  one(chart, "[data-share]").click();
}

for (const button of all(figure, "[data-embed]")) {
  button.addEventListener("click", () => share().catch((error) => say(problem, error)));
}
figure.addEventListener("submit", (event) => event.preventDefault());
one(figure, "[data-add]").addEventListener("submit", () => {
  add(newWord.value);
  newWord.value = "";
});
one(figure, "[data-reset]").addEventListener("click", () => {
  resetZoom();
  visitInputs(location.pathname);
});
one(figure, "[data-search]").addEventListener("input", () => {
  writeInputs({ mode: modes.value || modes.options[0].value, q: query.value || null, step: null });
  update();
});
one(figure, "[data-clear]").addEventListener("click", () => visit({ q: null }));
for (const radio of forms) radio.addEventListener("change", () => visit({ form: radio.value }));
frame.addEventListener("mouseover", explain);
// What a finger has tapped stays lit after it lifts.
frame.addEventListener("pointerleave", (event) => event.pointerType === "touch" || explain(event));
showPicture(picture);
followInputs(update);
