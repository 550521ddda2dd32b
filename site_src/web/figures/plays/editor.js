/** The two ways to change the board: typing at a square, and the dialog for a whole board. */

import { squareOf } from "../../board/board.js";
import { one, say } from "../../lib/dom.js";
import { copyText } from "../../lib/save.js";

export class SquareEditor {
  /** @type {number | null} The square that typing changes. */
  cursor = null;
  /** Whether Shift makes a letter a blank. */
  hasBlanks = true;
  #form;
  #board;
  #way;

  /**
   * @param {HTMLElement} form
   * @param {HTMLElement} boardElement
   * @param {import("../../board/board.js").BoardView} board
   * @param {(squares: number[], text: string) => void} put Empty text erases.
   */
  constructor(form, boardElement, board, put) {
    this.#form = form;
    this.#board = board;
    this.#way = one(form, "[name=way]", HTMLSelectElement);
    const input = one(form, "[name=tiles]", HTMLInputElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (input.value.trim()) put(this.#onwards(1), input.value);
      input.select();
    });
    one(form, "[data-erase]").addEventListener("click", () => put(this.#onwards(1), ""));
    boardElement.addEventListener("keydown", (event) => {
      const { key, target, ctrlKey, metaKey, shiftKey } = event;
      const onSquare = target instanceof Element && target.matches(".square");
      if (!onSquare || ctrlKey || metaKey || event.defaultPrevented) return;
      const isLetter = [...key].length === 1;
      if (!isLetter && key !== "Backspace" && key !== "Delete") return;
      event.preventDefault();
      const asBlank = this.hasBlanks && shiftKey && key.toLowerCase() !== key.toUpperCase();
      this.moveTo(squareOf(target));
      const [here, next] = this.#onwards(isLetter ? 1 : -1);
      if (isLetter) put([here], asBlank ? `?${key}` : key);
      const stays = key === "Delete" || (!isLetter && target.querySelector(".tile"));
      const after = stays ? here : (next ?? here);
      if (!isLetter) put([after], "");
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
    const { slice } = this.#board;
    const place = this.cursor === null ? null : slice.place(this.cursor);
    if (!place) return [];
    const isDown = this.#way.value === "down";
    const line = isDown
      ? slice.rows.map((_, row) => slice.square(row, place.column))
      : slice.columns.map((_, column) => slice.square(place.row, column));
    const at = isDown ? place.row : place.column;
    return way > 0 ? line.slice(at) : line.slice(0, at + 1).reverse();
  }
}

/**
 * @param {HTMLElement} figure
 * @param {() => Promise<{text: string, json: string}>} current
 * @param {(text: string) => Promise<void>} use Rejects with what is wrong.
 */
export function offerBoardText(figure, current, use) {
  const dialog = one(figure, "dialog", HTMLDialogElement);
  const area = one(dialog, "textarea", HTMLTextAreaElement);
  const [problem, copy] = [one(dialog, ".problem"), one(dialog, "[data-copy]")];
  /** @param {Error} error */
  const complain = (error) => say(problem, error);
  one(figure, "[data-open-text]").addEventListener("click", async () => {
    say(problem);
    area.value = "";
    dialog.showModal();
    area.focus();
    const written = await current().catch(() => null); // The slide already says what is wrong.
    if (!written || area.value) return;
    area.value = written.text;
    area.setSelectionRange(0, area.value.length, "backward");
    area.scrollTop = 0;
  });
  one(dialog, "[data-use]").addEventListener("click", () => {
    use(area.value).then(() => dialog.close(), complain);
  });
  copy.addEventListener("click", () => {
    current().then(({ json }) => copyText(copy, json), complain);
  });
}
