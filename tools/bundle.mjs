/** Fills the package's `_built` folder with what the site needs from npm and from `web/`. */

import { existsSync } from "node:fs";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { describeLibraries } from "./licences.mjs";
import { prepareRuntime } from "./runtime.mjs";

const BUILT = "site_src/tiletalk/_built";
const WEB = "site_src/web";

/** Each file at the top of `web/` is an entry, as are each figure's script and style sheet. */
async function entryPoints() {
  const top = (await readdir(WEB)).filter((name) => /\.(js|css)$/.test(name));
  const figures = (await readdir(`${WEB}/figures`)).flatMap((name) =>
    ["main.js", "style.css"].map((file) => ({
      in: `${WEB}/figures/${name}/${file}`,
      out: `figures/${name}`,
    })),
  );
  return [
    ...top.map((name) => ({ in: `${WEB}/${name}`, out: name.replace(/\.\w+$/, "") })),
    ...figures.filter((entry) => existsSync(entry.in)),
  ];
}

await rm(`${BUILT}/web`, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: await entryPoints(),
  outdir: `${BUILT}/web`,
  bundle: true,
  minify: true,
  // Classic scripts, unlike modules, also run from file:// and in a sandboxed frame.
  format: "iife",
  target: "es2022",
  loader: { ".woff2": "file" },
  // A sandboxed frame may fetch a font only with CORS, so embeds carry theirs inline.
  plugins: [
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

const bundled = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
const python = await prepareRuntime(BUILT);
const libraries = await describeLibraries(bundled, python);
await writeFile(`${BUILT}/licences.json`, JSON.stringify(libraries));
await cp("node_modules/word-list/words.txt", `${BUILT}/word-list/words.txt`);
await cp("node_modules/word-list/license", `${BUILT}/word-list/license`);
await cp("node_modules/@fontsource/dosis/files/dosis-latin-600-normal.woff", `${BUILT}/dosis.woff`);
