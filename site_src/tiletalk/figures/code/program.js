/** One program on the page: its editor, its edit as kept on the device, and its latest result. */

import { prepareGlide } from "#drawing/graph/glide.js";
import { morph } from "#drawing/morph.js";
import { all, one, say } from "#lib/dom.js";
import { read, readObject, remove, write } from "#lib/storage.js";
import { Editor } from "./editor.js";

/** An edit is stored under `code:NAME`, as the JSON of `{version, source}`. */
const VERSION = 1;
const UNREAD = "This page cannot read the edit that is kept here. A new edit will replace it.";
const UNKEPT = "This browser will not keep your edit. Copy it before you close or reload the page.";

/**
 * @param {HTMLElement} element
 * @param {() => void} onEdit
 */
export function mountProgram(element, onEdit) {
  const [listing, result] = [one(element, "[data-source] pre"), one(element, "[data-result]")];
  const [status, notice] = [one(element, "[data-status]"), one(element, "[data-notice]")];
  const [key, original] = [`code:${element.dataset.program}`, listing.textContent];
  const firstResult = { html: result.innerHTML, line: null };
  const { version, source } = readObject(key);
  const isKept = version === VERSION && typeof source === "string";
  /** @type {string | null} The code that gave the result on screen, if a run has ended. */
  let answered = original;
  /** The edit that Reset has just put away. */
  let discarded = "";

  const editor = new Editor(listing, isKept ? source : original, () => {
    const [isEdited, source] = [editor.text !== original, editor.text];
    const stored = JSON.stringify({ version: VERSION, source });
    if (!isEdited) remove(key);
    say(notice, isEdited && !write({ [key]: stored }) ? UNKEPT : "");
    discarded = "";
    sayIfCurrent();
    onEdit();
  });

  function sayIfCurrent() {
    const isStale = answered !== editor.text;
    if (answered !== null)
      say(status, isStale ? "Output from before your change. Press Run." : "Output");
  }

  /**
   * @param {string} source
   * @param {import("#types").Result | string} end Text says why the code was stopped.
   */
  function show(source, end) {
    if (typeof end === "string") {
      result.querySelector(".graph-view")?.remove();
      return say(status, end);
    }
    const glides = all(result, ".frame").map(prepareGlide);
    morph(result, end.html);
    for (const glide of result.querySelector(".frame") ? glides : []) glide();
    answered = source;
    sayIfCurrent();
    if (end.line && source === editor.text) editor.showLine(end.line);
  }

  say(notice, !isKept && read(key) !== null ? UNREAD : "");
  sayIfCurrent();
  one(element, "[data-change]").hidden = false;
  return {
    id: element.id,
    editor,
    show,
    canReset: () => editor.text !== original,
    canUndoReset: () => Boolean(discarded),
    /** Goes back to the original, or from there to the edit that this last put away. */
    reset() {
      const { text } = editor;
      editor.text = discarded || original;
      if (editor.text !== original) return;
      discarded = text;
      show(original, firstResult);
    },
    makeTheChange() {
      const [old, wanted] = all(element, ".try code").map((code) => code.textContent);
      const line = editor.text.split("\n").findIndex((text) => text.includes(old)) + 1;
      if (!line) return say(notice, "Your code no longer has that text. Reset brings it back.");
      editor.text = editor.text.replace(old, wanted);
      editor.showLine(line);
    },
    /** Clears the way for a run. The graph stays, so that the next can glide from it. */
    begin() {
      answered = null;
      result.querySelector(".remark")?.remove();
      one(result, "[data-output]").replaceChildren();
      say(status, "Getting ready…");
      one(element, ".outcome").scrollIntoView({ block: "nearest" });
    },
    /** @param {string} text Empty when the code begins. */
    print: (text) => (text ? one(result, "[data-output]").append(text) : say(status, "Running…")),
  };
}
