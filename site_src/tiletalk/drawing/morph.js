/** Puts HTML that Python drew in place of the old, keeping focus, selection and scrolling. */

import { Idiomorph } from "idiomorph";
import { all, prefersStillness } from "#lib/dom.js";

export const GLIDE = { duration: 800, easing: "ease-in-out" };

/** What the reader has typed, chosen or opened is theirs, and an answer may be older than that. */
const THE_READERS = new Set(["value", "checked", "open"]);

/**
 * A part with `data-keep` belongs to a script, and is left as it is. One with `data-glide` moves
 * smoothly from where the part with the same value was. A part that is kept needs an id.
 * @param {Element} element
 * @param {string} html Its new contents.
 */
export function morph(element, html) {
  glide(element, () =>
    Idiomorph.morph(element, html, {
      morphStyle: "innerHTML",
      callbacks: {
        beforeNodeMorphed: (old) => !(old instanceof Element && old.hasAttribute("data-keep")),
        beforeAttributeUpdated: (name, node) =>
          !(THE_READERS.has(name) && node.matches("input, select, textarea, details, dialog")),
      },
    }),
  );
}

/**
 * Makes a change, and then moves each part with `data-glide` smoothly from where it had been.
 * @param {Element} element
 * @param {() => void} change
 */
export function glide(element, change) {
  const shown = () =>
    prefersStillness()
      ? []
      : all(element, "[data-glide]").filter((part) => part.getClientRects()[0]);
  const before = new Map(shown().map((part) => [part.dataset.glide, part.getBoundingClientRect()]));
  change();
  for (const part of shown()) {
    for (const motion of part.getAnimations()) if (motion.id === "glide") motion.cancel();
    const [from, to] = [before.get(part.dataset.glide), part.getBoundingClientRect()];
    if (!from) part.animate({ opacity: [0, 1] }, { ...GLIDE, id: "glide" });
    else if (from.x !== to.x || from.y !== to.y) {
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
      part.animate({ translate }, { ...GLIDE, id: "glide" });
    }
  }
}
