/** Moves the cursor to a typed column letter and row number. */

export class Aim {
  /** The digits typed in a row, so that 1 and then 2 is row 12. */
  #digits = "";
  #cursor;
  #surface;

  /** @param {import("../figure.js").Table} table */
  constructor({ cursor, surface }) {
    this.#cursor = cursor;
    this.#surface = surface;
    cursor.watch(() => {
      if (cursor.step || !cursor.isActive) this.#digits = "";
    });
  }

  /**
   * On a keyboard for another script, a key stands for the Latin letter or digit in its place.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key named a line of the board.
   */
  type({ key, code }) {
    const [rows, columns] = this.#surface.board.slice.names.slice(-2);
    const inItsPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "";
    const name = /[ -~]/.test(key) ? key.toUpperCase() : inItsPlace;
    if (columns.includes(name)) {
      this.#digits = "";
      this.#go(1, columns.indexOf(name), { column: true });
      return true;
    }
    const number = name && [this.#digits + name, name].find((text) => rows.includes(text));
    if (!number) return false;
    this.#digits = number;
    this.#go(2, rows.indexOf(number), { row: true });
    return true;
  }

  /**
   * @param {number} fromEnd Which coordinate changes: 1 for the column, and 2 for the row.
   * @param {number} value
   * @param {{row?: boolean, column?: boolean}} lines
   */
  #go(fromEnd, value, lines) {
    const { board, focused } = this.#surface;
    const coordinates = board.slice.coordinates(this.#cursor.square ?? focused);
    coordinates[coordinates.length - fromEnd] = value;
    const square = board.slice.squareAt(coordinates);
    board.focus(square);
    this.#cursor.aim(square, lines);
  }
}
