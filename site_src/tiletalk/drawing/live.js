/** A figure that Python draws again whenever its inputs change. */

import { all, one, say } from "#lib/dom.js";
import { showInputs } from "./controls.js";
import { descriptionOf, mountFigure } from "./figure.js";
import { morph } from "./morph.js";
import { Status } from "./status.js";

/**
 * @template {keyof import("#types").InputNames} Name
 * @typedef {ReturnType<typeof mountLive<Name>>} Live
 */

/**
 * @typedef {object} Hooks
 * @property {(isStale: boolean) => void} [onAsk] Called when Python is to be asked for new HTML.
 * @property {() => void} [onInputs] Called at every change of an input, whatever is on its way.
 * @property {() => void} [onInterim] Called when an answer so far has been drawn.
 * @property {() => void} [onFailure] Called when there will be no answer.
 * @property {() => void} [beforeDraw] Called just before new HTML takes the old one's place.
 * @property {(isNew: boolean) => void} [onShown] Called when the HTML answers the inputs: once it
 *   has been drawn, or at once if it need not be, as when only a local input has changed.
 */

/**
 * Parts with `data-answer` are dimmed while they answer other inputs than those on screen.
 * @template {keyof import("#types").InputNames} Name
 * @param {Name} name
 * @param {HTMLElement} element
 * @param {import("./figure.js").Context} context
 * @param {Hooks} [hooks]
 */
export function mountLive(name, element, context, hooks = {}) {
  const { engine } = context;
  const { fields, needs, eager } = descriptionOf(element);
  const remote = fields.filter((field) => !field.local);
  /** @type {import("#lib/engine.js").LexiconName} */
  let lexicon = needs ?? "words";
  /** @param {Record<string, string>} inputs Returns a text that is the same for the same answer. */
  const keyOf = (inputs) => JSON.stringify(remote.map(({ name, first }) => inputs[name] ?? first));
  const ready = new Map(context.drawn.map(({ inputs, html }) => [keyOf(inputs), html]));
  /** The inputs that the HTML answers, and those that Python was last asked about. */
  let drawn = keyOf(context.drawn[0]?.inputs ?? {});
  let asked = eager ? "" : drawn;
  let asking = new AbortController();
  /** @type {Promise<unknown>} One request at a time, so that a burst of keys skips to its last. */
  let busy = Promise.resolve();
  let isWaiting = false;
  let hold = Promise.resolve();

  /** @type {ReturnType<typeof mountFigure<import("#types").InputNames[Name]>>} */
  const figure = mountFigure(element, context, update);
  const status = new Status(one(element, "[data-engine]"), engine, figure.signal);

  /** @param {Record<string, string>} inputs */
  function update(inputs) {
    const wanted = keyOf(inputs);
    const html = lexicon === needs && wanted !== asked && ready.get(wanted);
    if (html) showReady(html, wanted);
    else if (wanted !== asked) ask(inputs, wanted);
    else if (!isWaiting) hooks.onShown?.(false);
    hooks.onInputs?.();
  }

  /**
   * Shows an answer that the build drew.
   * @param {string} html
   * @param {string} wanted
   */
  function showReady(html, wanted) {
    asking.abort();
    draw(html);
    drawn = asked = wanted;
    setWaiting(false);
    hooks.onShown?.(true);
  }

  /**
   * @param {Record<string, string>} inputs
   * @param {string} wanted
   */
  function ask(inputs, wanted) {
    asking.abort();
    asked = wanted;
    asking = new AbortController();
    const { signal } = asking;
    say(one(element, "[data-problem]"));
    dim(wanted !== drawn);
    setWaiting(true);
    element.dataset.waiting = wanted === drawn ? "" : "answer"; // See web/share/answers.js.
    busy = busy.then(() => request(inputs, wanted, signal));
    hooks.onAsk?.(wanted !== drawn);
  }

  /**
   * @param {Record<string, string>} inputs
   * @param {string} wanted
   * @param {AbortSignal} signal
   */
  async function request(inputs, wanted, signal) {
    const args = { figure: name, inputs, element_id: element.id };
    /** @param {string} html */
    function onInterim(html) {
      draw(html);
      hooks.onInterim?.();
    }
    try {
      draw(await status.ask("draw", args, { lexicon, signal, onInterim }));
      drawn = wanted;
      setWaiting(false);
      hooks.onShown?.(true);
    } catch (error) {
      if (signal.aborted) return;
      asked = ""; // A local input may have been at fault.
      complain(error);
      hooks.onFailure?.();
    }
  }

  /** @param {string} html */
  function draw(html) {
    hooks.beforeDraw?.();
    drawn = "";
    morph(element, html);
    showInputs(element, figure.inputs(), "select");
    for (const chart of all(element, "tt-chart")) chart.dispatchEvent(new Event("replot"));
  }

  /** @param {boolean} waiting Python's progress is shown only to a reader who waits for it. */
  function setWaiting(waiting) {
    isWaiting = element.toggleAttribute("data-waiting", waiting);
  }

  /** @param {boolean} isStale */
  function dim(isStale) {
    for (const part of all(element, "[data-answer]")) part.classList.toggle("stale", isStale);
  }

  /** @param {unknown} error */
  function complain(error) {
    if (!figure.signal.aborted) say(one(element, "[data-problem]"), error);
  }

  figure.signal.addEventListener("abort", () => asking.abort());
  figure.on("focusin", ".controls", () => hold.then(() => engine.start(lexicon)));
  return {
    ...figure,
    complain,
    /**
     * Draws nothing until this settles, for a figure that has yet to learn which list it is to ask.
     * @param {Promise<void>} known
     */
    holdUntil(known) {
      busy = hold = known;
      if (eager && !ready.size) engine.start(null);
    },
    /** Gives up on the answer that is being worked out. */
    cancel() {
      asking.abort();
      setWaiting(false);
    },
    /**
     * Asks again, perhaps of another word list from now on.
     * @param {import("#lib/engine.js").LexiconName} [other]
     */
    redraw(other = lexicon) {
      [lexicon, asked, drawn] = [other, "", ""];
      update(figure.inputs());
    },
    /** @type {import("#lib/engine.js").Engine["ask"]} Makes one of the figure's requests. */
    ask(request, args, options) {
      const answer = status.ask(request, args, { lexicon, signal: figure.signal, ...options });
      element.toggleAttribute("data-asking", true);
      return answer.finally(() => element.removeAttribute("data-asking"));
    },
  };
}
