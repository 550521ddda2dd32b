/** Says why a typed key laid nothing. The sentences are in the page. */

import { all, one } from "#lib/dom.js";

/**
 * @param {HTMLElement} root
 * @param {"edge" | "lacking" | "refused" | ""} reason Empty to say nothing.
 */
export function showSlip(root, reason, letter = "") {
  const [wanted] = all(root, `template[data-slip="${reason}"]`, HTMLTemplateElement);
  const line = one(root, "[data-slip-line]");
  line.replaceChildren(wanted?.content.cloneNode(true) ?? "");
  for (const place of all(line, "bdi")) place.textContent = letter;
}
