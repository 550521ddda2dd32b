/** The play in the making: the rack in the reader's own order, its tiles' squares, the cursor. */

/**
 * @typedef {import("#types").Tile} Tile
 * @typedef {import("#types").RackTile & {laid?: Tile}} Slot A tile of the rack, and where it lies.
 *
 * @typedef {object} Cursor Where the keyboard is: first aimed at a square, then writing one way.
 * @property {number} [square] There is none once writing has run off the board.
 * @property {{row?: boolean, column?: boolean, digits?: string}} [aimed] What has been typed of it.
 * @property {"across" | "down" | "backwards" | "up"} [way]
 * @property {import("./spelling.js").Typing} [typing]
 */

export class Draft {
  /** @type {Slot[]} */
  slots = [];
  /** @type {Slot | undefined} The tile that was tapped, or that is being dragged. */
  held;
  /** @type {Cursor} */
  cursor = {};
  /** @type {(() => void)[]} Told of each change. */
  watchers = [];

  /** @param {import("../game/game.js").Game} game */
  constructor(game) {
    /** @type {Map<string, Slot[]>} Each person's order, while another has the screen. */
    const orders = new Map();
    // The tiles that are left keep their order, and new ones go on the end.
    game.watchers.push(({ rack, viewer, last }, cause) => {
      if (cause === "opened") orders.clear();
      const goesOn = ["answered", "seated"].includes(cause) && orders.get(viewer) === this.slots;
      const fresh = [...rack];
      const kept = (orders.get(viewer) ?? []).filter((slot) => {
        const index = fresh.findIndex((tile) => tile.face === slot.face);
        if (index < 0 || (slot.laid && !goesOn)) return false;
        if (slot.laid && last.includes(slot.laid.square)) slot.laid = undefined;
        return Object.assign(slot, ...fresh.splice(index, 1));
      });
      this.slots = [...kept, ...fresh.map((tile) => ({ ...tile }))];
      orders.set(viewer, this.slots);
      this.set(goesOn ? { cursor: this.cursor, held: kept.find((one) => one === this.held) } : {});
    });
  }

  get tiles() {
    return this.slots.flatMap((slot) => slot.laid ?? []);
  }

  /** @param {number} square */
  at = (square) => this.slots.find((slot) => slot.laid?.square === square);

  /** @type {(slot: Slot, square: number) => boolean} */
  accepts = (slot, square) => !slot.refused.includes(square) && (this.at(square) ?? slot) === slot;

  /** @param {{held?: Slot, cursor?: Cursor}} state What is not given is let go of. */
  set({ held, cursor = {} } = {}) {
    [this.held, this.cursor] = [held, cursor];
    for (const watcher of this.watchers) watcher();
  }

  /** @type {(slot: Slot, laid?: Tile) => void} With no place to lie, the tile goes home. */
  put(slot, laid) {
    slot.laid = laid;
    this.set();
  }

  /** @type {(tiles: Tile[], cursor?: Cursor) => void} Brings every tile home, and lays these. */
  layOut(tiles, cursor) {
    for (const slot of this.slots) slot.laid = undefined;
    for (const tile of tiles) {
      const spare = this.slots.find(
        (one) => !one.laid && one.face === (tile.blank ? "" : tile.face),
      );
      if (spare && this.accepts(spare, tile.square)) spare.laid = tile;
    }
    this.set({ cursor });
  }

  /** @type {(slot: Slot, index: number) => void} */
  reorder(slot, index) {
    const from = this.slots.indexOf(slot);
    if (from < 0 || index === from || !this.slots[index]) return;
    this.slots.splice(index, 0, ...this.slots.splice(from, 1));
    this.set(this);
  }

  shuffle() {
    for (let left = this.slots.length; left > 1; left--) {
      this.slots.push(...this.slots.splice(Math.floor(Math.random() * left), 1));
    }
    this.set(this);
  }
}
