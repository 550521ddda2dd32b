/** The speaker window: notes, a timer and the next slide, in step with the slides both ways. */

import { all, one, say } from "#lib/dom.js";
import { isOpenedAsFile, SERVE_ADVICE } from "#lib/site.js";
import { enableCommands } from "./show/commands.js";
import { folderOf, isOwnPage, linkOf } from "./show/links.js";
import { enableNavigation } from "./show/navigation.js";
import { Partner } from "./speaker/partner.js";
import { showPreview } from "./speaker/preview.js";
import { startTimer } from "./speaker/timer.js";

const rail = one(document, ".rail");
const dots = all(rail, "ol a", HTMLAnchorElement);
const blackButton = one(document, "[data-command=black]");
const partner = new Partner(onReport, (found) => {
  one(document, "[data-alone]").hidden = found;
});
let current = -1;

/** @param {import("./show/channel.js").Report} report */
function onReport({ url, black }) {
  blackButton.ariaPressed = `${black}`;
  showSlide(new URL(url));
}

/** @param {{pathname: string}} url Of any page. One that is no slide leaves the notes as they are. */
function showSlide(url) {
  const index = dots.findIndex((dot) => folderOf(dot) === folderOf(url));
  if (index < 0 || index === current) return;
  current = index;
  one(document, ".scripts").scrollTop = 0;
  for (const [at, dot] of dots.entries()) dot.ariaCurrent = at === index ? "page" : null;
  for (const [at, notes] of all(document, ".script").entries()) notes.hidden = at !== index;
  for (const [rel, step] of Object.entries({ prev: -1, next: 1 })) {
    const arrow = one(rail, `[rel=${rel}]`, HTMLAnchorElement);
    arrow.href = (dots[index + step] ?? dots[index]).href;
    arrow.ariaDisabled = `${!dots[index + step]}`;
    arrow.title = dots[index + step]?.dataset.title ?? "";
  }
  one(document, "[data-alone] a", HTMLAnchorElement).href = dots[index].href;
  showPreview(one(document, "[data-preview=now]"), dots[index]);
  showPreview(one(document, "[data-preview=next]"), dots[index + 1]);
}

// A link here, to a slide or in an exploration, is followed by the audience's window.
addEventListener("click", (event) => {
  const link = linkOf(event);
  if (!link) return;
  if (!isOwnPage(link)) return link.setAttribute("target", "_blank");
  event.preventDefault();
  const url = new URL(link.href);
  showSlide(url);
  partner.order({ url: url.href });
});

const timer = startTimer(one(document, "[role=timer]"), one(document, "[data-clock]"));
enableCommands({
  pause: { keys: ["t"], run: timer.toggle },
  reset: { keys: ["r"], run: timer.reset },
  reveal: { keys: ["a"], run: () => partner.order({ reveal: true }) },
  black: {
    keys: ["b", "."],
    run: () => partner.order({ black: blackButton.ariaPressed !== "true" }),
  },
});
enableNavigation(rail, () => dots[current]);
showSlide(dots[0]);
if (isOpenedAsFile) say(one(document, "[data-problem]"), SERVE_ADVICE);
