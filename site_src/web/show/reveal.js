/** Lets a presenter skip a question that a picture puts to the reader. */

import { all } from "#lib/dom.js";

/** Presses the first "Show me" that is on the page. */
export function reveal() {
  const buttons = all(document, "[data-reveal]:enabled");
  buttons.find((button) => button.getClientRects().length)?.click();
}
