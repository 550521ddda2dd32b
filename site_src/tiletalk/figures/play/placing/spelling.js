/** Works out which tiles some typed keys lay. Keys that spell one tile, as CS, share a square. */

/**
 * @typedef {import("#types").Tile} Tile
 * @typedef {object} Typing
 * @property {number[]} squares From the first of the word to the edge of the board.
 * @property {Tile[]} earlier The tiles that had been laid out before the word was begun.
 * @property {string[]} keys
 */

/**
 * Returns the faces that begin with some characters, in either case, the shortest first.
 * @type {(letters: string[][], typed: string) => string[]} Each letter is given in both cases.
 */
export function facesFrom(letters, typed) {
  /** @param {string} text */
  const beginning = (text) =>
    letters.filter((cases) => text.split("").every((one, at) => cases.some((c) => c[at] === one)));
  const found = beginning(typed).length ? beginning(typed) : beginning(typed.toUpperCase());
  return found.map(([face]) => face).sort((a, b) => a.length - b.length);
}

/**
 * Gives each square the longest run of keys that it can use. A key that it cannot use is skipped.
 * @param {Pick<import("#types").TableView, "letters" | "rack" | "board">} view
 * @param {Typing} typing
 * @returns {{tiles: Tile[], ends: number[], slip: string}} Every tile that is now laid out, how
 *   many keys had been used after each square, and why the latest skipped key laid nothing.
 */
export function spell({ letters, rack, board }, { squares, earlier, keys }) {
  const [tiles, ends] = [[...earlier], /** @type {number[]} */ ([])];
  let slip = "";

  /** @param {string} typed It spells a face, or begins only that one, as Q does Qu. */
  function faceFor(typed) {
    const faces = facesFrom(letters, typed);
    return faces.length === 1 || faces[0]?.length === typed.length ? faces[0] : "";
  }

  /** @param {string} face Empty for a blank. */
  function spare(face) {
    const used = tiles.filter((tile) => (tile.blank ? "" : tile.face) === face);
    return rack.filter((tile) => tile.face === face)[used.length];
  }

  /** @type {(square: number, run: string[]) => boolean} Lays a tile or steps over one, if it can. */
  function use(square, run) {
    const [own, old] = [tiles, board.tiles].map((some) => some.find((t) => t.square === square));
    const wantsBlank = run[0] === "?" && run.length > 1 && !faceFor("?") && !own && !old;
    const face = faceFor(run.slice(wantsBlank ? 1 : 0).join(""));
    const tile = face && ((!wantsBlank && spare(face)) || spare(""));
    const fits = (/** @type {{refused: number[]}} */ one) => !own && !one.refused.includes(square);
    if (face && face === (own ?? old)?.face) return true;
    if (tile && fits(tile)) return tiles.push({ square, face, blank: !tile.face }) > 0;
    // Any key steps over a tile, but for a different letter where the rack could stack on it.
    return Boolean(own ?? old) && run.length === 1 && !(face && rack.some(fits));
  }

  /** @param {string} key One that laid nothing. A space, or a ? with a blank to hand, is no slip. */
  function excuse(key) {
    const face = faceFor(key);
    if (key === " " || (key === "?" && spare(""))) return slip;
    if (face && (spare(face) ?? spare(""))) return `That square will not take ${face}.`;
    return `There is no ${face || (key === "?" ? "blank" : key)} left on your rack.`;
  }

  for (let at = 0; at < keys.length; at = Math.max(at + 1, ends.at(-1) ?? 0)) {
    const square = squares[ends.length];
    let end = square === undefined ? at + 1 : keys.length;
    if (square === undefined) slip = "The word has reached the edge of the board.";
    else while (end > at && !use(square, keys.slice(at, end))) end--;
    if (end > at) ends.push(end);
    else slip = excuse(keys[at]);
  }
  return { tiles, ends, slip };
}
