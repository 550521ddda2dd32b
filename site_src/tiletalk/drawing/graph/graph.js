/** Mounts a live figure whose HTML uses the macros of `graph.html`. */

import { mountLive } from "#drawing/live.js";
import { all, one } from "#lib/dom.js";
import { prepareGlide } from "./glide.js";
import { enableLighting } from "./light.js";
import { enablePlayer } from "./player.js";
import { enableZoom } from "./zoom.js";

/** @typedef {ReturnType<typeof import("#drawing/figure.js").mountFigure<string>>} Figure */

/**
 * It is `mountLive`, with gliding, lighting, zoom and a player.
 * @template {keyof import("#types").InputNames} Name
 * @param {Name} name
 * @param {HTMLElement} element
 * @param {import("#drawing/figure.js").Context} context
 * @param {import("#drawing/live.js").Hooks} [hooks]
 */
export function mountGraphs(name, element, context, hooks = {}) {
  /** @type {(() => void)[]} */
  let glides = [];
  const live = mountLive(name, element, context, {
    ...hooks,
    beforeDraw() {
      glides = all(element, ".graph-view .frame").map(prepareGlide);
      hooks.beforeDraw?.();
    },
    onShown(isNew) {
      hooks.onShown?.(isNew);
      showStep();
      for (const glide of glides.splice(0)) glide();
    },
  });
  const figure = /** @type {Figure} */ (live);
  const showStep = enablePlayer(figure, element);
  enableLighting(figure, element);
  figure.on("click", "[data-scene]", ({ dataset }) => {
    figure.change(JSON.parse(dataset.scene ?? ""), { isStep: true });
    const picture = one(element, ".view"); // On a phone it lies above the controls.
    if (picture.getBoundingClientRect().top < 0) picture.scrollIntoView();
  });
  return { ...live, resetZoom: enableZoom(figure, element) };
}
