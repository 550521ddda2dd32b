/** Joins the buttons to the program in view. Code comes from the page or the device, never a URL. */

import { mountStill } from "#drawing/figure.js";
import { enableLighting } from "#drawing/graph/light.js";
import { Status } from "#drawing/status.js";
import { all, dataOf, one, say } from "#lib/dom.js";
import { Program } from "./program.js";
import { Runner } from "./runner.js";

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const figure = mountStill(element, context, (inputs) => choose(inputs.program));
  const runner = new Runner(context.engine, dataOf(element, "limits"));
  const [runButton, stopButton, resetButton] = all(element, "[data-actions] button");
  /** @type {Record<string, Program>} Each is made when first shown, since an editor must measure. */
  const programs = {};
  /** @type {Program} */
  let shown;
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();

  /** @param {string} name */
  function choose(name) {
    programs[name] ??= new Program(one(element, `[data-program=${name}]`), showButtons);
    if (shown !== programs[name]) runner.stop();
    shown = programs[name];
    showButtons();
  }

  function showButtons() {
    const [reset, undo] = all(resetButton, "span");
    [reset.hidden, undo.hidden] = [Boolean(shown.discarded), !shown.discarded];
    resetButton.toggleAttribute("disabled", !shown.isEdited && !shown.discarded);
    if (!runner.current && stopButton.matches(":focus")) runButton.focus({ preventScroll: true });
    stopButton.toggleAttribute("disabled", !runner.current);
  }

  /** @param {Program} program */
  async function run(program) {
    if (figure.signal.aborted) return;
    const [source, problem] = [program.editor.text, one(element, "[data-problem]")];
    const reveal = () => one(program.element, ".outcome").scrollIntoView({ block: "nearest" });
    say(problem);
    program.begin();
    const end = runner.run(source, program.element.id, (text) => program.print(text));
    showButtons();
    reveal();
    try {
      program.show(source, await end);
    } catch (error) {
      program.show(source, "stopped");
      say(problem, error);
    }
    showButtons();
  }

  /** New code takes the place of any that is still running. */
  function start() {
    if (runner.current?.source === shown.editor.text) return;
    runner.stop();
    running = running.then(() => run(shown));
  }

  new Status(one(element, "[data-engine]"), runner.engine, figure.signal);
  enableLighting(figure, element);
  one(element, "[data-actions]").hidden = false;
  figure.on("click", "[data-run]", start);
  figure.on("keydown", ".view", (_, /** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) start();
  });
  figure.on("click", "[data-stop]", () => runner.stop());
  figure.on("click", "[data-reset]", async () => {
    runner.stop();
    await running;
    shown.reset();
    showButtons();
  });
  figure.on("click", "[data-change]", () => shown.makeTheChange());
  figure.on("click", "[data-line]", ({ dataset }) => shown.editor.goTo(Number(dataset.line)));
  figure.signal.addEventListener("abort", () => {
    runner.stop();
    runner.engine.stop();
    for (const program of Object.values(programs)) program.editor.destroy();
  });
  return figure;
}
