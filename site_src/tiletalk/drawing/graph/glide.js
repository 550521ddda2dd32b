/** Lets the eye follow a change of diagram: old marks glide to their places, then the rest appears. */

import { all, one, prefersStillness } from "#lib/dom.js";
import { curveThrough, originsOf, waysOf } from "./marks.js";

const GLIDE = { duration: 800, easing: "ease-in-out" };
const APPEAR = { opacity: [0, 0, 1] };
const MOST_GLIDING = 600;
const SHOWN = ".sheet:not([hidden])";

/**
 * @typedef {object} Place
 * @property {SVGGraphicsElement} body
 * @property {string[]} ways
 * @property {DOMPoint[]} points On the screen: a mark's centre, or the points of a line's curve.
 * @property {DOMMatrix} toScreen
 */

/**
 * Notes where a diagram's marks are.
 * @param {HTMLElement} frame
 * @returns {() => void} To call once it has been drawn again.
 */
export function prepareGlide(frame) {
  const before = placesIn(frame);
  for (const animation of frame.getAnimations({ subtree: true })) animation.cancel();
  for (const twin of all(frame, ".merging")) twin.remove();
  return () => {
    const after = before.length ? placesIn(frame) : [];
    /** @type {Element[]} */
    const fresh = [];
    let hasMoved = false;
    for (const [index, origins] of originsOf(before, after).entries()) {
      const place = after[index];
      const moved = origins.filter((old) => !isAt(old, place));
      const glides = moved.map((old) => keyframes(old, place)).filter((frames) => frames !== null);
      if (!origins.length || glides.length < moved.length) fresh.push(place.body);
      for (const [nth, frames] of glides.entries()) {
        const isTwin = nth > 0 || moved.length < origins.length;
        const mover = isTwin ? twinOf(place.body) : place.body;
        const glide = mover.animate(frames, GLIDE);
        if (isTwin) glide.onfinish = () => mover.remove();
        hasMoved = true;
      }
    }
    if (hasMoved) fresh.push(one(frame, `${SHOWN} .road`));
    for (const part of fresh) part.animate(APPEAR, (hasMoved ? 1.4 : 0.4) * GLIDE.duration);
  };
}

/**
 * Finds each node, tile and line that is shown, or none if they are not to glide.
 * @param {HTMLElement} frame
 * @returns {Place[]}
 */
function placesIn(frame) {
  const marks = all(frame, `${SHOWN} [data-ways]:not(.merging)`);
  if (prefersStillness() || marks.length > MOST_GLIDING) return [];
  return marks.map((mark) => {
    const body = /** @type {SVGGraphicsElement} */ (mark.querySelector("g") ?? mark);
    const toScreen = DOMMatrix.fromMatrix(body.getScreenCTM() ?? undefined);
    const pairs = (mark.getAttribute("d") ?? "0,0").match(/[^MC ]+/g) ?? [];
    const points = pairs.map((pair) => new DOMPoint(...pair.split(",").map(Number)));
    const ways = waysOf(mark).map((way) => mark.classList[0] + way);
    return { body, ways, points: points.map((point) => point.matrixTransform(toScreen)), toScreen };
  });
}

/**
 * @param {Place} old
 * @param {Place} place
 */
function isAt(old, { points }) {
  const isNear = (/** @type {DOMPoint} */ { x, y }, /** @type {number} */ at) =>
    Math.hypot(x - points[at].x, y - points[at].y) <= 1;
  return old.points.length === points.length && old.points.every(isNear);
}

/**
 * @param {Place} old
 * @param {Place} place
 * @returns {PropertyIndexedKeyframes | null} Null for a line, in a browser that cannot bend one.
 */
function keyframes(old, { points, toScreen }) {
  const [[from], [to]] = [old.points, points];
  if (points.length === 1) return { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] };
  if (!CSS.supports("d", "none")) return null;
  const [back, count] = [toScreen.inverse(), Math.max(old.points.length, points.length)];
  const curves = [old.points, points].map((some) => some.map((at) => at.matrixTransform(back)));
  return { d: curves.map((curve) => curveThrough(curve, count)) };
}

/**
 * Stands in for a mark that has merged into this one, until it arrives.
 * @param {Element} body
 */
function twinOf(body) {
  const twin = /** @type {Element} */ (body.cloneNode(true));
  twin.classList.add("merging");
  body.after(twin);
  return twin;
}
