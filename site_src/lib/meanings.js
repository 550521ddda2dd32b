/** Fetches meanings a shelf at a time, and only when one is asked for. */

import { fetchFile } from "./recovery.js";
import { site, urlOf } from "./site.js";

/** @typedef {import("#types").Reference} Reference */

/** @type {Map<number, Record<string, string>>} */
const shelves = new Map();

/** @param {number} number */
async function shelf(number) {
  if (!shelves.has(number)) {
    const response = await fetchFile(urlOf(`${site.meanings}${number}.json`));
    if (!response) throw new Error("The meanings could not be loaded.");
    shelves.set(number, await response.json());
  }
  return shelves.get(number) ?? {};
}

/**
 * @param {Reference} reference
 * @returns {Promise<string>} Empty if the list gives none.
 */
export async function meaningOf(reference) {
  const meanings = site.shelfCount ? await shelf(reference.shelf) : {};
  return Object.hasOwn(meanings, reference.entry) ? meanings[reference.entry] : "";
}

/**
 * @param {number[]} numbers
 * @returns {Promise<Record<string, string>>} All the meanings on some shelves, by entry.
 */
export async function meaningsOn(numbers) {
  return Object.assign({}, ...(await Promise.all((site.shelfCount ? numbers : []).map(shelf))));
}
