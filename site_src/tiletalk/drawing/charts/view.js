/** Runs a compiled spec in Vega. */

import { parse, View } from "vega";
import { expressionInterpreter } from "vega-interpreter";
import { addTooltips } from "./tooltip.js";

/** @typedef {Record<string, object[]>} Datasets */
/** @typedef {Record<string, unknown>} Signals Values in place of the spec's own. */

const ROW_NUMBER = "tiletalk row";

/** Vega names a gradient by the page's whole address, and each control changes that. */
const gradients = new MutationObserver((changes) => {
  for (const { target, attributeName: paint } of changes) {
    const part = /** @type {Element} */ (target);
    const name = part.getAttribute(`${paint}`)?.match(/^url\(.+(#.*)/)?.[1];
    if (name) part.setAttribute(`${paint}`, `url(${name}`);
  }
});

/**
 * Returns a view that has run. Expressions are interpreted, so that pages need no `unsafe-eval`.
 * @type {(spec: any, datasets: Datasets, signals: Signals, holder?: HTMLElement) => Promise<View>}
 */
export async function startView(spec, datasets, signals, container) {
  /** @type {{name: string}[]} */
  const data = spec.data ?? [];
  // A selection heeds its input only when that changes, so it cannot be started with a value.
  const selections = data.flatMap(({ name }) => name.match(/^.+_(?=store$)/) ?? []);
  /** @param {string} name */
  const isFirst = (name) =>
    Object.hasOwn(signals, name) && !selections.some((start) => name.startsWith(start));
  /** @param {{name: string}[]} [declared] */
  const withValues = (declared = []) =>
    declared.map((one) => (isFirst(one.name) ? { ...one, value: signals[one.name] } : one));
  const filled = structuredClone({
    ...spec,
    data: data.map((one) => (one.name in datasets ? { ...one, values: datasets[one.name] } : one)),
    signals: withValues(spec.signals),
    config: { ...spec.config, signals: withValues(spec.config?.signals) },
  });
  await document.fonts.ready; // Vega measures each text only once.
  const runtime = parse(filled, undefined, { ast: true });
  const view = new View(runtime, { expr: expressionInterpreter, renderer: "svg", hover: true });
  if (container) {
    addTooltips(view);
    gradients.observe(container, { subtree: true, attributeFilter: ["fill", "stroke"] });
    view.initialize(container);
  }
  await view.runAsync();
  return selections.length ? setSignals(view, spec, signals) : view;
}

/** @type {(view: View, spec: any, signals: Signals) => Promise<View>} */
export function setSignals(view, spec, signals) {
  for (const { name } of spec.signals ?? []) {
    if (Object.hasOwn(signals, name)) view.signal(name, signals[name]);
  }
  // An author's legend or labels may now need other room.
  return (spec.usermeta?.fit ? view.resize() : view).runAsync();
}

/**
 * Returns the numbers of the table's rows that have a mark. A mark that sums rows counts for none.
 * @type {(spec: any, datasets: Datasets, signals: Signals) => Promise<Set<number>>}
 */
export async function rowsDrawn(spec, datasets, signals) {
  const rows = (datasets.rows ?? []).map((row, at) => ({ ...row, [ROW_NUMBER]: at }));
  const view = await startView(spec, { ...datasets, rows }, signals);
  /** @type {(item: any) => (number | undefined)[]} */
  const numbersIn = (item) => [item.datum?.[ROW_NUMBER], ...(item.items ?? []).flatMap(numbersIn)];
  const numbers = numbersIn(Reflect.get(view.scenegraph(), "root"));
  view.finalize();
  return new Set(numbers.filter((number) => number !== undefined));
}
