/** The board's theme, and the reader's own colours. Each input is named after its CSS variable. */

import { all, make } from "#lib/dom.js";
import { prefer, preferences } from "../game/kept.js";
import { openDialog } from "./dialog.js";

/** @type {import("../figure.js").Part} */
export function enableLooks({ root }) {
  const themes = all(root, "[name=theme]", HTMLInputElement);
  const wells = all(root, "[type=color]", HTMLInputElement);
  /** A canvas gives any colour back in hexadecimal, which is the form that an input takes. */
  const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));

  /** @param {import("../game/kept.js").Preferences} [changes] */
  function apply(changes) {
    if (changes) prefer(changes);
    const { theme, colours = {} } = preferences();
    const chosen = themes.find((input) => input.value === theme) ?? themes[0];
    [chosen.checked, root.dataset.theme] = [true, chosen.value];
    root.classList.toggle("own-colours", Object.keys(colours).length > 0);
    for (const well of wells) {
      root.style.setProperty(`--${well.name}`, colours[well.name] ?? "");
      pen.fillStyle = getComputedStyle(well).color;
      well.value = pen.fillStyle;
    }
  }

  for (const input of themes) input.onchange = () => apply({ theme: input.value, colours: {} });
  for (const well of wells) {
    well.oninput = () => apply({ colours: { ...preferences().colours, [well.name]: well.value } });
  }
  apply();
  return {
    restoreColours: () => apply({ colours: {} }),
    looks() {
      apply(); // The page may have turned light or dark.
      return openDialog(root, "looks");
    },
  };
}
