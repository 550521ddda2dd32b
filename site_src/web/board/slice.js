/** Which squares of a board are in view. Squares are numbered row by row, then layer by layer. */

/** One flat slice: all of a flat board, or the squares of a cube that share one coordinate. */
export class Slice {
  /**
   * @param {string[][]} names The names of the layers (in a cube), the rows and the columns.
   * @param {number} [fixed] In a cube, which of those three does not change across the slice.
   * @param {number} [at] Its value. The middle by default.
   */
  constructor(names, fixed = 0, at = names[fixed].length >> 1) {
    this.names = names;
    this.isOfCube = names.length > 2;
    this.fixed = fixed;
    this.at = at;
    const [down, across] = this.isOfCube ? PLANES[fixed] : [0, 1];
    /** Which coordinate changes down the screen. */
    this.down = down;
    this.across = across;
    this.rows = names[this.down];
    this.columns = names[this.across];
  }

  /**
   * @param {number} row
   * @param {number} column Both as they are on the screen.
   */
  square(row, column) {
    const shown = { [this.down]: row, [this.across]: column };
    return this.squareAt(this.names.map((_, index) => shown[index] ?? this.at));
  }

  /** @param {number[]} coordinates */
  squareAt(coordinates) {
    return coordinates.reduce((sum, at, index) => sum * this.names[index].length + at, 0);
  }

  /** @param {number} square */
  coordinates(square) {
    return this.names.map((line, index) => {
      const stride = this.names.slice(index + 1).reduce((all, next) => all * next.length, 1);
      return Math.floor(square / stride) % line.length;
    });
  }

  /**
   * Returns a square's row and column on the screen, or null if it lies in another slice.
   * @param {number} square
   */
  place(square) {
    const coordinates = this.coordinates(square);
    if (this.isOfCube && coordinates[this.fixed] !== this.at) return null;
    return { row: coordinates[this.down], column: coordinates[this.across] };
  }

  /**
   * Returns a square's name, such as "H8" or "VIII H8".
   * @param {number} square
   */
  nameOf(square) {
    const parts = this.coordinates(square).map((at, index) => this.names[index][at]);
    const [column, row, layer] = parts.reverse();
    return `${layer ?? ""} ${column}${row}`.trim();
  }

  /**
   * Returns this slice if it shows all these squares, and otherwise the one that shows the most.
   * @param {number[]} squares The slice passes through the first.
   * @param {number[]} others Showing more of these settles a tie.
   * @returns {Slice}
   */
  showing(squares, others) {
    if (squares.every((square) => this.place(square))) return this;
    /** @type {(slice: Slice, among: number[]) => number} */
    const shown = (slice, among) => among.filter((square) => slice.place(square)).length;
    return this.coordinates(squares[0])
      .map((at, fixed) => new Slice(this.names, fixed, at))
      .sort(
        (a, b) => shown(b, squares) - shown(a, squares) || shown(b, others) - shown(a, others),
      )[0];
  }
}

/** For each fixed coordinate, the other two. Rows and columns keep their usual sides. */
const PLANES = [
  [1, 2],
  [0, 2],
  [1, 0],
];

/** What the three coordinates of a cube are called. */
export const COORDINATES = ["Layer", "Row", "Column"];
