/** The games, results and preferences on this device. Each has a name of its own in storage. */

import { namesFrom, read, readObject, remove, write } from "#lib/storage.js";

/**
 * @typedef {object} Entry A saved game, with enough about it to list it without Python.
 * @property {string} key
 * @property {string} saved
 * @property {string} title
 * @property {string} standings
 * @property {number} turns
 * @property {boolean} over
 * @property {number} updated
 * @property {string} address The `game` and `seed` of the address that dealt it, if one did.
 */

const VERSION = 1;
const [GAME, RESULT] = ["game:", "result:"];
/** How many finished or unplayed games are kept. One in progress stays until it is deleted. */
const MOST_SPARE = 20;

export const randomText = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
export const newKey = (kind = GAME) => kind + randomText() + randomText();

/**
 * An entry that is damaged still has text, for Python to say what is wrong with it.
 * @type {(key: string) => Entry | null}
 */
export function entryAt(key) {
  const text = read(key);
  if (text === null) return null;
  const damaged = { title: "A damaged game", standings: "", turns: 1, over: false, updated: 0 };
  const fields = readObject(key);
  const saved = typeof fields.saved === "string" ? fields.saved : text;
  return { ...damaged, address: "", ...fields, saved, key };
}

/** Returns every game, the latest first. */
export const entries = () =>
  namesFrom(GAME)
    .flatMap((key) => entryAt(key) ?? [])
    .sort((a, b) => b.updated - a.updated);

/** @type {(key: string, view: import("#types").TableView, address?: string) => void} */
export function keep(key, view, address = entryAt(key)?.address ?? "") {
  const { saved, title, standings, moves, result } = view;
  const about = { title, standings, turns: moves.length, over: Boolean(result) };
  const entry = { version: VERSION, saved, ...about, updated: Date.now(), address };
  // A game counts only as it ends, so that results which were reset do not come back.
  const hasJustEnded = result && !entryAt(key)?.over;
  write({ [key]: JSON.stringify(entry) });
  if (hasJustEnded) keepResults([result]);
  const spare = entries().filter((entry) => entry.over || !entry.turns);
  for (const entry of spare.slice(MOST_SPARE)) remove(entry.key);
}

export const results = () => namesFrom(RESULT).flatMap((name) => read(name) ?? []);

/** @param {string[]} texts Python counts a result once, however often it is stored. */
export function keepResults(texts) {
  write(Object.fromEntries(texts.map((text) => [newKey(RESULT), text])));
}

export function forgetResults() {
  for (const name of namesFrom(RESULT)) remove(name);
}

/**
 * @typedef {object} Preferences
 * @property {string} [current] The key of the game that was last on the table.
 * @property {string} [reader] Whose statistics are shown.
 * @property {string} [theme]
 * @property {Record<string, string>} [colours]
 * @property {Record<string, string | boolean>} [form] How the last game was set up.
 */

/** @returns {Preferences} */
export const preferences = () => readObject("preferences");

/** @param {Preferences} changes */
export function prefer(changes) {
  write({ preferences: JSON.stringify({ ...preferences(), ...changes, version: VERSION }) });
}
