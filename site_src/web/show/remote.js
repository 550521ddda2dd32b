/** The slides' side of the speaker window: says where the show is, and goes where it is told. */

import { urlOfPage } from "#lib/site.js";
import { keptInTab, openChannel } from "./channel.js";
import { isBlack, setBlack } from "./screen.js";
import { destination, visit } from "./visit.js";

/** A window that this one opens inherits the name, and so knows which tab it belongs to. */
const tabName = () => keptInTab("tab") ?? `${keptInTab("tab", `${Math.random()}`)}`;

export function openSpeakerWindow() {
  const url = urlOfPage("speaker/");
  open(url, `speaker ${tabName()}`, "popup,width=1200,height=760")?.focus();
}

export function enableRemote() {
  const channel = openChannel();
  /** @type {string | null} Made only when a speaker window calls, so readers store nothing. */
  let from = null;
  let obeyed = 0;

  function report() {
    const { pathname, scene } = destination();
    if (from) channel.postMessage({ from, pathname, scene, black: isBlack(), obeyed });
  }

  /** @param {import("./channel.js").Order} order */
  function obey({ id, url, black = false }) {
    obeyed = id;
    if (url) visit(url);
    setBlack(black);
  }

  channel.addEventListener("message", ({ data }) => {
    if (!("to" in data)) return;
    const { to, order } = /** @type {import("./channel.js").Call} */ (data);
    from ??= tabName();
    if (order && to === from && order.id !== obeyed) obey(order);
    report();
  });
  addEventListener("pageshow", () => {
    from ??= keptInTab("tab");
    report();
  });
}
