/** The inputs that make a position, as a link holds them. `drawing/board/links.py` describes them. */

/** @typedef {import("#drawing/figure.js").Inputs} Inputs */

const OF_EVERY_PLAY = "v game board heights rack by play anchors allowed square unmask".split(" ");

/** @param {Inputs} inputs */
export const linkOf = ({ v, game, board, heights, rack }) => ({ v, game, board, heights, rack });

/**
 * Fills in what a link leaves out: its view, and the opening of the game that it names.
 * @param {Inputs} given
 * @param {Inputs} first What the figure shows when a link names no game.
 * @param {Record<string, Inputs>} openings
 * @returns {Inputs}
 */
export function completed(given, first, openings) {
  const { board, heights, rack } = Object.hasOwn(openings, given.game)
    ? openings[given.game]
    : first;
  const usual = OF_EVERY_PLAY.some((name) => name in given) ? "all" : first.view;
  const view = "anchor" in given ? "anchor" : given.step ? "play" : usual;
  return { view, board, heights: "board" in given ? "" : heights, rack, ...given };
}

/**
 * Returns what a link should hold: its view, and the whole of any position that it shows, so that
 * it outlives the site's openings.
 * @param {Inputs} changed
 * @param {Inputs} first
 * @returns {Inputs}
 */
export function recorded(changed, first) {
  const { view } = { ...first, ...changed };
  const whole = Object.entries({ view, ...(view !== "anchor" && linkOf(first)), ...changed });
  return Object.fromEntries(
    whole.filter(([name, text]) => text || first[name] || name === "board" || name === "rack"),
  );
}
