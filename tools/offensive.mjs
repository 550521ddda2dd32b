/** Gathers two public lists of offensive words into one file, for `sources/hiding.py`. */

import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";

/**
 * `cuss` rates each word from 0 (unlikely to offend) to 2 (likely). These are its languages, each
 * with the least rating that is taken. Only English has exceptions to weed out the doubtful ones.
 */
const LEAST_RATING = { en: 1, es: 2, fr: 2, it: 2, pt: 2 };

/**
 * Writes `{language: [word, …]}` as JSON, compressed so that no search of files turns them up.
 * @param {string} stem The file's path, without its ending.
 */
export async function copyOffensiveWords(stem) {
  /** @type {Record<string, string[]>} */
  const lists = createRequire(import.meta.url)("naughty-words");
  for (const [language, least] of Object.entries(LEAST_RATING)) {
    const { cuss } = await import(language === "en" ? "cuss" : `cuss/${language}`);
    lists[language].push(...Object.keys(cuss).filter((word) => cuss[word] >= least));
  }
  await writeFile(`${stem}.json.gz`, gzipSync(JSON.stringify(lists)));
}
