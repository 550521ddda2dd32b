/** Draws the records that Python laid out, and marks them as paths are lit and searches run. */

import { all, one, prefersStillness, shape } from "../../lib/dom.js";

/**
 * @typedef {object} GraphNode
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {boolean} turn
 * @property {boolean} word_end
 * @property {boolean} last
 * @property {string} label
 * @property {string} note
 *
 * @typedef {{id: string, kind: string, face: string, route: number[][], curve: string}} Arc
 * @typedef {{faces: string[], marks: string[]}} Path
 * @typedef {{entry: string, name: string, faces: string[], paths: Path[]}} Word
 *
 * @typedef {object} Picture
 * @property {number} columns
 * @property {number} rows
 * @property {number} longest The most characters in a label.
 * @property {GraphNode[]} nodes
 * @property {Arc[]} arcs
 * @property {Word[]} words
 * @property {Record<string, number>} sizes
 * @property {string} summary
 */

/** A node that a search meets more than once keeps the role that comes latest here. */
const ROLES = ["pass", "match", "halt", "found"];
const GLIDE = { duration: 600, easing: "ease-in-out" };
const MOST_GLIDING = 500;

export class Drawing {
  #sheet;
  #graph;
  /** @type {Word[]} */
  #words = [];

  /** @param {HTMLElement} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
    this.#graph = one(sheet, ".graph", SVGSVGElement);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { columns, rows, longest, nodes, arcs } = picture;
    const moves = this.#words.length && !prefersStillness() && arcs.length <= MOST_GLIDING;
    const before = moves ? this.#places() : null;
    /** @param {number[]} point */
    const place = ([x, y]) => ({ x: percent(x / columns), y: percent(y / rows) });
    const road = arcs.filter((arc) => arc.kind === "forwards").map((arc) => arc.curve);
    this.#graph.replaceChildren(
      shape(
        "svg",
        { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none" },
        shape("path", { class: "road", d: road.join(" ") }),
        ...arcs.map(({ id, kind, curve }) =>
          shape("path", { class: `line ${kind}`, "data-mark": id, d: curve }),
        ),
      ),
      ...arcs.map((arc) => tileOf(arc, place(arc.route[1]))),
      ...nodes.map((node) => nodeOf(node, place([node.x, node.y]))),
    );
    this.#graph.ariaLabel = picture.summary;
    for (const [name, value] of Object.entries({ columns, rows, longest })) {
      this.#sheet.style.setProperty(`--${name}`, `${value}`);
    }
    this.#words = picture.words;
    if (before) this.#glideFrom(before);
  }

  /**
   * Brings some paths forward and fades the rest. With none, nothing is faded.
   * @param {Path[]} paths
   */
  light(paths) {
    const lit = new Set(paths.flatMap((path) => path.marks));
    this.#graph.classList.toggle("lighting", lit.size > 0);
    for (const [id, mark] of this.#marks()) mark.classList.toggle("lit", lit.has(id));
  }

  /**
   * Shows a search as far as the last of some frames. With none, there is no search.
   * @param {import("./player.js").Frame[]} frames
   */
  trace(frames) {
    /** @type {Map<string | undefined, string>} */
    const roles = new Map();
    for (const { marks, role } of frames) {
      const earlier = roles.get(marks.at(-1)) ?? "";
      if (ROLES.indexOf(role) > ROLES.indexOf(earlier)) roles.set(marks.at(-1), role);
    }
    const walked = new Set(frames.flatMap((frame) => frame.marks));
    const current = frames.at(-1)?.marks ?? [];
    this.#graph.classList.toggle("searching", frames.length > 0);
    for (const [id, mark] of this.#marks()) {
      mark.classList.toggle("walked", walked.has(id));
      mark.classList.toggle("current", current.includes(id));
      mark.classList.toggle("here", id === current.at(-1));
      if (roles.has(id)) mark.dataset.role = roles.get(id);
      else delete mark.dataset.role;
    }
  }

  /** @returns {[string, SVGElement][]} */
  #marks(selector = "[data-mark]") {
    return all(this.#graph, selector, SVGElement).map((mark) => [mark.dataset.mark ?? "", mark]);
  }

  /**
   * Finds each node and tile on the screen. Ids change with the picture, so a mark is named by
   * its place on a word's path, once for each path that it lies on.
   */
  #places() {
    const marks = new Map(this.#marks("svg[data-mark]"));
    /** @type {Map<string, {mark: Element, x: number, y: number}>} */
    const places = new Map();
    for (const { entry, paths } of this.#words) {
      for (const [start, path] of paths.entries()) {
        for (const [index, id] of path.marks.entries()) {
          const mark = /** @type {SVGGElement} */ (marks.get(id)?.firstElementChild);
          const { e: x = 0, f: y = 0 } = mark.getScreenCTM() ?? {};
          places.set(`${entry} ${start} ${index}`, { mark, x, y });
        }
      }
    }
    return places;
  }

  /**
   * Lets the eye follow a change: old marks glide to their places, and then the rest appears.
   * @param {Map<string, {x: number, y: number}>} before
   */
  #glideFrom(before) {
    const fresh = new Set(all(this.#graph, "g", SVGElement));
    let moved = false;
    for (const [name, { mark, x, y }] of this.#places()) {
      const old = before.get(name);
      if (!old || !fresh.delete(/** @type {SVGElement} */ (mark))) continue;
      moved ||= Math.hypot(old.x - x, old.y - y) > 1;
      mark.animate({ translate: [`${old.x - x}px ${old.y - y}px`, "0 0"] }, GLIDE);
    }
    const lines = moved ? all(this.#graph, "[viewBox]", SVGElement) : [];
    for (const part of [...fresh, ...lines]) {
      part.animate({ opacity: [0, 0, 1] }, 1.5 * GLIDE.duration);
    }
  }
}

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(2)}%`;

/**
 * @param {Arc} arc
 * @param {{x: string, y: string}} place
 */
function tileOf({ id, kind, face }, place) {
  const text = shape("text", {}, face);
  text.style.setProperty("--letters", `${[...face].length}`);
  const use = shape("use", { href: `#gaddag-${kind === "turn" ? "turn" : "tile"}` });
  const attributes = { class: `arc ${kind}`, "data-mark": id, ...place };
  return shape("svg", attributes, shape("g", {}, use, text));
}

/**
 * @param {GraphNode} node
 * @param {{x: string, y: string}} place
 */
function nodeOf({ id, turn, word_end, last, label }, place) {
  const kinds = ["node", turn && "turn", word_end && "word-end", last && "last"].filter(Boolean);
  const parts = [shape("use", { href: "#gaddag-node" }), shape("text", {}, label)];
  const attributes = { class: kinds.join(" "), "data-mark": id, ...place };
  return shape("svg", attributes, shape("g", {}, ...parts));
}
