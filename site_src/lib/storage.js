/** Text kept on the device. What the browser will not keep stays in memory for the visit. */

import { urlOf } from "./site.js";

/** Sites that share a host, perhaps with other word lists, each have their own names. */
const PREFIX = `tiletalk:${new URL(urlOf("")).pathname}:`;

/** The name of the Embed dialog's frame. It shows what readers get, who lack what is kept here. */
export const PREVIEW_WINDOW = "tiletalk-preview";
const storage = () => (window.name === PREVIEW_WINDOW ? null : localStorage);

/** @type {Map<string, string>} */
const unsaved = new Map();
let onTrouble = (/** @type {boolean} */ _isFailing) => {};

/**
 * @template T
 * @param {() => T} use
 * @returns {T | null} Null if storage is blocked or full.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} name */
export const read = (name) =>
  unsaved.get(name) ?? attempt(() => storage()?.getItem(PREFIX + name) ?? null);

/**
 * @param {string} name
 * @returns {any} The object that is stored, or an empty one.
 */
export const readObject = (name) => Object(attempt(() => JSON.parse(read(name) ?? "")));

/**
 * Stores some texts by their names, and anything that could not be stored before.
 * @param {Record<string, string>} texts
 * @returns {boolean} Whether all is stored now.
 */
export function write(texts) {
  for (const [name, text] of Object.entries(texts)) unsaved.set(name, text);
  for (const [waiting, value] of unsaved) {
    if (attempt(() => storage()?.setItem(PREFIX + waiting, value)) !== null)
      unsaved.delete(waiting);
  }
  onTrouble(unsaved.size > 0);
  return unsaved.size === 0;
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  attempt(() => storage()?.removeItem(PREFIX + name));
}

/** @param {string} start */
export function namesFrom(start) {
  const keys = attempt(() => Object.keys(storage() ?? {})) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((k) => k.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((name) => name.startsWith(start));
}

/** @param {(isFailing: boolean) => void} listener */
export function watchTrouble(listener) {
  onTrouble = listener;
}

/**
 * Tells of each name that another tab writes, and whether this tab had failed to store its own.
 * @param {(name: string, hadUnsaved: boolean) => void} listener
 */
export function watchOtherTabs(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX) || newValue === null) return;
    const name = key.slice(PREFIX.length);
    listener(name, unsaved.delete(name));
  });
}
