/** The board with the play in the making drawn on it, and what choosing one of its squares does. */

import { BoardView } from "#drawing/board/board.js";
import { morph } from "#drawing/morph.js";
import { one } from "#lib/dom.js";
import { chooseLetter } from "../dialogs/dialog.js";
import { drawCube } from "../panels/cube.js";
import { tileOf } from "../panels/drawn.js";

/**
 * @param {HTMLElement} root
 * @param {import("../game/game.js").Game} game
 * @param {import("./draft.js").Draft} draft
 */
export function createSurface(root, game, draft) {
  const [element, cube] = [one(root, "[data-board]"), one(root, "[data-cube]")];
  const board = new BoardView(element, { onChoose, onSlice });
  const redraw = game.latest("play.board", show, reportError);
  /** @type {number | null} The earlier turn that a review shows. */
  let turn = null;
  /** @type {import("#types").Tile[]} Those on the board that is shown. */
  let played = [];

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
    played = drawn.tiles;
    morph(element, drawn.html);
    board.refresh();
    draw();
  }

  /** Lays the play in the making, and the cursor, over what Python drew. */
  function draw() {
    const [{ slice }, { held, cursor }, { aimed, way }] = [board, draft, draft.cursor];
    const aim = cursor.square === undefined ? null : slice.place(cursor.square);
    const overlays = new Map();
    for (const row of slice.rows.keys()) {
      for (const column of slice.columns.keys()) {
        const square = slice.square(row, column);
        const slot = draft.at(square);
        const writing = square === cursor.square && way;
        const lit = (aimed?.row && row === aim?.row) || (aimed?.column && column === aim?.column);
        const refused = held && !draft.accepts(held, square);
        const marks = { placed: slot, held: held && slot === held, refused, lit, writing };
        const classes = Object.entries(marks).flatMap(([name, applies]) => (applies ? name : []));
        const state = refused ? "will not take this tile" : writing && `typing ${way}`;
        const label = [slot && "being placed", state].filter(Boolean).join(", ");
        const tile = slot?.laid && tileFor(slot.laid);
        if (classes.length) overlays.set(square, { classes, label, tile });
      }
    }
    board.overlay(overlays);
    const [across, backwards] = element.querySelector("[dir=rtl]") ? "←→" : "→←";
    const arrow = { across, backwards, down: "↓", up: "↑" }[way ?? "across"];
    element.style.setProperty("--arrow", `"${arrow}"`);
    const squares = [...played, ...draft.tiles].map((tile) => tile.square);
    drawCube(cube, slice, squares);
  }

  /** @param {import("#types").Tile} laid On a stack, it is shown one higher than the top. */
  function tileFor(laid) {
    const tile = tileOf(root, laid);
    const under = board.cellOf(laid.square)?.querySelector("[data-height]:not(.over)");
    if (under) tile.dataset.height = `${Number(under.getAttribute("data-height")) + 1}`;
    return tile;
  }

  /**
   * Puts a tile on a square, if that accepts it. A blank first asks for its letter.
   * @type {(slot: import("./draft.js").Slot, square: number) => Promise<void>}
   */
  async function drop(slot, square) {
    if (!draft.accepts(slot, square)) return draft.set();
    const face = (slot.laid ?? slot).face || (await chooseLetter(root, game.view?.letters ?? []));
    const isLaid = face && draft.accepts(slot, square); // The computer may have moved meanwhile.
    draft.put(slot, isLaid ? { square, face, blank: !slot.face } : slot.laid);
    takeFocus(square);
  }

  /** @type {(square: number, event: Event) => void} */
  function onChoose(square, event) {
    const [{ held, cursor }, lying] = [draft, draft.at(square)];
    const way = cursor.square === square && cursor.way === "across" ? "down" : "across";
    const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
    if (lying && lying === held) draft.put(lying);
    else if (lying) draft.set({ held: lying });
    else if (held) draft.accepts(held, square) && drop(held, square);
    else draft.set(draft.slots.length && !isTouch ? { cursor: { square, way } } : {});
  }

  function onSlice() {
    const cursor = { square: focused(), aimed: { row: true, column: true } };
    if (draft.cursor.aimed || draft.cursor.way) draft.set({ held: draft.held, cursor });
    reveal([]);
  }

  cube.addEventListener("input", draw);
  draft.watchers.push(draw);
  game.watchers.push((view, cause) => {
    const isBusy = draft.tiles.length || draft.cursor.square !== undefined;
    turn = null;
    redraw(null);
    if (board.slice.cut && cause !== "opened") reveal(isBusy ? [] : view.last);
    else show(view.board);
  });

  return {
    ...{ element, board, focused, takeFocus, reveal, drop },
    isInThePast: () => turn !== null,
    /** @param {number | null} number A turn to show with its best play, or null for the present. */
    revisit(number) {
      turn = number;
      redraw({ cut: null, reveal: [], turn });
    },
  };
}
