/** The game in hand: asks Python for each move, stores it, and keeps in step with other tabs. */

import { watchOtherTabs } from "#lib/storage.js";
import { Clock } from "./clock.js";
import { entryAt, keep, newKey, prefer } from "./kept.js";

/**
 * @typedef {import("#types").TableView} View
 * @typedef {import("#types").Requests} Requests
 * @typedef {"opened" | "moved" | "answered" | "undone" | "followed" | "uncovered" | "seated"} Cause
 *   The computer has "answered", and a move in another tab is "followed". Sending a link, or
 *   saying who is looking, leaves the device "seated".
 */

/** Long enough to read the computer's rack, or to follow one computer after another. */
const PAUSE_MS = 900;

export class Game {
  /** @type {View | null} */
  view = null;
  /** Its name in storage. */
  key = "";
  /** Whether the rack is hidden until the next person has the screen. */
  isCovered = false;
  /** The stored text that the view came from. Another release may have written it another way. */
  #stored = "";
  #isMoving = false;
  #clock = new Clock();
  /** @type {((view: View, cause: Cause) => void)[]} */
  #listeners = [];
  #engine;
  #notice;

  /**
   * @param {import("#lib/engine.js").Engine} engine
   * @param {import("../panels/notice.js").Notice} notice
   */
  constructor(engine, notice) {
    this.#engine = engine;
    this.#notice = notice;
    watchOtherTabs((name, hadUnsaved) => {
      if (name !== this.key || !this.view) return;
      // Each tab now has moves that the other lacks, so this one carries on under a new name.
      if (hadUnsaved) this.begin(this.view);
      else this.#follow();
    });
  }

  /** Whether the person at the screen may move. */
  get isOwnTurn() {
    const { view } = this;
    return Boolean(view && !view.ending && view.viewer === view.seat && !this.isCovered);
  }

  /** @param {(view: View, cause: Cause) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Makes a request about this game.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Omit<Requests[Name]["arguments"], "saved"> & {saved?: string}} args
   * @param {AbortSignal} [signal]
   */
  ask(name, args, signal) {
    const whole = /** @type {Requests[Name]["arguments"]} */ ({ saved: this.view?.saved, ...args });
    return this.#engine.ask(name, whole, { signal });
  }

  /**
   * Returns a way to ask in which only the latest request is answered. Null asks for nothing.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {(answer: Requests[Name]["answer"]) => void} onAnswer
   * @param {(error: Error) => void} onError
   */
  latest(name, onAnswer, onError) {
    let asking = new AbortController();
    return (/** @type {Omit<Requests[Name]["arguments"], "saved"> | null} */ args) => {
      asking.abort();
      asking = new AbortController();
      const { signal } = asking;
      if (args) this.ask(name, args, signal).then(onAnswer, (e) => signal.aborted || onError(e));
    };
  }

  /**
   * Stores a game that has just been dealt or received, and shows it.
   * @param {View} view
   * @param {{key?: string, address?: string}} [where]
   */
  begin(view, { key = newKey(), address } = {}) {
    keep(key, view, address);
    this.#open(key, view, view.saved);
  }

  /** @param {import("./kept.js").Entry} entry */
  async resume({ key, saved }) {
    this.#open(key, await this.ask("play.resume", { saved }), saved);
    await this.#follow();
  }

  /**
   * Makes a person's move. It is rejected with Python's reason if it is not allowed.
   * @template {`play.${"place" | "exchange" | "pass_turn" | "challenge" | "reclaim"}`} Name
   * @param {Name} name
   * @param {Omit<Requests[Name]["arguments"], "saved">} args
   */
  move(name, args) {
    return this.#act(() => this.ask(name, { ...args, seconds: this.#clock.seconds }), "moved");
  }

  undo() {
    return this.#act(() => this.ask("play.undo", {}), "undone");
  }

  /** @param {{seat?: number, together?: boolean}} choice */
  sit(choice) {
    return this.#act(() => this.ask("play.sit", choice), "seated");
  }

  /**
   * Stores that the game has been sent, and returns what goes in the link.
   * @returns {Promise<string>}
   */
  async send() {
    const before = this.view;
    const after = await this.ask("play.link", { covered: this.isCovered });
    if (before !== this.view) return this.send();
    if (after.saved !== this.#stored) this.#commit(before, after, "seated");
    return after.link;
  }

  uncover() {
    if (!this.isCovered) return;
    this.isCovered = false;
    this.#clock.restart();
    if (this.view) this.#tell(this.view, "uncovered");
  }

  /**
   * @param {string} key
   * @param {View} view
   * @param {string} stored
   */
  #open(key, view, stored) {
    this.key = key;
    prefer({ current: key });
    // A reload finds this tab's game here. An address that dealt another game no longer applies.
    const address = entryAt(key)?.address;
    history.replaceState({ key }, "", location.pathname + (address ? `?${address}` : ""));
    if (!view.ending) this.ask("play.prepare", { saved: view.saved });
    this.#show(view, "opened", stored);
  }

  /**
   * A second press, made before the first is answered, is not a second move.
   * @param {() => Promise<View>} ask
   * @param {Cause} cause
   */
  async #act(ask, cause) {
    if (this.#isMoving) return;
    this.#isMoving = true;
    const before = this.view;
    const after = await ask().finally(() => {
      this.#isMoving = false;
    });
    this.#commit(before, after, cause);
  }

  /**
   * Keeps a move only if the game is still as it was, both here and in storage.
   * @param {View | null} before
   * @param {View} after
   * @param {Cause} cause
   */
  #commit(before, after, cause) {
    if (before !== this.view) return;
    if (this.#newerText() !== null) {
      if (cause !== "answered") this.#notice.show("Another tab moved first, so its move stands.");
      this.#follow();
      return;
    }
    keep(this.key, after);
    this.#show(after, cause);
  }

  /** Returns the stored game if it is not the one in view. */
  #newerText() {
    const saved = entryAt(this.key)?.saved;
    return saved === undefined || saved === this.#stored ? null : saved;
  }

  async #follow() {
    const { key } = this;
    const saved = this.#newerText();
    if (saved === null) return;
    const isStillWanted = () => key === this.key && saved === this.#newerText();
    try {
      const view = await this.ask("play.resume", { saved });
      if (isStillWanted()) this.#show(view, "followed", saved);
    } catch (error) {
      if (!isStillWanted() || !this.view) return;
      this.begin(this.view);
      this.#notice.warn(error, "The game on this page goes on, saved as a copy.");
    }
  }

  /**
   * @param {View} view
   * @param {Cause} cause
   */
  #show(view, cause, stored = view.saved) {
    const isSameViewer = cause === "moved" && view.viewer === this.view?.viewer;
    this.isCovered = view.sharesScreen && view.viewer !== null && !isSameViewer;
    this.view = view;
    this.#stored = stored;
    this.#clock.restart();
    this.#tell(view, cause);
    if (!view.ending && view.players[view.seat].isComputer) this.#answer(view, cause);
  }

  /**
   * @param {View} view
   * @param {Cause} cause
   */
  async #answer(view, cause) {
    const pauses =
      cause === "answered" || cause === "followed" || view.players[view.seat].showsRack;
    if (pauses) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (view !== this.view) return;
    const after = await this.ask("play.computer_move", {});
    // The only move that can be waiting now is an undo, which takes this answer back too.
    if (!this.#isMoving) this.#commit(view, after, "answered");
  }

  /**
   * @param {View} view
   * @param {Cause} cause
   */
  #tell(view, cause) {
    for (const listener of this.#listeners) listener(view, cause);
  }
}
