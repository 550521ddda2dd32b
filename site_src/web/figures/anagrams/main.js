/** Tiles that appear jumbled, and slide into order after a moment. */

import { Engine } from "../../engine/engine.js";
import { all, make, one, say } from "../../lib/dom.js";
import { followInputs, writeInputs } from "../../lib/inputs.js";

/** @typedef {{tiles: {face: string, value: number}[], caption: string}} Rack */

const PAUSE_MS = 1500;

const figure = one(document, "[data-figure=anagrams]");
const input = one(figure, "input", HTMLInputElement);
const [rack, caption, problem] = [".rack", ".caption", "[data-problem]"].map((s) => one(figure, s));
const engine = new Engine(one(figure, "[data-engine]"));
const first = { tiles: all(rack, ".tile"), caption: caption.textContent };
let timer = 0;

/** Moves each tile some places from home. The style sheet animates the way there and back. */
function jumble() {
  const tiles = all(rack, ".tile");
  const places = tiles.map((_, place) => place);
  // Swapping only with an earlier place, never with itself, leaves no tile where it was.
  for (let last = places.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * last);
    [places[last], places[other]] = [places[other], places[last]];
  }
  for (const [home, tile] of tiles.entries())
    tile.style.setProperty("--away", `${places[home] - home}`);
  rack.classList.add("jumbled");
  clearTimeout(timer);
  timer = window.setTimeout(() => rack.classList.remove("jumbled"), PAUSE_MS);
}

/**
 * @param {HTMLElement[]} tiles
 * @param {string} text
 */
function deal(tiles, text) {
  say(problem);
  rack.replaceChildren(...tiles);
  rack.style.setProperty("--count", `${tiles.length}`);
  caption.textContent = text;
  jumble();
}

const request = engine.latest(
  "anagrams.rack",
  (/** @type {Rack} */ answer) => {
    const tiles = answer.tiles.map(({ face, value }) =>
      make("button", { type: "button", class: "tile", "data-value": value }, face),
    );
    deal(tiles, answer.caption);
  },
  (error) => say(problem, error),
);

function update() {
  const isFirst = input.value === input.defaultValue;
  request(isFirst ? null : { text: input.value });
  if (isFirst) deal(first.tiles, first.caption);
}

rack.addEventListener("click", jumble);
input.addEventListener("focus", () => engine.start());
one(figure, "form").addEventListener("submit", (event) => {
  event.preventDefault();
  writeInputs({ letters: input.value });
  update();
});
followInputs((inputs) => {
  input.value = inputs.get("letters") ?? input.defaultValue;
  update();
});
