/** Gives each command a key and its buttons: those with its name in `data-command`. */

import { all } from "#lib/dom.js";
import { isFreeKey } from "./gestures.js";

/**
 * @param {Record<string, {keys: string[], run: () => void}>} commands
 * @param {AbortSignal} [signal] Takes the keys away again.
 */
export function enableCommands(commands, signal) {
  for (const button of all(document, "[data-command]")) {
    const command = commands[button.dataset.command ?? ""];
    if (!command) continue;
    button.hidden = false;
    button.addEventListener(
      "click",
      () => {
        button.closest("dialog")?.close();
        command.run();
      },
      { signal },
    );
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const command = Object.values(commands).find(({ keys }) =>
      keys.includes(event.key.toLowerCase()),
    );
    // The dialogs that these keys open hold nothing to type into.
    const inOwnDialog = event.target instanceof Element && event.target.closest("dialog.tool");
    if (!command || event.repeat || !isFreeKey(event, Boolean(inOwnDialog))) return;
    event.preventDefault();
    command.run();
  }
  addEventListener("keydown", onKey, { signal });
}
