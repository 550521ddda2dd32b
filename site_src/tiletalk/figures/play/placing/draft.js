/** The rack in the reader's own order, and where its tiles lie before they are played. */

import { Changing } from "../game/changing.js";

/**
 * @typedef {import("#types").TableView} View
 *
 * @typedef {object} Slot One tile of the rack.
 * @property {import("#types").RackTile} tile
 * @property {number | null} square
 * @property {string} face What it shows on the board: for a blank, the letter that was chosen.
 */

export class Draft extends Changing {
  /** @type {Slot[]} */
  slots = [];
  /** @type {Slot | null} The tile that was tapped, or that is being dragged. */
  held = null;
  /** @type {Map<number | null, Slot[]>} Each person's order, while another has the screen. */
  #orders = new Map();
  #game;

  /** @param {import("../game/game.js").Game} game */
  constructor(game) {
    super();
    this.#game = game;
    game.watch((view, cause) => {
      if (cause === "opened") this.#orders.clear();
      this.#refill(view, cause === "answered" || cause === "seated");
    });
  }

  /** @returns {import("#types").Tile[]} */
  get tiles() {
    return this.slots.flatMap(({ tile: { blank }, square, face }) => {
      if (square === null) return [];
      const under = this.#game.view?.tiles.find((tile) => tile.square === square);
      return { square, face, blank, height: under?.height ? under.height + 1 : null };
    });
  }

  /** @param {number | null} square */
  at(square) {
    return this.slots.find((slot) => square !== null && slot.square === square) ?? null;
  }

  /**
   * Returns a tile that is still on the rack.
   * @param {string} face Empty for a blank.
   */
  spare(face) {
    return this.slots.find((slot) => slot.square === null && slot.tile.face === face) ?? null;
  }

  /**
   * @param {Slot} slot
   * @param {number} square
   */
  accepts(slot, square) {
    return !slot.tile.refused.includes(square) && (this.at(square) ?? slot) === slot;
  }

  /** @param {Slot | null} slot */
  hold(slot) {
    this.held = slot;
    this.changed();
  }

  /**
   * @param {Slot} slot
   * @param {number | null} square Null sends it home.
   */
  put(slot, square, face = slot.face) {
    Object.assign(slot, { square, face: square === null ? slot.tile.face : face });
    this.hold(null);
  }

  /**
   * Brings every tile home, and then lays these out.
   * @param {import("#types").Tile[]} tiles
   */
  layOut(tiles) {
    for (const slot of this.slots) Object.assign(slot, { square: null, face: slot.tile.face });
    for (const { square, face, blank } of tiles) {
      Object.assign(this.spare(blank ? "" : face) ?? {}, { square, face });
    }
    this.hold(null);
  }

  /**
   * @param {Slot} slot
   * @param {number} index
   */
  reorder(slot, index) {
    const from = this.slots.indexOf(slot);
    if (from < 0 || index === from || !this.slots[index]) return;
    this.slots.splice(index, 0, ...this.slots.splice(from, 1));
    this.changed();
  }

  shuffle() {
    for (let left = this.slots.length; left > 1; left--) {
      this.slots.push(...this.slots.splice(Math.floor(Math.random() * left), 1));
    }
    this.changed();
  }

  /**
   * Takes a view's rack. The tiles that are left keep their order, and new ones go on the end.
   * @param {View} view
   * @param {boolean} keepsPlaces Tiles that were laid out while the computer thought may stay.
   */
  #refill(view, keepsPlaces) {
    const isHidden = this.#game.isCovered || view.ending;
    const fresh = isHidden ? [] : [...view.rack];
    const old = this.#orders.get(view.viewer) ?? [];
    const kept = old.filter((slot) => {
      const index = fresh.findIndex((tile) => tile.face === slot.tile.face);
      if (index < 0 || (slot.square !== null && !keepsPlaces)) return false;
      [slot.tile] = fresh.splice(index, 1);
      if (view.last.includes(slot.square ?? -1)) [slot.square, slot.face] = [null, slot.tile.face];
      return true;
    });
    this.slots = [...kept, ...fresh.map((tile) => ({ tile, square: null, face: tile.face }))];
    if (!isHidden) this.#orders.set(view.viewer, this.slots);
    this.hold(keepsPlaces && this.held && kept.includes(this.held) ? this.held : null);
  }
}
