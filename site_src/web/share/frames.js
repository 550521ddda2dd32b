/** Gives each embed on the page the height that it asks for. No other window is heeded. */

const TALLEST = 5000;

export function fitFrames() {
  const frames = () =>
    [...document.querySelectorAll("iframe")].filter((frame) => "tiletalk" in frame.dataset);

  addEventListener("message", ({ source, data }) => {
    if (data?.message !== "height" || !(data.value > 0)) return;
    const frame = frames().find((frame) => source && frame.contentWindow === source);
    if (frame) frame.style.height = `${Math.min(data.value, TALLEST)}px`;
  });
  // A frame that loaded before this script has to say its height again.
  for (const frame of frames()) frame.contentWindow?.postMessage({ message: "ready" }, "*");
}
