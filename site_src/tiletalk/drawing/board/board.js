/** Focus, keys and the pointer for a board that `board.html` drew. See `__init__.py`. */

import { all, one } from "#lib/dom.js";
import { ARROWS, isShortcut } from "#lib/keys.js";
import { clamp } from "#lib/numbers.js";
import { Slice } from "./slice.js";

/**
 * @typedef {object} Overlay What a script lays on a square.
 * @property {string[]} [classes] `placed` styles a tile that the player is putting down.
 * @property {HTMLElement} [tile] A copy of it covers the square, and is named in its label.
 * @property {Element} [content] A copy of it is added.
 * @property {string} [label] Says to a screen reader what the rest shows.
 *
 * @typedef {object} Listeners
 * @property {(square: number, event: Event) => void} [onChoose] By a click, Enter or Space.
 * @property {() => void} [onSlice] The cube has turned, and must be drawn again.
 */

/** @type {Record<string, [number, number]>} */
const MOVES = { ...ARROWS, Home: [0, -Infinity], End: [0, Infinity] };
/** @type {Record<string, number>} */
const LAYER_MOVES = { PageUp: -1, PageDown: 1 };

export class BoardView {
  /** What is in view, or is about to be. Its methods name squares and give their coordinates. */
  slice = new Slice([[], []]);
  #holder;
  #listeners;
  /** @type {HTMLElement[][]} Row 0 and column 0 hold the headings. */
  #cells = [];
  /** The grid's one tab stop, as a place in `#cells`. */
  #stop = { row: 1, column: 1 };
  /** @type {Map<number, Overlay>} */
  #overlays = new Map();
  /** @type {(() => void)[]} Each takes an overlay off. */
  #undo = [];

  /**
   * @param {HTMLElement} holder
   * @param {Listeners} [listeners]
   */
  constructor(holder, listeners = {}) {
    this.#holder = holder;
    this.#listeners = listeners;
    holder.dataset.interactive = "";
    holder.addEventListener("click", (event) => this.#choose(event));
    holder.addEventListener("focusin", ({ target }) => this.#noteFocus(target));
    holder.addEventListener("keydown", (event) => this.#press(event));
    holder.addEventListener("change", ({ target }) => this.#pick(target));
    this.refresh();
  }

  /** The square that has the focus, or would get it from the Tab key. Null for a heading. */
  get focused() {
    return this.squareOf(this.#cells[this.#stop.row][this.#stop.column]);
  }

  /** Takes up a new drawing, which has wiped the overlays off. */
  refresh() {
    const { names = "", cut = "" } = one(this.#holder, ".board").dataset;
    const before = `${this.slice.names}`;
    this.slice = new Slice(JSON.parse(names), JSON.parse(cut));
    this.#cells = all(this.#holder, "[role=row]").map((row) => all(row, ":scope > *"));
    if (`${this.slice.names}` !== before) {
      const { rows, columns } = this.slice;
      this.#stop = { row: 1 + (rows.length >> 1), column: 1 + (columns.length >> 1) };
    }
    this.#cells[this.#stop.row][this.#stop.column].tabIndex = 0;
    this.#undo = [];
    this.overlay(this.#overlays);
  }

  /**
   * Lays these on their squares, in place of the last.
   * @param {Map<number, Overlay>} overlays
   */
  overlay(overlays) {
    for (const undo of this.#undo.splice(0)) undo();
    this.#overlays = overlays;
    for (const [square, { classes = [], tile, content, label }] of overlays) {
      const cell = this.cellOf(square);
      if (!cell) continue;
      const { className, ariaLabel } = cell;
      const cover = /** @type {HTMLElement | undefined} */ (tile?.cloneNode(true));
      const added = [cover, content?.cloneNode(true)].filter((node) => node !== undefined);
      const said = tile ? [this.slice.nameOf(square), tile.dataset.label] : [ariaLabel];
      cover?.classList.add("over");
      cell.append(...added);
      cell.classList.add(...classes);
      cell.ariaLabel = [...said, label].filter(Boolean).join(", ");
      this.#undo.push(() => {
        for (const node of added) cell.removeChild(node);
        Object.assign(cell, { className, ariaLabel });
      });
    }
  }

  /**
   * Gives a square the focus. A cube turns to its slice, in the same plane.
   * @param {number} square
   */
  focus(square) {
    const { fixed } = this.slice;
    if (!this.slice.place(square)) this.turnTo(fixed, this.slice.coordinates(square)[fixed]);
    this.cellOf(square)?.focus();
  }

  /**
   * Returns a square's element, if it is in view.
   * @param {number} square
   */
  cellOf(square) {
    const place = this.slice.place(square);
    return (place && this.#cells[place.row + 1]?.[place.column + 1]) ?? null;
  }

  /**
   * Returns the square that an element is, or is inside.
   * @param {EventTarget | null | undefined} target
   */
  squareOf(target) {
    const { row, column } = this.#placeOf(target) ?? {};
    return row && column ? this.slice.square(row - 1, column - 1) : null;
  }

  /**
   * Returns the square under a point of the viewport, whatever is drawn over it.
   * @param {number} x
   * @param {number} y
   */
  squareAt(x, y) {
    const under = this.#holder.ownerDocument.elementsFromPoint(x, y);
    return this.squareOf(under.find((found) => found.matches(".square")));
  }

  /**
   * Turns a cube. Without `at`, it turns about the focused square, so that this stays in view.
   * @param {number} fixed
   * @param {number} [at]
   */
  turnTo(fixed, at) {
    const { slice, focused } = this;
    at ??= focused === null ? slice.names[fixed].length >> 1 : slice.coordinates(focused)[fixed];
    this.slice = new Slice(slice.names, [fixed, at]);
    this.#listeners.onSlice?.();
  }

  /** @param {EventTarget | null | undefined} target */
  #placeOf(target) {
    /** @param {HTMLElement} cell */
    const holds = (cell) => target instanceof Node && cell.contains(target);
    const row = this.#cells.findIndex((cells) => cells.some(holds));
    return row < 0 ? null : { row, column: this.#cells[row].findIndex(holds) };
  }

  /** @param {EventTarget | null} target */
  #noteFocus(target) {
    const place = this.#placeOf(target);
    if (!place) return;
    this.#cells[this.#stop.row][this.#stop.column].tabIndex = -1;
    this.#cells[place.row][place.column].tabIndex = 0;
    this.#stop = place;
  }

  /** @param {EventTarget | null} menu */
  #pick(menu) {
    if (!(menu instanceof HTMLSelectElement && menu.closest(".slice-picker"))) return;
    if ("plane" in menu.dataset) this.turnTo(menu.selectedIndex);
    else this.turnTo(this.slice.fixed, menu.selectedIndex);
  }

  /** @param {Event} event */
  #choose(event) {
    const [place, square] = [this.#placeOf(event.target), this.squareOf(event.target)];
    const { fixed, down, across, names, cut } = this.slice;
    if (square !== null) this.#listeners.onChoose?.(square, event);
    else if (!place || !cut) return;
    else if (place.row) this.turnTo(down, place.row - 1);
    else if (place.column) this.turnTo(across, place.column - 1);
    else this.turnTo((fixed + 1) % names.length);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.defaultPrevented || isShortcut(event) || !this.#placeOf(event.target)) return;
    const { key } = event;
    const { fixed, at, names, cut } = this.slice;
    if (key === "Enter" || key === " ") {
      this.#choose(event);
    } else if (key in LAYER_MOVES && cut) {
      this.turnTo(fixed, clamp(at + LAYER_MOVES[key], 0, names[fixed].length - 1));
    } else if (key in MOVES) {
      const [down, across] = MOVES[key];
      const way = one(this.#holder, "[role=grid]").dir === "rtl" && key in ARROWS ? -1 : 1;
      const first = cut && key !== "Home" ? 0 : 1; // Only a cube's headings do anything.
      const row = this.#cells[clamp(this.#stop.row + down, first, this.#cells.length - 1)];
      row[clamp(this.#stop.column + across * way, first, row.length - 1)].focus();
    } else return;
    event.preventDefault();
  }
}
