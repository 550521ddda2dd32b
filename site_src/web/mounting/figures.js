/** Mounts the figures of a page. Each figure's bundle has put its `mount` in one registry. */

import { all } from "#lib/dom.js";
import * as meanings from "#lib/meanings.js";
import { urlOf, urlOfSlide } from "#lib/site.js";
import { inputsIn, withInputs } from "./inputs.js";

/**
 * @typedef {object} Figures
 * @property {(query: URLSearchParams) => void} set Gives every figure its inputs.
 * @property {() => void} unmount
 */

/** @type {WeakMap<Element, import("#drawing/figure.js").Mounted>} */
const byElement = new WeakMap();

/** @param {Element} element */
export const mountedOn = (element) => byElement.get(element);

/**
 * Figures take their inputs from one query by name. The second of a kind takes `2.q` for `q`.
 * @param {ParentNode} parent
 * @param {import("#lib/engine.js").Engine} engine
 * @param {URLSearchParams} query
 * @param {(query: URLSearchParams, isStep: boolean) => void} [onChange]
 * @param {import("#drawing/figure.js").Context["drawn"]} [drawn] For a slide with one figure.
 * @returns {Figures}
 */
export function mountFigures(parent, engine, query, onChange, drawn = []) {
  /** @type {Record<string, import("#drawing/figure.js").Mount | undefined>} */
  const registry = Reflect.get(globalThis, "tiletalk") ?? {};
  const here = () => new URL(`?${query}`, location.href).href;
  const elements = all(parent, "[data-figure]", HTMLElement);
  const mounted = elements.flatMap((element) => {
    const kin = elements.filter((other) => kindOf(other) === kindOf(element));
    const prefix = kin[0] === element ? "" : `${kin.indexOf(element) + 1}.`;
    const figure = registry[element.dataset.figure ?? ""]?.(element, {
      engine,
      meanings,
      drawn,
      links: { site: urlOf(""), slide: urlOfSlide, here },
      isEmbed: document.documentElement.matches(".embed"),
      inputs: inputsIn(query, prefix),
      onChange(inputs, isStep) {
        query = withInputs(query, prefix, Object.keys(figure?.inputs() ?? {}), inputs);
        onChange?.(query, isStep);
      },
    });
    if (figure) byElement.set(element, figure);
    return figure ? [{ figure, prefix }] : [];
  });
  return {
    set(next) {
      query = next;
      for (const { figure, prefix } of mounted) figure.set(inputsIn(query, prefix));
    },
    unmount() {
      for (const { figure } of mounted) figure.unmount();
    },
  };
}

/** @param {HTMLElement} element Its id is its name or its chart's, and a count. */
const kindOf = (element) => element.id.replace(/-\d+$/, "");
