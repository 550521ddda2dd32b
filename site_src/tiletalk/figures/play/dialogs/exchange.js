/** Asks which tiles go back in the bag. */

import { make, one } from "#lib/dom.js";
import { tileOf } from "../panels/drawn.js";
import { dialogOf, openDialog } from "./dialog.js";

/**
 * @param {HTMLElement} root
 * @param {import("#types").RackTile[]} rack
 * @param {number} most
 */
export async function chooseExchange(root, rack, most) {
  const dialog = dialogOf(root, "exchange");
  const confirm = one(dialog, "[data-confirm]", HTMLButtonElement);
  /** @type {number[]} */
  let chosen = [];

  /** @param {number[]} indices If there are too many, the earliest choices give way. */
  function choose(indices) {
    chosen = indices.slice(-most);
    for (const [at, button] of buttons.entries()) button.ariaPressed = `${chosen.includes(at)}`;
    confirm.disabled = !chosen.length;
  }

  const buttons = rack.map((tile, at) => {
    const drawn = tileOf(root, tile);
    const button = make("button", { "aria-label": drawn.dataset.label ?? "" }, drawn);
    button.addEventListener("click", () => {
      choose(chosen.includes(at) ? chosen.filter((other) => other !== at) : [...chosen, at]);
    });
    return button;
  });
  one(dialog, "[data-tiles]").replaceChildren(...buttons);
  confirm.onclick = () => dialog.close("yes");
  choose([]);
  return (await openDialog(dialog)) ? chosen.map((at) => rack[at].face) : null;
}
