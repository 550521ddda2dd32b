/** Asks the host for the height that the embed needs, and makes do with the one that it gets. */

import { one } from "#lib/dom.js";
import { secret } from "./address.js";

/** The least share of its height that a picture keeps. Past that, the figure scrolls instead. */
const LEAST_SHARE = 0.7;
/** Milliseconds for a host to answer, before we take it that none will. */
const PATIENCE = 300;

export function manageHeight() {
  const [content, footer] = [one(document, ".embedded"), one(document, "footer")];
  const view = one(content, ".view");
  const heightOf = (/** @type {Element} */ part) => part.getBoundingClientRect().height;
  /** The height that the picture has given up, in pixels. */
  let lent = 0;
  let timer = 0;
  const needed = () => Math.ceil(heightOf(content) + heightOf(footer) + lent);

  function report() {
    // The message is the one that WordPress expects. `resize.js` reads the same.
    if (needed()) parent.postMessage({ message: "height", value: needed(), secret }, "*");
    clearTimeout(timer);
    timer = window.setTimeout(squeeze, PATIENCE);
  }

  /** The style sheets say which pictures heed `--room`. */
  function squeeze() {
    const [lacking, before] = [needed() - innerHeight, heightOf(view)];
    if (lent || lacking <= 0 || before - lacking < LEAST_SHARE * before) return;
    content.style.setProperty("--room", `${before - lacking}px`);
    lent = before - heightOf(view);
  }

  const observer = new ResizeObserver(report);
  observer.observe(content);
  observer.observe(footer);
  report(); // WordPress hides the frame until its first message, and a hidden one observes nothing.
  addEventListener("resize", () => {
    content.style.removeProperty("--room");
    lent = 0;
    report();
  });
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.message === "ready") report();
  });
}
