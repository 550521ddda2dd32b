/** Does for each embed on the page what a frame cannot do for itself. No other window is heeded. */

const TALLEST = 5000;

export function fitFrames() {
  const frames = () =>
    [...document.querySelectorAll("iframe")].filter((frame) => "tiletalk" in frame.dataset);

  addEventListener("message", ({ source, data }) => {
    const frame = frames().find((frame) => source && frame.contentWindow === source);
    if (frame && data?.message === "height" && data.value > 0) fit(frame, data.value);
    if (frame && data?.message === "link") follow(frame, `${data.value}`);
  });
  // A frame that loaded before this script has to say its height again.
  for (const frame of frames()) frame.contentWindow?.postMessage({ message: "ready" }, "*");
}

/** @param {HTMLIFrameElement} frame @param {number} height */
function fit(frame, height) {
  frame.style.height = `${Math.min(height, TALLEST)}px`;
  const standIn = frame.previousElementSibling; // From an oEmbed reply.
  if (standIn?.matches("blockquote[data-tiletalk]")) standIn.remove();
}

/**
 * Opens a link for a sandboxed embed: only to its own site, and only while the reader is in it.
 * @type {(frame: HTMLIFrameElement, url: string) => void}
 */
function follow(frame, url) {
  const isOwn = url.startsWith(`${new URL(frame.src || location.href).origin}/`);
  if (isOwn && document.activeElement === frame) open(url, "_blank", "noopener");
}
