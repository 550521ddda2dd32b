/** Opens the table's dialogs, and asks the reader its few questions. */

import { one, say } from "#lib/dom.js";
import { isCharacter } from "#lib/keys.js";
import { facesFrom } from "../placing/spelling.js";

/** @type {(root: HTMLElement, name: string) => HTMLDialogElement} */
export const dialogOf = (root, name) => one(root, `.${name}-dialog`, HTMLDialogElement);

/** @type {(root: HTMLElement, name: string) => Promise<string>} Gives the value that closes it. */
export function openDialog(root, name) {
  const dialog = dialogOf(root, name);
  say(one(dialog, "[data-problem]"));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/** @type {(root: HTMLElement, consequence: string, verb: string) => Promise<string>} */
export function confirm(root, consequence, verb) {
  one(root, "[data-question]").textContent = consequence;
  one(root, "[data-yes]").textContent = verb;
  return openDialog(root, "confirm");
}

/**
 * Asks what a blank stands for. A typed letter is taken at once, unless it begins a longer tile.
 * @type {(root: HTMLElement, letters: string[][]) => Promise<string>}
 */
export function chooseLetter(root, letters) {
  const dialog = dialogOf(root, "blank");
  let typed = "";
  dialog.onkeydown = (event) => {
    if (!isCharacter(event) || event.key === " ") return;
    typed = facesFrom(letters, typed + event.key).length ? typed + event.key : event.key;
    const [face, longer] = facesFrom(letters, typed);
    if (longer) one(dialog, `button[value="${CSS.escape(face)}"]`).focus();
    else if (face) dialog.close(face);
  };
  return openDialog(root, "blank");
}

/**
 * Hands on the bytes of each file that is chosen: of a large one, enough for Python to refuse it.
 * @param {HTMLElement} holder Of a file input with `data-most-bytes`.
 * @param {import("../panels/notice.js").Notice} notice
 * @param {(data: Blob) => Promise<unknown>} use
 */
export function watchPicker(holder, notice, use) {
  const picker = one(holder, "[type=file]", HTMLInputElement);
  picker.addEventListener("change", () => {
    const start = picker.files?.[0]?.slice(0, Number(picker.dataset.mostBytes) + 1);
    picker.value = "";
    if (start) use(start).catch((error) => notice.report(picker, error));
  });
}
