/** Gives each figure that has an embed its button, and has the gallery's links follow its cards. */

import { all, make, one, say } from "#lib/dom.js";
import { isOpenedAsFile } from "#lib/site.js";
import { openDialog } from "./dialog.js";
import { saveChart } from "./files.js";
import { searchOf } from "./snippets.js";
import { Subject } from "./subject.js";

/** @param {AbortSignal} signal Aborts when the page goes. */
export function enableSharing(signal) {
  for (const figure of all(document, ".slide main [data-embedding]")) {
    const { title } = JSON.parse(figure.dataset.embedding ?? "");
    const button = make("button", { type: "button", class: "quiet take", title }, "Embed");
    button.addEventListener("click", () => openDialog(new Subject(figure)));
    figure.after(button);
  }
  for (const card of all(document, ".gallery .card")) enableCard(card, signal);
  // A chart that is in no embed, as at the game table, has a button of its own.
  /** @param {Event} event */
  const onClick = ({ target }) => {
    const chart = target instanceof Element && target.closest("[data-share]")?.closest("tt-chart");
    if (chart instanceof HTMLElement) openDialog(new Subject(chart));
  };
  addEventListener("click", onClick, { signal });
}

/** @type {(card: HTMLElement, signal: AbortSignal) => void} */
function enableCard(card, signal) {
  const figure = one(card, "[data-embedding]");
  const [button, address] = [one(card, ".take"), one(card, ".files a", HTMLAnchorElement)];
  button.hidden = false;
  button.addEventListener("click", () => openDialog(new Subject(figure)));
  address.onpointerover = address.onfocus = () => {
    address.search = searchOf(new Subject(figure).embeds[0].query);
  };
  // The file is made here even if the site has it: a link that downloads passes by the offline copy.
  for (const link of all(card, "a[download]")) {
    link.addEventListener("click", (event) => {
      const subject = new Subject(figure);
      const [{ query, chart }] = subject.embeds;
      if (!chart || (isOpenedAsFile && !searchOf(query))) return;
      event.preventDefault();
      const problem = one(card, "[data-unsaved]");
      say(problem);
      saveChart(subject, chart, link.dataset.format ?? "", {}, signal).catch((error) =>
        say(problem, error),
      );
    });
  }
}
