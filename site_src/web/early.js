/** Starts Python before the page is laid out, if the address asks something of a live figure. */

import { Engine } from "#lib/engine.js";

const names = [...new URLSearchParams(location.search).keys()];
const inputs = document.currentScript?.dataset.inputs?.split(" ") ?? [];
if (names.some((name) => inputs.includes(name)) && !("tiletalkEngine" in globalThis)) {
  const engine = new Engine();
  engine.start(null);
  Reflect.set(globalThis, "tiletalkEngine", engine); // For page.js.
}
