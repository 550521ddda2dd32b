/** Turns the screen black, so that the room looks at the speaker. */

import { host } from "../lib/address.js";

const { classList } = host.document.documentElement;

export const isBlack = () => classList.contains("black");

export function setBlack(black = !isBlack()) {
  classList.toggle("black", black);
}

/** A click or a move to another slide brings the picture back. */
export function enableBlackout() {
  setBlack(false);
  addEventListener("pointerdown", () => setBlack(false));
}
