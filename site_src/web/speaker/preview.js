/** A scene in small: its own page in a frame, which page.js knows by name and gives no Python. */

import { make, one } from "#lib/dom.js";

/** The page is laid out for a screen of this size, and then scaled. */
const SCREEN = { width: 1280, height: 720 };

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const scale = `${contentRect.width / SCREEN.width}`;
    if (target instanceof HTMLElement) target.style.setProperty("--scale", scale);
  }
});

/**
 * @param {HTMLElement} figure
 * @param {string} title
 * @param {string} [src] After the last slide there is nothing to show.
 */
export function showPreview(figure, title, src) {
  const screen = one(figure, ".screen");
  one(figure, "[data-title]").textContent = title;
  sizes.observe(screen);
  if (!src) return screen.replaceChildren();
  const about = { title: `${figure.dataset.preview}: ${title}`, name: "tiletalk preview" };
  const frame = make("iframe", { src, ...about, ...SCREEN });
  // The last scene stays up until this one is ready, and so the picture does not blink.
  frame.addEventListener("load", () => {
    while (frame.previousElementSibling) frame.previousElementSibling.remove();
  });
  screen.append(frame);
}
