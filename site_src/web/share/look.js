/**
 * The colours that a figure is taken in.
 *
 * @typedef {object} Look
 * @property {string} theme "light", "dark", or "" to follow the reader's system.
 * @property {string} accent Six hexadecimal digits, or "" for the site's own.
 * @property {boolean} isTransparent
 */

import { dataOf } from "#lib/dom.js";
import { lightened } from "../embed/look.js";

/** @type {Look} */
export const PAGES_LOOK = { theme: "", accent: "", isTransparent: false };

/**
 * @param {Look} look
 * @returns {Record<string, string>} As an embed's address has it.
 */
export const settingsOf = ({ theme, accent, isTransparent }) => ({
  ...(theme && { theme }),
  ...(accent && { accent }),
  ...(isTransparent && { background: "transparent" }),
});

/** @param {Look} look A picture cannot follow its reader, so it has the scheme on screen. */
export const schemeOf = ({ theme }) =>
  theme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

/** @param {Look} look Whether the pictures that the site holds have these colours. */
export const isUsual = (look) => schemeOf(look) === "light" && !look.accent && !look.isTransparent;

/**
 * A spec names only the palette's light colours. This swaps them, as a page's style sheet does.
 * @template {{usermeta?: {hasPaper?: boolean}}} Spec
 * @param {Spec} spec With no rows, in which a reader's text could look like a colour.
 * @param {Look} look
 * @returns {Spec}
 */
export function recoloured(spec, look) {
  /** @type {Record<string, [light: string, dark: string]>} */
  const palette = dataOf(document, "palette");
  const isDark = schemeOf(look) === "dark" && !spec.usermeta?.hasPaper;
  const swaps = new Map(isDark ? Object.values(palette) : []);
  const chosen = isDark && !look.theme ? lightened(look.accent) : look.accent;
  const accent = chosen ? `#${chosen}` : palette.blue[Number(isDark)];
  swaps.set(palette.blue[0], accent);
  const text = JSON.stringify(spec).replace(/#[\da-f]{6}\b/g, (was) => swaps.get(was) ?? was);
  return { ...JSON.parse(text), ...(look.isTransparent && { background: "transparent" }) };
}
