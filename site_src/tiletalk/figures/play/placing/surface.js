/** The board with the play in the making drawn on it, and what choosing one of its squares does. */

import { BoardView } from "#drawing/board/board.js";
import { morph } from "#drawing/morph.js";
import { make, one, prefersStillness } from "#lib/dom.js";
import { chooseLetter } from "../dialogs/blank.js";
import { Changing } from "../game/changing.js";
import { tileOf } from "../panels/drawn.js";
import { ACROSS, DOWN } from "./cursor.js";

/** @type {Record<string, string>} */
const DIRECTIONS = { "0,1": "across", "1,0": "down", "0,-1": "backwards", "-1,0": "up" };
const ARRIVAL = { opacity: [0, 1], transform: ["translateY(-40%) scale(1.3)", "none"] };

export class Surface extends Changing {
  /** @type {number | null} What the play in the making would score. */
  score = null;
  /** @type {number | null} An earlier turn, shown in a review. */
  past = null;
  /** @type {number[]} The squares that have tiles. */
  filled = [];
  #redraw;
  #root;
  #game;
  #draft;
  #cursor;

  /**
   * @param {HTMLElement} root
   * @param {import("../game/game.js").Game} game
   * @param {import("./draft.js").Draft} draft
   * @param {import("./cursor.js").Cursor} cursor
   */
  constructor(root, game, draft, cursor) {
    super();
    this.#root = root;
    this.#game = game;
    this.#draft = draft;
    this.#cursor = cursor;
    this.element = one(root, "[data-board]");
    this.board = new BoardView(this.element, {
      onChoose: (square, event) => this.#choose(square, event),
      onSlice: () => this.#onSlice(),
    });
    this.#redraw = game.latest("play.board", (drawn) => this.#show(drawn), reportError);
    draft.watch(() => this.draw());
    cursor.watch(() => this.draw());
    game.watch((view, cause) => {
      const isUndisturbed = cause === "answered" && (draft.tiles.length || cursor.isActive);
      this.past = null;
      if (!isUndisturbed) cursor.clear();
      const { slice } = this.board;
      const isInView = isUndisturbed || view.last.every((square) => slice.place(square));
      if (slice.cut && cause !== "opened" && isInView) return this.reveal([]);
      const arrivals = view.last.filter((square) => !this.filled.includes(square));
      this.#redraw(null);
      this.#show(view.board);
      if (cause === "answered") this.#dropIn(arrivals);
    });
  }

  /** The square that has the focus, or would get it from the Tab key. */
  get focused() {
    const { slice, focused } = this.board;
    return focused ?? slice.square(slice.rows.length >> 1, slice.columns.length >> 1);
  }

  /** Lays the play in the making, and the cursor, over what Python drew. */
  draw() {
    const placed = new Map(this.#draft.tiles.map((tile) => [tile.square, tile]));
    const end = Math.max(...placed.keys());
    const { slice } = this.board;
    const squares = slice.rows.flatMap((_, row) => slice.onwards(slice.square(row, 0), ACROSS));
    const overlays = new Map(squares.map((at) => [at, this.#overlay(at, placed.get(at), end)]));
    for (const [at, { classes }] of overlays) if (!classes.length) overlays.delete(at);
    this.board.overlay(overlays);
    this.changed();
  }

  /**
   * Draws a cube again, turned if need be to show these squares.
   * @param {number[]} reveal
   */
  reveal(reveal) {
    const { cut } = this.board.slice;
    if (cut) this.#redraw({ cut, reveal, turn: this.past });
  }

  /** @param {number | null} turn Shown with its best play. Null is the board as it is now. */
  revisit(turn) {
    this.past = turn;
    this.#redraw({ cut: null, reveal: [], turn });
  }

  /**
   * Puts a tile on a square that accepts it. A blank first asks for its letter.
   * @param {import("./draft.js").Slot} slot
   * @param {number} square
   */
  async drop(slot, square) {
    const face = slot.face || (await chooseLetter(this.#root, this.#game.view?.letters ?? []));
    if (face && this.#draft.accepts(slot, square)) this.#draft.put(slot, square, face);
    else this.#draft.hold(null);
    this.takeFocus(square);
  }

  /**
   * Brings the focus from the rack, where Enter would fetch a tile home, to where it plays.
   * @param {number | null} square
   */
  takeFocus(square) {
    this.board.cellOf(square ?? this.focused)?.focus({ preventScroll: true });
  }

  /** @param {import("#types").DrawnBoard} drawn */
  #show({ html, filled }) {
    this.filled = filled;
    morph(this.element, html);
    this.board.refresh();
    this.draw();
  }

  /**
   * @param {number} square
   * @param {import("#types").Tile | undefined} placed
   * @param {number} end The square where the play's score goes.
   */
  #overlay(square, placed, end) {
    const { held } = this.#draft;
    const { square: aimed, step, lit } = this.#cursor;
    const [here, there] = [square, aimed].map((at) => at !== null && this.board.slice.place(at));
    const onRow = here && there && lit.row && here.row === there.row;
    const onColumn = here && there && lit.column && here.column === there.column;
    const direction = square === aimed && step ? DIRECTIONS[`${step}`] : "";
    const classes = {
      placed,
      lit: !step && (onRow || onColumn),
      writing: direction,
      [direction]: direction,
      held: held?.square === square,
      refused: held && !this.#draft.accepts(held, square),
    };
    const showsScore = square === end && this.score !== null;
    return {
      classes: Object.keys(classes).filter((name) => classes[name]),
      tile: placed && tileOf(this.#root, placed),
      content: showsScore
        ? make("span", { class: "score-tag", "data-text": `${this.score}` })
        : undefined,
      label: [
        placed && "being placed",
        classes.refused ? "will not take this tile" : direction && `typing ${direction}`,
      ]
        .filter(Boolean)
        .join(", "),
    };
  }

  /**
   * @param {number} square
   * @param {Event} event
   */
  #choose(square, event) {
    const [draft, cursor] = [this.#draft, this.#cursor];
    const [held, lying] = [draft.held, draft.at(square)];
    const turns = cursor.square === square && cursor.step === ACROSS;
    cursor.clear();
    if (lying && lying === held) draft.put(lying, null);
    else if (lying) draft.hold(lying);
    else if (held) draft.accepts(held, square) && this.drop(held, square);
    else if (
      draft.slots.length &&
      !(event instanceof PointerEvent && event.pointerType === "touch")
    ) {
      cursor.write(square, turns ? DOWN : ACROSS);
    }
  }

  #onSlice() {
    if (this.#cursor.isActive) this.#cursor.aim(this.focused, { row: true, column: true });
    this.reveal([]);
  }

  /** @param {number[]} squares */
  #dropIn(squares) {
    for (const [index, square] of prefersStillness() ? [] : squares.entries()) {
      const timing = { duration: 220, delay: 70 * index, easing: "ease-out" };
      const tile = this.board.cellOf(square)?.querySelector(".tile");
      tile?.animate(ARRIVAL, { ...timing, fill: "backwards" });
    }
  }
}
