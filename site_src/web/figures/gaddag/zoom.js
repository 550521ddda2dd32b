/** Zooms the diagram by its buttons, and pans it by mouse. Touch and keys scroll it natively. */

import { all, one } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";

const [LEAST, MOST, FACTOR] = [0.1, 4, 1.3];

/**
 * @param {HTMLElement} frame
 * @param {HTMLElement} buttons
 */
export function enableZoom(frame, buttons) {
  const sheet = one(frame, ".sheet");
  let zoom = 1;

  /** @param {number} wanted */
  function zoomTo(wanted) {
    const { clientWidth, clientHeight } = frame;
    const across = (frame.scrollLeft + clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + clientHeight / 2) / frame.scrollHeight;
    zoom = clamp(wanted, LEAST, MOST);
    sheet.style.setProperty("--zoom", `${zoom}`);
    frame.scrollTo(
      across * frame.scrollWidth - clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
  }

  function fit() {
    zoomTo(1);
    const { offsetWidth, offsetHeight } = sheet;
    zoomTo(Math.min(1, frame.offsetWidth / offsetWidth, frame.offsetHeight / offsetHeight));
  }

  buttons.hidden = false;
  for (const button of all(buttons, "button", HTMLButtonElement)) {
    button.addEventListener("click", () => {
      if (button.value === "fit") fit();
      else zoomTo(button.value === "in" ? zoom * FACTOR : zoom / FACTOR);
    });
  }
  frame.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType === "mouse" && buttons === 1) frame.scrollBy(-movementX, -movementY);
  });
  return () => zoomTo(1);
}

/**
 * Pans, if need be, to where a search stands. The page itself stays still.
 * @param {HTMLElement} frame
 */
export function followSearch(frame) {
  const mark = frame.querySelector(".node.here use")?.getBoundingClientRect();
  const box = frame.getBoundingClientRect();
  if (!mark) return;
  if (mark.left < box.left || mark.right > box.right) {
    frame.scrollBy(mark.left - box.left - box.width / 2, 0);
  }
  if (mark.top < box.top || mark.bottom > box.bottom) {
    frame.scrollBy(0, mark.top - box.top - box.height / 2);
  }
}
