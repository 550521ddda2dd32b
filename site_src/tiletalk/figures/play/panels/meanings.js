/** Looks up the words through a tile that is pointed at or has the focus. */

import { all, make, one } from "#lib/dom.js";
import { meaningOf } from "#lib/meanings.js";
import { clamp } from "#lib/numbers.js";

const GAP = 6;
const PLAYED = ".square:not(.placed):has(.tile)";

/** @param {import("../figure.js").Table} table */
export function showMeanings({ root, game, draft, surface }) {
  const tip = one(root, "[data-meanings]");
  const lookUp = game.latest("play.words_at", show, hide);
  /** @type {HTMLElement | null} */
  let cell = null;

  function hide() {
    cell?.removeAttribute("aria-describedby");
    [cell, tip.hidden] = [null, true];
    lookUp(null);
  }

  /** @param {string} html */
  async function show(html) {
    const [asked, lines] = [cell, make("div")];
    lines.innerHTML = html;
    for (const place of all(lines, "[data-reference]")) {
      place.textContent = await meaningOf(JSON.parse(`${place.dataset.reference}`)).catch(() => "");
    }
    if (!cell || cell !== asked || !html) return;
    tip.replaceChildren(...lines.children);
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
    const isBusy = draft.held || surface.isInThePast() || (type === "focusin" && draft.cursor.way);
    if (isBusy || !(target instanceof HTMLElement) || !target.matches(PLAYED)) return;
    cell = target;
    lookUp({ square: Number(cell.dataset.square) });
  }

  surface.element.addEventListener("pointerover", point);
  surface.element.addEventListener("focusin", point);
  surface.element.addEventListener("focusout", hide);
  surface.element.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") hide();
  });
  addEventListener("scroll", hide, { passive: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  draft.watchers.push(hide);
}
