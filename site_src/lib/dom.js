/** Small helpers for the DOM. Text goes in as text: nothing here parses HTML. */

/**
 * Returns the element that a template promises to hold.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [type]
 * @returns {T}
 */
export function one(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof (type ?? Element))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [type]
 * @returns {T[]}
 */
export function all(parent, selector, type) {
  const found = [...parent.querySelectorAll(selector)];
  return /** @type {T[]} */ (found.filter((element) => element instanceof (type ?? Element)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * Like `make`, for a part of a drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Returns the data that a template wrote with its `json_script` filter.
 * @param {ParentNode} parent
 * @param {string} name
 * @returns {any}
 */
export function dataOf(parent, name) {
  return JSON.parse(one(parent, `script[data-name="${name}"]`).textContent ?? "");
}

/**
 * Shows a message in an element, or hides the element when there is none.
 * @param {HTMLElement} element
 * @param {unknown} [message] Text or an error.
 */
export function say(element, message = "") {
  element.textContent = message instanceof Error ? message.message : `${message}`;
  element.hidden = !element.textContent;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
