/** A small cube that the reader can turn, with a dot for each tile and a pane for the slice. */

import { COORDINATES } from "../../../board/slice.js";
import { one } from "../../../lib/dom.js";

/** @typedef {number[]} Point Its layer, row and column, each from -1 to 1. */

const SCALE = 0.52;
const TURN_PER_PIXEL = 0.012;
/** @type {Record<string, number[]>} As if dragged by so many pixels. */
const NUDGES = { ArrowLeft: [-15, 0], ArrowRight: [15, 0], ArrowUp: [0, -15], ArrowDown: [0, 15] };
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

/** @param {import("../main.js").Table} table */
export function showCube({ root, game, draft, surface }) {
  const picture = one(root, "[data-cube]", SVGElement);
  let [yaw, pitch] = [-0.5, 0.35];

  /** @param {Point} point */
  function project([layer, row, column]) {
    const across = game.view?.layout.direction === "rtl" ? -column : column;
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
    one(root, "[data-cube-panel]").hidden = !slice.isOfCube;
    if (!slice.isOfCube) return;
    const { names, fixed, at } = slice;
    /** @type {(index: number, coordinate: number) => number} */
    const centred = (index, coordinate) => (2 * index + 1) / names[coordinate].length - 1;
    const tiles = surface.past?.tiles ?? game.view?.tiles ?? [];
    const dots = [...tiles, ...draft.tiles].map(({ square }) => {
      const [cx, cy] = project(slice.coordinates(square).map(centred));
      return shape("circle", { cx, cy, r: 0.03, class: slice.place(square) ? "in-slice" : "" });
    });
    const sides = [0, 1].flatMap((axis) => [pane("side", axis, -1), pane("side", axis, 1)]);
    picture.replaceChildren(...sides, pane("slice", fixed, centred(at, fixed)), ...dots);
    const shown = `${COORDINATES[fixed].toLowerCase()} ${names[fixed][at]}`;
    picture.ariaLabel = `The cube, with ${shown} in view. Drag it or use the arrow keys to turn it.`;
  }

  /** @param {number[]} pixels */
  function turn([x, y]) {
    yaw += x * TURN_PER_PIXEL;
    pitch = Math.max(-1.5, Math.min(1.5, pitch + y * TURN_PER_PIXEL));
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
    if (!(event.key in NUDGES) || event.altKey || event.metaKey) return;
    event.preventDefault();
    turn(NUDGES[event.key]);
  });
  surface.watch(draw);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}
