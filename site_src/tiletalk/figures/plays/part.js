/** The parts of the figure that a request of their own draws. */

/**
 * Returns a function that asks for a part, unless its `key` is that of the one last asked for.
 * @param {import("./figure.js").Figure} figure
 * @param {unknown} firstKey Stands for what the HTML shows.
 * @returns {(key: unknown, draw: (signal: AbortSignal) => Promise<void>) => void}
 */
export function redrawing(figure, firstKey) {
  let [last, asking] = [JSON.stringify(firstKey), new AbortController()];
  figure.signal.addEventListener("abort", () => asking.abort());
  return (key, draw) => {
    if (JSON.stringify(key) === last) return;
    asking.abort();
    [last, asking] = [JSON.stringify(key), new AbortController()];
    const { signal } = asking;
    draw(signal).catch((error) => signal.aborted || figure.complain(error));
  };
}
