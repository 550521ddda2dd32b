/** The current game: asks Python for each move, stores it, and keeps in step with other tabs. */

import { watchOtherTabs } from "#lib/storage.js";
import { Changing } from "./changing.js";
import { Clock } from "./clock.js";
import { entryAt, keep, newKey, prefer } from "./kept.js";

/**
 * @typedef {import("#types").TableView} View
 * @typedef {import("#types").Requests} Requests
 * @typedef {"place" | "exchange" | "pass_turn" | "challenge" | "reclaim"} Move
 * @typedef {"opened" | "moved" | "answered" | "undone" | "followed" | "uncovered" | "seated"} Cause
 *   The computer has "answered", and a move in another tab is "followed". Sending a link, or
 *   saying who is looking, leaves the device "seated".
 */

/** Long enough to read the computer's rack, or to follow one computer after another. */
const PAUSE_MS = 900;

/** @extends {Changing<[View, Cause]>} */
export class Game extends Changing {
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
  #engine;
  #notice;

  /**
   * @param {import("#lib/engine.js").Engine} engine
   * @param {import("../panels/notice.js").Notice} notice
   */
  constructor(engine, notice) {
    super();
    this.#engine = engine;
    this.#notice = notice;
    watchOtherTabs((name, hadUnsaved) => {
      if (name !== this.key || !this.view) return;
      // Each tab now has moves that the other lacks, so this one carries on under a new name.
      if (hadUnsaved) this.begin(this.view);
      else this.#follow();
    });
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
   * Makes a request that changes the game. A second press before the answer is not a second move.
   * @template {`play.${Move | "undo" | "sit"}`} Name
   * @param {Name} name
   * @param {Omit<Requests[Name]["arguments"], "saved">} args
   * @param {Cause} cause
   */
  async change(name, args, cause = "moved") {
    if (this.#isMoving) return;
    this.#isMoving = true;
    const before = this.view;
    const timed = cause === "moved" ? { ...args, seconds: this.#clock.seconds } : args;
    const after = await this.ask(name, timed).finally(() => {
      this.#isMoving = false;
    });
    this.#commit(before, after, cause);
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
    this.isCovered = false;
    this.#clock.restart();
    if (this.view) this.changed(this.view, "uncovered");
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
      this.#notice.warn(`${Object(error).message} The game on this page goes on, saved as a copy.`);
    }
  }

  /**
   * Shows a view, and then has the computer move if it is its turn.
   * @param {View} view
   * @param {Cause} cause
   */
  async #show(view, cause, stored = view.saved) {
    const isSameViewer = cause === "moved" && view.viewer === this.view?.viewer;
    this.isCovered = view.hasCurtain && !isSameViewer;
    this.view = view;
    this.#stored = stored;
    this.#clock.restart();
    this.changed(view, cause);
    if (!view.computer) return;
    if (view.computer === "pauses" || cause === "answered" || cause === "followed") {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    if (view !== this.view) return;
    const after = await this.ask("play.computer_move", {});
    // The only move that can be waiting now is an undo, which takes this answer back too.
    if (!this.#isMoving) this.#commit(view, after, "answered");
  }
}
