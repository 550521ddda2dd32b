/** Added to pages by `tiletalk serve`: reloads after a rebuild, or shows why it failed. */

import { make, say } from "#lib/dom.js";

const { build } = document.currentScript?.dataset ?? {};
const banner = make("p", { class: "problem mistake", role: "alert", hidden: "" });
document.body.append(banner);

async function check() {
  try {
    const state = await (await fetch("/_preview/state.json")).json();
    if (state.build !== build) return location.reload();
    if (banner.textContent !== (state.mistake ?? "")) say(banner, state.mistake);
    setTimeout(check, 50);
  } catch {
    setTimeout(check, 5000); // The server was stopped, and may be started again.
  }
}
check();
