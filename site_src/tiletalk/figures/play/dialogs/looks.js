/** The board's theme, and the reader's own colours. Each input is named after its CSS variable. */

import { all, make, one } from "#lib/dom.js";
import { prefer, preferences } from "../game/kept.js";
import { dialogOf } from "./dialog.js";

/** @param {import("../figure.js").Table} table */
export function enableLooks({ root }) {
  const dialog = dialogOf(root, "looks");
  const themes = all(dialog, "[type=radio]", HTMLInputElement);
  const wells = all(dialog, "[type=color]", HTMLInputElement);

  function apply() {
    const { theme, colours } = preferences();
    const own = Object(colours);
    const chosen = themes.find((input) => input.value === theme) ?? themes[0];
    chosen.checked = true;
    root.dataset.theme = chosen.value;
    root.classList.toggle("own-colours", Object.keys(own).length > 0);
    for (const well of wells) {
      root.style.setProperty(`--${well.name}`, own[well.name] ?? "");
      well.value = colourOf(root, well.name);
    }
  }

  /** @param {import("../game/kept.js").Preferences} changes */
  function change(changes) {
    prefer(changes);
    apply();
  }

  for (const input of themes) input.onchange = () => change({ theme: input.value, colours: {} });
  for (const well of wells) {
    well.oninput = () => change({ colours: { ...preferences().colours, [well.name]: well.value } });
  }
  one(dialog, "[data-restore]").addEventListener("click", () => change({ colours: {} }));
  dialog.addEventListener("opening", apply);
  apply();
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
