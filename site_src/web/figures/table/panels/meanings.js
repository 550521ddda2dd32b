/** Looks up the words through a tile that is pointed at or has the focus. */

import { squareOf } from "../../../board/board.js";
import { make, one } from "../../../lib/dom.js";
import { meaningOf } from "../../../lib/meanings.js";
import { clamp } from "../../../lib/numbers.js";

/**
 * @typedef {import("../../../lib/meanings.js").Reference & {word: string}} Entry
 * @typedef {{text: string, entries: Entry[]}} Word As it lies, with the list's words behind it.
 */

const GAP = 6;

/** @param {import("../main.js").Table} table */
export function showMeanings({ root, engine, game, draft, cursor, surface }) {
  const tip = one(root, "[data-meanings]");
  const lookUp = engine.latest("table.words_at", show, hide);
  /** @type {HTMLElement | null} */
  let cell = null;

  function hide() {
    cell?.removeAttribute("aria-describedby");
    [cell, tip.hidden] = [null, true];
    lookUp(null);
  }

  /** @param {Word[]} words */
  async function show(words) {
    const asked = cell;
    const lines = await Promise.all(words.map(linesFor));
    if (!cell || cell !== asked || !words.length) return;
    tip.replaceChildren(...lines.flat());
    tip.hidden = false;
    cell.setAttribute("aria-describedby", tip.id);
    const { left, top, bottom } = cell.getBoundingClientRect();
    const room = document.documentElement.clientWidth - tip.offsetWidth;
    const above = top - GAP - tip.offsetHeight;
    tip.style.left = `${clamp(left, 0, room)}px`;
    tip.style.top = `${above >= 0 ? above : bottom + GAP}px`;
  }

  /** @param {Event} event */
  function point({ type, target }) {
    if (target === cell) return;
    hide();
    if (!(target instanceof HTMLElement) || !target.matches(".square:not(.placed):has(.tile)")) {
      return;
    }
    if (draft.held || surface.past || (type === "focusin" && cursor.step)) return;
    cell = target;
    lookUp({ saved: game.view?.saved, square: squareOf(cell) });
  }

  surface.element.addEventListener("pointerover", point);
  surface.element.addEventListener("focusin", point);
  surface.element.addEventListener("focusout", hide);
  surface.element.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") hide();
  });
  addEventListener("scroll", hide, { passive: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  draft.watch(hide);
}

/** @param {Word} word */
async function linesFor({ text, entries }) {
  const heading = make("bdi", {}, text);
  if (!entries.length) return [make("p", {}, make("b", {}, heading), " is not in the list")];
  const meanings = await Promise.all(entries.map((entry) => meaningOf(entry).catch(() => "")));
  const lines = entries.map(({ word }, at) =>
    make("p", { dir: "auto" }, make("b", {}, word), ` ${meanings[at]}`),
  );
  const isPlain = entries.length === 1 && entries[0].word === text;
  return isPlain ? lines : [make("p", { class: "hint" }, heading, " stands for"), ...lines];
}
