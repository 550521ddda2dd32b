/** Runs a compiled spec in Vega. */

import { parse, renderModule, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";

/** @typedef {Record<string, object[]>} Datasets */

const ROW_NUMBER = "tiletalk row";

/** @type {any} Vega's types leave out the form that reads a module. */
const modules = renderModule;

/** Vega names a gradient by the page's whole address, and each control changes that. */
class Renderer extends modules("svg").renderer {
  /**
   * @param {Element} element
   * @param {unknown} item
   */
  style(element, item) {
    super.style(element, item);
    for (const paint of ["fill", "stroke"]) {
      const value = element.getAttribute(paint);
      if (value?.startsWith("url(")) element.setAttribute(paint, value.replace(/\(.*#/, "(#"));
    }
  }
}
modules("svg", { ...modules("svg"), renderer: Renderer });

/**
 * Expressions are interpreted rather than compiled, so that pages need no `unsafe-eval`.
 * @param {any} spec
 * @param {Datasets} datasets
 * @param {Record<string, unknown>} signals Values in place of the spec's own.
 */
export function createView(spec, datasets, signals) {
  /** @param {{name: string}[]} [declared] */
  const withValues = (declared = []) =>
    declared.map((one) =>
      Object.hasOwn(signals, one.name)
        ? { ...one, init: undefined, value: signals[one.name] }
        : one,
    );
  const filled = structuredClone({
    ...spec,
    data: spec.data?.map((/** @type {any} */ data) =>
      data.name in datasets ? { ...data, values: datasets[data.name] } : data,
    ),
    signals: withValues(spec.signals),
    config: { ...spec.config, signals: withValues(spec.config?.signals) },
  });
  const runtime = parse(filled, undefined, { ast: true });
  return new View(runtime, { expr: expressionInterpreter, renderer: "svg", hover: true });
}

/**
 * Returns the numbers of the table's rows that have a mark. A mark that sums rows counts for none.
 * @param {any} spec
 * @param {Datasets} datasets
 * @param {Record<string, unknown>} signals
 * @returns {Promise<Set<number>>}
 */
export async function rowsDrawn(spec, datasets, signals) {
  const rows = datasets.rows.map((row, at) => ({ ...row, [ROW_NUMBER]: at }));
  const view = await createView(spec, { ...datasets, rows }, signals).runAsync();
  /** @type {(item: any) => (number | undefined)[]} */
  const numbersIn = (item) => [item.datum?.[ROW_NUMBER], ...(item.items ?? []).flatMap(numbersIn)];
  const numbers = numbersIn(Reflect.get(view.scenegraph(), "root"));
  view.finalize();
  return new Set(numbers.filter((number) => number !== undefined));
}
