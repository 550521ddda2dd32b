/** One tooltip for all charts. It stays inside the window, and works by touch too. */

import { make } from "#lib/dom.js";
import { meaningOf } from "#lib/meanings.js";

const GAP = 12;
const tooltip = make("div", { class: "tooltip", "aria-hidden": "true", hidden: "" });
/** @type {unknown} */
let shownFor = null;
/** A finger leaves as soon as it has tapped, and that must not take the tooltip with it. */
let tapped = false;

function hide() {
  tooltip.hidden = true;
  shownFor = null;
}
addEventListener("scroll", hide, { passive: true, capture: true });
addEventListener("pointerdown", hide, { capture: true });
addEventListener("keydown", hide);

/** @param {import("vega").View} view */
export function addTooltips(view) {
  view.tooltip((_handler, event, item, value) => {
    if (isTouch(event)) return;
    if (value) show(event, item);
    else if (!tapped) hide();
  });
  view.addEventListener("click", (event, item) => show(/** @type {MouseEvent} */ (event), item));
}

/** @param {MouseEvent} [event] */
const isTouch = (event) => event instanceof PointerEvent && event.pointerType === "touch";

/** Shows a mark's fields, and then its word's meaning. @param {MouseEvent} pointer @param {any} item */
async function show(pointer, item) {
  if (!item?.tooltip) return;
  tapped = isTouch(pointer);
  if (item === shownFor) return place(pointer);
  shownFor = item;
  const fields = typeof item.tooltip === "object" ? item.tooltip : { "": item.tooltip };
  tooltip.replaceChildren();
  for (const [label, value] of Object.entries(fields).filter(([, text]) => text !== "null")) {
    tooltip.append(make("span", { class: "hint" }, label), make("b", { dir: "auto" }, `${value}`));
  }
  tooltip.hidden = false;
  document.body.append(tooltip);
  place(pointer);
  const meaning = item.datum?.entry && (await meaningOf(item.datum).catch(() => ""));
  if (!meaning || item !== shownFor || tooltip.querySelector("p")) return;
  tooltip.append(make("p", { dir: "auto" }, meaning));
  place(pointer);
}

/** @param {MouseEvent} pointer */
function place({ clientX, clientY }) {
  /** @type {(at: number, size: number, room: number) => string} */
  const fit = (at, size, room) =>
    `${Math.max(0, at + GAP + size <= room ? at + GAP : at - GAP - size)}px`;
  tooltip.style.left = fit(clientX, tooltip.offsetWidth, document.documentElement.clientWidth);
  tooltip.style.top = fit(clientY, tooltip.offsetHeight, innerHeight);
}
