/** The current game: asks Python for each move, stores it, and keeps in step with other tabs. */

import { watchOtherTabs } from "#lib/storage.js";
import { entryAt, keep, newKey, prefer } from "./kept.js";

/**
 * @typedef {ReturnType<typeof createGame>} Game
 * @typedef {import("#types").TableView} View
 * @typedef {import("#types").Requests} Requests
 * @typedef {"opened" | "moved" | "answered" | "undone" | "followed" | "seated"} Cause
 *   The computer has "answered", and a move in another tab is "followed". Sending a link, or
 *   saying who is looking, leaves the device "seated".
 */
/**
 * @template {keyof Requests} Name
 * @typedef {Omit<Requests[Name]["arguments"], "saved"> & {saved?: string}} Arguments
 */

/** Long enough to read the computer's rack, or to follow one computer after another. */
const PAUSE_MS = 900;

/**
 * @param {import("#lib/engine.js").Engine} engine
 * @param {import("../panels/notice.js").Notice} notice
 */
export function createGame(engine, notice) {
  /** The stored text that the view came from. Another release may have written it another way. */
  let stored = "";
  let isMoving = false;
  /** When the turn began, put later by any time for which the page has been hidden since. */
  let [began, hiddenSince] = [0, 0];

  /**
   * Makes a request about this game.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Arguments<Name>} args
   * @param {AbortSignal} [signal]
   */
  function ask(name, args, signal) {
    const whole = /** @type {Requests[Name]["arguments"]} */ ({ saved: game.view?.saved, ...args });
    return engine.ask(name, whole, { signal });
  }

  /**
   * Returns a way to ask in which only the latest request is answered. Null asks for nothing.
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {(answer: Requests[Name]["answer"]) => void} onAnswer
   * @param {(error: Error) => void} onError
   */
  function latest(name, onAnswer, onError) {
    let asking = new AbortController();
    return (/** @type {Arguments<Name> | null} */ args) => {
      asking.abort();
      asking = new AbortController();
      const { signal } = asking;
      if (args) ask(name, args, signal).then(onAnswer, (error) => signal.aborted || onError(error));
    };
  }

  /**
   * Stores a game that has just been dealt or received, and shows it.
   * @type {(view: View, where?: {key?: string, address?: string}) => void}
   */
  function begin(view, { key = newKey(), address } = {}) {
    keep(key, view, address);
    open(key, view, view.saved);
  }

  /** @param {string} key Of a stored game. If there is none, nothing happens. */
  async function resume(key) {
    const saved = entryAt(key)?.saved;
    if (saved !== undefined) open(key, await ask("play.resume", { saved }), saved);
    await follow();
  }

  /**
   * Makes a request that changes the game. A second press before the answer is not a second move.
   * @template {`play.${"place" | "move" | "undo" | "sit" | "resume"}`} Name
   * @param {Name} name
   * @param {Arguments<Name>} args
   * @param {Cause} cause
   */
  async function change(name, args, cause = "moved") {
    if (isMoving) return;
    isMoving = true;
    const seconds = cause === "moved" ? (performance.now() - began) / 1000 : undefined;
    try {
      commit(game.view, await ask(name, { ...args, seconds }), cause);
    } finally {
      isMoving = false;
    }
  }

  /** @returns {Promise<string>} What goes in a link, once the game is stored as sent. */
  async function send() {
    const before = game.view;
    if (!before) throw new Error("There is no game to send yet.");
    const [after, link] = await ask("play.send", { covered: before.isCovered });
    if (before !== game.view) return send();
    if (after.saved !== stored) commit(before, after, "seated");
    return link;
  }

  /** @type {(key: string, view: View, text: string) => void} */
  function open(key, view, text) {
    game.key = key;
    prefer({ current: key });
    // A reload finds this tab's game here. An address that dealt another game no longer applies.
    const address = entryAt(key)?.address;
    history.replaceState({ key }, "", location.pathname + (address ? `?${address}` : ""));
    if (!view.result) ask("play.prepare", { saved: view.saved });
    show(view, "opened", text);
  }

  /**
   * Keeps a move only if the game is still as it was, both here and in storage.
   * @type {(before: View | null, after: View, cause: Cause) => unknown}
   */
  function commit(before, after, cause) {
    if (before !== game.view) return;
    if (newerText() !== null) {
      if (cause !== "answered") notice.show("Another tab moved first, so its move stands.");
      return follow();
    }
    if (cause === "moved") notice.show();
    keep(game.key, after);
    show(after, cause);
  }

  /** Returns the stored game if it is not the one in view. */
  function newerText() {
    const saved = entryAt(game.key)?.saved;
    return saved === undefined || saved === stored ? null : saved;
  }

  async function follow() {
    const [{ key }, saved] = [game, newerText()];
    if (saved === null) return;
    const isStillWanted = () => key === game.key && saved === newerText();
    try {
      const view = await ask("play.resume", { saved });
      if (isStillWanted()) show(view, "followed", saved);
    } catch (error) {
      if (!isStillWanted() || !game.view) return;
      begin(game.view);
      notice.warn(`${Object(error).message} The game on this page goes on, saved as a copy.`);
    }
  }

  /**
   * Shows a view, and then has the computer move if it is its turn.
   * @type {(view: View, cause: Cause, text?: string) => Promise<void>}
   */
  async function show(view, cause, text = view.saved) {
    [game.view, stored, began] = [view, text, performance.now()];
    for (const watcher of game.watchers) watcher(view, cause);
    if (!view.computer) return;
    if (view.computer === "pauses" || cause === "answered" || cause === "followed") {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    const after = view === game.view && (await ask("play.computer_move", {}));
    // The only move that can be waiting now is an undo, which takes this answer back too.
    if (after && !isMoving) commit(view, after, "answered");
  }

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenSince = performance.now();
    else began += performance.now() - Math.max(began, hiddenSince);
  });
  watchOtherTabs((name, hadUnsaved) => {
    if (name !== game.key || !game.view) return;
    // Each tab now has moves that the other lacks, so this one carries on under a new name.
    if (hadUnsaved) begin(game.view);
    else follow();
  });

  const game = {
    view: /** @type {View | null} */ (null),
    /** Its name in storage. */
    key: "",
    /** @type {((view: View, cause: Cause) => unknown)[]} Told of each new view, in this order. */
    watchers: [],
    ...{ ask, latest, begin, resume, change, send },
  };
  return game;
}
