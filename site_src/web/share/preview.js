/** The real embed, in a frame of the dialog. */

import { make } from "#lib/dom.js";
import { isOpenedAsFile, SERVE_ADVICE, site, urlOf, urlOfPage } from "#lib/site.js";
import { PREVIEW_WINDOW } from "#lib/storage.js";
import { UNREACHABLE } from "./files.js";
import { searchOf } from "./snippets.js";
import { UNANSWERED, waitWhile } from "./subject.js";

/** Some parts, such as a board beside its plays, are drawn by a later request than the answer. */
const UNFINISHED = `${UNANSWERED}, :has([data-engine=busy], .stale:not([hidden]))`;

export class Preview {
  /** Its `height` is the one that the embed has asked for. */
  frame = make("iframe", { title: "Preview of the embed", name: PREVIEW_WINDOW, height: 600 });
  #holder;
  /** @type {Promise<unknown>} */
  #loaded = Promise.resolve();

  /**
   * @param {HTMLElement} holder
   * @param {(query?: Record<string, string>) => void} onChange
   *   Called for a new height, and with the inputs whenever the reader sets one.
   * @param {AbortSignal} signal
   */
  constructor(holder, onChange, signal) {
    this.#holder = holder;
    /** @param {MessageEvent} event */
    const hear = ({ source, data }) => {
      if (source !== this.frame.contentWindow) return;
      if (data?.message === "height") this.frame.height = data.value;
      onChange(data?.message === "inputs" ? data.value : undefined);
    };
    addEventListener("message", hear, { signal });
    this.frame.addEventListener("load", () => {
      this.frame.contentDocument?.addEventListener("keydown", passClickerOn, { capture: true });
    });
  }

  /** @type {(id: string, query: Record<string, string>) => void} */
  show(id, query) {
    this.frame.remove(); // To change its address in the page would add a step to the history.
    this.frame.src = urlOfPage(`embed/${id}/`) + searchOf(query);
    this.#loaded = new Promise((onload) => Object.assign(this.frame, { onload }));
    this.#holder.dataset.backdrop = query.background ? query.theme : "";
    this.#holder.append(this.frame);
  }

  /**
   * Paints the figure with its title and credit, once it has its answer.
   * @param {AbortSignal} signal
   * @returns {Promise<Blob>}
   */
  async picture(signal) {
    if (isOpenedAsFile) throw new Error(SERVE_ADVICE);
    this.#holder.scrollIntoView({ block: "nearest" }); // An embed that is out of view waits.
    const script = make("script", { src: urlOf(`${site.web}picture.js`) });
    const fetched = new Promise((end) => Object.assign(script, { onload: end, onerror: end }));
    this.#holder.append(script);
    await Promise.all([fetched, this.#loaded]);
    const paint = Reflect.get(globalThis, "tiletalkPaint");
    const figure = this.frame.contentDocument?.querySelector("[data-embedding]");
    if (!paint || !figure) throw new Error(UNREACHABLE);
    await waitWhile(figure, UNFINISHED, signal);
    return paint(figure.ownerDocument);
  }
}

/** Page Up and Page Down change the slide, even from inside the frame. @param {KeyboardEvent} event */
function passClickerOn(event) {
  if (!event.key.startsWith("Page") || dispatchEvent(new KeyboardEvent("keydown", event))) return;
  event.preventDefault();
}
