/** The dialog about one word, which any word of the figure opens. */

import { all, one, say } from "#lib/dom.js";

/**
 * @param {HTMLElement} element
 * @param {import("#drawing/figure.js").Context} context
 * @param {import("#drawing/live.js").Live<"finder">["ask"]} ask
 * @returns {(word: HTMLElement, inputs: Record<string, string>) => Promise<void>} Shows the card of a word.
 */
export function wordCards(element, { meanings, links }, ask) {
  const dialog = one(element, ".word-card", HTMLDialogElement);
  let wanted = "";
  // Not every browser knows `closedby`. Only the backdrop is the dialog itself: see the styles.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  return async ({ textContent: entry }, inputs) => {
    wanted = entry;
    const { html, reference } = await ask("finder.card", { entry, inputs });
    if (wanted !== entry) return;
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
