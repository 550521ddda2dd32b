/** Fills the package's `_built` folder with what the site needs from npm and from `web/`. */

import { existsSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";
import { describeLibraries, noticesOf } from "./licences.mjs";
import { copyOffensiveWords } from "./offensive.mjs";
import { compileTemplates, prepareRuntime } from "./runtime.mjs";

const PACKAGE = "site_src/tiletalk";
const BUILT = `${PACKAGE}/_built`;
const WEB = "site_src/web";
/** The oldest browsers that work. docs/hosting.md says why. */
const BROWSERS = ["chrome120", "firefox121", "safari16.4", "ios16.4"];

/** Each file at the top of `web/` is an entry, as are each figure's script and style sheet. */
async function entryPoints() {
  const top = (await readdir(WEB)).filter((name) => /\.(js|css)$/.test(name));
  const folders = (await readdir(PACKAGE, { recursive: true }))
    .filter((path) => basename(path) === "figure.html")
    .map((path) => join(PACKAGE, dirname(path)));
  return [
    ...top.map((name) => ({ in: `${WEB}/${name}`, out: name.replace(/\.\w+$/, "") })),
    ...folders
      .flatMap((folder) =>
        [`figure:${folder}`, join(folder, "figure.css")].map((path) => ({
          in: path,
          out: `figures/${basename(folder)}`,
        })),
      )
      .filter((entry) => entry.in.startsWith("figure:") || existsSync(entry.in)),
  ];
}

/**
 * A figure's bundle only registers its `mount`, for `web/mounting/figures.js` to call.
 * @type {import("esbuild").Plugin}
 */
const figures = {
  name: "figures",
  setup(bundler) {
    bundler.onResolve({ filter: /^figure:/ }, ({ path }) => ({ path, namespace: "figure" }));
    bundler.onLoad({ filter: /./, namespace: "figure" }, ({ path }) => {
      const resolveDir = path.replace("figure:", "");
      const script = existsSync(join(resolveDir, "figure.js"))
        ? "./figure.js"
        : "#drawing/plain.js";
      const name = JSON.stringify(basename(resolveDir));
      return {
        resolveDir,
        contents: `import { mount } from "${script}"; (globalThis.tiletalk ??= {})[${name}] = mount;`,
      };
    });
  },
};

/**
 * Leaves out the transforms of Vega that no Vega-Lite spec can ask for.
 * @type {import("esbuild").Plugin}
 */
const leanVega = {
  name: "lean-vega",
  setup(bundler) {
    const filter = /^vega-(crossfilter|force|hierarchy|label|wordcloud)$/;
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "unused" }));
    bundler.onLoad({ filter, namespace: "unused" }, () => ({ contents: "export {}" }));
  },
};

/**
 * Rewrites the one thing in our styles that esbuild cannot: see web/styles/scheme.css.
 * @param {string} path
 */
async function lowerLightDark(path) {
  const pair = /light-dark\(((?:[^(),]|\([^()]*\))+),((?:[^(),]|\([^()]*\))+)\)/g;
  const sheet = await readFile(path, "utf8");
  const lowered = sheet.replace(pair, "var(--if-light,$1) var(--if-dark,$2)");
  if (lowered.includes("light-dark(")) throw new Error(`${path}: light-dark() nests too deep.`);
  await writeFile(path, lowered);
}

await rm(`${BUILT}/web`, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: await entryPoints(),
  outdir: `${BUILT}/web`,
  bundle: true,
  minify: true,
  // Classic scripts, unlike modules, also run from file:// and in a sandboxed frame.
  format: "iife",
  target: BROWSERS,
  loader: { ".woff2": "file" },
  // A sandboxed frame may fetch a font only with CORS, so embeds carry theirs inline.
  plugins: [
    figures,
    leanVega,
    {
      name: "inline-font",
      setup(bundler) {
        bundler.onLoad({ filter: /\.woff2$/ }, async ({ path, suffix }) =>
          suffix === "?inline" ? { contents: await readFile(path), loader: "dataurl" } : null,
        );
      },
    },
  ],
  metafile: true,
  logLevel: "warning",
});
const sheets = Object.keys(metafile.outputs).filter((path) => path.endsWith(".css"));
await Promise.all(sheets.map(lowerLightDark));

const bundled = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
compileTemplates();
const python = await prepareRuntime(BUILT);
const libraries = await describeLibraries(bundled, python);
await writeFile(`${BUILT}/licences.json`, JSON.stringify(libraries));
// A chart that is saved as one HTML file holds these bundles, and so must hold their notices.
const saved = Object.entries(metafile.outputs)
  .filter(([path]) => /web\/(figures\/charts\.js|embed\.js|embed\.css)$/.test(path))
  .flatMap(([, output]) => Object.keys(output.inputs));
saved.push("node_modules/@fontsource/dosis/"); // The bundler does not list an inline font.
await writeFile(`${BUILT}/web/figures/charts.txt`, noticesOf(libraries, saved));
await copyOffensiveWords(`${BUILT}/offensive`);
await cp("node_modules/word-list/words.txt", `${BUILT}/word-list/words.txt`);
await cp("node_modules/word-list/license", `${BUILT}/word-list/license`);
await cp("node_modules/@fontsource/dosis/files/dosis-latin-600-normal.woff", `${BUILT}/dosis.woff`);
