/** The box for the tiles, which must suit a phone whose keyboard takes half the screen. */

import { one, prefersStillness } from "#lib/dom.js";

/**
 * @param {import("#drawing/live.js").Live<"finder">} figure
 * @param {HTMLElement} element
 */
export function enableBox(figure, element) {
  const box = one(element, "[name=q]", HTMLInputElement);
  const controls = one(element, ".controls");
  const isStacked = () =>
    controls.getBoundingClientRect().bottom <= one(element, ".view").getBoundingClientRect().top;
  const hasTouch = () => matchMedia("(pointer: coarse)").matches;

  // An address opens More, but here that would push the words away, and they name the conditions.
  if (isStacked()) one(controls, ".more").removeAttribute("open");

  figure.on("input", "[name=mode]", () => {
    const { mode, through } = figure.inputs();
    if (through && !["hand", "anagram"].includes(mode)) figure.change({ through: "" });
  });
  figure.on("focusin", "[name=q], [name=through]", () => {
    const behavior = prefersStillness() ? "auto" : "smooth";
    if (hasTouch() && isStacked() && parent === window) controls.scrollIntoView({ behavior });
  });
  figure.on("keydown", ".controls input", (input, { key }) => {
    if (key === "Enter" && hasTouch()) input.blur(); // The keyboard goes, and the words remain.
  });
  // The keys in the box leave the caret there, and so the keyboard as it is.
  figure.on("mousedown", ".box-keys button", (_, event) => event.preventDefault());
  figure.on("click", "[data-blank]", () => {
    const [start, end] = box.matches(":focus") ? [box.selectionStart, box.selectionEnd] : [];
    box.setRangeText("?", start ?? box.value.length, end ?? box.value.length, "end");
    figure.change({ q: box.value });
  });
  // The page follows the link after this, and only then is the box shown.
  figure.on("click", "[data-skip]", () => setTimeout(() => box.select()));
  figure.on("click", "[data-clear]", () => {
    figure.change({ q: "", through: "" });
    box.focus();
  });
}
