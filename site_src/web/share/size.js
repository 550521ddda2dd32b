/** What starting Python costs a reader. */

import { site } from "#lib/site.js";

/**
 * @param {"words" | "tiles" | null} needs From a figure's description.
 * @returns {number} In bytes, but for Pyodide's scripts, which add about a twentieth.
 */
export function pythonSize(needs) {
  if (!needs) return 0;
  const { wasm, stdlib, code, [needs]: lexicon } = site.downloads;
  return wasm.size + stdlib.size + code.size + lexicon.size;
}
