/** CodeMirror, set up for a short Python program. Tab is left to move the focus. */

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** Pygments' class names, so that the editor has the colours of the listing that it replaces. */
const colours = language.HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.className], class: "nf" },
  { tag: tags.string, class: "s2" },
  { tag: tags.number, class: "mi" },
  { tag: tags.comment, class: "c1" },
]);

const theme = EditorView.theme({
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: 0, background: "var(--card)", color: "var(--muted)" },
  ".cm-activeLine": { background: "color-mix(in srgb, var(--orange) 9%, var(--card))" },
});

/**
 * A phone's keyboard may enter several lines at once. If the browser were left to insert them,
 * CodeMirror would read them back from the page, and lose a line break in what is scrolled away.
 */
const manyLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || !/.\n|\n./s.test(data)) return false;
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true });
    return true;
  },
});

const keys = [...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap];
const indenting = [pythonLanguage, language.indentUnit.of("    "), language.indentOnInput()];
const typing = [keymap.of(keys), indenting, manyLines, history()];
const look = [language.syntaxHighlighting(colours), theme, highlightActiveLine(), lineNumbers()];

export class Editor extends EditorView {
  /**
   * It opens at the end of the text, on the lines that made the output.
   * @param {HTMLElement} listing The editor takes its place and its label.
   * @param {string} doc
   * @param {() => void} onEdit
   */
  constructor(listing, doc, onEdit) {
    const label = `${listing.getAttribute("aria-label")}`;
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    const watched = EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit());
    super({ doc, extensions: [look, typing, named, watched] });
    listing.replaceWith(this.dom);
    // To scroll into view would move the page too.
    this.requestMeasure({ read() {}, write: () => this.scrollDOM.scrollTo(0, this.contentHeight) });
  }

  get text() {
    return this.state.doc.toString();
  }

  /** @param {string} insert Like any edit, this can be undone. */
  set text(insert) {
    const changes = { from: 0, to: this.state.doc.length, insert };
    this.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** @param {number} number The line is marked, and brought clear of the bars of a phone. */
  showLine(number) {
    const anchor = this.state.doc.line(number).from;
    const effects = EditorView.scrollIntoView(anchor, { yMargin: 100 });
    this.dispatch({ selection: { anchor }, effects });
  }
}
