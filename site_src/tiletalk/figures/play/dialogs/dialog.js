/** What the table's dialogs share. A button with `data-open` opens the dialog of that name. */

import { all, one, say } from "#lib/dom.js";

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
export const dialogOf = (root, name) => one(root, `[data-dialog=${name}]`, HTMLDialogElement);

/**
 * Opens a dialog, which first gets an "opening" event in which to fill itself.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The value that it was closed with, which is empty if it was dismissed.
 */
export function openDialog(dialog) {
  report(dialog, "");
  dialog.returnValue = "";
  dialog.dispatchEvent(new Event("opening"));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {unknown} problem
 */
export function report(dialog, problem) {
  const line = one(dialog, "[data-problem]");
  say(line, problem);
  line.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLElement} root
 * @param {string} consequence
 * @param {string} verb
 */
export async function confirm(root, consequence, verb) {
  const dialog = dialogOf(root, "confirm");
  one(dialog, "[data-question]").textContent = consequence;
  one(dialog, "[data-yes]").textContent = verb;
  return Boolean(await openDialog(dialog));
}

/** @param {import("../figure.js").Table} table */
export function enableDialogs({ root }) {
  for (const dialog of all(root, "[data-dialog]", HTMLDialogElement)) {
    for (const button of all(root, `[data-open=${dialog.dataset.dialog}]`)) {
      button.addEventListener("click", () => openDialog(dialog));
    }
  }
}
