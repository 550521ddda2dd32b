/** A small cube that the reader can turn, with a dot for each tile and a pane for the slice. */

import { one, shape } from "#lib/dom.js";
import { ARROWS } from "#lib/keys.js";
import { clamp } from "#lib/numbers.js";

/** @typedef {number[]} Point Its layer, row and column, each from -1 to 1. */

const COORDINATES = ["layer", "row", "column"];
const SCALE = 0.52;
const TURN_PER_PIXEL = 0.012;
/** An arrow key turns it as a drag of this length does. */
const NUDGE_PX = 15;
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

/** @param {import("../figure.js").Table} table */
export function showCube({ root, game, draft, surface }) {
  const picture = one(root, "[data-cube]", SVGElement);
  let [yaw, pitch] = [-0.5, 0.35];

  /** @param {Point} point */
  function project([layer, row, column]) {
    const across = game.view?.direction === "rtl" ? -column : column;
    const x = across * Math.cos(yaw) - layer * Math.sin(yaw);
    const depth = across * Math.sin(yaw) + layer * Math.cos(yaw);
    return [x * SCALE, (row * Math.cos(pitch) - depth * Math.sin(pitch)) * SCALE];
  }

  /**
   * @param {string} kind
   * @param {number} fixed
   * @param {number} at
   */
  function pane(kind, fixed, at) {
    const points = CORNERS.map((corner) => {
      return project([...corner.slice(0, fixed), at, ...corner.slice(fixed)]);
    });
    return shape("polygon", { class: kind, points: points.join(" ") });
  }

  function draw() {
    const { slice } = surface.board;
    one(root, "[data-cube-panel]").hidden = !slice.cut;
    if (!slice.cut) return;
    const { names, fixed, at } = slice;
    /** @type {(index: number, coordinate: number) => number} */
    const centred = (index, coordinate) => (2 * index + 1) / names[coordinate].length - 1;
    const dots = [...surface.filled(), ...draft.tiles.map((tile) => tile.square)].map((square) => {
      const [cx, cy] = project(slice.coordinates(square).map(centred));
      return shape("circle", { cx, cy, r: 0.03, class: slice.place(square) ? "in-slice" : "" });
    });
    const sides = [0, 1].flatMap((axis) => [pane("side", axis, -1), pane("side", axis, 1)]);
    picture.replaceChildren(...sides, pane("slice", fixed, centred(at, fixed)), ...dots);
    const shown = `${COORDINATES[fixed]} ${names[fixed][at]}`;
    picture.ariaLabel = `The cube, with ${shown} in view. Drag it or use the arrow keys to turn it.`;
  }

  /** @param {number[]} pixels */
  function turn([x, y]) {
    yaw += x * TURN_PER_PIXEL;
    pitch = clamp(pitch + y * TURN_PER_PIXEL, -1.5, 1.5);
    draw();
  }

  let grip = [0, 0];
  picture.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
    picture.setPointerCapture(pointerId);
    grip = [clientX, clientY];
  });
  picture.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (picture.hasPointerCapture(pointerId)) turn([clientX - grip[0], clientY - grip[1]]);
    grip = [clientX, clientY];
  });
  picture.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, across] = ARROWS[event.key];
    turn([across * NUDGE_PX, down * NUDGE_PX]);
  });
  surface.drawing.watch(draw);
}
