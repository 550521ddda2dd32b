/**
 * How a site's offline copies are stored. Sites on one origin share its caches, so every name
 * holds the site's root.
 *
 * A copy is a cache named for its build. While it is being filled, an empty cache beside it marks
 * it as unfinished. The oldest copy with no such mark is the saved one.
 */

export const UNFINISHED = " unfinished";

/** @type {(root: string, build: string) => string} */
export const copyName = (root, build) => `tiletalk ${root} ${build}`;

/** @type {(path: string, root: string) => string} */
export const urlOfFile = (path, root) => root + path.split("/").map(encodeURIComponent).join("/");

/** A file in a folder named for its contents never changes. @param {string} path */
export const isAsset = (path) => path.startsWith("assets/");

/** @param {string} root */
async function listCaches(root) {
  return (await caches.keys()).filter((name) => name.startsWith(copyName(root, "")));
}

/** Returns the name of the copy that is in use, if there is one. @param {string} root */
export async function savedCopy(root) {
  const names = await listCaches(root);
  return names.find((name) => !name.endsWith(UNFINISHED) && !names.includes(name + UNFINISHED));
}

/**
 * @param {string} root
 * @param {string} [kept] The name of a copy to leave.
 */
export async function deleteCopies(root, kept) {
  // Newest first, so that a copy goes before its mark does.
  for (const name of (await listCaches(root)).reverse()) {
    if (name !== kept) await caches.delete(name);
  }
}

/** A copy holds this address, which no file has, once its site has moved or gone. */
const LOST = "?fate";

/** @param {string} root */
export const isSiteLost = async (root) => Boolean(await caches.match(root + LOST));

/** @type {(root: string, isLost: boolean) => Promise<void>} */
export async function setSiteLost(root, isLost) {
  const name = await savedCopy(root);
  const cache = name ? await caches.open(name) : null;
  await (isLost ? cache?.put(root + LOST, new Response()) : cache?.delete(root + LOST));
}
