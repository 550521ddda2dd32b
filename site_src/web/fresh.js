/**
 * Keeps a page from outliving its build, on a host that lets browsers cache pages as they like.
 *
 * This is each page's first script, and is written to /fresh.js, since the page's other scripts
 * may be gone. A copy from one build may so meet a page from another: it needs only `data-build`.
 */

import { refetch, TROUBLE } from "#lib/recovery.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** What a reload did not mend, another will not. This needs no storage, which a sandbox lacks. */
const wasReloaded = arrival?.type === "reload";
let knownBuild = script.dataset.build;

/** @param {string[]} suspects Files to fetch again first. */
async function reload(...suspects) {
  await refetch([location.href, ...suspects]);
  location.reload();
}

/** Whether the site holds a build that this page has not seen yet. */
async function hasChanged() {
  if (origin === "null" || location.protocol === "file:") return false; // They may not ask.
  const url = new URL("build.json", script.src);
  const reply = fetch(url, { cache: "no-store" }).then((response) => response.json());
  const { build = knownBuild } = await reply.catch(() => ({}));
  const isNew = build !== knownBuild;
  knownBuild = build;
  return isNew;
}

const firstCheck = hasChanged().then((changed) => {
  if (changed && !wasReloaded) reload();
});

async function check() {
  await firstCheck;
  if (await hasChanged()) reload();
}

/**
 * Where one script is missing or damaged, others may be too.
 * @param {ErrorEvent} event
 */
function onError({ target, error, filename }) {
  const assets = new URL("assets/", script.src).href;
  const isOurs = (/** @type {string} */ url) => url.startsWith(assets);
  const missing = target instanceof HTMLScriptElement ? target.src : "";
  if (!isOurs(error instanceof SyntaxError ? filename : missing)) return;
  removeEventListener("error", onError, { capture: true });
  const scripts = [...document.scripts].map(({ src }) => src);
  const sheets = [...document.querySelectorAll("link")].map(({ href }) => href);
  reload(...[...scripts, ...sheets].filter(isOurs));
}

addEventListener(TROUBLE, check);
addEventListener("pageshow", ({ persisted }) => persisted && check());
if (!wasReloaded) addEventListener("error", onError, { capture: true });
