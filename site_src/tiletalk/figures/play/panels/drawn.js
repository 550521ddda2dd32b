/** Puts what Python drew and said in its place, and hands out copies of its tiles. */

import { morph } from "#drawing/morph.js";
import { all, make, one } from "#lib/dom.js";

/** @type {(root: HTMLElement, game: import("../game/game.js").Game) => void} */
export function showPanels(root, game) {
  /** @param {string} name */
  const panel = (name) => one(root, `[data-panel=${name}]`);
  const log = one(root, "[role=log]");
  let movesAnnounced = 0;

  game.watchers.push(({ panels, position, moves, next, result }, cause) => {
    for (const [name, html] of Object.entries(panels)) morph(panel(name), html);
    panel("moves").scrollTo(0, panel("moves").scrollHeight);
    for (const link of all(document, "[data-study]", HTMLAnchorElement)) {
      [link.hidden, link.search] = [!position, position];
    }

    if (cause === "opened") log.replaceChildren();
    const news = moves.slice(cause === "opened" ? -1 : movesAnnounced);
    if (cause === "undone") news.push("The move was taken back.");
    news.push(next, result && `${one(panel("curtain"), "h2").textContent}`);
    log.append(make("p", {}, news.join(" ").trim()));
    movesAnnounced = moves.length;

    // Not the curtain's button: the Enter that made a move must not also show the next rack.
    const isNews = cause !== "opened" && cause !== "followed";
    if (panels.curtain && isNews) panel("curtain").focus({ preventScroll: true });
  });
}

/** @type {(panel: HTMLElement, html: string) => void} For a panel with a chart in it. */
export function showChart(panel, html) {
  morph(panel, html);
  one(panel, "tt-chart").dispatchEvent(new Event("replot"));
}

/** @param {HTMLElement} panel */
export function goTo(panel) {
  panel.hidden = false;
  one(panel, "h2").focus();
  panel.scrollIntoView();
}

/**
 * Returns one of the rack's tiles. Its `data-label` names it for a screen reader.
 * @type {(root: HTMLElement, tile: {face: string, blank?: boolean}) => HTMLElement}
 */
export function tileOf(root, { face, blank = !face }) {
  const kind = all(root, `[data-panel=stock] ${blank ? ".blank" : ".tile:not(.blank)"}`);
  return document.importNode(kind.filter((tile) => tile.textContent === face)[0], true);
}
