/** The dialog that asks which letter a blank stands for. */

import { one } from "#lib/dom.js";
import { isCharacter } from "#lib/keys.js";
import { facesFrom } from "../placing/spelling.js";
import { dialogOf, openDialog } from "./dialog.js";

/**
 * Returns the face that was chosen, if any. A typed letter is taken unless it begins a longer tile.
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
