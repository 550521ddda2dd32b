/** The colours that a figure is taken in. */

import { dataOf } from "#lib/dom.js";
import { coloursFor } from "../embed/look.js";

/** @typedef {Record<string, string>} Look An embed's settings: `theme`, `accent`, `background`. */

/** @param {Look} look A picture cannot follow its reader, so it has the scheme on screen. */
export const schemeOf = ({ theme }) =>
  theme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

/**
 * A spec names only the palette's light colours. This swaps them, as a page's style sheet does.
 * @param {any} spec With no rows, in which a reader's text could look like a colour.
 * @param {Look} look
 */
export function recoloured(spec, look) {
  /** @type {Record<string, [light: string, dark: string]>} */
  const palette = dataOf(document, "palette");
  const isDark = schemeOf(look) === "dark" && !spec.usermeta?.hasPaper;
  const swaps = new Map(isDark ? Object.values(palette) : []);
  const { accent, theme, background = null } = look;
  for (const [name, [light, dark]] of Object.entries(accent ? coloursFor(accent, !theme) : {})) {
    swaps.set(palette[name][0], isDark ? dark : light);
  }
  const text = JSON.stringify(spec).replace(/#[\da-f]{6}\b/g, (was) => swaps.get(was) ?? was);
  return { ...JSON.parse(text), ...(background && { background }) };
}
