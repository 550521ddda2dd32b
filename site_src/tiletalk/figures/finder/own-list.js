/**
 * The panel for a reader's own list. While one is in use, the figure's element has its name as
 * `data-own-list`. A list gives way only to another that has been read, or to Remove.
 */

import { make, one, say } from "#lib/dom.js";
import { forget, keep, recall } from "./kept-list.js";
import { readList, sourceOf } from "./list-reader.js";

/** @import { List, Source } from "./kept-list.js" */

/**
 * @param {import("#drawing/live.js").Live<"finder">} figure
 * @param {HTMLElement} element
 * @param {import("#drawing/figure.js").Context} context
 * @param {(list: List | null, isNew: boolean) => void} onUse Null is the site's list.
 * @returns {Promise<void>} Settles once it is known which list to search.
 */
export function offerOwnList(figure, element, { engine, links }, onUse) {
  const [panel, banner] = [one(element, ".own-list"), one(element, ".in-use")];
  const [about, refusal] = [one(panel, "[data-about]"), one(panel, "[data-refusal]")];
  const how = one(panel, "details", HTMLDetailsElement);
  const form = one(panel, "form", HTMLFormElement);
  const progress = one(panel, "[data-reading]");
  let reading = new AbortController();
  /** @type {List | null} */
  let inUse = null;
  /** @type {Source | null} The file that the settings are for: the last one tried. */
  let shown = null;
  let [report, isKept] = ["", false];

  /** @param {Source | null} source */
  function showSettings(source) {
    shown = source;
    how.hidden = !source;
    about.innerHTML = source === inUse ? report : "";
    if (!source) return;
    one(how, "summary bdi").textContent = source.name;
    const numbered = source.columns.map((label, at) => [`${at + 1}`, label]);
    const choices = [["", "The likeliest column"], ...numbered, ["all", "Every column"]];
    form.column.replaceChildren(...choices.map(([value, text]) => make("option", { value }, text)));
    one(form, "[data-columns]").hidden = !source.columns.length;
    form.column.value = source.settings.column;
    form.tiles.value = source.settings.tiles ?? "";
    form.fold_accents.checked = source.settings.fold_accents;
    form.no_names.checked = source.settings.no_names;
  }

  /**
   * @param {List | null} list
   * @param {boolean} isNew
   */
  function use(list, isNew) {
    [inUse, report] = [list, ""];
    banner.hidden = !list;
    one(banner, "bdi").textContent = list?.name ?? "";
    if (list) element.dataset.ownList = list.name;
    else delete element.dataset.ownList;
    showSettings(list);
    onUse(list, isNew);
  }

  /** @param {List} list */
  async function describe(list) {
    const data = new Blob([list.snapshot]);
    const html = await figure.ask("finder.report", { name: list.name }, { lexicon: "tiles", data });
    if (list === inUse) report = html;
    if (list === shown) about.innerHTML = html;
  }

  /** @param {Source} source */
  async function open(source) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    say(refusal);
    one(progress, "span").textContent = `Reading ${source.name}…`;
    progress.hidden = false;
    const status = one(panel, "[data-engine]");
    const list = await readList(source, engine.another(), status, signal).catch((error) => {
      if (!signal.aborted) refuse(error);
    });
    if (signal.aborted) return;
    [progress.hidden, how.open] = [true, true];
    if (!list) return showSettings(source);
    await keep(links.site, list).then(
      () => (isKept = true),
      (error) => say(refusal, error),
    );
    use(list, true);
    await describe(list);
  }

  /** @param {Error} error */
  function refuse({ message }) {
    const comfort = inUse ? ` The finder still uses ${inUse.name}.` : "";
    if (!figure.signal.aborted) say(refusal, message + comfort);
  }

  function cancel() {
    reading.abort();
    progress.hidden = true;
    say(refusal);
    showSettings(inUse);
  }

  async function reopen() {
    const list = await recall(links.site);
    if (figure.signal.aborted) return;
    if (!list) return engine.start("words");
    isKept = true;
    use(list, false);
    await describe(list).catch(() => {
      if (figure.signal.aborted || inUse !== list) return;
      use(null, false);
      return open(list);
    });
  }

  /** @param {File | undefined} file */
  const choose = (file) => file && sourceOf(file).then(open).catch(refuse);

  figure.on("change", "[type=file]", (part) => {
    const input = /** @type {HTMLInputElement} */ (part);
    choose(input.files?.[0]);
    input.value = ""; // So that the same file, once mended, can be chosen again.
  });
  figure.on("change", ".own-list form", () => {
    const [fold_accents, no_names] = [form.fold_accents.checked, form.no_names.checked];
    const settings = { column: form.column.value, tiles: form.tiles.value, fold_accents, no_names };
    if (shown) open({ ...shown, settings }).catch(refuse);
  });
  figure.on("click", "[data-cancel]", cancel);
  figure.on("click", "[data-remove]", async () => {
    cancel();
    if (isKept) await forget(links.site).catch((error) => say(refusal, error));
    isKept = false;
    use(null, true);
  });
  figure.on("dragover", "*", (_, /** @type {DragEvent} */ event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  figure.on("drop", "*", (_, /** @type {DragEvent} */ event) => {
    if (choose(event.dataTransfer?.files[0])) event.preventDefault();
  });
  figure.signal.addEventListener("abort", () => reading.abort());
  engine.start("tiles"); // Python need not wait to hear which list it is to open.
  return reopen().catch(refuse);
}
