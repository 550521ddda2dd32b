/** What the Plays slide keeps in its URL. `bridge/plays/links.py` describes the position. */

import { dataOf, one } from "../../lib/dom.js";
import { readInputs, visitInputs, writeInputs } from "../../lib/inputs.js";

/** @typedef {Record<"v" | "game" | "board" | "heights" | "rack", string>} Link */

/** @type {Record<string, Link>} Each game's mid-game position. */
const openings = dataOf(document, "openings");
const FIRST_GAME = one(document, "[name=game] [selected]", HTMLOptionElement).value;

/**
 * Returns the position in the URL. A game's opening supplies what it leaves out.
 * @returns {Link}
 */
export function readLink() {
  const inputs = readInputs();
  const game = inputs.get("game") ?? FIRST_GAME;
  const opening = openingOf(game);
  return {
    v: inputs.get("v") ?? opening.v,
    game,
    board: inputs.get("board") ?? opening.board,
    heights: inputs.get("heights") ?? (inputs.has("board") ? "" : opening.heights),
    rack: inputs.get("rack") ?? opening.rack,
  };
}

/**
 * An unknown game gets that of the first.
 * @param {string} game
 */
export function openingOf(game) {
  return openings[Object.hasOwn(openings, game) ? game : FIRST_GAME];
}

/**
 * Records a change, with the whole position, so that the link outlives the site's openings.
 * @param {Record<string, string | null>} changes
 */
export function record(changes) {
  const values = { ...readLink(), ...changes };
  writeInputs({ ...values, heights: values.heights || null });
}

/**
 * Replaces the position as a new step in the history, so that Back undoes it.
 * @param {Link} link
 */
export function visit({ heights, ...link }) {
  const layers = [...readInputs()].filter(([name]) => name === "anchors" || name === "allowed");
  const inputs = { ...link, ...(heights && { heights }), ...Object.fromEntries(layers) };
  visitInputs(`?${new URLSearchParams(inputs)}`);
}
