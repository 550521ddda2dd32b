/** The messages above the table. */

import { all, one, say } from "#lib/dom.js";
import { watchTrouble } from "#lib/storage.js";

/**
 * @typedef {ReturnType<typeof createNotice>} Notice
 * @typedef {(message?: unknown, label?: string, act?: () => unknown) => void} Show
 *   Shows text or an error, with a button that offers to `act` on it. With none, it clears.
 */

/** @param {HTMLElement} root */
export function createNotice(root) {
  const [box, trouble] = [one(root, "[data-notice]"), one(root, "[data-storage-warning]")];
  const [offer, dismiss] = all(box, "button");
  watchTrouble((isFailing) => trouble.toggleAttribute("hidden", !isFailing));
  dismiss.onclick = () => show();

  /** @type {Show} */
  function show(message, label, act) {
    box.hidden = !message;
    box.classList.remove("problem");
    say(one(box, "p"), message);
    say(offer, label);
    offer.onclick = () => Promise.resolve(show()).then(act).catch(warn);
  }

  /** @type {Show} */
  function warn(...args) {
    show(...args);
    box.classList.add("problem");
  }

  return {
    show,
    warn,
    /** @type {Show} Like `show`, but it leaves a warning in place. */
    suggest: (...args) => box.matches(".problem") || show(...args),
    /** @type {(control: Element, error: unknown) => void} In its dialog or panel, or else here. */
    report(control, error) {
      const line = control.closest("dialog[open], section")?.querySelector("[data-problem]");
      if (!(line instanceof HTMLElement)) return warn(error);
      say(line, error);
      line.scrollIntoView({ block: "nearest" });
    },
  };
}
