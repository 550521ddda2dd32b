/** Each figure's share of a page's query string: the names that start with its prefix. */

/** @typedef {import("#drawing/figure.js").Inputs} Inputs */

/**
 * @param {URLSearchParams} query
 * @param {string} prefix
 * @returns {Inputs}
 */
export function inputsIn(query, prefix) {
  const own = [...query].filter(([name]) => name.startsWith(prefix)).reverse();
  return Object.fromEntries(own.map(([name, text]) => [name.slice(prefix.length), text]));
}

/**
 * Returns the query with one figure's inputs replaced, and all else left in it.
 * @param {URLSearchParams} query
 * @param {string} prefix
 * @param {string[]} names All that the figure has.
 * @param {Inputs} inputs
 */
export function withInputs(query, prefix, names, inputs) {
  const next = new URLSearchParams(query);
  for (const name of names) next.delete(prefix + name);
  for (const [name, text] of Object.entries(inputs)) next.set(prefix + name, text);
  return next;
}
