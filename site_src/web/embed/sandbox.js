/** Keeps links and forms working in a frame that may run scripts and do nothing else. */

import { one } from "#lib/dom.js";
import { secret } from "./address.js";

export function workInSandbox() {
  document.documentElement.dataset.sandboxed = "";
  addEventListener("click", (event) => {
    const part = event.target instanceof Element && event.target.closest("a[href], button");
    if (event.defaultPrevented) return;
    if (part instanceof HTMLAnchorElement && !part.download) follow(part.href, event);
    if (part instanceof HTMLButtonElement && part.type === "submit") submit(part.form, event, part);
  });
  addEventListener("keydown", (event) => {
    const { target, key, isComposing, defaultPrevented } = event;
    if (key !== "Enter" || isComposing || defaultPrevented) return;
    if (target instanceof HTMLInputElement && target.type === "text") submit(target.form, event);
  });
}

/**
 * WordPress and `resize.js` open a link for us. Any other host leaves it to the reader.
 * @param {string} url
 * @param {Event} event
 */
function follow(url, event) {
  event.preventDefault();
  if (open(url)) return;
  parent.postMessage({ message: "link", value: url, secret }, "*");
  const notice = one(document, "[data-address]");
  notice.hidden = false;
  one(notice, "b").textContent = url;
}

/**
 * Without `allow-forms`, a browser does not even fire the event.
 * @param {HTMLFormElement | null} form
 * @param {Event} cause
 * @param {HTMLElement} [submitter]
 */
function submit(form, cause, submitter) {
  if (!form) return;
  cause.preventDefault();
  const event = new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter });
  if (form.dispatchEvent(event) && form.method === "dialog") form.closest("dialog")?.close();
}
