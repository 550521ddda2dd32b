/**
 * Where a site's saved copies are. Sites on one origin share its caches and channels, so every
 * name holds the site's root.
 *
 * @typedef {{saved: number, total: number} | {failure: string}} News Sizes are in bytes.
 */

/**
 * @param {string} root
 * @param {string} version
 */
export const copyName = (root, version) => `tiletalk ${root} ${version}`;

/**
 * The worker tells the pages how a download is going.
 * @param {string} root
 */
export const openNews = (root) => new BroadcastChannel(`tiletalk offline ${root}`);

/** @param {string} root */
export async function listCopies(root) {
  return (await caches.keys()).filter((name) => name.startsWith(copyName(root, "")));
}

/**
 * @param {string} root
 * @param {string} [kept] The name of a copy to leave.
 */
export async function deleteCopies(root, kept) {
  const names = await listCopies(root);
  await Promise.all(names.filter((name) => name !== kept).map((name) => caches.delete(name)));
}
