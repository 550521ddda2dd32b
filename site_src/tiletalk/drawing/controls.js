/** A figure's controls, and the text that each stands for. `inputs.py` has the kinds. */

import { all } from "#lib/dom.js";

/**
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 * @typedef {import("#types").Field} Field
 */

/** @param {Control} control */
export function textOf(control) {
  return control.type === "checkbox" ? `${"checked" in control && control.checked}` : control.value;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string>} inputs
 * @param {string} [selector] Which of the controls to set.
 */
export function showInputs(element, inputs, selector = "[name]") {
  for (const control of /** @type {Control[]} */ (all(element, selector))) {
    const text = inputs[control.name];
    if (!Object.hasOwn(inputs, control.name)) continue;
    if (control instanceof HTMLInputElement && /checkbox|radio/.test(control.type)) {
      control.checked = control.type === "radio" ? text === control.value : isOn(text);
    } else if (control.value !== text) control.value = text;
    control.closest("label")?.querySelector("b[data-value]")?.replaceChildren(control.value);
  }
}

/**
 * Opens "More" if it holds the control of any of these inputs.
 * @param {HTMLElement} element
 * @param {string[]} names
 */
export function uncover(element, names) {
  for (const control of /** @type {Control[]} */ (all(element, ".more [name]"))) {
    if (names.includes(control.name)) control.closest(".more")?.setAttribute("open", "");
  }
}

/** @param {string} text */
const isOn = (text) => text === "true" || text === "1";

/**
 * Checks an input of a figure that has no Python to do it.
 * @param {Field} field
 * @param {string} text
 * @returns {string} What is wrong, if anything.
 */
export function refusalOf({ name, control, options, range, default: usual }, text) {
  let allowed = "";
  if (control === "switch" && !/^(true|false|1|0)$/.test(text)) allowed = "true or false";
  if (options && !Object.hasOwn(options, text))
    allowed = `one of ${Object.keys(options).join(", ")}`;
  if (range && text !== usual && !isWithin(text, range)) allowed = numbersIn(range);
  return allowed && `“${name}” must be ${allowed}, not “${text}”.`;
}

/**
 * @param {string} text
 * @param {(number | null)[]} range
 */
function isWithin(text, [least, most]) {
  const number = text.trim() ? Number(text) : Number.NaN;
  return Number.isFinite(number) && number >= (least ?? number) && number <= (most ?? number);
}

/** @param {(number | null)[]} range */
function numbersIn([least, most]) {
  if (least === null) return most === null ? "a number" : `a number up to ${most}`;
  return `a number from ${least} ${most === null ? "up" : `to ${most}`}`;
}

/**
 * @param {Field} field
 * @param {string} text
 * @returns {unknown} As Vega takes it.
 */
export function valueFor({ control, options, range }, text) {
  if (control === "switch") return isOn(text);
  if (range) return text ? Number(text) : null;
  return options ? options[text] : text;
}
