/** The Plays slide. Every control writes to the URL, and `refresh` shows what the URL says. */

import { BoardView } from "../../board/board.js";
import { Cancelled, Engine } from "../../engine/engine.js";
import { make, one, say } from "../../lib/dom.js";
import { followInputs, readInputs } from "../../lib/inputs.js";
import { offerBoardText, SquareEditor } from "./editor.js";
import { noteOn, sceneOf } from "./layers.js";
import { Lesson } from "./lesson.js";
import { PlayList } from "./list.js";
import { openingOf, readLink, record, visit } from "./state.js";

/** @typedef {{link: import("./state.js").Link}} Asked */

/** Only restarting Python can interrupt a search, so a search waits for a pause in typing. */
const PAUSE_MS = 200;
/** After this long, a search that is no longer wanted is worth that restart. */
const LONG_SEARCH_MS = 4000;

const figure = one(document, "[data-figure=plays]");
const [game, allowed] = ["game", "allowed"].map((name) =>
  one(figure, `[name=${name}]`, HTMLSelectElement),
);
const [rack, anchors] = ["rack", "anchors"].map((name) =>
  one(figure, `[name=${name}]`, HTMLInputElement),
);
const [status, problem, note, cancel, again, boardElement] = [
  "[role=status]",
  "[data-problem]",
  "[data-square-note]",
  "[data-cancel]",
  "[data-again]",
  ".board",
].map((selector) => one(figure, selector));

const engine = new Engine(one(figure, "[data-engine]"));
const board = new BoardView(boardElement, {
  onChoose: moveCursor,
  onFocus: moveCursor,
  onSlice: () => moveCursor(null),
});
const editor = new SquareEditor(one(figure, ".square-editor"), boardElement, board, put);
const list = new PlayList(one(figure, ".play-list"), (name) => study({ play: name, step: null }));
const lesson = new Lesson(one(figure, ".lesson"), (step) =>
  study({ step: step === null ? null : `${step}` }),
);
const askSurvey = engine.latest("plays.survey", showSurvey, fail);
const askSearch = engine.latest("plays.search", showPlays, fail);
const askExplain = engine.latest("plays.explain", showPlay, fail);

/** @type {import("./layers.js").Survey | null} */
let survey = null;
/** @type {import("./lesson.js").Play | null} */
let play = null;
/** The position and the play that were last asked about, and whether its plays are listed. */
const asked = { position: "", play: "", listed: false };
/** Whether a cube turns to the chosen play. It stays put once the reader has handled it. */
let followsPlay = true;
let pause = 0;
/** When the search that is under way began. */
let searchStart = Infinity;
/** @type {Promise<unknown>} Each edit starts from the board that the one before it left. */
let edits = Promise.resolve();

/** @param {Record<string, string | null>} changes */
function change(changes) {
  record(changes);
  refresh();
}

/**
 * Turns from editing the board to looking at a play.
 * @param {Record<string, string | null>} changes
 */
function study(changes) {
  editor.moveTo(null);
  followsPlay = true;
  change({ ...changes, square: null });
}

function refresh() {
  const inputs = readInputs();
  const link = readLink();
  game.value = link.game;
  if (rack.value !== link.rack) rack.value = link.rack;
  anchors.checked = inputs.get("anchors") !== "false";
  allowed.value = inputs.get("allowed") ?? "";
  const name = inputs.get("play") ?? "";
  if (JSON.stringify(link) !== asked.position) {
    const isInHtml = !asked.position && !location.search;
    forgetPlays(isInHtml);
    asked.position = JSON.stringify(link);
    askSurvey({ link });
  } else if (asked.listed && name !== asked.play) {
    askExplain({ link, name });
  }
  asked.play = name;
  draw();
  if (play && followsPlay) board.reveal(play.squares);
}

/** @param {boolean} keepShown Whether what the page shows is the answer that is coming. */
function forgetPlays(keepShown) {
  clearTimeout(pause);
  if (performance.now() - searchStart > LONG_SEARCH_MS) engine.cancel();
  searchStart = Infinity;
  askSearch(null);
  askExplain(null);
  play = null;
  asked.listed = false;
  again.hidden = true;
  if (keepShown) return;
  if (!survey) boardElement.classList.add("stale");
  list.clear();
  lesson.show(null, null);
  status.textContent = "Searching…";
  cancel.hidden = false;
}

/**
 * @param {import("./layers.js").Survey} answer
 * @param {Asked} about
 */
function showSurvey(answer, about) {
  if (`${answer.layout.names}` !== `${survey?.layout.names}`) editor.moveTo(null);
  survey = answer;
  editor.hasBlanks = answer.hasBlanks;
  say(problem);
  boardElement.classList.remove("stale");
  one(figure, "[data-rack-hint]").textContent = answer.hint;
  const through = one(allowed, "[value=through]", HTMLOptionElement);
  through.hidden = through.disabled = answer.layout.names.length < 3;
  // The page's own first board stays until its play can be drawn too.
  if (!cancel.hidden) draw();
  pause = window.setTimeout(() => {
    searchStart = performance.now();
    askSearch(about);
  }, PAUSE_MS);
}

/**
 * @param {{found: string, note: string, count: number, milliseconds: number,
 *   plays: import("./list.js").Row[]}} answer
 * @param {Asked} about
 */
function showPlays({ found, note, count, milliseconds, plays }, { link }) {
  const time = make("span", {}, `in ${Math.ceil(milliseconds).toLocaleString("en")} ms`);
  status.replaceChildren(make("strong", {}, found), " ", time, note ? `. ${note}` : "");
  cancel.hidden = true;
  searchStart = Infinity;
  asked.listed = true;
  list.show(plays, count, (start) => engine.ask("plays.more", { link, start }));
  askExplain({ link, name: asked.play });
}

/** @param {import("./lesson.js").Play | null} answer */
function showPlay(answer) {
  play = answer;
  draw();
  if (!play) return;
  list.mark(play.name);
  if (followsPlay) board.reveal(play.squares);
  if (asked.play && asked.play !== play.name) {
    say(problem, `play: “${asked.play}” is not among these plays, so the best is shown.`);
  } else say(problem);
}

/** @param {Error} error */
function fail(error) {
  forgetPlays(false);
  cancel.hidden = true;
  status.textContent = "No answer";
  say(problem, error);
  draw();
}

function draw() {
  if (!survey) return;
  const inputs = readInputs();
  const wanted = Number.parseInt(inputs.get("step") ?? "", 10);
  const step = play && wanted >= 0 ? Math.min(wanted, play.steps.length - 1) : null;
  const axis = allowed.selectedIndex - 1;
  const { cursor } = editor;
  // A play would hide the square in question, or be mistaken for tiles that the reader typed.
  const previewed = cursor === null && !inputs.has("square") ? play : null;
  const marked =
    cursor ?? survey.anchors.find(({ name }) => name === inputs.get("square"))?.square ?? null;
  board.draw(
    sceneOf(survey, { anchors: anchors.checked, axis, play: previewed, step, cursor: marked }),
  );
  lesson.show(play, step);
  one(figure, "[data-allowed-hint]").hidden = axis < 0;
  describe(marked);
}

/** @param {number | null} square */
function describe(square) {
  note.dataset.usual ??= note.textContent ?? "";
  const about = survey && square !== null && noteOn(survey, square, board.slice.nameOf(square));
  note.textContent = about || note.dataset.usual;
}

/** @param {number | null} square */
function moveCursor(square) {
  editor.moveTo(square);
  followsPlay = false;
  draw();
}

/**
 * @param {number[]} squares
 * @param {string} text
 */
function put(squares, text) {
  edits = edits
    .then(async () => {
      const link = readLink();
      const { board, heights } = await engine.ask("plays.put", { link, squares, text });
      if (readLink().board !== link.board || readLink().game !== link.game) return;
      say(problem);
      change({ board, heights, play: null, step: null });
    })
    .catch((error) => error instanceof Cancelled || say(problem, error));
}

game.addEventListener("change", () => visit(openingOf(game.value)));
rack.addEventListener("input", () => study({ rack: rack.value, play: null, step: null }));
anchors.addEventListener("change", () => change({ anchors: anchors.checked ? null : "false" }));
allowed.addEventListener("change", () => change({ allowed: allowed.value || null, square: null }));
boardElement.addEventListener("pointermove", ({ clientX, clientY }) => {
  describe(board.squareAt(clientX, clientY) ?? editor.cursor);
});
boardElement.addEventListener("pointerleave", () => describe(editor.cursor));
boardElement.addEventListener("keydown", ({ key }) => key === "Escape" && moveCursor(null));
one(figure, "[data-done]").addEventListener("click", () => {
  study({});
  one(figure, ".play-list").focus();
});
one(figure, "[data-reset]").addEventListener("click", () => visit(openingOf(game.value)));
one(figure, "[data-clear]").addEventListener("click", () => {
  visit({ ...openingOf(game.value), board: "", heights: "", rack: rack.value });
});
cancel.addEventListener("click", () => {
  forgetPlays(false);
  engine.cancel();
  status.textContent = "The search was cancelled.";
  cancel.hidden = true;
  again.hidden = false;
  again.focus();
});
again.addEventListener("click", () => {
  asked.position = "cancelled";
  refresh();
  cancel.focus();
});
offerBoardText(
  figure,
  () => engine.ask("plays.survey", { link: readLink() }),
  async (text) => {
    const link = { ...readLink(), game: openingOf(game.value).game };
    visit(await engine.ask("plays.paste", { link, text }));
  },
);
followInputs(() => {
  editor.moveTo(null);
  followsPlay = true;
  refresh();
});
