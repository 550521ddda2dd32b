/** The talk as an article. Each chapter's figure stays in view, and follows the words that pass. */

import { all, one } from "#lib/dom.js";
import { mountScenes } from "../mounting/scenes.js";
import { folderOf, linkOf } from "./links.js";
import { borrowPage } from "./pages.js";

/** All the page above the line at which words are read. On a phone, the picture is below that. */
const REACHED = `100000px 0px ${matchMedia("(min-width: 60rem)").matches ? -50 : -67}%`;

/**
 * @param {import("#lib/engine.js").Engine} engine
 * @param {AbortSignal} signal Aborts when the page goes.
 */
export function enableArticle(engine, signal) {
  const nearing = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        nearing.unobserve(target);
        bringToLife(/** @type {HTMLElement} */ (target), engine, signal);
      }
    },
    { rootMargin: "60% 0px" },
  );
  for (const chapter of all(document, ".chapter[data-slide]")) nearing.observe(chapter);
  signal.addEventListener("abort", () => nearing.disconnect());
}

/**
 * Puts the slide's own content, with its figures and scenes, in the place of a chapter's words.
 * @param {HTMLElement} chapter
 * @param {import("#lib/engine.js").Engine} engine
 * @param {AbortSignal} signal
 */
async function bringToLife(chapter, engine, signal) {
  const slide = new URL(chapter.dataset.slide ?? "", location.href);
  const page = await borrowPage(slide, signal);
  if (!page) return;
  const content = one(page, "main > .content");
  one(chapter, ".content").replaceWith(content);
  const stage = mountScenes(content, engine, new URLSearchParams());
  const scenes = new Set([1]);
  const reading = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        scenes[isIntersecting ? "add" : "delete"](Number(target.getAttribute("data-from")));
      }
      const scene = Math.max(1, ...scenes);
      if (content.querySelector(".controls:focus-within")) return; // A keyboard moves the page.
      if (scene !== stage.scene()) stage.set(new URLSearchParams({ scene: `${scene}` }));
    },
    { rootMargin: REACHED },
  );
  for (const words of all(content, ".prose[data-from]")) reading.observe(words);
  // An exploration sets the figure that is here.
  chapter.addEventListener("click", (event) => {
    const link = linkOf(event);
    if (!link?.search || folderOf(link) !== folderOf(slide)) return;
    event.preventDefault();
    stage.set(new URLSearchParams(link.search));
    all(content, ".prose[data-from]").at(-1)?.scrollIntoView(); // Its words are the last scene's.
    content.querySelector(".view")?.scrollIntoView({ block: "nearest" });
  });
  signal.addEventListener("abort", () => {
    reading.disconnect();
    stage.unmount();
  });
}
