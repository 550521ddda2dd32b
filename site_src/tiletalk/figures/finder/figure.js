/** The word finder's buttons. Each is about the query in the box, whatever answer is on its way. */

import { uncover } from "#drawing/controls.js";
import { mountLive } from "#drawing/live.js";
import { all, one } from "#lib/dom.js";
import { copyText, saveFile } from "#lib/save.js";
import { enableBox } from "./box.js";
import { wordCards } from "./card.js";
import { offerOwnList } from "./own-list.js";

/** @typedef {import("./kept-list.js").List | null} List Null is the site's. */

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const results = one(element, ".results");
  const isInScene = () => "stage" in element.dataset;
  /** @type {{chosen: List, searched: List}} A scene's words are about the site's list alone. */
  const lists = { chosen: null, searched: null };
  /** @type {{q: string | null} | null} To try if a list just opened has no answer to the query. */
  let fallback = null;
  const figure = mountLive("finder", element, context, {
    // Two answers have little in common, and to compare them would take longer than to draw one.
    beforeDraw: () => results.replaceChildren(),
    onAsk: (isStale) => isStale && results.scrollTo(0, 0),
    onInputs: searchChosenList,
    onShown: (isNew) => isNew && fallBackUnless(Boolean(results.querySelector("section"))),
    onFailure: () => fallBackUnless(false),
  });
  let hasQuery = Object.keys(figure.inputs()).some((at) => at in context.inputs);
  let listKnown = Promise.resolve();

  /** @param {boolean} isNew On a return, a query from the address or the box is left as it is. */
  function searchChosenList(isNew = false) {
    hasQuery &&= !isInScene();
    const list = isInScene() ? null : lists.chosen;
    if (list === lists.searched) return;
    const wasAsked = isInScene() || hasQuery || element.matches(":has(input:focus)");
    lists.searched = list;
    fallback = isNew || !wasAsked ? { q: list?.hand ?? null } : null;
    figure.redraw(list ? { name: list.id, snapshot: new Blob([list.snapshot]) } : "words");
  }

  /** @param {boolean} hasWords */
  function fallBackUnless(hasWords) {
    const instead = hasWords ? null : fallback;
    fallback = null;
    const asAtFirst = Object.keys(figure.inputs()).map((name) => [name, null]);
    if (instead) figure.change({ ...Object.fromEntries(asAtFirst), ...instead });
  }

  const busyButtons = new Set();
  /**
   * @param {string} selector
   * @param {(button: HTMLElement, inputs: Record<string, string>) => Promise<unknown>} act
   */
  function onPress(selector, act) {
    figure.on("click", selector, (button) => {
      if (busyButtons.has(button)) return; // A long list would be saved twice.
      busyButtons.add(button);
      const inputs = figure.inputs();
      listKnown
        .then(() => act(button, inputs))
        .catch(figure.complain)
        .finally(() => busyButtons.delete(button));
    });
  }

  onPress("[data-copy]", async (button, inputs) => {
    await copyText(button, await figure.ask("finder.as_text", { inputs }));
  });
  onPress("[data-csv]", async (_, inputs) => {
    const shelves = await figure.ask("finder.shelves", { inputs });
    const meanings = await context.meanings.meaningsOn(shelves);
    saveFile("words.csv", await figure.ask("finder.as_csv", { inputs, meanings }));
  });
  onPress(".results:not(.stale) .rest button", async (button, inputs) => {
    const [group, start] = [Number(button.dataset.group), Number(button.dataset.start)];
    const html = await figure.ask("finder.more", { inputs, group, start });
    const item = button.closest("li");
    if (!item?.isConnected) return;
    const [last, hadFocus] = [item.previousElementSibling, button.matches(":focus")];
    item.outerHTML = html;
    if (hadFocus) last?.nextElementSibling?.querySelector("button")?.focus({ preventScroll: true });
  });
  onPress("button.word:not([data-masked])", wordCards(element, context, figure.ask));
  figure.on("click", "[data-masked]", () => {
    uncover(element, ["unmask"]);
    one(element, "[name=unmask]").focus();
  });
  figure.on("keydown", ".results", (_, /** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = all(results, "button");
    const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    buttons[at < 0 ? 0 : at + (results.querySelector("[dir=rtl]") ? -step : step)]?.focus();
  });
  figure.on("click", "[data-unset]", ({ dataset }) => figure.change({ [`${dataset.unset}`]: "" }));
  figure.on("click", "[data-everything]", () => {
    figure.change({ mode: "pattern", q: "*", through: "" }, { isStep: true });
  });
  figure.on("input", ".controls", () => (fallback = null));
  enableBox(figure, element);
  if (context.isEmbed) return figure;
  listKnown = offerOwnList(figure, element, context, (list, isNew) => {
    lists.chosen = list;
    searchChosenList(isNew);
  });
  figure.holdUntil(listKnown);
  return figure;
}
