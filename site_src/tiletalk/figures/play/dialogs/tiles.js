/** The dialogs that ask for tiles: a blank's letter, and those to exchange. */

import { make, one } from "#lib/dom.js";
import { isCharacter } from "#lib/keys.js";
import { tileOf } from "../panels/drawn.js";
import { facesFrom } from "../placing/letters.js";
import { dialogOf, openDialog } from "./dialog.js";

/**
 * A typed letter is taken at once, unless it also begins a longer tile.
 * @param {HTMLElement} root
 * @param {import("#types").TableView["letters"]} letters
 * @returns {Promise<string>} Empty if none was chosen.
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
 * @param {HTMLElement} root
 * @param {import("../placing/draft.js").Slot[]} slots
 * @param {number} most If more are chosen, the earliest choices give way.
 * @returns {Promise<string[]>} The faces that were chosen.
 */
export async function chooseExchange(root, slots, most) {
  /** @type {HTMLButtonElement[]} */
  let chosen = [];
  /** @param {HTMLButtonElement[]} wanted */
  function choose(wanted) {
    chosen = wanted.slice(-most);
    for (const button of buttons) button.ariaPressed = `${chosen.includes(button)}`;
    one(root, "[data-confirm]", HTMLButtonElement).disabled = !chosen.length;
  }

  const buttons = slots.map(({ tile }) => {
    const drawn = tileOf(root, tile);
    const button = make(
      "button",
      { value: tile.face, "aria-label": `${drawn.dataset.label}` },
      drawn,
    );
    button.onclick = () =>
      choose(
        chosen.includes(button) ? chosen.filter((one) => one !== button) : [...chosen, button],
      );
    return button;
  });
  one(root, "[data-exchanged]").replaceChildren(...buttons);
  choose([]);
  return (await openDialog(root, "exchange")) ? chosen.map((button) => button.value) : [];
}
