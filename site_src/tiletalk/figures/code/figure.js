/** Joins the buttons to the program in view. Code comes from the page or the device, never a URL. */

import { mountStill } from "#drawing/figure.js";
import { enableLighting } from "#drawing/graph/light.js";
import { Status } from "#drawing/status.js";
import { all, one } from "#lib/dom.js";
import { mountProgram } from "./program.js";
import { Runner } from "./runner.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const runner = new Runner(context.engine);
  const [runButton, stopButton, resetButton] = all(element, "[data-actions] button");
  /** @type {Record<string, typeof shown>} Each is made when first shown, as an editor must measure. */
  const programs = {};
  /** @type {ReturnType<typeof mountProgram>} */
  let shown;
  let running = Promise.resolve();
  const figure = mountStill(element, context, ({ program }) => {
    programs[program] ??= mountProgram(one(element, `[data-program=${program}]`), showButtons);
    if (shown !== programs[program]) runner.stop();
    shown = programs[program];
    showButtons();
  });

  function showButtons() {
    resetButton.textContent = shown.canUndoReset() ? "Undo reset" : "Reset";
    resetButton.toggleAttribute("disabled", !shown.canReset() && !shown.canUndoReset());
    if (!runner.current && stopButton.matches(":focus")) runButton.focus({ preventScroll: true });
    stopButton.toggleAttribute("disabled", !runner.current);
  }

  /** @param {() => unknown} act Stops any code that is still running, and then does this. */
  function afterStopping(act) {
    runner.stop();
    running = running.then(() => figure.signal.aborted || act()).then(showButtons);
  }

  function run() {
    if (runner.engine.state.mayRetry) runner.engine.retry(); // An earlier run may be waiting on it.
    if (runner.current?.source === shown.editor.text) return;
    afterStopping(async () => {
      const [program, source] = [shown, shown.editor.text];
      program.begin();
      const end = runner.run(source, program.id, program.print);
      showButtons();
      program.show(source, await end);
    });
  }

  new Status(one(element, "[data-engine]"), runner.engine, figure.signal);
  enableLighting(figure, element);
  one(element, "[data-actions]").hidden = false;
  figure.on("click", "[data-run]", run);
  figure.on("keydown", ".view", (_, /** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) run();
  });
  figure.on("click", "[data-stop]", () => runner.stop());
  figure.on("click", "[data-reset]", () => afterStopping(shown.reset));
  figure.on("click", "[data-change]", () => shown.makeTheChange());
  figure.signal.addEventListener("abort", () => {
    runner.engine.stop();
    for (const program of Object.values(programs)) program.editor.destroy();
  });
  return figure;
}
