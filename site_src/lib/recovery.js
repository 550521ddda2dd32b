/** What to do when one of the site's files will not load. */

export const TROUBLE = "tiletalk:trouble";
const PATIENCE_MS = 8000;

/** Has `fresh.js` reload the page, if the cause is that the site has been built again. */
export const reportTrouble = () => dispatchEvent(new Event(TROUBLE));

/**
 * Replaces what the browser has cached for some addresses, which may be damaged, or an error.
 * @param {string[]} urls
 */
export async function refetch(urls) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const replies = urls.map((url) => fetch(url, { cache: "reload", mode: "no-cors", signal }));
  await Promise.allSettled(replies.map(async (reply) => (await reply).blob()));
}

/**
 * Fetches a file of the site. An error may be the cache's own, so then the site is asked again.
 * @param {string} url
 * @param {RequestCache} [cache]
 * @returns {Promise<Response | null>} Null if it cannot be had.
 */
export async function fetchFile(url, cache = "default") {
  const response = await fetch(url, { cache }).catch(() => null);
  if (response?.ok) return response;
  if (cache !== "reload") return fetchFile(url, "reload");
  reportTrouble();
  return null;
}
