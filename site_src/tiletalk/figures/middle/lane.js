/** Shows any step of one search, in the elements that lane.html drew. */

import { all, dataOf, one } from "#lib/dom.js";

const NUMBERS = new Intl.NumberFormat("en");

/**
 * @param {HTMLElement} lane
 * @returns {(step: number) => void}
 */
export function prepareLane(lane) {
  /** @type {import("#types").Script} */
  const { frames, rest } = dataOf(lane, "script");
  const squares = one(lane, ".squares");
  const given = all(squares, ".given .tile").map((tile) => tile.textContent);
  const last = frames.length - 1;
  const tallies = tally(frames, given);

  /** @param {typeof rest} frame */
  function lay([deed, before, read, after, hasTurned, gaps]) {
    lane.dataset.deed = deed;
    fill(all(squares, ".before .tile"), [...before].reverse());
    fill(all(squares, ".after .tile"), after);
    squares.toggleAttribute("data-turned", hasTurned);
    squares.style.cssText = `--before: ${before.length}; --read: ${read}; --after: ${after.length}`;
    for (const [place, tile] of all(lane, ".held .tile").entries()) {
      tile.classList.toggle("gone", gaps.includes(place));
    }
    one(lane, "[data-guessed]").textContent = before.join("");
    const known = lane.matches(".forwards") ? given.slice(0, read) : given.slice(-read);
    for (const slot of all(lane, "[data-so-far]")) {
      slot.textContent = [...before, ...known, ...after].join("");
    }
  }

  /** @param {number} step */
  function count(step) {
    const counts = tallies[Math.min(step, last)];
    for (const counter of all(lane, "[data-count]")) {
      const number = counts[`${counter.dataset.count}`];
      one(counter, "b").textContent = NUMBERS.format(number);
      one(counter, "span").hidden = number === 1;
    }
  }

  return (step) => {
    const isOver = step > last;
    const frame = isOver ? rest : frames[step];
    lay(frame);
    count(step);
    for (const sentence of all(lane, "[data-says]")) {
      sentence.hidden = sentence.dataset.says !== (isOver ? "over" : frame[0]);
    }
    for (const part of all(lane, "[data-since]")) {
      part.classList.toggle("to-come", Number(part.dataset.since) > step);
    }
  };
}

/**
 * @param {import("#types").Script["frames"]} frames
 * @param {string[]} given The board's tiles. A word that holds them twice may be met twice.
 * @returns {Record<string, number>[]} The counters' values at each step.
 */
function tally(frames, given) {
  const words = new Set();
  let dead = 0;
  return frames.map(([deed, before, , after], steps) => {
    if (deed === "word") words.add(`${[...before, ...given, ...after]}`);
    if (deed.startsWith("dead")) dead++;
    return { steps, dead, word: words.size };
  });
}

/**
 * @param {HTMLElement[]} tiles
 * @param {string[]} faces
 */
function fill(tiles, faces) {
  for (const [place, tile] of tiles.entries()) tile.textContent = faces[place] ?? "";
}
