/**
 * The contract between a page and a figure: `mount(element, context)`. A figure touches only its
 * own element, and learns all else from its context, so any number can share a page.
 *
 * @typedef {Record<string, string>} Inputs
 *
 * @typedef {object} Context
 * @property {import("#lib/engine.js").Engine} engine
 * @property {typeof import("#lib/meanings.js")} meanings
 * @property {Links} links
 * @property {boolean} [isEmbed] Whether it stands alone, in a frame on another site.
 * @property {{inputs: Inputs, html: string}[]} drawn Answers that the build drew, for a slide's
 *   scenes. The first is the one that its HTML shows.
 * @property {Inputs} inputs Those that are to differ from their first values.
 * @property {(inputs: Inputs, isStep: boolean) => void} onChange
 *   Told the same whenever the reader changes one. A step is a change for Back to undo.
 *
 * @typedef {object} Links
 * @property {string} site The site's address, which outlasts a redeploy.
 * @property {(name: string) => string | undefined} slide Its address, if the page's show has it.
 * @property {() => string} here An address that opens this slide or embed with its present inputs.
 *
 * @typedef {object} Mounted
 * @property {() => Inputs} inputs Every input, as it is now.
 * @property {(inputs: Inputs) => void} set Sets these, and the others as they were at first.
 * @property {(changes: Inputs) => void} [change] Changes these, as the reader would.
 * @property {(changed: Inputs, base: Inputs) => Inputs} [link] What an address has to hold, where
 *   that is more than the inputs that differ from some base.
 * @property {() => void} unmount
 *
 * @typedef {(element: HTMLElement, context: Context) => Mounted} Mount
 */

import { one, say } from "#lib/dom.js";
import { refusalOf, showInputs, textOf, uncover } from "./controls.js";

/**
 * @param {HTMLElement} element
 * @returns {import("#types").Description}
 */
export const descriptionOf = (element) => JSON.parse(element.dataset.description ?? "");

/**
 * Keeps a figure's inputs and its controls in step.
 * @template {string} Name
 * @param {HTMLElement} element
 * @param {Context} context
 * @param {(inputs: Record<Name, string>) => void} update Called soon, and at every change.
 */
export function mountFigure(element, context, update) {
  const { fields } = descriptionOf(element);
  const life = new AbortController();
  const first = Object.fromEntries(fields.map((field) => [field.name, field.first]));
  /** @type {Inputs} */
  let changed = {};
  const inputs = () => /** @type {Record<Name, string>} */ ({ ...first, ...changed });

  /** @param {Record<string, string | null | undefined>} wanted */
  function take(wanted) {
    const known = fields.filter(({ name }) => typeof wanted[name] === "string");
    changed = Object.fromEntries(known.map(({ name }) => [name, `${wanted[name]}`]));
  }

  function apply() {
    if (life.signal.aborted) return;
    showInputs(element, inputs());
    update(inputs());
  }

  const figure = {
    inputs,
    /** @param {Inputs} wanted */
    set(wanted) {
      take(wanted);
      apply();
    },
    unmount: () => life.abort(),
    /** Aborts when the figure is taken down. */
    signal: life.signal,
    /**
     * Changes some inputs for the reader. A null puts one back as it was at first.
     * @param {Partial<Record<Name, string | null>>} changes
     */
    change(changes, { isStep = false } = {}) {
      const wanted = Object.entries({ ...changed, ...changes });
      take(Object.fromEntries(wanted.filter(([name, text]) => text !== first[name])));
      context.onChange(changed, isStep);
      apply();
    },
    /**
     * Listens to the parts that match a selector, however often they are drawn again.
     * @param {string} type
     * @param {string} selector
     * @param {(part: HTMLElement, event: any) => void} listener
     */
    on(type, selector, listener) {
      /** @param {Event} event */
      function hear(event) {
        const part = /** @type {HTMLElement} */ (event.target).closest(selector);
        if (part && element.contains(part)) listener(/** @type {HTMLElement} */ (part), event);
      }
      element.addEventListener(type, hear, { signal: life.signal });
    },
  };

  /** @param {Element} part */
  function read(part) {
    const control = /** @type {import("./controls.js").Control} */ (part);
    const field = fields.find(({ name }) => name === control.name);
    if (!field) return;
    const text = textOf(control);
    const cleared = fields.filter(({ name }) => field.clears.includes(name));
    const changes = [[field.name, text], ...cleared.map((other) => [other.name, other.default])];
    figure.change(Object.fromEntries(changes), { isStep: control.hasAttribute("data-step") });
  }

  figure.on("input", "[name]:not([data-on-submit] *, [data-own] *)", read);
  figure.on("submit", "form", (form, event) => {
    if (form.getAttribute("method") !== "dialog") event.preventDefault();
    if ("onSubmit" in form.dataset) form.querySelectorAll("[name]").forEach(read);
  });
  take(context.inputs);
  uncover(
    element,
    Object.keys(changed).filter((name) => changed[name] !== first[name]),
  );
  queueMicrotask(apply);
  return figure;
}

/**
 * A figure that is never drawn again. A bad input gets a message, and has its first value.
 * @param {HTMLElement} element
 * @param {Context} context
 * @param {(inputs: Inputs) => void} [update]
 */
export function mountStill(element, context, update) {
  const { fields } = descriptionOf(element);
  return mountFigure(element, context, (inputs) => {
    const problems = fields.map((field) => refusalOf(field, inputs[field.name]));
    const good = fields.map(({ name, first }, at) => [name, problems[at] ? first : inputs[name]]);
    say(one(element, "[data-problem]"), problems.filter(Boolean).join(" "));
    // What is being typed is left alone: the 5 on the way to 50 may be out of range.
    showInputs(element, Object.fromEntries(good), "[name]:not(input:read-write:focus)");
    update?.(Object.fromEntries(good));
  });
}
