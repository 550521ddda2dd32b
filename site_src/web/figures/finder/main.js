/** The word finder: asks Python at every keystroke, of the site's list or the reader's own. */

import { Engine } from "../../engine/engine.js";
import { all, make, one, say } from "../../lib/dom.js";
import { followInputs, writeInputs } from "../../lib/inputs.js";
import { meaningOf, meaningsOn } from "../../lib/meanings.js";
import { copyText, saveFile } from "../../lib/save.js";
import { site } from "../../lib/site.js";
import { offerOwnList } from "./own-list.js";
import { drawAnswer } from "./results.js";

/**
 * @typedef {{mode: string, text: string}} Query
 * @typedef {object} List A word list, and the engine that has it open.
 * @property {Engine} engine
 * @property {string} direction
 * @property {boolean} hasMeanings
 */

const figure = one(document, "[data-figure=finder]");
const input = one(figure, "[name=q]", HTMLInputElement);
const modes = all(figure, "[name=mode]", HTMLInputElement);
const [status, results, problem] = ["[role=status]", ".results", "[data-problem]"].map((selector) =>
  one(figure, selector),
);
const [copy, csv] = all(figure, ".result-bar button", HTMLButtonElement);

/** @type {List} */
const siteList = {
  engine: new Engine(one(figure, ".controls [data-engine]")),
  direction: results.dataset.direction ?? "ltr",
  hasMeanings: site.shelfCount > 0,
};
let list = siteList;
let search = searcher();
let mode = "hand";
/** @type {Query} The query whose answer is on the page. */
let shown = { mode, text: input.defaultValue };

/** @param {unknown} error */
const complain = (error) => say(problem, error);

function searcher() {
  return list.engine.latest("finder.search", show, (error) => {
    clear("No answer");
    say(problem, error);
  });
}

/**
 * @param {import("./results.js").Answer} answer
 * @param {Query} query
 */
function show(answer, query) {
  const time = answer.milliseconds.toFixed(answer.milliseconds < 10 ? 1 : 0);
  clear(
    make("strong", {}, answer.found),
    " ",
    make("span", {}, `in ${time} ms, ${answer.visited}`),
  );
  drawAnswer(results, answer, {
    direction: list.direction,
    more: (length, start) =>
      list.engine.ask("finder.more", { ...query, length, start }).catch(complain),
    explain: list.hasMeanings ? explain : null,
  });
  shown = query;
  copy.disabled = csv.disabled = !answer.groups.length;
}

/** @param {(Node | string)[]} statusLine */
function clear(...statusLine) {
  say(problem);
  status.replaceChildren(...statusLine);
  results.replaceChildren();
  results.classList.remove("stale");
  one(figure, ".meaning").replaceChildren();
  copy.disabled = csv.disabled = true;
}

/** @type {unknown} */
let explained;

/** @param {import("./results.js").Word} word */
async function explain(word) {
  explained = word;
  const asked =
    list === siteList ? meaningOf(word) : list.engine.ask("finder.meaning", { entry: word.entry });
  const meaning = (await asked.catch((error) => error.message)) || "The list gives no meaning.";
  if (explained !== word) return;
  const parts = [make("bdi", { class: "word" }, word.entry), " ", make("bdi", {}, meaning)];
  one(figure, ".meaning").replaceChildren(...parts);
}

function update() {
  const text = input.value;
  for (const radio of modes) radio.checked = radio.value === mode;
  one(figure, "#finder-hint").textContent =
    modes.find((radio) => radio.checked)?.dataset.hint ?? "";
  if (!text.trim()) {
    search(null);
    list.engine.start();
    return clear("Type some tiles");
  }
  if (mode !== shown.mode || text !== shown.text) {
    results.classList.add("stale");
    if (!status.textContent?.includes(" ms")) status.textContent = "Waiting for Python…";
  }
  search({ mode, text });
}

const form = one(figure, "form");
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  mode = (modes.find((radio) => radio.checked) ?? modes[0]).value;
  writeInputs({ mode, q: input.value });
  update();
});
copy.addEventListener("click", () => {
  list.engine.ask("finder.as_text", shown).then((text) => copyText(copy, text), complain);
});
csv.addEventListener("click", async () => {
  const { engine } = list;
  const query = shown;
  try {
    const shelves = list === siteList ? await engine.ask("finder.shelves", query) : [];
    const meanings = await meaningsOn(shelves);
    saveFile("words.csv", await engine.ask("finder.as_csv", { ...query, meanings }));
  } catch (error) {
    complain(error);
  }
});
offerOwnList(one(figure, ".own-list"), (own, example) => {
  search(null);
  list = own ?? siteList;
  search = searcher();
  [mode, input.value] = ["hand", example ?? input.defaultValue];
  writeInputs({ mode: null, q: null });
  update();
});
followInputs((inputs) => {
  mode = inputs.get("mode") ?? "hand";
  input.value = inputs.get("q") ?? input.defaultValue;
  update();
});
