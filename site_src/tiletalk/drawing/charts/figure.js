/** A chart as a figure. This is the only script that carries Vega. */

import { valueFor } from "#drawing/controls.js";
import { descriptionOf, mountStill } from "#drawing/figure.js";
import { one } from "#lib/dom.js";
import { ChartElement } from "./element.js";
import { signalsFor } from "./settings.js";

customElements.define("tt-chart", ChartElement);

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const { fields } = descriptionOf(element);
  const chart = one(element, "tt-chart", ChartElement);
  const figure = mountStill(element, context, (inputs) => {
    /** @type {[string, unknown][]} */
    const values = fields.map((field) => [field.name, valueFor(field, inputs[field.name])]);
    chart.adjust(signalsFor(chart.specs.bindings, values));
  });
  figure.on("click", ".axis_title_marks", () => {
    one(element, `[name=${chart.spec.usermeta.axisToggle}]`).click();
  });
  return figure;
}
