import assert from "node:assert/strict";
import { test } from "node:test";
import { nameFor, slideLine, snippets } from "#web/share/snippets.js";

const embed = {
  site: "https://example.org/talk/",
  id: "lengths",
  query: { share: "true", theme: "dark" },
  title: 'The "<b>" tile',
  summary: "[Most] are *long*",
  height: 420,
  picture: "https://example.org/talk/charts/lengths.png",
};
const code = snippets(embed);

test("a frame's attributes stay text, and only the responsive one needs a script", () => {
  assert.ok(code.plain.includes('/talk/embed/lengths/?share=true&#38;theme=dark"'));
  assert.ok(code.plain.includes('title="The &#34;&#60;b&#62;&#34; tile" height="420"'));
  assert.ok(!code.plain.includes("<script"));
  assert.ok(
    code.responsive.includes('<script async src="https://example.org/talk/embed/resize.js"'),
  );
});

test("a Markdown picture's words stay text, and it links to the live chart", () => {
  assert.equal(
    code.markdown,
    String.raw`[![The "\<b\>" tile. \[Most\] are \*long\*]` +
      "(https://example.org/talk/charts/lengths.png)]" +
      "(https://example.org/talk/embed/lengths/?share=true&theme=dark)",
  );
});

test("a transparent frame says its scheme, or a dark article would paint it", () => {
  const query = { theme: "dark", background: "transparent" };
  assert.ok(snippets({ ...embed, query }).plain.includes('border:0;color-scheme:light"'));
});

test("a file is named for its inputs, with nothing that a file system minds", () => {
  for (const [inputs, name] of [
    [{}, "chart"],
    [{ q: "Ca?/../t*" }, "chart-ca-t"],
    [{ share: "true", bars: "false", exponent: "0.5" }, "chart-share-no-bars-exponent-0-5"],
    [{ board: "x".repeat(200), rack: "کتاب" }, "chart-کتاب"],
  ]) {
    assert.equal(nameFor("chart", inputs), name);
  }
});

test("a slide's line quotes text, and has an id that a build accepts", () => {
  const fields = [{ name: "rack", control: "switch" }];
  assert.equal(
    slideLine("figure", "finder", { q: 'é"}}', rack: "true" }, fields, "finder-été-کتاب"),
    String.raw`{{ figure("finder", q="é\"}}", rack=true, id="my-finder-ete") }}`,
  );
  const line = slideLine("figure", "finder", {}, [], "long-".repeat(12));
  assert.match(line, /id="[a-z-]{50,59}[a-z]"/);
});
