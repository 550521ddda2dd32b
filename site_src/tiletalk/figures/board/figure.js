/** Slides the new word over the board. Each place's verdict is in the HTML already. */

import { mountLive } from "#drawing/live.js";
import { all, one, say } from "#lib/dom.js";
import { ARROWS, isShortcut } from "#lib/keys.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountLive("board", element, context, { onShown });
  let here = { name: "", row: 0, column: 0, down: false };
  /** @type {{held: number, from: string, isTap: boolean} | null} `held` counts along the word. */
  let drag = null;

  const board = () => one(element, ".small-board");
  const mover = () => one(element, ".mover");
  const size = (/** @type {string} */ name) => Number(board().style.getPropertyValue(name));
  const middle = () => Math.floor(mover().children.length / 2);
  const forwards = () => (board().dir === "rtl" ? -1 : 1);
  const keep = () => figure.change({ at: here.name });

  function onShown() {
    const wanted = figure.inputs().at || `${one(element, "[data-opening]").dataset.opening}`;
    const [, column = "A", row = 1, way] = wanted.match(/^([A-Z])(\d+)-(\w+)$/) ?? [];
    put(0, [Number(row) - 1, column.charCodeAt(0) - 65], way === "down");
    const problem = `The word cannot lie at “${wanted}”, so it is at ${here.name}.`;
    say(one(element, "[data-problem]"), here.name === wanted ? "" : problem);
  }

  /**
   * Moves the word so that one of its tiles is on a square, or as near as the board's edges allow.
   * @param {number} held
   * @param {number[]} square Its row and column.
   */
  function put(held, square, wantsDown = here.down) {
    const length = mover().children.length;
    const down = wantsDown && length > 1;
    const [row, column] = [size("--rows"), size("--columns")].map((count, axis) => {
      const [back, span] = down === (axis === 0) ? [held, length] : [0, 1];
      return Math.max(0, Math.min(square[axis] - back, count - span));
    });
    const name = `${String.fromCharCode(65 + column)}${row + 1}-${down ? "down" : "across"}`;
    here = { name, row, column, down };
    for (const [key, value] of Object.entries({ row, column, down })) {
      mover().style.setProperty(`--${key}`, `${Number(value)}`);
    }
    const parts = all(element, "[data-place]");
    const shown = parts.some((part) => part.dataset.place === name) ? name : "apart";
    for (const part of parts) part.hidden = part.dataset.place !== shown;
  }

  /** @param {number} held The tile that stays where it is. */
  function flip(held) {
    const { row, column, down } = here;
    put(held, down ? [row + held, column] : [row, column + held], !down);
    keep();
  }

  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { top, left, right, height } = board().getBoundingClientRect();
    const along = forwards() > 0 ? clientX - left : right - clientX;
    return [clientY - top, along].map((pixels) => Math.floor((pixels / height) * size("--rows")));
  }

  figure.on("pointerdown", ".mover", (part, event) => {
    if (event.button) return;
    const [row, column] = squareUnder(event);
    drag = {
      held: here.down ? row - here.row : column - here.column,
      from: here.name,
      isTap: true,
    };
    part.setPointerCapture(event.pointerId);
  });
  figure.on("pointermove", ".mover", (part, event) => {
    if (!drag || !part.hasPointerCapture(event.pointerId)) return;
    put(drag.held, squareUnder(event));
    drag.isTap &&= here.name === drag.from;
  });
  figure.on("lostpointercapture", ".mover", () => drag?.isTap || keep());
  figure.on("click", ".small-board", (_, event) => {
    if (!mover().contains(event.target)) {
      put(0, squareUnder(event));
      keep();
    } else if (!event.detail) flip(middle());
    else if (drag?.isTap) flip(drag.held);
    if (event.pointerType !== "touch") mover().focus({ preventScroll: true });
  });
  figure.on("keydown", ".mover", (_, event) => {
    if (!Object.hasOwn(ARROWS, event.key) || isShortcut(event)) return;
    event.preventDefault();
    const [rows, columns] = ARROWS[event.key];
    put(0, [here.row + rows, here.column + columns * forwards()]);
    keep();
  });
  figure.on("click", "[data-flip]", () => flip(middle()));
  figure.on("click", "[data-next]", (button) => {
    const fits = `${button.dataset.next}`.split(" ");
    figure.change({ at: fits[(fits.indexOf(here.name) + 1) % fits.length] });
  });
  // A phone has the board further up.
  figure.on("submit", "form", () => board().scrollIntoView({ block: "nearest" }));
  return figure;
}
