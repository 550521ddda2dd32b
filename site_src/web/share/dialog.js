/** The dialog behind each Embed button: a preview, code to copy and files to save. */

import { all, one, say } from "#lib/dom.js";
import { copyText, saveFile } from "#lib/save.js";
import { site, urlOf } from "#lib/site.js";
import { fileName, saveChart } from "./files.js";
import { schemeOf } from "./look.js";
import { drawingOf, Preview } from "./preview.js";
import { snippets } from "./snippets.js";
import { isEmpty, titleOf } from "./subject.js";

const PUBLIC_SITE = site.baseUrl ?? urlOf("");
const IS_PRIVATE = /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(PUBLIC_SITE);

/** @type {import("./look.js").Look} A writer sets it once, for all the figures of a visit. */
let look = {};

/**
 * The dialog is made for one subject, and is gone, with its preview's Python, once it is closed.
 * @param {import("./subject.js").Subject} subject
 */
export function openDialog(subject) {
  const dialog = one(copyOf(document, "share"), "dialog", HTMLDialogElement);
  const form = one(dialog, "form.look", HTMLFormElement);
  const choice = one(form, "[name=embed]", HTMLSelectElement);
  const [life, preview] = [new AbortController(), new Preview()];
  const box = (/** @type {string} */ name) => one(dialog, `[name=${name}]`, HTMLTextAreaElement);
  const chosen = () => subject.embeds.find(({ id }) => id === choice.value) ?? subject.embeds[0];

  function readLook() {
    const { theme, accent, transparent } = form;
    // With no paper of its own, a figure has to suit the article, whatever the reader's system.
    look = transparent.checked || theme.value ? { theme: schemeOf({ theme: theme.value }) } : {};
    if (accent.value !== accent.defaultValue) look.accent = accent.value.slice(1);
    if (transparent.checked) look.background = "transparent";
    showLook();
  }

  function showLook() {
    form.theme.value = look.theme ?? "";
    form.theme.options[0].disabled = form.transparent.checked = "background" in look;
    if (look.accent) form.accent.value = `#${look.accent}`;
    const embed = chosen();
    if (embed) preview.show(one(dialog, ".preview"), embed.id, { ...embed.query, ...look });
    update();
  }

  /** @param {MessageEvent} event The preview tells its height, and the inputs that are set in it. */
  function hear({ source, data }) {
    if (source !== preview.frame.contentWindow) return;
    if (data?.message === "height") preview.frame.height = data.value;
    if (data?.message === "inputs" && choice.selectedIndex === 0) subject.follow(data.value);
    update();
  }

  function update() {
    // Each chart has a row of buttons. Rows are kept, so that a redraw does not take the focus.
    const [holder, { charts }] = [one(dialog, "[data-charts]"), subject];
    while (holder.children.length > charts.length) holder.lastElementChild?.remove();
    while (holder.children.length < charts.length) holder.append(copyOf(dialog, "files"));
    /** @type {Record<string, unknown>} Parts of the template name the case that they are for. */
    const cases = subject.embedding ? showCode() : { "no embed": true };
    for (const [at, row] of all(holder, "fieldset").entries()) {
      // A chart that stands in for a diagram is another drawing, so the pictures are the figure's.
      const isStandIn = Boolean(cases.figure && charts[at].closest("[data-likeness]"));
      say(one(row, "legend"), titleOf(charts[at]) + (isStandIn ? ", redrawn as a chart" : ""));
      for (const button of all(row, "[value=svg], [value=png]")) button.hidden = isStandIn;
    }
    for (const part of all(dialog, "[data-if]")) part.hidden = !cases[part.dataset.if ?? ""];
  }

  /** Fills in the code, and returns the cases that hold. */
  function showCode() {
    const others = subject.embeds.slice(1).map(({ id, title }) => new Option(title, id));
    if (`${others.map((other) => other.value)}` !== choice.dataset.others) {
      choice.dataset.others = `${others.map((other) => other.value)}`;
      choice.replaceChildren(choice.options[0], ...others);
    }
    const { id, title, chart, query: inputs } = chosen();
    const isUsual = schemeOf(look) === "light" && !look.accent && !look.background;
    const isHosted = chart && isEmpty(inputs) && isUsual;
    const name = fileName(subject.nameOf(chart), "png", look);
    const picture = isHosted ? `${PUBLIC_SITE}charts/${id}.png` : name;
    const summary = (chart && one(chart, "[data-summary]").textContent) ?? "";
    const [query, height] = [{ ...inputs, ...look }, Number(preview.frame.height)];
    const code = snippets({ site: PUBLIC_SITE, id, query, title, summary, height, picture });
    for (const [name, text] of Object.entries({ ...code, slide: subject.slideLine })) {
      if (box(name).value !== text) box(name).value = text;
    }
    // The code editor needs no Python for its inputs, but starts one to run a program.
    const showsPython = preview.frame.contentDocument?.querySelector("[data-engine]");
    const loads = subject.needs && !isEmpty(inputs) ? "python on view" : "python on use";
    return {
      embed: true,
      choice: others.length,
      figure: !chart,
      drawing: drawingOf(preview.frame.contentDocument?.body ?? dialog),
      "own list": "ownList" in subject.element.dataset,
      private: IS_PRIVATE,
      "saved picture": !isHosted,
      [!chart && (subject.needs || showsPython) ? loads : "no python"]: true,
      changed: !isEmpty(inputs),
    };
  }

  /** @param {HTMLButtonElement} button Its value is a format. It is in a chart's row, or in none. */
  async function save(button) {
    const row = all(dialog, "fieldset").findIndex((fieldset) => fieldset.contains(button));
    const [chart, format] = [subject.charts[row] ?? chosen().chart, button.value];
    const [working, problem] = [one(dialog, "[data-working]"), one(dialog, "[data-unsaved]")];
    const name = fileName(subject.nameOf(), format, look);
    say(problem);
    working.hidden = false;
    const saving = chart
      ? saveChart(subject, chart, format, look, life.signal)
      : preview.picture(format, life.signal).then((picture) => saveFile(name, picture));
    await saving.catch((error) => say(problem, error));
    working.hidden = true;
  }

  dialog.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (target.value) save(target);
    if (!target.dataset.copy) return;
    box(target.dataset.copy).select();
    copyText(target, box(target.dataset.copy).value);
  });
  for (const code of all(dialog, "textarea", HTMLTextAreaElement)) code.onfocus = code.select;
  form.addEventListener("change", readLook);
  addEventListener("message", hear, { signal: life.signal });
  const redraws = new MutationObserver(update);
  redraws.observe(subject.element, { attributeFilter: ["data-waiting"] });
  dialog.addEventListener("close", () => {
    life.abort();
    redraws.disconnect();
    dialog.remove();
  });
  document.body.append(dialog);
  showLook();
  dialog.showModal();
}

/** @type {(parent: ParentNode, name: string) => DocumentFragment} */
function copyOf(parent, name) {
  const { content } = one(parent, `template[data-name=${name}]`, HTMLTemplateElement);
  return document.importNode(content, true);
}
