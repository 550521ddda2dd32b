/** Changes the position: tiles are typed from a square, and a whole position is pasted or copied. */

import { one } from "#lib/dom.js";
import { isShortcut } from "#lib/keys.js";
import { copyText } from "#lib/save.js";
import { linkOf } from "./link.js";

/**
 * @param {import("#drawing/live.js").Live<"plays">} figure
 * @param {HTMLElement} element
 * @param {(link: import("#drawing/figure.js").Inputs) => void} visit Shows another position.
 */
export function enableEditing(figure, element, visit) {
  const { ask, complain } = figure;
  const link = () => linkOf(figure.inputs());

  figure.on("keydown", ".position .cursor", (_, event) => {
    const isTyping = /^\S$/u.test(event.key) && !isShortcut(event);
    if (isTyping) one(element, "[name=tiles]").focus(); // The letter follows the focus.
  });
  figure.on("submit", ".square-editor", (form, { submitter: { value: way } }) => {
    const { square, slice } = figure.inputs();
    const box = one(form, "[name=tiles]", HTMLInputElement);
    ask("plays.put", { link: link(), square, way, text: box.value }).then((changed) => {
      box.value = "";
      visit({ ...changed, square, slice });
    }, complain);
  });
  figure.on("click", "[data-done]", () => {
    one(element, ".position [tabindex='0']").focus();
    figure.change({ square: "", slice: "" });
  });
  figure.on("input", "[data-paste]", (_, { target: { value: text } }) => {
    complain("");
    if (text) ask("plays.paste", { text }).then(visit, complain);
  });
  figure.on("click", "[data-copy]", (button) => {
    ask("plays.written", { link: link() }).then((text) => copyText(button, text), complain);
  });
}
