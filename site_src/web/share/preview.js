/** The real embed, in a frame of the dialog. */

import { make, one } from "#lib/dom.js";
import { isOpenedAsFile, SERVE_ADVICE, site, urlOf, urlOfPage } from "#lib/site.js";
import { answered, isUnfinished } from "./answers.js";
import { UNREACHABLE } from "./fetching.js";
import { searchOf } from "./snippets.js";

/** Until the embed has said what it needs. */
const USUAL_HEIGHT = 600;

export class Preview {
  height = USUAL_HEIGHT;
  #holder;
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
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
      if (!this.#frame || source !== this.#frame.contentWindow) return;
      if (data?.message === "inputs") onChange(data.value);
      if (data?.message !== "height") return;
      this.height = data.value;
      this.#frame.height = `${this.height}`;
      onChange();
    };
    addEventListener("message", hear, { signal });
  }

  /**
   * Each address gets a new frame, since to move an old one would add a step to the history.
   * @param {string} id
   * @param {Record<string, string>} query
   */
  show(id, query) {
    const src = urlOfPage(`embed/${id}/`) + searchOf(query);
    const frame = make("iframe", { src, title: "Preview of the embed", height: this.height });
    this.#holder.dataset.backdrop = query.background ? query.theme : "";
    this.#loaded = new Promise((onload) => Object.assign(frame, { onload }));
    this.#frame = frame;
    this.#holder.replaceChildren(frame);
  }

  /**
   * Paints the figure with its title and credit, once it has its answer.
   * @param {AbortSignal} signal
   * @returns {Promise<Blob>}
   */
  async picture(signal) {
    if (isOpenedAsFile) throw new Error(SERVE_ADVICE);
    this.#holder.scrollIntoView({ block: "nearest" }); // An embed that is out of view waits.
    const [paint] = await Promise.all([loadPainter(), this.#loaded]);
    const page = this.#frame?.contentDocument;
    const figure = page?.querySelector("[data-embedding]");
    if (!page || !figure) throw new Error(UNREACHABLE);
    await answered(figure, signal, isUnfinished);
    return paint(page);
  }
}

/** @returns {Promise<(page: Document) => Promise<Blob>>} */
async function loadPainter() {
  if (!("tiletalkPaint" in globalThis)) {
    const script = make("script", { src: urlOf(`${site.web}picture.js`) });
    await new Promise((onload, fail) => {
      Object.assign(script, { onload, onerror: () => fail(new Error(UNREACHABLE)) });
      one(document, "head").append(script);
    }).finally(() => script.remove());
  }
  return Reflect.get(globalThis, "tiletalkPaint");
}
