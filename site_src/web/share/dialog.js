/** The dialog behind each Embed button: a preview, code to copy and files to save. */

import { all, one, say } from "#lib/dom.js";
import { copyText, saveFile } from "#lib/save.js";
import { site, urlOf } from "#lib/site.js";
import { fileName, saveChart } from "./files.js";
import { isUsual, settingsOf } from "./look.js";
import { chosenLook, enableLookForm } from "./look-form.js";
import { Preview } from "./preview.js";
import { pythonSize } from "./size.js";
import { snippets } from "./snippets.js";
import { titleOf } from "./subject.js";

const PUBLIC_SITE = site.baseUrl ?? urlOf("");
const IS_PRIVATE = /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(PUBLIC_SITE);

/**
 * The dialog is made for one subject, and is gone, with its preview's Python, once it is closed.
 * @param {import("./subject.js").Subject} subject
 */
export function openDialog(subject) {
  const dialog = one(copyOf(document, "share"), "dialog", HTMLDialogElement);
  const life = new AbortController();
  const choice = one(dialog, "[name=embed]", HTMLSelectElement);
  const preview = new Preview(one(dialog, ".preview"), onPreviewChange, life.signal);
  const redraws = new MutationObserver(update);
  const box = (/** @type {string} */ name) => one(dialog, `[name=${name}]`, HTMLTextAreaElement);
  /** @type {import("./subject.js").Chart[]} Those that have a row of buttons. */
  let listed = [];

  /** @returns {import("./subject.js").Embed} */
  const chosen = () => subject.embeds.find(({ id }) => id === choice.value) ?? subject.embeds[0];
  const query = () => ({ ...chosen().query, ...settingsOf(chosenLook()) });

  /** @param {Record<string, string>} [inputs] */
  function onPreviewChange(inputs) {
    if (inputs && choice.selectedIndex === 0) subject.follow(inputs);
    update();
  }

  function showPreview() {
    if (subject.embedding) preview.show(chosen().id, query());
    update();
  }

  function update() {
    listCharts();
    if (!subject.embedding) return showParts({ "no embed": true });
    const others = subject.embeds.slice(1).map(({ id, title }) => new Option(title, id));
    if (`${others.map((other) => other.value)}` !== choice.dataset.others) {
      choice.dataset.others = `${others.map((other) => other.value)}`;
      choice.replaceChildren(choice.options[0], ...others);
    }
    const { id, title, chart, query: inputs } = chosen();
    const isChanged = Object.keys(inputs).length > 0;
    const isHosted = Boolean(chart) && !isChanged && isUsual(chosenLook());
    const code = snippets({
      site: PUBLIC_SITE,
      id,
      query: query(),
      title,
      summary: (chart && one(chart, "[data-summary]").textContent) ?? "",
      height: preview.height,
      picture: isHosted ? `${PUBLIC_SITE}charts/${id}.png` : pictureName(chart),
    });
    for (const [name, text] of Object.entries({ ...code, baking: subject.bakingLine })) {
      if (box(name).value !== text) box(name).value = text;
    }
    const hasPython = Boolean(subject.needs) && !chart;
    showParts({
      embed: true,
      choice: others.length > 0,
      figure: !subject.isChart && choice.selectedIndex === 0,
      "own list": "ownList" in subject.element.dataset,
      private: IS_PRIVATE,
      "saved picture": !isHosted,
      "no python": !hasPython,
      "python on use": hasPython && !isChanged,
      "python on view": hasPython && isChanged,
      changed: isChanged,
    });
  }

  /** @param {Record<string, boolean>} cases Parts of the template name the case they are for. */
  function showParts(cases) {
    for (const part of all(dialog, "[data-if]")) part.hidden = !cases[part.dataset.if ?? ""];
  }

  function listCharts() {
    const { charts } = subject;
    const holder = one(dialog, "[data-charts]");
    if (charts.length !== listed.length || charts.some((chart, at) => chart !== listed[at])) {
      holder.replaceChildren(...charts.map(rowFor));
      listed = charts;
    }
    for (const [at, name] of all(holder, "legend").entries()) {
      name.textContent = titleOf(charts[at]);
    }
  }

  /** @param {import("./subject.js").Chart} chart */
  function rowFor(chart) {
    const row = copyOf(dialog, "files");
    for (const button of all(row, "button", HTMLButtonElement)) {
      button.addEventListener("click", () => save(chart, button.value));
    }
    return row;
  }

  /** @param {import("./subject.js").Chart} [chart] */
  const pictureName = (chart) => fileName(subject.nameOf(chart), "png", chosenLook());

  /**
   * @param {import("./subject.js").Chart | undefined} chart With none, it is the whole figure.
   * @param {string} format
   */
  async function save(chart, format) {
    const [working, problem] = [one(dialog, "[data-working]"), one(dialog, "[data-unsaved]")];
    say(problem);
    working.hidden = false;
    try {
      if (chart) await saveChart(subject, chart, format, chosenLook(), life.signal);
      else {
        const picture = await preview.picture(life.signal);
        saveFile(pictureName(), picture);
      }
    } catch (error) {
      say(problem, error);
    }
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
  for (const size of all(dialog, "[data-size]")) {
    if (subject.needs) size.textContent = (pythonSize(subject.needs) / 1e6).toFixed(1);
  }
  choice.addEventListener("change", showPreview);
  enableLookForm(one(dialog, ".look"), showPreview);
  redraws.observe(subject.element, { attributeFilter: ["data-waiting"] });
  dialog.addEventListener("close", () => {
    life.abort();
    redraws.disconnect();
    dialog.remove();
  });
  document.body.append(dialog);
  showPreview();
  dialog.showModal();
}

/**
 * @param {ParentNode} parent
 * @param {string} name
 */
function copyOf(parent, name) {
  const { content } = one(parent, `template[data-name=${name}]`, HTMLTemplateElement);
  return document.importNode(content, true);
}
