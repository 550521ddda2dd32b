/**
 * Fits a chart to its room. Ours are laid out for it by Vega. An author's keeps any size that it
 * gives, and what is still too large is scaled down whole, so that no legend or label is cut off.
 *
 * @typedef {{width: number, height: number | null, textScale: number, isNarrow: boolean}} Room
 */

/** An author's plot is made no smaller than this on either side, in Vega's pixels. */
const LEAST = 140;
/** Lifts the text of an author's chart from 12 pixels to the 14 of ours. */
const ENLARGED = 14 / 12;

/** Returns the spec to make a view from. @type {(spec: any, room: Room) => any} */
export function specFor(spec, { width, height, textScale, isNarrow }) {
  if (spec.usermeta.fit) {
    const below = isNarrow && { orient: "bottom", gradientDirection: "horizontal" };
    const legend = { ...below, ...spec.config.legend };
    return { ...spec, config: { ...spec.config, legend } };
  }
  const autosize = { ...spec.autosize, resize: true };
  if (height) return { ...spec, width, height, autosize: { ...autosize, type: "fit" } };
  const { aspect = Number.POSITIVE_INFINITY, narrowHeight } = spec.usermeta;
  const wished = ((isNarrow && narrowHeight) || spec.height) * textScale;
  return { ...spec, width, height: Math.min(wished, width * aspect), autosize };
}

/**
 * Sizes the view of an author's chart by what its axes and legends leave. It has run once.
 * @param {import("vega").View} view
 * @param {any} spec Its `usermeta.fit` has each side that may change, with the most that it may be.
 * @param {Room} room
 */
export async function fitView(view, spec, room) {
  const { fit } = spec.usermeta;
  const svg = view.container()?.querySelector("svg");
  if (!fit || !svg) return;
  /** @type {(side: "width" | "height", space: number) => Promise<unknown>} */
  const resize = async (side, space) => {
    if (!(side in fit && spec[side])) return;
    // First take all of the space, to see how far the rest then stands out.
    for (let round = 0, size = space; round < 2; round += 1) {
      const most = fit[side] ?? Number.POSITIVE_INFINITY;
      await view[side](Math.min(most, Math.max(LEAST, Math.floor(size)))).runAsync();
      size = view[side]() + space - svg.viewBox.baseVal[side];
    }
  };
  let zoom = room.textScale * (room.isNarrow ? 1 : ENLARGED);
  if (room.height) {
    await resize("height", room.height / zoom);
    const needed = svg.viewBox.baseVal.height;
    if (needed * zoom > room.height + 1) {
      // A long legend sets the height, so the plot may as well have it too.
      zoom = room.height / needed;
      await resize("height", needed);
    }
  }
  await resize("width", room.width / zoom);
  const enlarge = () => svg.style.setProperty("width", `${svg.viewBox.baseVal.width * zoom}px`);
  new MutationObserver(enlarge).observe(svg, { attributeFilter: ["viewBox"] });
  enlarge();
}
