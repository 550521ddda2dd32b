import assert from "node:assert/strict";
import { test } from "node:test";
import { inputsIn, withInputs } from "#web/mounting/inputs.js";

test("the second figure of a kind reads its own names, and the first of a repeated name wins", () => {
  const query = new URLSearchParams("q=cat&2.q=dog&q=hen");
  assert.equal(inputsIn(query, "").q, "cat");
  assert.deepEqual(inputsIn(query, "2."), { q: "dog" });
});

test("one figure's inputs are replaced, and the rest of the query is kept", () => {
  const query = new URLSearchParams("q=cat&2.q=dog&2.mode=pattern&utm_source=post");
  const next = withInputs(query, "2.", ["q", "mode"], { q: "a&b?" });
  assert.equal(`${next}`, "q=cat&utm_source=post&2.q=a%26b%3F");
  assert.equal(query.get("2.q"), "dog");
});
