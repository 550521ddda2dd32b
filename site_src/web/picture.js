/** Paints an embed as a PNG. Few readers want that, so share/preview.js loads this when one does. */

import { domToBlob } from "modern-screenshot";

/** @param {Document} page */
async function paint(page) {
  const font = { cssText: await fontsOf(page) };
  await stillness(page);
  const { backgroundColor } = getComputedStyle(page.documentElement);
  const features = { restoreScrollPosition: true };
  const options = { scale: 2, backgroundColor, font, features, filter: takesRoom };
  // The copy of the body would get the browser's own margin.
  return domToBlob(page.body, { ...options, style: { margin: "0" }, onCloneEachNode });
}

/** @param {Node} copy Its parts keep their widths, so a scroll bar of its own would cover them. */
function onCloneEachNode(copy) {
  /** @type {HTMLElement} */ (copy).style?.setProperty("scrollbar-width", "none");
}

/**
 * Each element is copied with all its styles, which is slow, and most of a figure may be hidden.
 * SVG is kept whole, since its markers and clips are hidden and still used.
 * @param {Node} node It is of another window, so `instanceof` cannot tell its kind.
 */
function takesRoom(node) {
  const part = /** @type {Element} */ (node);
  return !("offsetParent" in part) || getComputedStyle(part).display !== "none";
}

/**
 * Waits for charts to be laid out, and puts gliding marks in their places.
 * @param {Document} page
 */
async function stillness(page) {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  for (const animation of page.getAnimations()) {
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
}

/**
 * Returns the rules for a page's fonts, with the files inside them. The library would find those
 * by a `<base>`, which our Content-Security-Policy forbids.
 * @param {Document} page
 */
async function fontsOf(page) {
  const rules = [...page.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter(({ cssText }) => cssText.startsWith("@font-face"));
  const whole = faces.map(async ({ cssText, parentStyleSheet }) => {
    const path = cssText.match(/url\("(?!data:)(.*?)"\)/)?.[1];
    if (!path) return cssText;
    const file = await fetch(new URL(path, parentStyleSheet?.href ?? page.URL));
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (b) =>
      String.fromCharCode(b),
    );
    return cssText.replace(path, `data:font/woff2;base64,${btoa(bytes.join(""))}`);
  });
  return (await Promise.all(whole)).join("\n");
}

Reflect.set(globalThis, "tiletalkPaint", paint);
