/** Passes the inputs on to the two charts. The style sheet shows one of those at a time. */

import { mountStill } from "#drawing/figure.js";
import { all, one, say } from "#lib/dom.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const [values, positions] = /** @type {import("#drawing/charts/element.js").ChartElement[]} */ (
    all(element, "tt-chart")
  );
  return mountStill(element, context, ({ by, length }) => {
    values.adjust(element.querySelector("[name=by]") ? { by } : {});
    const isKnown = one(element, "select", HTMLSelectElement).value === length;
    if (!isKnown) say(one(element, "[data-problem]"), `No word has “${length}” letters.`);
    positions.adjust({ length: isKnown ? length : "all" });
  });
}
