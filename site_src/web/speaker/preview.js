/** A slide in small: its own page with the scripts taken out, so that no Python starts. */

import { all, make, one } from "#lib/dom.js";
import { makeLinksAbsolute } from "../show/links.js";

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
 * @param {HTMLAnchorElement} [slide] Its dot on the rail. After the last slide there is none.
 */
export async function showPreview(figure, slide) {
  const title = slide?.dataset.title ?? "The end";
  const screen = one(figure, ".screen");
  one(figure, "[data-title]").textContent = title;
  sizes.observe(screen);
  if (!slide) return screen.replaceChildren();

  const frame = make("iframe", { title: `${figure.dataset.preview}: ${title}`, ...SCREEN });
  screen.replaceChildren(frame);
  const response = await fetch(slide.href, { cache: "no-cache" }).catch(() => null);
  if (response?.ok) frame.srcdoc = stillPage(await response.text(), slide.href);
  else frame.replaceWith("This slide could not be loaded.");
}

/**
 * @param {string} html
 * @param {string} url
 */
function stillPage(html, url) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of all(page, "script, noscript, dialog, .rail, .colophon")) part.remove();
  makeLinksAbsolute(page, url);
  page.documentElement.style.overflow = "hidden";
  return `<!doctype html>${page.documentElement.outerHTML}`;
}
