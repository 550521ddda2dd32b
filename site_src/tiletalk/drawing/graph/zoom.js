/** Zooms the diagram by its buttons, and pans it by mouse. Touch and keys scroll it natively. */

import { all, one } from "#lib/dom.js";
import { clamp } from "#lib/numbers.js";

const [LEAST, MOST, FACTOR] = [0.1, 4, 1.3];

/**
 * The zoom is set on the figure's own element, which is never drawn again.
 * @param {import("./graph.js").Figure} figure
 * @param {HTMLElement} element
 * @returns {() => void} Undoes it.
 */
export function enableZoom(figure, element) {
  const zoom = () => Number(element.style.getPropertyValue("--zoom") || 1);

  /**
   * @param {HTMLElement} frame
   * @param {number} wanted
   */
  function zoomTo(frame, wanted) {
    const { clientWidth, clientHeight } = frame;
    const across = (frame.scrollLeft + clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + clientHeight / 2) / frame.scrollHeight;
    element.style.setProperty("--zoom", `${clamp(wanted, LEAST, MOST)}`);
    frame.scrollTo(
      across * frame.scrollWidth - clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
  }

  /** @param {HTMLElement} frame */
  function fit(frame) {
    zoomTo(frame, 1);
    const { offsetWidth, offsetHeight } = one(frame, ".sheet:not([hidden])");
    zoomTo(frame, Math.min(1, frame.offsetWidth / offsetWidth, frame.offsetHeight / offsetHeight));
  }

  for (const buttons of all(element, "[data-zoom]")) buttons.hidden = false;
  figure.on("click", "[data-zoom] button", (button) => {
    const frame = one(button.closest(".graph-view") ?? element, ".frame");
    const value = button.getAttribute("value");
    if (value === "fit") fit(frame);
    else zoomTo(frame, value === "in" ? zoom() * FACTOR : zoom() / FACTOR);
  });
  figure.on("pointermove", ".graph-view .frame", (frame, event) => {
    const { pointerType, buttons, movementX, movementY } = event;
    if (pointerType === "mouse" && buttons === 1) frame.scrollBy(-movementX, -movementY);
  });
  return () => element.style.removeProperty("--zoom");
}

/**
 * Pans, if need be, to where a search stands. The page itself stays still.
 * @param {HTMLElement} frame
 */
export function followSearch(frame) {
  const mark = frame.querySelector("[data-state~=here] .halo")?.getBoundingClientRect();
  const box = frame.getBoundingClientRect();
  if (!mark) return;
  if (mark.left < box.left || mark.right > box.right) {
    frame.scrollBy(mark.left - box.left - box.width / 2, 0);
  }
  if (mark.top < box.top || mark.bottom > box.bottom) {
    frame.scrollBy(0, mark.top - box.top - box.height / 2);
  }
}
