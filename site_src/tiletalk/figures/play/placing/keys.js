/** Sends each key to its job: aiming, fixing a direction, typing the word or playing it. */

import { one } from "#lib/dom.js";
import { ARROWS, isCharacter, isShortcut } from "#lib/keys.js";
import { Aim } from "./aim.js";
import { ACROSS, DOWN } from "./cursor.js";
import { Typist } from "./typist.js";

const TURN_KEY = "/";

/** @param {import("../figure.js").Table} table */
export function enableKeys(table) {
  const { root, game, draft, cursor, surface } = table;
  const [aim, typist] = [new Aim(table), new Typist(table)];

  /** @param {string} arrow */
  function stepFor(arrow) {
    const [rows, columns] = ARROWS[arrow];
    const onwards = game.view?.direction === "rtl" ? -columns : columns;
    if (game.view?.readsBackwards && rows + onwards < 0) {
      return ARROWS[rows ? "ArrowUp" : "ArrowLeft"];
    }
    return rows ? DOWN : ACROSS;
  }

  /**
   * An arrow fixes the direction until the word is begun. Otherwise the board moves its focus.
   * @param {string} arrow
   */
  function steer(arrow) {
    if (cursor.square === null || typist.hasBegun || cursor.step === stepFor(arrow)) {
      cursor.clear();
      return false;
    }
    surface.board.focus(cursor.square);
    cursor.write(cursor.square, stepFor(arrow));
    return true;
  }

  /** @param {KeyboardEvent} event */
  function character(event) {
    if (cursor.step) typist.type(event.key);
    else if (event.key !== TURN_KEY) return aim.type(event);
    else if (surface.board.slice.cut) one(surface.element, "[role=columnheader]").click();
    else return false;
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   * @returns {boolean} Whether the key has done its job.
   */
  function press(event, target) {
    const { key } = event;
    const isOnControl = target.matches("a, button, summary, [role$=header]");
    if (isCharacter(event)) return !(key === " " && isOnControl) && character(event);
    if (isShortcut(event)) return false;
    if (key in ARROWS) return target.matches(".square, body") && steer(key);
    if (key === "Escape") {
      cursor.clear();
      draft.layOut([]);
    } else if (key === "Backspace" && cursor.step) {
      typist.back();
    } else if (key === "Enter" && !isOnControl && !draft.held && draft.tiles.length) {
      one(root, "[data-action=play]").click();
    } else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { target } = event;
    if (!(target instanceof Element) || target.closest("dialog, input, select, textarea")) return;
    if (draft.slots.length && press(event, target)) event.preventDefault();
  }
  addEventListener("keydown", onKey, { capture: true });
}
