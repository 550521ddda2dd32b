/** A small cube that the reader can turn, with a dot for each tile and a pane for the slice. */

import { one, shape } from "#lib/dom.js";

const COORDINATES = ["layer", "row", "column"];
const [SCALE, TILT_DEGREES] = [0.52, 20];

/**
 * @param {HTMLElement} panel
 * @param {import("#drawing/board/slice.js").Slice} slice
 * @param {number[]} squares Those that have tiles.
 */
export function drawCube(panel, slice, squares) {
  panel.hidden = !slice.cut;
  if (!slice.cut) return;
  const { names, fixed, at } = slice;
  const view = new DOMMatrix()
    .rotate(TILT_DEGREES, 0, 0)
    .rotate(0, -one(panel, "input", HTMLInputElement).valueAsNumber, 0)
    .scale(panel.dataset.cube === "rtl" ? -SCALE : SCALE, SCALE, SCALE);
  /** @param {number[]} point Its layer, row and column, each from -1 to 1. */
  const project = ([z, y, x]) => view.transformPoint({ x, y, z });
  /** @type {(index: number, coordinate: number) => number} */
  const centred = (index, coordinate) => (2 * index + 1) / names[coordinate].length - 1;

  /** @type {(kind: string, coordinate: number, depth: number) => Element} */
  function pane(kind, coordinate, depth) {
    const corners = [0, 1, 2, 3].map((corner) => {
      const point = [corner < 2 ? -1 : 1, corner % 3 ? 1 : -1];
      point.splice(coordinate, 0, depth);
      return project(point);
    });
    return shape("polygon", { class: kind, points: corners.map(({ x, y }) => [x, y]).join(" ") });
  }

  const sides = [0, 1].flatMap((axis) => [pane("side", axis, -1), pane("side", axis, 1)]);
  const dots = squares.map((square) => {
    const { x, y } = project(slice.coordinates(square).map(centred));
    return shape("circle", { cx: x, cy: y, r: 0.03, class: slice.place(square) ? "in-slice" : "" });
  });
  const picture = one(panel, "svg");
  picture.replaceChildren(...sides, pane("slice", fixed, centred(at, fixed)), ...dots);
  picture.ariaLabel = `The cube, with ${COORDINATES[fixed]} ${names[fixed][at]} in view`;
}
