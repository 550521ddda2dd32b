/** Draws one flat slice of any game's board, from the records of `bridge/board.py`. */

import { make } from "../lib/dom.js";
import { ARROWS, isShortcut } from "../lib/keys.js";
import { clamp } from "../lib/numbers.js";
import { COORDINATES, Slice } from "./slice.js";
import { SlicePicker } from "./slice-picker.js";
import { describeTile, drawTile } from "./tile.js";

/**
 * @typedef {import("./tile.js").Tile} Tile
 *
 * @typedef {object} Layout
 * @property {string} title
 * @property {string[][]} names Of the layers (in a cube), the rows and the columns.
 * @property {string} symbols One for each square.
 * @property {Record<string, {premium: string, label: string, name: string}>} kinds By symbol.
 * @property {string} direction
 *
 * @typedef {object} Decoration What a caller adds to a square.
 * @property {string[]} [classes]
 * @property {Node} [content]
 * @property {string} [label] Says the same to a screen reader.
 *
 * @typedef {object} Scene
 * @property {Layout} layout
 * @property {Tile[]} tiles
 * @property {number[]} [last] The squares of the last play.
 * @property {Tile[]} [placed] Tiles that the player is putting down.
 * @property {Tile[]} [previewed] Tiles that could be put down.
 * @property {(square: number) => Decoration | null | undefined} [decorate]
 *
 * @typedef {object} Listeners
 * @property {(square: number, event: Event) => void} [onChoose] By a click, Enter or Space.
 * @property {(square: number) => void} [onFocus]
 * @property {() => void} [onSlice] When the reader turns to another slice of a cube.
 */

/** @type {Record<string, [number, number]>} */
const MOVES = { ...ARROWS, Home: [0, -Infinity], End: [0, Infinity] };
/** @type {Record<string, number>} */
const LAYER_MOVES = { PageUp: -1, PageDown: 1 };
const MARKS = { last: "last play", placed: "being placed", previewed: "preview" };

export class BoardView {
  /** What is in view. Its methods also name squares and give their coordinates. */
  slice = new Slice([[], []]);
  #element;
  #listeners;
  #grid = make("div", { role: "grid" });
  #picker = new SlicePicker(
    (fixed) => this.#turnPlane(fixed),
    (at) => this.#turnTo(this.slice.fixed, at),
  );
  /** @type {Scene | null} */
  #scene = null;
  /** @type {HTMLElement[][]} Row 0 and column 0 hold the headings. Drawing keeps these elements. */
  #cells = [];
  /** The grid's one tab stop, as a place in `#cells`. */
  #stop = { row: 1, column: 1 };

  /**
   * @param {HTMLElement} element The first `draw` replaces what it holds.
   * @param {Listeners} [listeners]
   */
  constructor(element, listeners = {}) {
    this.#element = element;
    this.#listeners = listeners;
    element.classList.add("board");
    element.dataset.interactive = "";
    this.#grid.addEventListener("click", (event) => this.#choose(event));
    this.#grid.addEventListener("focusin", ({ target }) => this.#noteFocus(target));
    this.#grid.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { names } = scene.layout;
    this.#scene = scene;
    if (`${names}` !== `${this.slice.names}`) this.slice = new Slice(names);
    this.#paint();
  }

  /**
   * Turns a cube to the slice that shows the most of these squares.
   * @param {number[]} squares
   */
  reveal(squares) {
    const filled = this.#scene?.tiles.map((tile) => tile.square) ?? [];
    const slice = this.slice.showing(squares, filled);
    if (slice === this.slice) return;
    this.slice = slice;
    this.#paint();
  }

  /** @param {number} square */
  focus(square) {
    this.reveal([square]);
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
   * Returns the square under a point of the viewport, whatever is drawn over it.
   * @param {number} x
   * @param {number} y
   */
  squareAt(x, y) {
    const cell = document.elementsFromPoint(x, y).find((found) => found.matches(".square"));
    return cell && this.#grid.contains(cell) ? squareOf(cell) : null;
  }

  #paint() {
    if (!this.#scene) return;
    const { layout, tiles, last = [], placed = [], previewed = [], decorate } = this.#scene;
    const { slice } = this;
    this.#fitCells();
    this.#paintHeadings();
    const where = `, ${COORDINATES[slice.fixed]} ${slice.names[slice.fixed][slice.at]}`;
    this.#grid.ariaLabel = `${layout.title} board${slice.isOfCube ? where : ""}`;
    // Setting `dir`, even to what it is, has the browser restyle every square.
    if (this.#grid.dir !== layout.direction) this.#grid.dir = layout.direction;
    /** @type {Map<number, {tile: Tile, mark?: keyof typeof MARKS}>} */
    const tops = new Map();
    for (const tile of tiles) {
      tops.set(tile.square, { tile, mark: last.includes(tile.square) ? "last" : undefined });
    }
    for (const tile of previewed) tops.set(tile.square, { tile, mark: "previewed" });
    for (const tile of placed) tops.set(tile.square, { tile, mark: "placed" });
    for (const row of slice.rows.keys()) {
      for (const column of slice.columns.keys()) {
        const square = slice.square(row, column);
        const cell = this.#cells[row + 1][column + 1];
        const kind = layout.kinds[layout.symbols[square]];
        const { tile, mark } = tops.get(square) ?? {};
        const { classes = [], content, label } = decorate?.(square) ?? {};
        const said = [tile ? describeTile(tile) : kind.name, mark && MARKS[mark], label];
        const ariaLabel = [slice.nameOf(square), ...said].filter(Boolean).join(", ");
        const className = ["square", mark ?? "", ...classes].join(" ");
        // A label says all that a square shows, and most stay the same from one key to the next.
        const isSame = cell.ariaLabel === ariaLabel && cell.className === className;
        if (isSame && !content && cell.childNodes.length === 1) continue;
        Object.assign(cell, { ariaLabel, className });
        Object.assign(cell.dataset, { square, premium: kind.premium });
        const face = tile
          ? drawTile(tile)
          : make("span", { class: "premium", "data-text": kind.label });
        cell.replaceChildren(face, ...(content ? [content] : []));
      }
    }
    this.#picker.show(slice, [...tops.keys()]);
  }

  #fitCells() {
    const [rows, columns] = [this.slice.rows.length, this.slice.columns.length];
    if (this.#cells.length === rows + 1 && this.#cells[0].length === columns + 1) return;
    this.#cells = Array.from({ length: rows + 1 }, (_, row) =>
      Array.from({ length: columns + 1 }, (_, column) => {
        const role = !row ? "columnheader" : column ? "gridcell" : "rowheader";
        return make("div", { role, tabindex: -1 });
      }),
    );
    this.#stop = { row: 1 + (rows >> 1), column: 1 + (columns >> 1) };
    this.#cells[this.#stop.row][this.#stop.column].tabIndex = 0;
    this.#grid.replaceChildren(...this.#cells.map((row) => make("div", { role: "row" }, ...row)));
    this.#element.style.setProperty("--columns", `${columns}`);
    this.#element.replaceChildren(this.#grid, this.#picker.element);
  }

  #paintHeadings() {
    const { rows, columns, down, across, isOfCube } = this.slice;
    const [[corner, ...top], ...others] = this.#cells;
    /** @type {(cell: HTMLElement, name: string, coordinate: number) => void} */
    const head = (cell, name, coordinate) => {
      cell.textContent = name;
      cell.title = isOfCube ? `Show ${COORDINATES[coordinate].toLowerCase()} ${name}` : "";
    };
    for (const [column, cell] of top.entries()) head(cell, columns[column], across);
    for (const [row, [cell]] of others.entries()) head(cell, rows[row], down);
    const hidden = make("span", { class: "for-screen-readers" }, isOfCube ? "Next plane" : "Row");
    corner.replaceChildren(hidden);
    corner.title = isOfCube ? "Turn to the next plane" : "";
    this.#element.classList.toggle("cube", isOfCube);
  }

  /** @param {EventTarget | null} target */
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
    const { row, column } = place;
    const cell = this.#cells[row][column];
    this.#cells[this.#stop.row][this.#stop.column].tabIndex = -1;
    cell.tabIndex = 0;
    this.#stop = place;
    if (row && column) this.#listeners.onFocus?.(squareOf(cell));
  }

  /** @param {Event} event */
  #choose(event) {
    const place = this.#placeOf(event.target);
    if (!place) return;
    const { row, column } = place;
    const { fixed, down, across, isOfCube } = this.slice;
    if (row && column) this.#listeners.onChoose?.(squareOf(this.#cells[row][column]), event);
    else if (!isOfCube) return;
    else if (row) this.#turnTo(down, row - 1);
    else if (column) this.#turnTo(across, column - 1);
    else this.#turnPlane((fixed + 1) % COORDINATES.length);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.defaultPrevented || isShortcut(event)) return;
    const { key } = event;
    const { fixed, at, names, isOfCube } = this.slice;
    if (key === "Enter" || key === " ") {
      this.#choose(event);
    } else if (key in LAYER_MOVES && isOfCube) {
      this.#turnTo(fixed, clamp(at + LAYER_MOVES[key], 0, names[fixed].length - 1));
    } else if (key in MOVES) {
      const [down, across] = MOVES[key];
      const way = this.#grid.dir === "rtl" && key.startsWith("Arrow") ? -1 : 1;
      const first = isOfCube && key !== "Home" ? 0 : 1; // Only a cube's headings do anything.
      const row = this.#cells[clamp(this.#stop.row + down, first, this.#cells.length - 1)];
      row[clamp(this.#stop.column + across * way, first, row.length - 1)].focus();
    } else return;
    event.preventDefault();
  }

  /**
   * Turns about the square that last had the focus, so that it stays in view.
   * @param {number} fixed
   */
  #turnPlane(fixed) {
    const { row, column } = this.#stop;
    const pivot = row && column ? this.slice.square(row - 1, column - 1) : null;
    this.#turnTo(fixed, pivot === null ? undefined : this.slice.coordinates(pivot)[fixed]);
  }

  /**
   * @param {number} fixed
   * @param {number} [at]
   */
  #turnTo(fixed, at) {
    this.slice = new Slice(this.slice.names, fixed, at);
    this.#paint();
    this.#listeners.onSlice?.();
  }
}

/** @param {Element} cell */
export const squareOf = (cell) => Number(cell.getAttribute("data-square"));
