/**
 * The reader's own list in IndexedDB. It is kept by the site's address, which outlasts a redeploy.
 *
 * @typedef {object} Source A file, and how it is to be read.
 * @property {string} name
 * @property {ArrayBuffer} file Kept for other settings, or should the snapshot become unreadable.
 * @property {import("#types").ListSettings} settings
 * @property {string[]} columns Their labels, if there is a choice.
 *
 * @typedef {Source & {id: string, snapshot: ArrayBuffer, hand: string}} List
 *   It holds no Blob, which a private window may refuse, and which another tab could delete.
 */

import { createStore, del, get, set } from "idb-keyval";

const VERSION = 1;
const lists = createStore("tiletalk-own-list", "lists");
/** @type {typeof lists} Where storage is blocked, even to look at it throws. This rejects instead. */
const store = async (mode, use) => lists(mode, use);

/**
 * @param {string} site
 * @returns {Promise<List | undefined>} A browser that refuses storage has none.
 */
export async function recall(site) {
  const kept = await get(site, store).catch(() => undefined);
  if (kept === undefined || kept?.version === VERSION) return kept;
  throw new Error("This version of the site cannot open the list that you kept. Choose it again.");
}

/**
 * @param {string} site
 * @param {List} list
 */
export function keep(site, list) {
  return set(site, { ...list, version: VERSION }, store).catch((error) => {
    const isFull = error?.name === "QuotaExceededError";
    const why = isFull ? "'s storage is full" : " does not let the site store anything";
    throw new Error(
      `This browser${why}, so ${list.name} will last only until you leave this page.`,
    );
  });
}

/** @param {string} site */
export function forget(site) {
  return del(site, store).catch(() => {
    throw new Error("This browser would not remove the list. Clear this site's data to do so.");
  });
}
