/** Copies the public lists of offensive words, which a site does not volunteer, out of npm. */

import { cp } from "node:fs/promises";

/** @param {string} folder */
export async function copyOffensiveWords(folder) {
  for (const name of ["cuss", "naughty-words"]) {
    await cp(`node_modules/${name}`, `${folder}/${name}`, { recursive: true });
  }
}
