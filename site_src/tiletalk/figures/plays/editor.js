/** The two ways to change the board: typing at a square, and the dialog for a whole board. */

import { one, say } from "#lib/dom.js";
import { copyText } from "#lib/save.js";
import { linkOf } from "./link.js";

/** @typedef {import("./figure.js").Figure} Figure */

export class SquareEditor {
  /** @type {number | null} The square that typing changes. */
  cursor = null;
  #figure;
  #form;
  #board;
  /** @type {Promise<unknown>} Each edit starts from the board that the one before it left. */
  #edits = Promise.resolve();

  /**
   * @param {Figure} figure
   * @param {HTMLElement} root
   * @param {import("#drawing/board/board.js").BoardView} board
   */
  constructor(figure, root, board) {
    this.#figure = figure;
    this.#form = one(root, ".square-editor");
    this.#board = board;
    const input = one(this.#form, "[name=tiles]", HTMLInputElement);
    figure.on("submit", ".square-editor", () => {
      if (input.value.trim()) this.#put(this.#onwards(1), input.value);
      input.select();
    });
    figure.on("click", "[data-erase]", () => this.#put(this.#onwards(1), ""));
    figure.on("keydown", ".square", (cell, event) => {
      const { key, ctrlKey, metaKey, shiftKey } = event;
      const isLetter = [...key].length === 1;
      if (ctrlKey || metaKey || event.defaultPrevented) return;
      if (!isLetter && key !== "Backspace" && key !== "Delete") return;
      event.preventDefault();
      const hasCase = key.toLowerCase() !== key.toUpperCase();
      const asBlank = shiftKey && hasCase && root.querySelector("[data-has-blanks]");
      this.moveTo(board.squareOf(cell));
      const [here, next] = this.#onwards(isLetter ? 1 : -1);
      if (isLetter) this.#put([here], asBlank ? `?${key}` : key);
      const stays = key === "Delete" || (!isLetter && cell.querySelector(".tile:not(.over)"));
      const after = stays ? here : (next ?? here);
      if (!isLetter) this.#put([after], "");
      board.focus(after);
    });
  }

  /** @param {number | null} square */
  moveTo(square) {
    this.cursor = square;
    this.#form.hidden = square === null;
    if (square === null) return;
    one(this.#form, "[data-square-name]").textContent = this.#board.slice.nameOf(square);
  }

  /**
   * Returns the squares from the cursor to the edge, in the direction of typing or against it.
   * @param {1 | -1} way
   */
  #onwards(way) {
    const isDown = one(this.#form, "[name=way]", HTMLSelectElement).value === "down";
    const step = isDown ? [way, 0] : [0, way];
    return this.cursor === null ? [] : this.#board.slice.onwards(this.cursor, step);
  }

  /**
   * @param {number[]} squares
   * @param {string} text None erases.
   */
  #put(squares, text) {
    const { ask, change, complain, inputs } = this.#figure;
    async function edit() {
      const link = linkOf(inputs());
      const { board, heights } = await ask("plays.put", { link, squares, text });
      if (inputs().board !== link.board || inputs().game !== link.game) return;
      change({ board, heights, play: "" });
    }
    this.#edits = this.#edits.then(edit).catch(complain);
  }
}

/**
 * @param {Figure} figure
 * @param {HTMLDialogElement} dialog
 * @param {(text: string) => Promise<void>} use Rejects with what is wrong.
 */
export function offerBoardText(figure, dialog, use) {
  const area = one(dialog, "textarea", HTMLTextAreaElement);
  const problem = one(dialog, ".problem");
  const current = () => figure.ask("plays.written", { link: linkOf(figure.inputs()) });
  /** @param {Error} error */
  const complain = (error) => say(problem, error);
  figure.on("click", "[data-open-text]", async () => {
    say(problem);
    area.value = "";
    dialog.showModal();
    area.focus();
    const written = await current().catch(() => null); // The figure already says what is wrong.
    if (!written || area.value) return;
    area.value = written.text;
    area.setSelectionRange(0, area.value.length, "backward");
    area.scrollTop = 0;
  });
  figure.on("click", "[data-use]", () => use(area.value).then(() => dialog.close(), complain));
  figure.on("click", "[data-copy]", (button) => {
    current().then(({ json }) => copyText(button, json), complain);
  });
}
