/**
 * How the speaker window and the slides talk. The speaker window calls, and every window of the
 * show answers with a report. Only the one that a call names carries out its order.
 *
 * @typedef {{id: number, url?: string, black?: boolean}} Order
 * @typedef {{to: string | null, order: Order | null}} Call
 * @typedef {{from: string, pathname: string, scene: number, black: boolean, obeyed: number}} Report
 */

import { urlOf } from "#lib/site.js";

const NAME = `tiletalk show ${urlOf("")}`;

export const openChannel = () => new BroadcastChannel(NAME);

/**
 * Returns a value that lasts as long as this tab, from page to page.
 * @param {string} name
 * @param {string} [value] Replaces it.
 */
export function keptInTab(name, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(`${NAME} ${name}`, value);
    return sessionStorage.getItem(`${NAME} ${name}`);
  } catch {
    return value ?? null; // The reader has turned storage off.
  }
}
