/** One program on the page: its editor, its edit as kept on the device, and its latest result. */

import { prepareGlide } from "#drawing/graph/glide.js";
import { morph } from "#drawing/morph.js";
import { all, one } from "#lib/dom.js";
import { read, readObject, remove, write } from "#lib/storage.js";
import { Editor } from "./editor.js";

/** An edit is stored under `code:NAME`, as the JSON of `{version, source}`. */
const VERSION = 1;

export class Program {
  /** The edit that Reset has just put away. */
  discarded = "";
  #key;
  #original;
  #firstResult;
  /** @type {string | null} The code that gave the result on screen, or null while a run is on. */
  #answered;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onEdit
   */
  constructor(element, onEdit) {
    const listing = one(element, "[data-source]");
    this.element = element;
    this.#key = `code:${element.dataset.program}`;
    this.#answered = this.#original = one(listing, "pre").textContent ?? "";
    this.#firstResult = one(element, "[data-result]").innerHTML;
    const label = `The code of the ${element.dataset.label}`;
    this.editor = new Editor(listing, this.#kept() ?? this.#original, label, () => {
      this.discarded = "";
      this.#keep();
      this.#sayIfCurrent();
      onEdit();
    });
    this.#sayIfCurrent();
    one(element, "[data-change]").hidden = false;
  }

  get isEdited() {
    return this.editor.text !== this.#original;
  }

  /** Goes back to the original, or from there to the edit that this last put away. */
  reset() {
    const { text } = this.editor;
    this.editor.text = this.discarded || this.#original;
    if (this.isEdited) return;
    this.discarded = text;
    this.show(this.#original, { html: this.#firstResult, line: null });
  }

  makeTheChange() {
    const [old, wanted] = all(this.element, ".try code").map((code) => code.textContent ?? "");
    if (!this.editor.replace(old, wanted)) this.#say("notice", "gone");
  }

  /** Clears the way for a run. The graph stays, so that the next can glide from it. */
  begin() {
    this.#answered = null;
    this.editor.mark(null);
    this.element.querySelector(".fault, .no-picture")?.remove();
    one(this.element, "[data-output]").replaceChildren();
    this.#say("status", "starting");
  }

  /** @param {string} text */
  print(text) {
    if (text) one(this.element, "[data-output]").append(text);
    else this.#say("status", "running");
  }

  /**
   * @param {string} source
   * @param {import("#types").Result | import("./runner.js").Halt} end
   */
  show(source, end) {
    const result = one(this.element, "[data-result]");
    if (typeof end === "string") {
      result.querySelector(".graph-view")?.remove();
      return this.#say("status", end);
    }
    const glides = all(result, ".frame").map(prepareGlide);
    morph(result, end.html);
    for (const glide of result.querySelector(".frame") ? glides : []) glide();
    this.#answered = source;
    this.#sayIfCurrent();
    if (source === this.editor.text) this.editor.mark(end.line);
  }

  #kept() {
    const { version, source } = readObject(this.#key);
    if (version === VERSION && typeof source === "string") return source;
    if (read(this.#key) !== null) this.#say("notice", "unread");
    return null;
  }

  #keep() {
    const stored = JSON.stringify({ version: VERSION, source: this.editor.text });
    if (!this.isEdited) remove(this.#key);
    this.#say("notice", !this.isEdited || write({ [this.#key]: stored }) ? "" : "unkept");
  }

  #sayIfCurrent() {
    if (this.#answered === null) return;
    this.#say("status", this.#answered === this.editor.text ? "current" : "edited");
  }

  /**
   * Shows one of the sentences that `figure.html` has in a place.
   * @param {"status" | "notice"} place
   * @param {string} when
   */
  #say(place, when) {
    for (const sentence of all(this.element, `[data-${place}] [data-when]`)) {
      sentence.hidden = sentence.dataset.when !== when;
    }
  }
}
