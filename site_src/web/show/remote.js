/** The slides' side of the speaker window: says where the show is, and goes where it is told. */

import { folderOf, host } from "../lib/address.js";
import { urlOfPage } from "../lib/site.js";
import { isBlack, setBlack } from "./blackout.js";
import { keptInTab, openChannel } from "./channel.js";
import { visit } from "./stage.js";

/** A page that is still here this long after it set out was stopped by the reader. */
const LEAVING_MS = 10_000;

/** A window that this one opens inherits the name, and so knows which tab it belongs to. */
const tabName = () => keptInTab("tab") ?? `${keptInTab("tab", `${Math.random()}`)}`;

export function openSpeakerWindow() {
  const url = urlOfPage("speaker/");
  host.open(url, `speaker ${tabName()}`, "popup,width=1200,height=760")?.focus();
}

export function enableRemote() {
  const channel = openChannel();
  /** @type {string | null} Made only when a speaker window calls, so readers store nothing. */
  let from = null;
  let obeyed = 0;
  let leavingUntil = 0;

  function report() {
    if (from) channel.postMessage({ from, url: location.href, black: isBlack(), obeyed });
  }

  /** @param {import("./channel.js").Order} order */
  function obey({ id, url = location.href, black = false }) {
    setBlack(black);
    if (url !== location.href) visit(new URL(url));
    // A page on its way out takes no more orders. The last is sent again, to the page that comes.
    if (folderOf(new URL(url)) === folderOf(location)) obeyed = id;
    else leavingUntil = Date.now() + LEAVING_MS;
  }

  channel.addEventListener("message", ({ data }) => {
    if (!("to" in data)) return;
    const { to, order } = /** @type {import("./channel.js").Call} */ (data);
    from ??= tabName();
    if (order && to === from && order.id !== obeyed && Date.now() > leavingUntil) obey(order);
    report();
  });
  addEventListener("pageshow", () => {
    leavingUntil = 0;
    from ??= keptInTab("tab");
    report();
  });
}
