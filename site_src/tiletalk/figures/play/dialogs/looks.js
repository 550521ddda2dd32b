/** The board's theme, and the reader's own colours. Each input is named after its CSS variable. */

import { all, make } from "#lib/dom.js";
import { prefer, preferences } from "../game/kept.js";
import { dialogOf, openDialog } from "./dialog.js";

/** @type {import("../figure.js").Part} */
export function enableLooks({ root }) {
  const dialog = dialogOf(root, "looks");
  const themes = all(dialog, "[type=radio]", HTMLInputElement);
  const wells = all(dialog, "[type=color]", HTMLInputElement);

  /** @param {import("../game/kept.js").Preferences} [changes] */
  function apply(changes) {
    if (changes) prefer(changes);
    const { theme, colours: own = {} } = preferences();
    const chosen = themes.find((input) => input.value === theme) ?? themes[0];
    chosen.checked = true;
    root.dataset.theme = chosen.value;
    root.classList.toggle("own-colours", Object.keys(own).length > 0);
    for (const well of wells) {
      root.style.setProperty(`--${well.name}`, own[well.name] ?? "");
      well.value = colourOf(root, well.name);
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
      apply();
      return openDialog(root, "looks");
    },
  };
}

/**
 * Returns a variable's colour as it is now, light or dark, in the form that an input takes.
 * @param {HTMLElement} root
 * @param {string} name
 */
function colourOf(root, name) {
  const probe = root.appendChild(make("span", { style: `color: var(--${name})` }));
  const channels = getComputedStyle(probe).color.match(/\d+/g)?.slice(0, 3) ?? [];
  probe.remove();
  return `#${channels.map((value) => Number(value).toString(16).padStart(2, "0")).join("")}`;
}
