/** Gives the reader a link that holds the game. */

import { one } from "#lib/dom.js";
import { copyText } from "#lib/save.js";
import { dialogOf, openDialog } from "./dialog.js";

/** @type {import("../figure.js").Part} */
export function enableLink({ root, game }) {
  const box = one(dialogOf(root, "link"), "textarea", HTMLTextAreaElement);
  box.addEventListener("focus", () => box.select());
  return {
    copy: (button) => copyText(button, box.value),
    async link() {
      if (!game.view) throw new Error("There is no game to send yet.");
      // After the #, the game is never sent to the site's host.
      box.value = `${location.origin}${location.pathname}#link=${await game.send()}`;
      await openDialog(root, "link");
    },
  };
}
