import assert from "node:assert/strict";
import test from "node:test";
import { spell } from "../../site_src/tiletalk/figures/play/placing/spelling.js";

const letters = ["A", "C", "CS", "QU", "S", "T"].map((face) => [face, face.toLowerCase()]);

/** Types along squares 0 to 3, of which `old` gives the first. A blank's letter is in lower case. */
function typed(keys, faces, { old = [], stacks = false } = {}) {
  const board = { tiles: old.map((face, square) => ({ square, face })) };
  const rack = faces.map((face) => ({ face, refused: stacks ? [] : [...old.keys()] }));
  const typing = { squares: [0, 1, 2, 3], earlier: [], keys: [...keys] };
  const { tiles, slip } = spell({ letters, rack, board }, typing);
  const laid = tiles.map(({ square, face, blank }) => square + (blank ? face.toLowerCase() : face));
  return [...laid, slip].join(" ").trim();
}

test("keys make the longest tile that the rack has, unless a space parts them", () => {
  assert.equal(typed("Csa", ["C", "S", "CS", "A"]), "0CS 1A");
  assert.equal(typed("c s", ["C", "S", "CS"]), "0C 1S");
  assert.equal(typed("cs", ["C", "S"]), "0C 1S");
  assert.equal(typed("qa", ["QU", "A"]), typed("qua", ["QU", "A"]));
});

test("a blank stands for a letter that the rack lacks, or that follows a question mark", () => {
  assert.equal(typed("at", ["A", ""]), "0A 1t");
  assert.equal(typed("?aa", ["A", ""]), "0a 1A");
  assert.equal(typed("?", ["A"]), "There is no blank left on your rack.");
});

test("any key steps over a tile, but another letter stacks where it may", () => {
  assert.equal(typed("cs.t", ["T", "C"], { old: ["CS", "A"] }), "2T");
  assert.equal(typed("ta", ["T", "A"], { old: ["C", "A"], stacks: true }), "0T");
});

test("a key that lays nothing is skipped, with the reason", () => {
  assert.equal(typed("ata", ["A", "A"]), "0A 1A There is no T left on your rack.");
  assert.match(typed("aaaaa", Array(5).fill("A")), /3A The word has reached the edge/);
});
