/** The worker: starts Python, then passes each request to `tiletalk.bridge`. */

import { startPython } from "./engine/python.js";

/** @type {ReturnType<typeof startPython>} */
let started;

/** @param {import("./engine/engine.js").Report} report */
const tell = (report) => postMessage(report);

addEventListener("message", async ({ data: { start, id, request, data } }) => {
  if (start) {
    started = startPython(start, (activity, share) => tell({ activity, share }));
    started.then(
      () => tell({ ready: true }),
      (error) => tell({ failure: error.message }),
    );
    return;
  }
  const handle = await started.catch(() => null);
  try {
    if (handle) tell({ id, reply: handle(request, data) });
  } catch (error) {
    // Not bad input, which gets a reply, but a fault or a lack of memory. Python may be broken.
    console.error(error);
    tell({ failure: `${error}`.trim().split("\n").at(-1) });
  }
});
