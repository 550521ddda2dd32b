/** Slides the new word over the board. Each place's verdict is in the HTML already. */

import { mountLive } from "#drawing/live.js";
import { mountQuiz } from "#drawing/quiz.js";
import { all, dataOf, one } from "#lib/dom.js";
import { ARROWS, isShortcut } from "#lib/keys.js";

/** @typedef {import("#types").Spot} Spot */

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountLive("board", element, context, { onShown });
  /** @type {Spot[]} */
  let spots = dataOf(element, "spots");
  let here = spots[0];
  /** @type {{held: number, from: Spot, isTap: boolean} | null} `held` counts along the word. */
  let drag = null;

  const squares = () => one(element, ".squares");
  const mover = () => one(element, ".mover");
  const middle = () => Math.floor(mover().children.length / 2);
  const isOneTile = () => mover().children.length === 1;
  const forwards = () => (getComputedStyle(squares()).direction === "rtl" ? -1 : 1);
  const keep = () => figure.change({ at: here.name });

  function onShown() {
    spots = dataOf(element, "spots");
    const { at, guess } = figure.inputs();
    const wanted = at || squares().dataset[guess ? "asked" : "opening"];
    const spot = spots.find(({ name }) => name === wanted);
    if (spot) show(spot);
    else figure.redraw(); // Python says what is wrong with it.
  }

  /** @param {Spot} spot */
  function show(spot) {
    here = spot;
    for (const name of /** @type {const} */ (["row", "column", "down"])) {
      mover().style.setProperty(`--${name}`, `${Number(spot[name])}`);
    }
    const parts = all(element, "[data-place]");
    const shown = parts.some((part) => part.dataset.place === spot.name) ? spot.name : "apart";
    for (const part of parts) part.hidden = part.dataset.place !== shown;
  }

  /**
   * Moves the word so that one of its tiles is on a square, or as near as the board's edges allow.
   * @param {number} held
   * @param {number[]} square Its row and column.
   */
  function put(held, [row, column], down = here.down) {
    const [top, start] = down ? [row - held, column] : [row, column - held];
    const distance = (/** @type {Spot} */ spot) => Math.hypot(spot.row - top, spot.column - start);
    const lying = spots.filter((spot) => spot.down === down || isOneTile());
    show(lying.reduce((best, spot) => (distance(spot) < distance(best) ? spot : best)));
  }

  /** @param {number} held The tile that stays where it is. */
  function flip(held) {
    const { row, column, down } = here;
    put(held, down ? [row + held, column] : [row, column + held], !down);
    keep();
  }

  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { top, left, right } = squares().getBoundingClientRect();
    const side = one(mover(), ".tile").offsetWidth;
    const along = forwards() > 0 ? clientX - left : right - clientX;
    return [clientY - top, along].map((pixels) => Math.floor(pixels / side));
  }

  figure.on("pointerdown", ".mover", (part, event) => {
    if (event.button) return;
    const [row, column] = squareUnder(event);
    drag = { held: here.down ? row - here.row : column - here.column, from: here, isTap: true };
    part.setPointerCapture(event.pointerId);
  });
  figure.on("pointermove", ".mover", (part, event) => {
    if (!drag || !part.hasPointerCapture(event.pointerId)) return;
    put(drag.held, squareUnder(event));
    drag.isTap &&= here === drag.from;
  });
  figure.on("lostpointercapture", ".mover", () => drag?.isTap || keep());
  figure.on("click", ".squares", (_, event) => {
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
  figure.on("click", "[data-next]", () => {
    const after = spots.indexOf(here) + 1;
    const next = [...spots.slice(after), ...spots].find((spot) => spot.fits);
    figure.change({ at: next?.name });
  });
  figure.on("click", "[data-guess]", () => figure.change({ at: "" }));
  // A phone has the board further up.
  figure.on("submit", "form", () => one(element, ".scene").scrollIntoView({ block: "nearest" }));
  mountQuiz(figure);
  return figure;
}
