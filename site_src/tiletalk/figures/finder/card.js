/** The dialog about one word, which any word of the figure opens. */

import { all, one, say } from "#lib/dom.js";

/**
 * @param {HTMLElement} element
 * @param {import("#drawing/figure.js").Context} context
 * @param {import("#drawing/live.js").Live<"finder">["ask"]} ask
 * @returns {(word: HTMLElement, inputs: Record<string, string>) => Promise<void>} Shows a card.
 */
export function wordCards(element, { meanings, links }, ask) {
  const dialog = one(element, ".word-card", HTMLDialogElement);
  return async ({ textContent: entry }, inputs) => {
    const { html, reference } = await ask("finder.card", { entry, inputs });
    dialog.innerHTML = html;
    // That slide has the site's tiles, which may not spell a word of the reader's list.
    const graph = "ownList" in element.dataset ? null : links.slide("gaddag");
    for (const link of graph ? all(dialog, "[data-graph]", HTMLAnchorElement) : []) {
      [link.href, link.hidden] = [`${graph}?${link.dataset.graph}`, false];
    }
    if (!dialog.open) dialog.showModal();
    one(dialog, "h2").focus();
    const meaning = one(dialog, ".meaning");
    if (reference) say(meaning, await meanings.meaningOf(reference).catch((error) => error));
  };
}
