/** Fetches the files of the site that a download is made from. */

import { fetchFile } from "#lib/recovery.js";
import { isOpenedAsFile, SERVE_ADVICE, urlOf } from "#lib/site.js";

export const UNREACHABLE = "The site could not be reached. Check your connection, and try again.";

/** @param {string} path */
export async function fetchText(path) {
  if (isOpenedAsFile) throw new Error(SERVE_ADVICE);
  const response = await fetchFile(urlOf(path), "no-cache");
  if (!response) throw new Error(UNREACHABLE);
  // The byte order mark stays: it tells a spreadsheet that a CSV file is UTF-8.
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
}
