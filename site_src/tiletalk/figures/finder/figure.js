/** The word finder's buttons. Each is about the query in the box, whatever answer is on its way. */

import { uncover } from "#drawing/controls.js";
import { mountLive } from "#drawing/live.js";
import { all, one } from "#lib/dom.js";
import { copyText, saveFile } from "#lib/save.js";
import { enableBox } from "./box.js";
import { wordCards } from "./card.js";
import { offerOwnList } from "./own-list.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const { meanings } = context;
  const results = one(element, ".results");
  /** @type {{q: string | null} | null} To try if a list just opened has no answer to the query. */
  let fallback = null;
  const figure = mountLive("finder", element, context, {
    // Two answers have little in common, and to compare them would take longer than to draw one.
    beforeDraw: () => results.replaceChildren(),
    onAsk: (isStale) => isStale && results.scrollTo(0, 0),
    onShown: (isNew) => isNew && settle(Boolean(results.querySelector("section"))),
    onFailure: () => settle(false),
  });
  let listKnown = Promise.resolve();

  /** @param {boolean} hasWords */
  function settle(hasWords) {
    const instead = hasWords ? null : fallback;
    fallback = null;
    const asAtFirst = Object.keys(figure.inputs()).map((name) => [name, null]);
    if (instead) figure.change({ ...Object.fromEntries(asAtFirst), ...instead });
  }

  /**
   * @param {string} selector
   * @param {(button: HTMLElement, inputs: Record<string, string>) => Promise<unknown>} act
   */
  function onPress(selector, act) {
    figure.on("click", selector, (button) => {
      const inputs = figure.inputs();
      listKnown.then(() => act(button, inputs)).catch(figure.complain);
    });
  }

  onPress("[data-copy]", async (button, inputs) => {
    await copyText(button, await figure.ask("finder.as_text", { inputs }));
  });
  onPress("[data-csv]", async (_, inputs) => {
    const known = await meanings.meaningsOn(await figure.ask("finder.shelves", { inputs }));
    saveFile("words.csv", await figure.ask("finder.as_csv", { inputs, meanings: known }));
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
  figure.on("input", ".controls", () => {
    fallback = null;
  });
  enableBox(figure, element);

  if (context.isEmbed) return figure;
  listKnown = offerOwnList(figure, element, context, (list, isNew) => {
    // On a return, a query from the address or the box is answered as it is.
    const isInAddress = Object.keys(figure.inputs()).some((name) => name in context.inputs);
    const wasAsked = isInAddress || element.matches(":focus-within");
    fallback = isNew || !wasAsked ? { q: list?.hand ?? null } : null;
    figure.redraw(list ? { name: list.id, snapshot: new Blob([list.snapshot]) } : "words");
  });
  figure.holdUntil(listKnown);
  return figure;
}
