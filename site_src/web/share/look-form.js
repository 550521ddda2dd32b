/** The dialog's controls for a look. A writer sets one once, for all the figures of a visit. */

import { one } from "#lib/dom.js";
import { parseAccent } from "../embed/look.js";
import { PAGES_LOOK, schemeOf } from "./look.js";

let chosen = PAGES_LOOK;

export const chosenLook = () => chosen;

/**
 * @param {HTMLElement} form
 * @param {() => void} onChange
 */
export function enableLookForm(form, onChange) {
  const theme = one(form, "[name=theme]", HTMLSelectElement);
  const [accent, swatch, transparent] = ["accent", "swatch", "transparent"].map((name) =>
    one(form, `[name=${name}]`, HTMLInputElement),
  );

  function show() {
    theme.value = chosen.theme;
    // With no paper of its own, a figure has to suit the article, whatever the reader's system.
    theme.options[0].disabled = transparent.checked = chosen.isTransparent;
    swatch.value = chosen.accent ? `#${chosen.accent}` : swatch.defaultValue;
  }

  /** @param {Event} event */
  function read({ target, type }) {
    if (target === swatch && type === "input") return; // That comes at each move of a drag.
    if (target === swatch) accent.value = swatch.value;
    const colour = parseAccent(accent.value);
    one(form, "[data-bad-accent]").hidden = colour !== null || type === "input";
    const look = {
      theme: theme.value,
      accent: colour ?? chosen.accent,
      isTransparent: transparent.checked,
    };
    if (look.isTransparent) look.theme = schemeOf(look);
    if (JSON.stringify(look) === JSON.stringify(chosen)) return;
    chosen = look;
    show();
    onChange();
  }

  form.addEventListener("input", read);
  form.addEventListener("change", read);
  accent.value = chosen.accent && `#${chosen.accent}`;
  show();
}
