/** Gathers the licence of every package that ends up in a site. */

import { readdir, readFile } from "node:fs/promises";
import { LIBRARIES } from "./runtime.mjs";

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} [version]
 * @property {string} licence
 * @property {string} text
 * @property {string} [note] What the site has it for, or a credit that its licence asks for.
 * @property {string} [source] The address of its source code.
 */

const HIDDEN_WORDS =
  "The words that this site hides, with inflections added and harmless words left out, come from";

/** @type {Record<string, (version: string) => Partial<Library>>} The npm packages in no bundle. */
const UNBUNDLED = {
  pyodide: (version) => ({
    note: "Its source code is available under the same licence.",
    source: `https://github.com/pyodide/pyodide/tree/${version}`,
  }),
  cuss: () => ({
    note: `${HIDDEN_WORDS} this list by Titus Wormer.`,
    source: "https://github.com/words/cuss",
  }),
  "naughty-words": () => ({
    note: `${HIDDEN_WORDS} this list, © 2012–2020 Shutterstock, Inc.`,
    source: "https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words",
  }),
};

/**
 * @param {string[]} bundled The paths of all the files that went into a bundle.
 * @param {string} python The version of Python inside Pyodide.
 * @returns {Promise<Library[]>}
 */
export async function describeLibraries(bundled, python) {
  const folders = bundled.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  folders.push(...Object.keys(UNBUNDLED).map((name) => `node_modules/${name}`));
  const chardet = (await readFile("requirements.txt", "utf8")).match(/^chardet==(\S+)/m)?.[1] ?? "";
  const own = (await readFile("pyproject.toml", "utf8")).match(/^version = "(.*)"/m)?.[1] ?? "";
  const linked = JSON.parse(await readFile("tools/licences/linked-into-pyodide.json", "utf8"));
  const libraries = [
    { name: "tiletalk", version: own, licence: "MIT", text: await readFile("LICENSE", "utf8") },
    ...(await Promise.all([...new Set(folders)].map(describe))),
    { name: "python", version: python, licence: "PSF-2.0", text: await keptCopy("python") },
    { name: "chardet", version: chardet, licence: "0BSD", text: await keptCopy("chardet") },
    ...(await Promise.all(["jinja2", "markupsafe"].map(describePython))),
  ];
  for (const library of linked) {
    const note = "Linked into Pyodide’s WebAssembly.";
    libraries.push({ ...library, note, text: await keptCopy(library.name) });
  }
  return libraries.sort((one, other) => (one.name < other.name ? -1 : 1));
}

/**
 * Returns the licences of tiletalk and of what some files came from. Each text is given once.
 * @param {Library[]} libraries
 * @param {string[]} paths
 */
export function noticesOf(libraries, paths) {
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const { name, text } of libraries) {
    if (name === "tiletalk" || paths.some((path) => path.includes(`node_modules/${name}/`))) {
      namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
    }
  }
  return [...namesByText].map(([text, names]) => `${names.join(", ")}\n\n${text}`).join("\n\n");
}

/**
 * @param {string} folder
 * @returns {Promise<Library>}
 */
async function describe(folder) {
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const own = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  const text = await (own ? readFile(`${folder}/${own}`, "utf8") : keptCopy(name));
  return { name, version, licence: license, text, ...UNBUNDLED[name]?.(version) };
}

/** @param {string} name */
async function describePython(name) {
  const info = (await readdir(LIBRARIES)).find((file) => file.toLowerCase().startsWith(`${name}-`));
  const text = await readFile(`${LIBRARIES}/${info}/licenses/LICENSE.txt`, "utf8");
  return {
    name,
    version: info?.match(/-(.*)\.dist-info/)?.[1] ?? "",
    licence: "BSD-3-Clause",
    text,
  };
}

/**
 * We keep a copy of each licence that npm does not bring.
 * @param {string} name
 */
function keptCopy(name) {
  return readFile(`tools/licences/${name}.txt`, "utf8");
}
