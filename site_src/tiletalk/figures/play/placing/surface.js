/** The board with the play in the making drawn on it, and what choosing one of its squares does. */

import { BoardView } from "#drawing/board/board.js";
import { morph } from "#drawing/morph.js";
import { make, one, prefersStillness } from "#lib/dom.js";
import { chooseLetter } from "../dialogs/tiles.js";
import { Changing } from "../game/changing.js";
import { tileOf } from "../panels/drawn.js";
import { ACROSS, DOWN } from "./cursor.js";

/** @type {Record<string, string>} */
const DIRECTIONS = { "0,1": "across", "1,0": "down", "0,-1": "backwards", "-1,0": "up" };
const ARRIVAL = { opacity: [0, 1], transform: ["translateY(-40%) scale(1.3)", "none"] };

/**
 * @param {HTMLElement} root
 * @param {import("../game/game.js").Game} game
 * @param {import("./draft.js").Draft} draft
 * @param {import("./cursor.js").Cursor} cursor
 */
export function createSurface(root, game, draft, cursor) {
  const element = one(root, "[data-board]");
  const board = new BoardView(element, { onChoose, onSlice });
  const drawing = new Changing();
  const redraw = game.latest("play.board", show, reportError);
  /** @type {number | null} What the play in the making would score. */
  let score = null;
  /** @type {number | null} The earlier turn that a review shows. */
  let turn = null;
  /** @type {number[]} The squares that have tiles. */
  let filled = [];

  /** Returns the square that has the focus, or would get it from the Tab key. */
  const focused = () =>
    board.focused ??
    board.slice.square(board.slice.rows.length >> 1, board.slice.columns.length >> 1);

  /** Brings the focus from the rack, where Enter would fetch a tile home, to where it plays. */
  const takeFocus = (square = focused()) => board.cellOf(square)?.focus({ preventScroll: true });

  /** @param {number[]} squares Those that a cube is turned to show, if need be. */
  function reveal(squares) {
    if (board.slice.cut) redraw({ cut: board.slice.cut, reveal: squares, turn });
  }

  /** @param {import("#types").DrawnBoard} drawn */
  function show(drawn) {
    filled = drawn.filled;
    morph(element, drawn.html);
    board.refresh();
    draw();
  }

  /** Lays the play in the making, and the cursor, over what Python drew. */
  function draw() {
    const [{ slice }, { held, tiles }, { step, lit }] = [board, draft, cursor];
    const end = Math.max(...tiles.map((tile) => tile.square));
    const aimed = cursor.square === null ? null : slice.place(cursor.square);
    const overlays = new Map();
    for (const row of slice.rows.keys()) {
      for (const column of slice.columns.keys()) {
        const square = slice.square(row, column);
        const placed = tiles.find((tile) => tile.square === square);
        const direction = square === cursor.square && step ? DIRECTIONS[`${step}`] : "";
        const refused = held && !draft.accepts(held, square);
        const classes = [
          placed && "placed",
          !step &&
            ((lit.row && row === aimed?.row) || (lit.column && column === aimed?.column)) &&
            "lit",
          direction && "writing",
          direction,
          held?.square === square && "held",
          refused && "refused",
        ].filter(Boolean);
        if (!classes.length) continue;
        const state = refused ? "will not take this tile" : direction && `typing ${direction}`;
        const hasScore = square === end && score !== null;
        overlays.set(square, {
          classes,
          tile: placed && tileOf(root, placed),
          content: hasScore
            ? make("span", { class: "score-tag", "data-text": `${score}` })
            : undefined,
          label: [placed && "being placed", state].filter(Boolean).join(", "),
        });
      }
    }
    board.overlay(overlays);
    drawing.changed();
  }

  /**
   * Puts a tile on a square, if that accepts it. A blank first asks for its letter.
   * @type {(slot: import("./draft.js").Slot, square: number) => Promise<void>}
   */
  async function drop(slot, square) {
    const face = slot.face || (await chooseLetter(root, game.view?.letters ?? []));
    if (face && draft.accepts(slot, square)) draft.put(slot, square, face);
    else draft.hold(null);
    takeFocus(square);
  }

  /** @type {(square: number, event: Event) => void} */
  function onChoose(square, event) {
    const [held, lying] = [draft.held, draft.at(square)];
    const step = cursor.square === square && cursor.step === ACROSS ? DOWN : ACROSS;
    const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
    cursor.clear();
    if (lying && lying === held) draft.put(lying, null);
    else if (lying) draft.hold(lying);
    else if (held) draft.accepts(held, square) && drop(held, square);
    else if (draft.slots.length && !isTouch) cursor.write(square, step);
  }

  function onSlice() {
    if (cursor.isActive) cursor.aim(focused(), { row: true, column: true });
    reveal([]);
  }

  draft.watch(draw);
  cursor.watch(draw);
  game.watch((view, cause) => {
    const isUndisturbed = cause === "answered" && (draft.tiles.length || cursor.isActive);
    turn = null;
    if (!isUndisturbed) cursor.clear();
    const isInView = isUndisturbed || view.last.every((square) => board.slice.place(square));
    if (board.slice.cut && cause !== "opened" && isInView) return reveal([]);
    const arrivals = view.last.filter((square) => !filled.includes(square));
    redraw(null);
    show(view.board);
    if (cause !== "answered" || prefersStillness()) return;
    for (const [index, square] of arrivals.entries()) {
      const timing = { duration: 220, delay: 70 * index, easing: "ease-out" };
      const tile = board.cellOf(square)?.querySelector(".tile");
      tile?.animate(ARRIVAL, { ...timing, fill: "backwards" });
    }
  });

  return {
    ...{ element, board, drawing, focused, takeFocus, reveal, drop },
    filled: () => filled,
    isInThePast: () => turn !== null,
    recall() {
      cursor.clear();
      draft.layOut([]);
    },
    /** @param {number | null} points */
    showScore(points) {
      score = points;
      draw();
    },
    /** @param {number | null} number A turn to show with its best play, or null for the present. */
    revisit(number) {
      turn = number;
      redraw({ cut: null, reveal: [], turn });
    },
  };
}
