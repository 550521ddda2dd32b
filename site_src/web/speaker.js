/** The speaker window: notes, a timer and the next scene, in step with the slides both ways. */

import { all, one, say } from "#lib/dom.js";
import { isOpenedAsFile, SERVE_ADVICE } from "#lib/site.js";
import { enableCommands } from "./show/commands.js";
import { folderOf, isOwnPage, linkOf } from "./show/links.js";
import { addressAfter, enableNavigation } from "./show/navigation.js";
import { Partner } from "./speaker/partner.js";
import { showPreview } from "./speaker/preview.js";
import { startTimer } from "./speaker/timer.js";

const rail = one(document, ".rail");
const dots = all(rail, "ol a", HTMLAnchorElement);
const blackButton = one(document, "[data-command=black]");
const partner = new Partner(onReport, (found) => {
  one(document, "[data-alone]").hidden = found;
});
let current = { pathname: "", scene: 0 };

/** @param {import("./show/channel.js").Report} report */
function onReport({ pathname, scene, black }) {
  blackButton.ariaPressed = `${black}`;
  showScene({ pathname, scene });
}

/** @param {import("./show/navigation.js").Position} at One that is no slide changes nothing. */
function showScene(at) {
  const index = indexOf(at);
  if (index < 0 || (index === indexOf(current) && at.scene === current.scene)) return;
  current = at;
  for (const [other, dot] of dots.entries()) dot.ariaCurrent = other === index ? "page" : null;
  for (const [other, script] of all(document, ".script").entries()) script.hidden = other !== index;
  showNotes(all(document, ".script")[index], at.scene, Number(dots[index].dataset.count));
  dimArrows();
  const here = `${dots[index].href}?scene=${at.scene}`;
  const next = addressAfter(rail, at, "next");
  one(document, "[data-alone] a", HTMLAnchorElement).href = here;
  showPreview(one(document, "[data-preview=now]"), titleOf(here), here);
  showPreview(one(document, "[data-preview=next]"), next ? titleOf(next) : "The end", next);
}

/** @param {{pathname: string}} url */
const indexOf = (url) => dots.findIndex((dot) => folderOf(dot) === folderOf(url));

/** @param {string} href */
function positionOf(href) {
  const { pathname, searchParams } = new URL(href);
  return { pathname, scene: Number(searchParams.get("scene")) || 1 };
}

/** @param {string} href */
function titleOf(href) {
  const at = positionOf(href);
  const { title, count } = dots[indexOf(at)].dataset;
  return count ? `${title}, scene ${at.scene} of ${count}` : `${title}`;
}

/**
 * Where the notes have a pause for each scene, those of the other scenes are dimmed.
 * @param {HTMLElement} script
 * @param {number} scene
 * @param {number} count
 */
function showNotes(script, scene, count) {
  const isMatched = all(script, ".notes > hr[data-scene]").length + 1 === count;
  let belongsTo = 1;
  for (const block of all(script, ".notes > *")) {
    belongsTo += Number(block.matches("hr[data-scene]"));
    block.classList.toggle("other-scene", isMatched && belongsTo !== scene);
  }
  one(document, ".scripts").scrollTop = 0;
  script.querySelector(".other-scene + :not(.other-scene)")?.scrollIntoView({ block: "start" });
}

/** @param {string} href */
function follow(href) {
  showScene(positionOf(href));
  partner.order({ url: href });
}

// A link here, to a slide or in an exploration, is followed by the audience's window.
addEventListener("click", (event) => {
  const link = linkOf(event);
  if (!link) return;
  if (!isOwnPage(link)) return link.setAttribute("target", "_blank");
  event.preventDefault();
  follow(link.href);
});

const timer = startTimer(one(document, "[role=timer]"), one(document, "[data-clock]"));
enableCommands({
  pause: { keys: ["t"], run: timer.toggle },
  reset: { keys: ["r"], run: timer.reset },
  black: {
    keys: ["b", "."],
    run: () => partner.order({ black: blackButton.ariaPressed !== "true" }),
  },
});
const dimArrows = enableNavigation(rail, () => current, follow);
showScene(positionOf(dots[0].href));
if (isOpenedAsFile) say(one(document, "[data-problem]"), SERVE_ADVICE);
