/** A page's inputs live in its query string, so that Back, reload and a copied link keep them. */

import { host, replaceAddress } from "./address.js";

export const readInputs = () => new URLSearchParams(location.search);

/**
 * Records what the reader set. A null removes a name.
 * @param {Record<string, string | null>} values
 */
export function writeInputs(values) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  try {
    replaceAddress(null, url);
  } catch {
    // Safari limits how often this may be done. The next change will catch up.
  }
}

/**
 * Calls `apply` now, and whenever an exploration's link or Back changes the inputs.
 * @param {(inputs: URLSearchParams) => void} apply
 */
export function followInputs(apply) {
  addEventListener("popstate", () => apply(readInputs()));
  apply(readInputs());
}

/**
 * Sets all the inputs as a new step in the history.
 * @param {string} url
 */
export function visitInputs(url) {
  host.history.pushState(null, "", new URL(url, location.href));
  host.dispatchEvent(new PopStateEvent("popstate"));
}
