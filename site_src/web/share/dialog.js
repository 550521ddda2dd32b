/** The dialog behind each Embed button: a preview, code to copy and files to save. */

import { all, one, say } from "#lib/dom.js";
import { copyText, saveFile } from "#lib/save.js";
import { site, urlOf } from "#lib/site.js";
import { fileName, saveChart } from "./files.js";
import { isUsual, PAGES_LOOK, schemeOf, settingsOf } from "./look.js";
import { Preview } from "./preview.js";
import { snippets } from "./snippets.js";
import { isEmpty, titleOf } from "./subject.js";

/** @typedef {import("./subject.js").Chart} Chart */

const PUBLIC_SITE = site.baseUrl ?? urlOf("");
const IS_PRIVATE = /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(PUBLIC_SITE);

/** A writer sets the colours once, for all the figures of a visit. */
let look = PAGES_LOOK;

/**
 * The dialog is made for one subject, and is gone, with its preview's Python, once it is closed.
 * @param {import("./subject.js").Subject} subject
 */
export function openDialog(subject) {
  const dialog = one(copyOf(document, "share"), "dialog", HTMLDialogElement);
  const form = one(dialog, "form.look", HTMLFormElement);
  const choice = one(form, "[name=embed]", HTMLSelectElement);
  const life = new AbortController();
  const preview = new Preview(one(dialog, ".preview"), update, life.signal);
  const redraws = new MutationObserver(() => update());
  const box = (/** @type {string} */ name) => one(dialog, `[name=${name}]`, HTMLTextAreaElement);
  const chosen = () => subject.embeds.find(({ id }) => id === choice.value) ?? subject.embeds[0];
  const query = () => ({ ...chosen().query, ...settingsOf(look) });
  /** @param {Chart} [chart] */
  const pictureName = (chart) => fileName(subject.nameOf(chart), "png", look);

  function readLook() {
    const { theme, accent, transparent } = form;
    const colour = accent.value === accent.defaultValue ? "" : accent.value.slice(1);
    look = { theme: theme.value, accent: colour, isTransparent: transparent.checked };
    // With no paper of its own, a figure has to suit the article, whatever the reader's system.
    if (look.isTransparent) look.theme = schemeOf(look);
    showLook();
  }

  function showLook() {
    form.theme.value = look.theme;
    form.theme.options[0].disabled = form.transparent.checked = look.isTransparent;
    if (look.accent) form.accent.value = `#${look.accent}`;
    if (subject.embedding) preview.show(chosen().id, query());
    update();
  }

  /** @param {Record<string, string>} [inputs] Those that the reader has set in the preview. */
  function update(inputs) {
    if (inputs && choice.selectedIndex === 0) subject.follow(inputs);
    listCharts();
    /** @type {Record<string, boolean>} Parts of the template name the case that they are for. */
    const cases = subject.embedding ? showCode() : { "no embed": true };
    for (const part of all(dialog, "[data-if]")) part.hidden = !cases[part.dataset.if ?? ""];
  }

  /** Fills in the code and its cost, and returns the cases that hold. */
  function showCode() {
    const others = subject.embeds.slice(1).map(({ id, title }) => new Option(title, id));
    if (`${others.map((other) => other.value)}` !== choice.dataset.others) {
      choice.dataset.others = `${others.map((other) => other.value)}`;
      choice.replaceChildren(choice.options[0], ...others);
    }
    const { id, title, chart, query: inputs } = chosen();
    const isHosted = Boolean(chart) && isEmpty(inputs) && isUsual(look);
    const code = snippets({
      site: PUBLIC_SITE,
      id,
      query: query(),
      title,
      summary: (chart && one(chart, "[data-summary]").textContent) ?? "",
      height: Number(preview.frame.height),
      picture: isHosted ? `${PUBLIC_SITE}charts/${id}.png` : pictureName(chart),
    });
    for (const [name, text] of Object.entries({ ...code, slide: subject.slideLine })) {
      if (box(name).value !== text) box(name).value = text;
    }
    // The code editor needs no Python for its inputs, but starts one to run a program.
    const showsPython = preview.frame.contentDocument?.querySelector("[data-engine]");
    const hasPython = !chart && Boolean(subject.needs ?? showsPython);
    const isEager = hasPython && Boolean(subject.needs) && !isEmpty(inputs);
    for (const size of hasPython ? all(dialog, "[data-size]") : []) {
      size.textContent = pythonMegabytes(subject.needs ?? "words");
    }
    return {
      embed: true,
      choice: others.length > 0,
      figure: !chart,
      "own list": "ownList" in subject.element.dataset,
      private: IS_PRIVATE,
      "saved picture": !isHosted,
      "no python": !hasPython,
      "python on use": hasPython && !isEager,
      "python on view": isEager,
      changed: !isEmpty(inputs),
    };
  }

  /** Gives each chart a row of buttons. Rows are kept, so that a redraw does not take the focus. */
  function listCharts() {
    const [holder, { charts }] = [one(dialog, "[data-charts]"), subject];
    while (holder.children.length > charts.length) holder.lastElementChild?.remove();
    while (holder.children.length < charts.length) holder.append(copyOf(dialog, "files"));
    for (const [at, row] of all(holder, "fieldset").entries()) {
      one(row, "legend").textContent = titleOf(charts[at]);
      row.onclick = ({ target }) => {
        if (target instanceof HTMLButtonElement) save(charts[at], target.value);
      };
    }
  }

  /** @type {(chart: Chart | undefined, format: string) => Promise<void>} Or the whole figure. */
  async function save(chart, format) {
    const [working, problem] = [one(dialog, "[data-working]"), one(dialog, "[data-unsaved]")];
    say(problem);
    working.hidden = false;
    const saving = chart
      ? saveChart(subject, chart, format, look, life.signal)
      : preview.picture(life.signal).then((picture) => saveFile(pictureName(), picture));
    await saving.catch((error) => say(problem, error));
    working.hidden = true;
  }

  for (const button of all(dialog, "[data-copy]")) {
    const code = box(button.dataset.copy ?? "");
    code.addEventListener("focus", () => code.select());
    button.addEventListener("click", () => {
      code.select();
      copyText(button, code.value);
    });
  }
  for (const button of all(dialog, "[data-picture]")) {
    button.addEventListener("click", () => save(chosen().chart, "png"));
  }
  form.addEventListener("change", readLook);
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

/** Leaves out Pyodide's scripts, which add about a twentieth. @param {"words" | "tiles"} needs */
function pythonMegabytes(needs) {
  const { wasm, stdlib, code, [needs]: lexicon } = site.downloads;
  return ((wasm.size + stdlib.size + code.size + lexicon.size) / 1e6).toFixed(1);
}

/** @type {(parent: ParentNode, name: string) => DocumentFragment} */
function copyOf(parent, name) {
  const { content } = one(parent, `template[data-name=${name}]`, HTMLTemplateElement);
  return document.importNode(content, true);
}
