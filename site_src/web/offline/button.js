/** "Save for offline" and its dialog. Nothing is registered or stored until it is pressed. */

import { all, one, say } from "../lib/dom.js";
import { isOpenedAsFile, SERVE_ADVICE, urlOf } from "../lib/site.js";
import { deleteCopies, listCopies, openNews } from "./copies.js";

/** @typedef {"absent" | "saving" | "saved"} State */

const root = urlOf("");
const LABELS = { absent: "Save for offline", saving: "Saving…", saved: "Saved for offline" };
const UNABLE = isOpenedAsFile
  ? SERVE_ADVICE
  : "Browsers save a site only over https, and some not in a private window.";

export function enableOffline() {
  const button = one(document, "[data-offline]");
  const dialog = one(document, "dialog.offline", HTMLDialogElement);
  const problem = one(dialog, ".problem");
  let failure = "";

  /** @param {State} state */
  function show(state) {
    button.dataset.offline = state;
    button.textContent = LABELS[state];
    for (const part of all(dialog, "[data-when]")) part.hidden = part.dataset.when !== state;
    const outcome =
      state === "saved" ? "The saved copy could not be updated." : "Nothing was saved.";
    say(problem, failure && state !== "saving" ? `${outcome} ${failure}` : "");
    one(dialog, "[data-save]").hidden = state !== "absent" && problem.hidden;
  }

  /** Shows how things stand, now and whenever a worker moves on. */
  async function refresh() {
    const { registration, isSaved } = await inspect();
    const arriving = registration?.installing ?? registration?.waiting;
    registration?.addEventListener("updatefound", refresh);
    arriving?.addEventListener("statechange", onStateChange);
    show(arriving ? "saving" : isSaved ? "saved" : "absent");
  }

  /** @param {Event} event */
  function onStateChange({ target }) {
    const { state } = /** @type {ServiceWorker} */ (target);
    if (state === "installed") failure = "";
    if (state !== "redundant") return refresh();
    failure ||= "The download was cut short.";
    refresh();
  }

  /** Saves the site, or brings a saved copy up to date. */
  async function save() {
    failure = "";
    const { registration, isSaved } = await inspect();
    show(isSaved ? "saved" : "saving");
    // With a copy saved, a site out of reach is no fault: it is what the copy is for.
    if (isSaved) await registration?.update().catch(() => {});
    else await register().catch((error) => (failure = explain(error)));
    await refresh();
  }

  button.hidden = false;
  button.addEventListener("click", () => {
    dialog.showModal();
    if (button.dataset.offline !== "saving") save();
  });
  one(dialog, "[data-save]").addEventListener("click", save);
  one(dialog, "[data-remove]").addEventListener("click", async () => {
    await (await inspect()).registration?.unregister();
    await deleteCopies(root);
    failure = "";
    await refresh();
  });
  openNews(root).addEventListener("message", ({ data }) => {
    const news = /** @type {import("./copies.js").News} */ (data);
    if ("saved" in news) return showProgress(dialog, news);
    failure = news.failure;
    refresh();
  });
  refresh();
}

/** Finds this site's worker. Other sites on the origin may have theirs, which are left alone. */
async function inspect() {
  try {
    const registrations = await navigator.serviceWorker.getRegistrations();
    const registration = registrations.find(({ scope }) => scope === root);
    const hasCopy = registration && (await listCopies(root)).length > 0;
    return { registration, isSaved: Boolean(hasCopy && registration.active) };
  } catch {
    return { isSaved: false }; // There are no service workers here.
  }
}

/** At a new address, or Chromium would revive a worker just removed, without its files. */
async function register() {
  await navigator.serviceWorker.register(urlOf(`offline.js?${Date.now()}`));
}

/** @param {unknown} error */
function explain(error) {
  const wasFetched = "serviceWorker" in navigator && !isOpenedAsFile && error instanceof TypeError;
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
