/** Puts what Python drew and said in its place, and hands out copies of its tiles. */

import { morph } from "#drawing/morph.js";
import { all, make, one, say } from "#lib/dom.js";

const MOST_ANNOUNCEMENTS = 8;

/**
 * @param {HTMLElement} root
 * @param {import("../game/game.js").Game} game
 * @param {import("./notice.js").Notice} notice
 */
export function showPanels(root, game, notice) {
  /** @param {string} name */
  const part = (name) => one(root, `[data-${name}]`);
  const [log, curtain, outcome] = ["announcements", "curtain", "outcome"].map(part);
  let movesAnnounced = 0;
  part("turn").textContent = "Setting out the table…";

  game.watch((view, cause) => {
    const { ending, moves, next } = view;
    for (const [name, html] of Object.entries(view.panels)) morph(part(`panel=${name}`), html);
    one(root, ".move-list").scrollTo(0, part("panel=moves").scrollHeight);
    part("turn").textContent = `${moves.at(-1) ?? ""} ${next}`;
    outcome.textContent = ending;
    say(part("list-change"), view.listChange);
    for (const rules of all(root, "[data-rules]")) rules.hidden = rules.dataset.rules !== view.game;
    [part("hand").hidden, part("ending").hidden] = [Boolean(ending), !ending];

    // The unseen tiles, and a link to the position, would each give a covered rack away.
    curtain.hidden = !game.isCovered;
    part("rack").hidden = part("panel=offers").hidden = game.isCovered;
    part("panel=unseen").hidden = game.isCovered || Boolean(ending);
    for (const link of all(document, "[data-study]", HTMLAnchorElement)) {
      [link.hidden, link.search] = [game.isCovered || !view.position, view.position];
    }

    const news = moves.slice(cause === "opened" ? -1 : movesAnnounced);
    if (cause === "undone") news.push("The move was taken back.");
    log.append(make("p", {}, [...news, next, ending].join(" ").trim()));
    if (log.children.length > MOST_ANNOUNCEMENTS) log.firstElementChild?.remove();
    movesAnnounced = moves.length;

    if (cause === "moved") notice.clear();
    // Not the curtain's button: the Enter that made a move must not also show the next rack.
    const focus = game.isCovered ? curtain : ending && cause !== "seated" ? outcome : null;
    if (cause !== "opened" && cause !== "followed") focus?.focus({ preventScroll: true });
  });
}

/**
 * @param {HTMLElement} panel With a chart in it.
 * @param {string} html
 */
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
 * @param {HTMLElement} root
 * @param {{face: string, blank: boolean, height?: number | null}} lying
 */
export function tileOf(root, { face, blank, height }) {
  const kind = blank ? ".blank" : ".tile:not(.blank)";
  const stack = height ? `[data-height="${height}"]` : ":not([data-height])";
  const [tile] = all(root, `[data-panel=stock] ${kind}${stack}`).filter(
    (one) => one.textContent === face,
  );
  return document.importNode(tile, true);
}
