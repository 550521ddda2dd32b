/** Plays the race. Its first steps are slow enough to follow, and then it gathers speed. */

import { mountLive } from "#drawing/live.js";
import { mountQuiz } from "#drawing/quiz.js";
import { all, one } from "#lib/dom.js";
import { clamp } from "#lib/numbers.js";
import { prepareLane } from "./lane.js";

const FIRST_PAUSE_MS = 1000;
const SHORTEST_PAUSE_MS = 35;
const QUICKENING = 0.9;
/** A long race takes several steps at a time, so that at full speed it has this many moves. */
const MOST_MOVES = 300;
const SLIDER = ".race-player input";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountLive("middle", element, context, { onShown, onInputs, beforeDraw: stop });
  const slider = () => one(element, SLIDER, HTMLInputElement);
  let lanes = all(element, ".lane").map(prepareLane);
  let timer = 0;

  /** @param {boolean} isNew */
  function onShown(isNew) {
    if (isNew) lanes = all(element, ".lane").map(prepareLane);
    const step = Number.parseInt(figure.inputs().step, 10);
    show(Number.isNaN(step) ? Infinity : step);
  }

  function onInputs() {
    stop();
    for (const button of all(element, "[data-board]")) {
      button.ariaPressed = `${button.dataset.board === figure.inputs().board}`;
    }
  }

  /** @param {number} wanted */
  function show(wanted) {
    const step = clamp(wanted, 0, Number(slider().max));
    slider().value = `${step}`;
    for (const showStep of lanes) showStep(step);
    one(element, "[data-result]").classList.toggle("to-come", !isAtEnd());
    slider().ariaValueText = all(element, ".says > :not([hidden])")
      .map((sentence) => sentence.textContent)
      .join(" ");
  }

  const now = () => slider().valueAsNumber;
  const isAtEnd = () => slider().value === slider().max;

  /** @param {number} step */
  function settleAt(step) {
    show(step);
    figure.change({ step: isAtEnd() ? "" : slider().value });
  }

  /** @param {number} step */
  function play(step) {
    show(step);
    if (isAtEnd()) return settleAt(step);
    const pause = Math.max(SHORTEST_PAUSE_MS, FIRST_PAUSE_MS * QUICKENING ** step);
    const stride = pause > SHORTEST_PAUSE_MS ? 1 : Math.ceil(Number(slider().max) / MOST_MOVES);
    timer = window.setTimeout(play, pause, step + stride);
    label();
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    label();
  }

  function label() {
    const [race, pause] = all(element, "[data-play] span");
    [race.hidden, pause.hidden] = [Boolean(timer), !timer];
  }

  figure.on("input", SLIDER, () => settleAt(now()));
  figure.on("click", "[data-by]", ({ dataset }) => {
    settleAt(isAtEnd() && dataset.by === "1" ? 1 : now() + Number(dataset.by));
  });
  figure.on("click", "[data-play]", () => (timer ? settleAt(now()) : play(isAtEnd() ? 0 : now())));
  figure.on("click", "[data-board]", ({ dataset }) => {
    figure.change({ board: dataset.board, step: null, guess: null });
    one(element, ".lanes").scrollIntoView({ block: "nearest" }); // A phone has them further up.
  });
  figure.on("click", "[data-guess]", () => figure.change({ step: null }));
  figure.signal.addEventListener("abort", stop);
  mountQuiz(figure);
  return figure;
}
