/** The presenter's tools on a slide. Their keys are listed in templates/dialogs.html. */

import { all, one } from "#lib/dom.js";
import { urlOf, urlOfPage } from "#lib/site.js";
import { enableCommands } from "./commands.js";
import { folderOf } from "./links.js";
import { openSpeakerWindow } from "./remote.js";
import { setBlack } from "./screen.js";

/** @param {AbortSignal} signal Aborts when the slide goes. */
export function enableTools(signal) {
  if (!document.querySelector("dialog.overview")) addDialogs();
  const [overview, keys] = [".overview", ".keys"].map((name) =>
    one(document, `dialog${name}`, HTMLDialogElement),
  );
  const hasSpeaker = all(document, "[data-command=speaker]").length > 0;
  enableCommands(
    {
      overview: { keys: ["o"], run: () => toggle(overview) },
      keys: { keys: ["?"], run: () => toggle(keys) },
      ...(hasSpeaker && { speaker: { keys: ["s"], run: openSpeakerWindow } }),
      black: { keys: ["b", "."], run: () => setBlack() },
      ...(document.fullscreenEnabled && { full: { keys: ["f"], run: toggleFullScreen } }),
    },
    signal,
  );
  const links = all(overview, "ol a", HTMLAnchorElement);
  for (const link of links)
    link.ariaCurrent = folderOf(link) === folderOf(location) ? "page" : null;
  overview.addEventListener("keydown", (event) => moveInGrid(links, event), { signal });
  // Back may bring this page up again just as it was left.
  addEventListener("pagehide", () => overview.close(), { signal });
}

/** They go after the footer, where they last for the whole visit. */
function addDialogs() {
  document.body.insertAdjacentHTML("beforeend", Reflect.get(globalThis, "tiletalkDialogs"));
  for (const link of all(document, ".overview a", HTMLAnchorElement)) {
    link.href = urlOfPage(link.getAttribute("href") ?? "");
  }
  for (const picture of all(document, ".overview img", HTMLImageElement)) {
    picture.src = urlOf(picture.getAttribute("src") ?? "");
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {}); // Refused to a window behind.
}

/** @param {HTMLDialogElement} dialog */
function toggle(dialog) {
  const wasOpen = dialog.open;
  for (const other of all(document, "dialog.tool", HTMLDialogElement)) other.close();
  if (wasOpen) return;
  dialog.showModal();
  all(dialog, "[aria-current]")[0]?.focus();
}

/**
 * @param {HTMLElement[]} cells
 * @param {KeyboardEvent} event
 */
function moveInGrid(cells, event) {
  const at = cells.findIndex((cell) => cell.matches(":focus"));
  const tops = [...new Set(cells.map((cell) => cell.offsetTop))];
  /** @param {number} rows Each act begins a row, so one may end short of the column. */
  function across(rows) {
    const { offsetTop, offsetLeft } = cells[at] ?? cells[0];
    const top = tops[tops.indexOf(offsetTop) + rows];
    return cells.findLastIndex((cell) => cell.offsetTop === top && cell.offsetLeft <= offsetLeft);
  }
  const to = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: across(-1),
    ArrowDown: across(1),
    Home: 0,
    End: cells.length - 1,
  }[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  cells[to]?.focus();
}
