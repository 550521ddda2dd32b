/** Mounts a live figure whose HTML uses the macros of `graph.html` and `lesson.html`. */

import { mountLive } from "#drawing/live.js";
import { glide } from "#drawing/morph.js";
import { enablePlayer } from "#drawing/player.js";
import { prepareGlide } from "./glide.js";
import { enableLighting } from "./light.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const name = /** @type {"trie" | "dawg" | "gaddag"} */ (element.dataset.figure);
  /** @type {(() => void) | null} Moves the marks from where they were before the latest changes. */
  let finishGlide = null;
  const notePlaces = () => (finishGlide ??= prepareGlide(element));
  const onShown = () => settle(showStep);
  const figure = mountLive(name, element, context, { beforeDraw: notePlaces, onShown });
  const showStep = enablePlayer(figure, element, (step, showParts) => {
    if (element.querySelector(`.sheet[data-at="${step}"][hidden]`)) notePlaces();
    settle(() => glide(element, showParts));
    followSearch(element);
  });

  /** @param {() => void} lastChange */
  function settle(lastChange) {
    lastChange();
    finishGlide?.();
    finishGlide = null;
  }

  figure.on("click", "[data-set]", ({ dataset }) => {
    figure.change(JSON.parse(dataset.set ?? ""), { isStep: true });
  });
  figure.on("click", "[data-pick]", ({ dataset }) => {
    figure.change({ guess: `${figure.inputs().guess} ${dataset.pick}`.trim() });
  });
  enableLighting(figure, element);
  return figure;
}

/** @param {Element} element Its diagram, but not the page, scrolls to where the search stands. */
export function followSearch(element) {
  const halo = element.querySelector(".graph [data-state~=here] .halo");
  const frame = halo?.closest(".frame");
  if (!halo || !frame) return;
  const [mark, box] = [halo.getBoundingClientRect(), frame.getBoundingClientRect()];
  const across = Math.min(mark.left - box.left, 0) + Math.max(mark.right - box.right, 0);
  frame.scrollBy(across, Math.min(mark.top - box.top, 0) + Math.max(mark.bottom - box.bottom, 0));
}
