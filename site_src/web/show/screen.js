/** What a presenter does to the audience's screen, from the slides or from the speaker window. */

import { all } from "#lib/dom.js";

const { classList } = document.documentElement;

export const isBlack = () => classList.contains("black");

export function setBlack(black = !isBlack()) {
  classList.toggle("black", black);
}

/** Answers the question in the picture, by pressing the first "Show me" that is on the page. */
export function reveal() {
  const buttons = all(document, "[data-reveal]:enabled");
  buttons.find((button) => button.getClientRects().length)?.click();
}
