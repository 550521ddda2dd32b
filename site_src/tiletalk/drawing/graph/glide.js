/** Lets the eye follow a change of diagram: old marks glide to their places, then the rest appears. */

import { GLIDE } from "#drawing/morph.js";
import { all, prefersStillness } from "#lib/dom.js";

const APPEAR = { opacity: [0, 0], offset: [0, 0.55] };
const MOST_GLIDING = 600;

/** @typedef {ReturnType<typeof placeOf>} Place */

/** @param {Element} mark `__init__.py` says what a way is. */
export const waysOf = (mark) => mark.getAttribute("data-ways")?.split(" ") ?? [];

/**
 * Notes where the marks of a figure's diagram are.
 * @param {HTMLElement} element
 * @returns {() => void} To call once it has been drawn again.
 */
export function prepareGlide(element) {
  function places() {
    const marks = all(element, ".sheet:not([hidden]) [data-ways]:not(.merging)");
    if (prefersStillness() || marks.length > MOST_GLIDING) return [];
    return marks.filter((mark) => mark.getClientRects().length).map(placeOf);
  }
  const before = places();
  for (const sheet of all(element, ".sheet")) {
    for (const animation of sheet.getAnimations({ subtree: true })) animation.finish();
  }
  for (const twin of all(element, ".merging")) twin.remove();
  return () => {
    const after = before.length ? places() : [];
    // A frame that does not scroll need not clip the marks on their way in.
    const frame = after[0]?.body.closest(".frame");
    if (frame?.scrollHeight === frame?.clientHeight && frame?.scrollWidth === frame?.clientWidth) {
      frame?.animate({ overflow: ["visible", "visible"] }, GLIDE);
    }
    const fresh = after.filter((place) => {
      const origins = before.filter(({ ways }) => ways.some((way) => place.ways.includes(way)));
      return !glideFrom(origins, place);
    });
    const hasMoved =
      element.querySelector(".merging") || after.some(({ body }) => body.getAnimations()[0]);
    const late = [...fresh.map(({ body }) => body), ...(hasMoved ? all(element, ".road") : [])];
    for (const part of late) part.animate(APPEAR, (hasMoved ? 1.4 : 0.4) * GLIDE.duration);
  };
}

/** @param {Element} mark Its `points` are on the screen: its centre, or those of a line's curve. */
function placeOf(mark) {
  const body = /** @type {SVGGraphicsElement} */ (mark.querySelector("g") ?? mark);
  const toScreen = DOMMatrix.fromMatrix(body.getScreenCTM() ?? undefined);
  const pairs = (mark.getAttribute("d") ?? "0,0").match(/[^MC ]+/g) ?? [];
  const points = pairs.map((xy) => new DOMPoint(...xy.split(",").map(Number)));
  const onScreen = points.map((point) => point.matrixTransform(toScreen));
  const size = Number.parseFloat(getComputedStyle(mark).fontSize) * toScreen.a;
  const ways = waysOf(mark).map((way) => mark.classList[0] + way);
  const pixels = onScreen.map(({ x, y }) => [x, y].map(Math.round)).join();
  return { body, ways, points: onScreen, pixels, toScreen, size };
}

/**
 * Moves a mark from each of its origins. Where several have merged, copies stand in on the way.
 * @param {Place[]} origins
 * @param {Place} place
 * @returns {boolean} False for a new mark.
 */
function glideFrom(origins, place) {
  const moved = origins.filter(({ pixels }) => pixels !== place.pixels);
  if (moved.length && place.points.length > 1 && !CSS.supports("d", "none")) {
    // This browser cannot bend a line, so it is faint in its new place until its ends arrive.
    place.body.animate({ opacity: [0.2, 0.3], offset: [0, 0.55] }, GLIDE);
    return true;
  }
  for (const [nth, old] of moved.entries()) {
    const isCopy = nth > 0 || moved.length < origins.length;
    const mover = isCopy ? /** @type {Element} */ (place.body.cloneNode(true)) : place.body;
    mover.classList.toggle("merging", isCopy);
    if (isCopy) place.body.after(mover);
    mover.animate(keyframes(old, place), GLIDE).onfinish = () => isCopy && mover.remove();
  }
  return origins.length > 0;
}

/** @type {(old: Place, place: Place) => PropertyIndexedKeyframes} */
function keyframes(old, { points, toScreen, size }) {
  const [[from], [to]] = [old.points, points];
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  if (points.length === 1) return { translate, scale: [old.size / size, 1] };
  // Only curves with as many points can turn into each other, so the shorter repeats its last.
  const [back, length] = [toScreen.inverse(), Math.max(old.points.length, points.length)];
  const d = [old.points, points].map((curve) => {
    const padded = Array.from({ length }, (_, at) =>
      back.transformPoint(curve[at] ?? curve.at(-1)),
    );
    const [start, ...rest] = padded.map(({ x, y }) => `${x} ${y}`);
    return `path("M ${start} C ${rest.join(" ")}")`;
  });
  return { d };
}
