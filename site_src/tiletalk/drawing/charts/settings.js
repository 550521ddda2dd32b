/** Carries the values of a chart's controls into Vega and Vega-Lite. `bindings.py` finds them. */

/** @typedef {Record<string, {signal: string, param: string, field: string | null}>} Bindings */

/**
 * An empty control selects nothing, which shows everything.
 * @type {(bindings: Bindings, values: [name: string, value: unknown][]) => Record<string, unknown>}
 */
export function signalsFor(bindings, values) {
  return Object.fromEntries(
    values.map(([name, value]) => {
      const { signal, field } = bindings[name];
      return [signal, field !== null && value === "" ? null : value];
    }),
  );
}

/**
 * Returns Vega-Lite that starts as these signals stand.
 * @type {(lite: any, bindings: Bindings, signals: Record<string, unknown>) => any}
 */
export function withSignals(lite, bindings, signals) {
  /** @param {{name: string}} param */
  function set(param) {
    const own = Object.values(bindings).filter((one) => one.param === param.name);
    const signal = own[0]?.signal ?? param.name;
    if (!Object.hasOwn(signals, signal)) return param;
    if (!own[0]?.field) return { ...param, value: signals[signal] };
    const chosen = own.map((one) => [one.field, signals[one.signal]]);
    const isWhole = chosen.every(([, value]) => value !== null);
    return { ...param, value: isWhole ? [Object.fromEntries(chosen)] : undefined };
  }
  return JSON.parse(JSON.stringify(lite), (key, part) =>
    key === "params" && Array.isArray(part) ? part.map(set) : part,
  );
}
