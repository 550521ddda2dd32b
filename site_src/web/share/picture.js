/** Makes pictures that need no other file: of a whole embed, or of one drawing in it. */

import { shape } from "#lib/dom.js";
import { fetchFile } from "#lib/recovery.js";
import { isOpenedAsFile } from "#lib/site.js";

/** The styles that decide how a part of an SVG looks. */
const PAINT = `display visibility opacity overflow transform transform-origin transform-box
  fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
  stroke-linejoin vector-effect paint-order font-family font-size font-weight font-style
  text-anchor text-transform dominant-baseline letter-spacing translate scale`.split(/\s+/);
const STILL = "* { animation: none !important; scrollbar-width: none !important }";

/**
 * Returns the rules of some style sheets, with the fonts and images that they name inside them.
 * @param {Iterable<CSSStyleSheet>} sheets
 * @param {(rule: string) => boolean} [isWanted]
 */
export async function rulesOf(sheets, isWanted = () => true) {
  const rules = isOpenedAsFile ? [] : [...sheets].flatMap((sheet) => [...sheet.cssRules]);
  const whole = rules.map(async ({ cssText, parentStyleSheet }) => {
    if (!isWanted(cssText)) return "";
    const path = cssText.match(/url\("(?!data:|#)(.*?)"\)/)?.[1];
    const file = path && (await fetchFile(new URL(path, parentStyleSheet?.href ?? "").href));
    return file ? cssText.replace(path, await addressOf(await file.blob())) : cssText;
  });
  return (await Promise.all(whole)).join("");
}

/** Puts into an SVG the fonts that its text is set in. @param {string} svg */
export async function withFonts(svg) {
  /** @param {string} rule */
  const isUsed = (rule) =>
    svg.includes(rule.match(/^@font-face . font-family: (.*?);/)?.[1] ?? "\0");
  const rules = await rulesOf(document.styleSheets, isUsed);
  return svg.replace(">", () => `>${textOf(shape("style", {}, rules))}`);
}

/** Returns an embed less its controls, in an SVG that only a browser can draw. @param {Document} page */
export async function likenessOf({ body, documentElement: root, styleSheets }) {
  // Firefox would measure `vw` against the canvas, which is twice as wide as the embed.
  const rules = (await rulesOf(styleSheets)).replace(
    /(?<=[ (])([\d.]+)vw\b/g,
    (_, share) => `${(share * root.clientWidth) / 100}px`,
  );
  const copy = copyOf(body, (part, twin) => {
    if (part.matches("input")) twin.setAttribute("value", Reflect.get(part, "value"));
    const state = part.matches("option") ? "selected" : "checked";
    twin.toggleAttribute(state, part.matches(":checked"));
    // A picture cannot scroll, and an editor draws only the lines that it has scrolled to.
    const { scrollLeft, scrollTop } = part;
    if (part.matches("main") || !(scrollLeft || scrollTop)) return;
    for (const child of twin.children) {
      Reflect.get(child, "style").translate = `${-scrollLeft}px ${-scrollTop}px`;
    }
  });
  const styles = shape("style", {}, rules, STILL);
  root.classList.add("pictured"); // Only to be measured: it is never painted so. See embed.css.
  const size = { width: root.clientWidth, height: body.offsetHeight };
  const svg = shape("svg", size, styles, shape("foreignObject", size, copy));
  for (const { name, value } of root.attributes) svg.setAttribute(name, value);
  root.classList.remove("pictured");
  return textOf(svg);
}

/** Returns an embed's drawing as plain SVG, with its title and credit. @param {Element} drawing */
export function vectorsOf(drawing) {
  const [page, room] = [drawing.ownerDocument, drawing.parentElement ?? drawing];
  const [box, { x, y, width, height }] = [room, drawing].map((it) => it.getBoundingClientRect());
  const copy = copyOf(drawing, (part, twin) => {
    const style = getComputedStyle(part);
    const rules = PAINT.map((name) => `${name}:${style.getPropertyValue(name)}`);
    twin.setAttribute("style", rules.filter((rule) => !rule.endsWith("form:none")).join(";"));
  });
  const place = { x: x - box.x + 16, y: y - box.y + 48, width, height, overflow: "visible" };
  const lines = [...page.querySelectorAll("h1, footer p:first-child")].map((part, at) => {
    const { font, color } = getComputedStyle(part);
    const look = { x: 16, y: at ? box.height + 68 : 32, style: `font:${font};fill:${color}` };
    return shape("text", look, `${part.textContent}`.replace(/ ·\s+From “.*/s, ""));
  });
  const fill = getComputedStyle(page.documentElement).backgroundColor;
  const parts = [shape("rect", { width: "100%", height: "100%", fill }), ...lines];
  const size = {
    width: Math.max(Math.ceil(box.width) + 32, 680),
    height: Math.ceil(box.height) + 80,
  };
  return withFonts(textOf(shape("svg", size, ...parts, shape("svg", place, copy))));
}

/** @type {(whole: Element, change: (part: Element, twin: Element) => void) => SVGElement} */
function copyOf(whole, change) {
  const copy = /** @type {SVGElement} */ (whole.cloneNode(true));
  const [parts, twins] = [whole, copy].map((top) => [top, ...top.querySelectorAll("*")]);
  for (const [at, part] of parts.entries()) change(part, twins[at]);
  return copy;
}

/** Paints an SVG as a PNG of twice its size. @type {(svg: string) => Promise<Blob>} */
export async function paint(svg) {
  const image = new Image();
  image.src = await addressOf(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @param {Node} node */
const textOf = (node) => new XMLSerializer().serializeToString(node);

/** @type {(file: Blob) => Promise<string>} */
const addressOf = (file) =>
  new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(`${reader.result}`) });
    reader.readAsDataURL(file);
  });
