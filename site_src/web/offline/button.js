/** "Save for offline" and its dialog. Nothing is registered or stored until it is pressed. */

import { all, one, say } from "#lib/dom.js";
import { isOpenedAsFile, SERVE_ADVICE, urlOf } from "#lib/site.js";
import { deleteCopies, findCopies, openNews, readFate } from "./copies.js";

const root = urlOf("");
const LABELS = {
  absent: "Save for offline",
  saving: "Saving…",
  paused: "Saving paused",
  saved: "Saved for offline",
  moved: "Saved copy: the site has moved",
  gone: "Saved copy: the site has gone",
};
/** @type {Record<string, string>} What a failure means, in each state that does not explain it. */
const OUTCOMES = {
  absent: "Nothing was saved. ",
  paused: "",
  saved: "The saved copy could not be updated. ",
};
const UNABLE = isOpenedAsFile
  ? SERVE_ADVICE
  : "Browsers save a site only over https, and some not in a private window.";
/** How often a page keeps the worker at an unfinished copy: more often than its shifts end. */
const REMINDER_MS = 8000;

/** @typedef {keyof typeof LABELS} State */

export function enableOffline() {
  const button = one(document, "[data-offline]");
  const dialog = one(document, "dialog.offline", HTMLDialogElement);
  const problem = one(dialog, ".problem");
  let failure = "";
  let isUnfinished = false;
  /** Steps run in turn, so that none acts on what another is about to change. */
  let steps = Promise.resolve();

  /** Takes a step, and then shows how things stand. @param {() => unknown} [step] */
  function take(step) {
    steps = steps
      .then(step)
      .then(refresh)
      .catch((error) => {
        failure = explain(error);
        show("absent");
      });
  }

  async function refresh() {
    if (!(await findRegistration())) {
      isUnfinished = false;
      return show("absent");
    }
    const { saved, hasUnfinished } = await findCopies(root);
    isUnfinished = hasUnfinished || !saved;
    if (saved) show((await readFate(root, saved)) ?? "saved");
    else show(failure ? "paused" : "saving");
  }

  /** @param {State} state */
  function show(state) {
    button.dataset.offline = state;
    button.textContent = LABELS[state];
    for (const part of all(dialog, "[data-when]")) {
      part.hidden = !part.dataset.when?.split(" ").includes(state);
    }
    say(problem, failure && state in OUTCOMES ? OUTCOMES[state] + failure : "");
    one(dialog, "[data-save]").hidden = state !== "absent" && problem.hidden;
  }

  async function save() {
    failure = "";
    if (!(await findRegistration())) {
      show("saving");
      await deleteCopies(root);
      await navigator.serviceWorker.register(urlOf("offline.js"));
    }
    await tellWorker("save");
  }

  async function remove() {
    await tellWorker("stop");
    await (await findRegistration())?.unregister();
    await deleteCopies(root);
    failure = "";
  }

  /** Every visit goes on with a download, or looks for a newer build. */
  async function resume() {
    if (await findRegistration()) await tellWorker("save");
    else await deleteCopies(root); // What a save that was cut short has left.
  }

  button.hidden = false;
  button.addEventListener("click", () => {
    dialog.showModal();
    take(save);
  });
  one(dialog, "[data-save]").addEventListener("click", () => take(save));
  for (const remover of all(dialog, "[data-remove]")) {
    remover.addEventListener("click", () => take(remove));
  }
  openNews(root).addEventListener("message", ({ data }) => {
    const news = /** @type {import("./copies.js").News} */ (data);
    if ("saved" in news) {
      showProgress(dialog, news);
      if (failure || !isUnfinished) take(() => (failure = ""));
    } else {
      take(() => (failure = news.failure));
    }
  });
  if (!isOpenedAsFile && findWorkers()) {
    navigator.serviceWorker.addEventListener("controllerchange", () => take(resume));
    setInterval(() => isUnfinished && take(resume), REMINDER_MS);
    take(resume);
  }
}

/** There are none without https, and in a sandbox it is an error to ask. */
function findWorkers() {
  return origin === "null" ? undefined : navigator.serviceWorker;
}

/** Finds this site's worker. Other sites on the origin may have theirs, which are left alone. */
async function findRegistration() {
  const registrations = await findWorkers()?.getRegistrations();
  return registrations?.find(({ scope }) => scope === root);
}

/** @param {"save" | "stop"} order */
async function tellWorker(order) {
  const registration = await findRegistration();
  (registration?.installing ?? registration?.waiting ?? registration?.active)?.postMessage(order);
}

/** @param {unknown} error */
function explain(error) {
  const wasFetched = findWorkers() && !isOpenedAsFile && error instanceof TypeError;
  return wasFetched ? "The site could not be reached." : UNABLE;
}

/**
 * @param {HTMLElement} dialog
 * @param {{saved: number, total: number}} news
 */
function showProgress(dialog, { saved, total }) {
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  one(dialog, "progress", HTMLProgressElement).value = saved / total;
  one(dialog, "[data-size]").textContent = `${megabytes(saved)} of ${megabytes(total)} MB`;
}
