/** Asks which letter a blank stands for. */

import { all } from "#lib/dom.js";
import { isCharacter } from "#lib/keys.js";
import { facesFrom } from "../placing/letters.js";
import { dialogOf, openDialog } from "./dialog.js";

/**
 * @param {HTMLElement} root
 * @param {import("#types").TableView["letters"][number][]} letters
 * @returns {Promise<string>} Empty if none was chosen.
 */
export function chooseLetter(root, letters) {
  const dialog = dialogOf(root, "blank");
  const buttons = all(dialog, "[data-panel] button", HTMLButtonElement);

  // A typed letter is taken at once, unless it also begins a longer tile.
  let typed = "";
  dialog.onkeydown = (event) => {
    if (!isCharacter(event) || event.key === " ") return;
    typed = facesFrom(letters, typed + event.key).length ? typed + event.key : event.key;
    const [face, longer] = facesFrom(letters, typed);
    if (longer) buttons.find((button) => button.value === face)?.focus();
    else if (face) dialog.close(face);
  };
  return openDialog(dialog);
}
