/** Files that the reader brings to the table, or takes from it. */

import { saveFile } from "#lib/save.js";

/** @param {string} saved */
export const exportGame = (saved, name = "game") => saveFile(`tiletalk-${name}.json`, saved);

/**
 * Hands on the bytes of each file that is chosen: of a large one, enough for Python to refuse it.
 * @param {HTMLInputElement} picker With `data-most-bytes`.
 * @param {(data: Blob) => unknown} use
 */
export function watchPicker(picker, use) {
  picker.addEventListener("change", () => {
    const start = picker.files?.[0]?.slice(0, Number(picker.dataset.mostBytes) + 1);
    picker.value = "";
    if (start) use(start);
  });
}
