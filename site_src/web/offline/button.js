/**
 * "Save for offline" and its dialog. Nothing is registered or stored until it is pressed. From then
 * on, the service worker's registration is what says that the reader wants a copy.
 */

import { all, one, say } from "#lib/dom.js";
import { isOpenedAsFile, SERVE_ADVICE, urlOf } from "#lib/site.js";
import { deleteCopies, isSiteLost, savedCopy } from "./copies.js";
import { Refusal, saveLatest } from "./saving.js";

const root = urlOf("");
/** Whichever tab holds this lock may change the copies. */
const LOCK = `tiletalk saving ${root}`;
const RETRY_MS = 8000;
const LABELS = {
  absent: "Save for offline",
  saving: "Saving…",
  saved: "Saved for offline",
  lost: "Saved copy: no longer kept up to date",
};
const UNREACHABLE = "The site could not be reached.";
const UNABLE = isOpenedAsFile
  ? SERVE_ADVICE
  : "Browsers save a site only over https, and some not in a private window.";

export function enableOffline() {
  const button = one(document, "[data-offline]");
  const dialog = one(document, "dialog.offline", HTMLDialogElement);
  // There are none without https, and in a sandbox it is an error to ask.
  const workers = origin === "null" || isOpenedAsFile ? undefined : navigator.serviceWorker;
  /** @type {Promise<void> | null} The update that this page has under way. */
  let updating = null;

  /** Other sites on the origin may have workers too, which are left alone. */
  const registration = async () =>
    (await workers?.getRegistrations().catch(() => []))?.find(({ scope }) => scope === root);

  /** Shows how things stand. @param {string} [failure] Why the last attempt ended. */
  async function show(failure = "") {
    /** @type {keyof typeof LABELS} */
    let state = (await registration()) ? "saving" : "absent";
    if (state === "saving" && (await savedCopy(root)))
      state = (await isSiteLost(root)) ? "lost" : "saved";
    button.dataset.offline = state;
    button.textContent = LABELS[state];
    for (const part of all(dialog, "[data-when]")) {
      part.hidden = !part.dataset.when?.split(" ").includes(state);
    }
    const messages = {
      absent: `Nothing was saved. ${failure}`,
      saving: `${failure} Saving will go on when it answers.`,
      // A site out of reach is no fault: it is what the copy is for.
      saved: failure === UNREACHABLE ? "" : `The saved copy could not be updated. ${failure}`,
      lost: "",
    };
    say(one(dialog, ".problem"), failure && messages[state]);
    if (state === "saving" && failure) setTimeout(update, RETRY_MS);
  }

  /** @type {(saved: number, total: number) => void} */
  function showProgress(saved, total) {
    const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
    one(dialog, "progress", HTMLProgressElement).value = saved / total;
    one(dialog, "[data-size]").textContent = `${megabytes(saved)} of ${megabytes(total)} MB`;
  }

  /** @param {AbortSignal} signal @returns {Promise<string>} What went wrong, if anything. */
  async function attempt(signal) {
    try {
      const wanted = await registration();
      // An earlier release's worker gives way first: it may know only the copy that is to go.
      await wanted?.update().catch(() => {});
      while (wanted?.installing || wanted?.waiting) await new Promise((go) => setTimeout(go, 50));
      if (wanted) await saveLatest(signal, showProgress);
      else await deleteCopies(root); // What a save that was cut short has left.
      return "";
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      if (!isFull && !(error instanceof Refusal)) return UNREACHABLE;
      const saved = await savedCopy(root);
      await deleteCopies(root, saved);
      if (!saved) await (await registration())?.unregister();
      return isFull ? "This browser has no room for it." : error.message;
    }
  }

  /** Goes on with a download, or looks for a newer build. */
  function update() {
    const life = new AbortController();
    updating ??= show()
      .then(() => navigator.locks.request(LOCK, () => attempt(life.signal)))
      .catch(() => "") // `remove` has taken the lock, in this tab or another.
      .then((failure) => {
        life.abort();
        updating = null;
        return show(failure);
      });
  }

  async function save() {
    if (!workers) return show(UNABLE);
    try {
      if (!(await registration())) await workers.register(urlOf("offline.js"));
      await updating;
      update();
    } catch (error) {
      show(error instanceof TypeError ? UNREACHABLE : UNABLE);
    }
  }

  async function remove() {
    await (await registration())?.unregister();
    await navigator.locks.request(LOCK, { steal: true }, () => deleteCopies(root));
    await show();
  }

  button.hidden = false;
  button.addEventListener("click", () => {
    dialog.showModal();
    if (button.dataset.offline !== "saving" || !updating) save();
  });
  one(dialog, "[data-save]").addEventListener("click", save);
  for (const part of all(dialog, "[data-remove]")) part.addEventListener("click", remove);
  if (workers) update();
}
