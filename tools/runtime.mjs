/** Prepares Pyodide for the web: compressed, and with only the standard library that we use. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";

const PYODIDE = "node_modules/pyodide";
const PACKAGE = "site_src/tiletalk";
const PYTHON = process.env.TILETALK_PYTHON ?? ".venv/bin/python";
const FIND_JINJA = "import jinja2, os; print(os.path.dirname(jinja2.__path__[0]), end='')";
/** Where Jinja and MarkupSafe are installed. The browser gets them too. */
export const LIBRARIES = execFileSync(PYTHON, ["-c", FIND_JINJA], { encoding: "utf8" });
const TRIMMER = "tools/trim_stdlib.py";

/** Writes the `templates` folder. */
export function compileTemplates() {
  const env = { ...process.env, PYTHONPATH: "site_src" };
  execFileSync(PYTHON, ["tools/compile_templates.py"], { env, stdio: "inherit" });
}

/**
 * Writes the `runtime` folder, unless it was already made from the same inputs.
 * @param {string} built
 * @returns {Promise<string>} The version of Python in it.
 */
export async function prepareRuntime(built) {
  const [folder, stamp] = [`${built}/runtime`, `${built}/runtime.stamp`];
  const key = await inputsDigest();
  if (key !== (await readFile(stamp, "utf8").catch(() => ""))) {
    await mkdir(folder, { recursive: true });
    // Every host knows the type of .js, and not all compress binary files.
    await cp(`${PYODIDE}/pyodide.mjs`, `${folder}/loader.js`);
    await cp(`${PYODIDE}/pyodide.asm.mjs`, `${folder}/python.js`);
    const wasm = await readFile(`${PYODIDE}/pyodide.asm.wasm`);
    await writeFile(`${folder}/wasm.bin`, gzip(wasm));
    const [library, forTheDecoder] = await trimmedLibrary();
    await writeFile(`${folder}/stdlib.bin`, gzip(library));
    await writeFile(`${folder}/decoder.bin`, forTheDecoder);
    await writeFile(stamp, key);
  }
  return JSON.parse(await readFile(`${PYODIDE}/pyodide-lock.json`, "utf8")).info.python;
}

/**
 * libdeflate's gzip is 5% smaller than zlib's, which saves a reader 250 kB.
 * @param {Uint8Array} input
 */
function gzip(input) {
  const script =
    "import deflate, sys; sys.stdout.buffer.write(deflate.gzip_compress(sys.stdin.buffer.read(), 12))";
  return execFileSync(PYTHON, ["-c", script], { input, maxBuffer: input.length });
}

/** Only Pyodide itself can say which modules it loads, and compile them for its Python. */
async function trimmedLibrary() {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/source", "site_src");
  pyodide.mountNodeFS("/libraries", LIBRARIES);
  pyodide.runPython(await readFile(TRIMMER, "utf8"));
  return ["/trimmed.zip", "/decoder.zip"].map((path) => pyodide.FS.readFile(path));
}

/** Covers what the runtime is made from. */
async function inputsDigest() {
  const names = await readdir(PACKAGE, { recursive: true });
  const sources = names.filter((name) => /\.(py|html)$/.test(name)).sort();
  const hash = createHash("sha256");
  for (const file of [
    ...sources.map((name) => `${PACKAGE}/${name}`),
    `${PYODIDE}/package.json`,
    `${LIBRARIES}/jinja2/__init__.py`,
    TRIMMER,
    "tools/runtime.mjs",
  ]) {
    hash.update(await readFile(file));
  }
  return hash.digest("hex");
}
