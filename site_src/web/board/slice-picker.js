/** The menus under a cube, which choose the plane and the slice of it that is in view. */

import { make } from "../lib/dom.js";
import { counted } from "../lib/phrases.js";
import { COORDINATES, Slice } from "./slice.js";

const VIEWS = ["From the front", "From above", "From the side"];

export class SlicePicker {
  #plane = make("select", { "aria-label": "Plane" }, ...VIEWS.map((view) => new Option(view)));
  #layer = make("select", { "aria-label": "Slice" });
  element = make("div", { class: "slice-picker" }, this.#plane, this.#layer);

  /**
   * @param {(fixed: number) => void} onPlane
   * @param {(at: number) => void} onLayer
   */
  constructor(onPlane, onLayer) {
    this.#plane.addEventListener("change", () => onPlane(this.#plane.selectedIndex));
    this.#layer.addEventListener("change", () => onLayer(this.#layer.selectedIndex));
  }

  /**
   * @param {Slice} slice
   * @param {number[]} filled The squares with tiles, so that the menu can say where they are.
   */
  show(slice, filled) {
    const { names, fixed } = slice;
    this.element.hidden = !slice.isOfCube;
    if (!slice.isOfCube) return;
    const options = names[fixed].map((name, at) => {
      const other = new Slice(names, fixed, at);
      const count = filled.filter((square) => other.place(square)).length;
      const tiles = count ? `: ${counted(count, "tile")}` : "";
      return new Option(`${COORDINATES[fixed]} ${name}${tiles}`);
    });
    this.#layer.replaceChildren(...options);
    this.#layer.selectedIndex = slice.at;
    this.#plane.selectedIndex = fixed;
  }
}
