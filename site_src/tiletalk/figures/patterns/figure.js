/** A click on an affix lists its words. */

import { mountLive } from "#drawing/live.js";
import { one } from "#lib/dom.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const affixes = () =>
    /** @type {import("#drawing/charts/element.js").ChartElement} */ (
      one(element, "[data-kind=pattern-affixes]")
    );
  const figure = mountLive("patterns", element, context, {
    onInputs: () => affixes().adjust({ picked: figure.inputs().affix }),
    onShown(isNew) {
      if (isNew) one(element, ".affix-words").scrollIntoView({ block: "nearest" });
    },
  });
  figure.on("pick", "[data-kind=pattern-affixes]", (_, /** @type {CustomEvent} */ { detail }) => {
    figure.change({ affix: detail.key === figure.inputs().affix ? "" : detail.key });
  });
  figure.on("click", "[data-close-words]", () => {
    figure.change({ affix: "" });
    one(element, "[data-kind=pattern-affixes] summary").focus({ preventScroll: true });
  });
  return figure;
}
