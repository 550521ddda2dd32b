/** The slides' side of the speaker window: says where the show is, and goes where it is told. */

import { folderOf, host } from "../lib/address.js";
import { isOpenedAsFile, urlOf } from "../lib/site.js";
import { isBlack, setBlack } from "./blackout.js";
import { keptInTab, openChannel } from "./channel.js";
import { visit } from "./stage.js";

/** A window that this one opens inherits the name, and so knows which tab it belongs to. */
const tabName = () => keptInTab("tab") ?? `${keptInTab("tab", `${Math.random()}`)}`;

export function openSpeakerWindow() {
  const url = urlOf(`speaker/${isOpenedAsFile ? "index.html" : ""}`);
  host.open(url, `speaker ${tabName()}`, "popup,width=1200,height=760")?.focus();
}

export function enableRemote() {
  const channel = openChannel();
  /** @type {string | null} Made only when a speaker window calls, so readers store nothing. */
  let from = null;
  let obeyed = 0;
  /** The page that was ordered, while it is on its way. */
  let leavingFor = "";

  function report() {
    const url = leavingFor || location.href;
    if (from) channel.postMessage({ from, url, black: isBlack(), obeyed });
  }

  channel.addEventListener("message", ({ data }) => {
    if (!("to" in data)) return;
    const { to, order } = /** @type {import("./channel.js").Call} */ (data);
    from ??= tabName();
    if (order && to === from && order.id !== obeyed) {
      obeyed = order.id;
      setBlack(order.black ?? false);
      if (order.url) visit(new URL(order.url));
      leavingFor =
        order.url && folderOf(new URL(order.url)) !== folderOf(location) ? order.url : "";
    }
    report();
  });
  addEventListener("pageshow", () => {
    leavingFor = "";
    from ??= keptInTab("tab");
    report();
  });
}
