/** The real embed, in a frame of the dialog. */

import { make } from "#lib/dom.js";
import { isOpenedAsFile, SERVE_ADVICE, urlOfPage } from "#lib/site.js";
import { PREVIEW_WINDOW } from "#lib/storage.js";
import { UNREACHABLE } from "./files.js";
import { likenessOf, paint, vectorsOf } from "./picture.js";
import { searchOf } from "./snippets.js";
import { UNANSWERED, waitWhile } from "./subject.js";

/** Some parts, such as a board beside its plays, are drawn by a later request than the answer. */
const UNFINISHED = `${UNANSWERED}, :has([data-engine=busy], .stale:not([hidden]))`;

/** Returns the one SVG that is a figure's picture, if it has one. @param {Element} figure */
export const drawingOf = (figure) =>
  [...figure.querySelectorAll(".frame svg.graph")].find((svg) => svg.getClientRects().length);

export class Preview {
  /** Its `height` is the one that the embed has asked for. */
  frame = make("iframe", { title: "Preview of the embed", name: PREVIEW_WINDOW, height: 600 });
  /** @type {Promise<unknown>} */
  #loaded = Promise.resolve();

  /** @type {(holder: HTMLElement, id: string, query: Record<string, string>) => void} */
  show(holder, id, query) {
    this.frame.remove(); // To change its address in the page would add a step to the history.
    this.frame.src = urlOfPage(`embed/${id}/`) + searchOf(query);
    this.#loaded = new Promise((onload) => Object.assign(this.frame, { onload })).then(() =>
      this.frame.contentDocument?.addEventListener("keydown", passClickerOn, { capture: true }),
    );
    holder.dataset.backdrop = query.background ? query.theme : "";
    holder.append(this.frame);
  }

  /** Pictures the figure, once it has its answer. @param {string} format @param {AbortSignal} signal */
  async picture(format, signal) {
    if (isOpenedAsFile) throw new Error(SERVE_ADVICE);
    this.frame.scrollIntoView({ block: "nearest" }); // An embed that is out of view waits.
    await this.#loaded;
    const figure = this.frame.contentDocument?.querySelector("[data-embedding]");
    if (!figure) throw new Error(UNREACHABLE);
    await waitWhile(figure, UNFINISHED, signal);
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    await Promise.allSettled(figure.getAnimations({ subtree: true }).map(async (a) => a.finish()));
    const drawing = drawingOf(figure);
    const box = drawing?.closest(".frame");
    const isCut = box && (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight);
    if (drawing && format === "svg") return vectorsOf(drawing);
    return paint(await (drawing && isCut ? vectorsOf(drawing) : likenessOf(figure.ownerDocument)));
  }
}

/** Page Up and Page Down change the slide, even from inside the frame. @param {KeyboardEvent} event */
function passClickerOn(event) {
  if (!event.key.startsWith("Page") || dispatchEvent(new KeyboardEvent("keydown", event))) return;
  event.preventDefault();
}
