/** The Plays figure. Drawing it searches for plays, while `study` draws the board and the play. */

import { BoardView } from "#drawing/board/board.js";
import { descriptionOf } from "#drawing/figure.js";
import { mountLive } from "#drawing/live.js";
import { morph } from "#drawing/morph.js";
import { all, dataOf, one } from "#lib/dom.js";
import { copyText } from "#lib/save.js";
import { offerBoardText, SquareEditor } from "./editor.js";
import { completed, linkOf, recorded } from "./link.js";
import { PlayList } from "./list.js";
import { redrawing } from "./part.js";
import { enableWalk } from "./walk.js";

/**
 * @typedef {import("#drawing/figure.js").Inputs} Inputs
 * @typedef {import("#drawing/live.js").Live<"plays">} Figure
 */

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const first = Object.fromEntries(descriptionOf(element).fields.map((f) => [f.name, f.first]));
  /** @type {Record<string, Inputs>} */
  const openings = dataOf(element, "openings");
  const [position, card] = [one(element, ".position"), one(element, ".chosen")];

  /** @type {import("#drawing/figure.js").Context} */
  const ownContext = {
    ...context,
    inputs: completed(context.inputs, first, openings),
    onChange(changed, isStep) {
      context.onChange(recorded(changed, first), isStep);
      const picture = one(element, ".view"); // On a phone it lies above the controls.
      if (isStep && picture.getBoundingClientRect().top < 0) picture.scrollIntoView();
    },
  };
  /** @type {Figure} */
  const figure = mountLive("plays", element, ownContext, {
    onAsk: (isStale) => enter(isStale ? "searching" : "done"),
    onInputs: show,
    beforeDraw: () => list.clear(),
    onInterim: () => enter("searching"),
    onShown: (isNew) => isNew && enter("done"),
    onFailure: () => enter("failed"),
  });
  const board = new BoardView(position, {
    onChoose: moveCursor,
    onFocus: moveCursor,
    onSlice: () => moveCursor(null),
    signal: figure.signal,
  });
  const editor = new SquareEditor(figure, element, board);
  const list = new PlayList(figure, element, (play) => look({ play }));
  const showWalk = enableWalk(figure, element, first, list.best);
  /** Whether a cube turns to the chosen play. It stays put once the reader has handled it. */
  let followsPlay = true;
  const restudy = redrawing(figure, keyOf(first, list.best));
  position.classList.toggle("stale", `${keyOf(figure.inputs(), "")}` !== `${keyOf(first, "")}`);

  /**
   * @param {Inputs} inputs
   * @param {string} best
   */
  function keyOf(inputs, best) {
    const marks = [inputs.play, inputs.anchors, inputs.allowed, inputs.square, best];
    const handling = [editor.cursor !== null, followsPlay || board.slice.cut];
    return [Object.values(linkOf(inputs)), marks, handling];
  }

  /** @param {"searching" | "done" | "cancelled" | "failed"} state */
  function enter(state) {
    element.dataset.search = state;
    show();
  }

  function show() {
    const inputs = figure.inputs();
    const { search } = element.dataset;
    const best = search === "done" ? list.best : "";
    const isWalk = inputs.view === "anchor" || inputs.view === "play";
    for (const part of all(element, "[data-view]"))
      part.dataset.view = isWalk ? inputs.view : "all";
    // The graph is dimmed with every answer, though it does not wait for this search.
    one(element, ".walk").querySelector(".stale")?.classList.remove("stale");
    one(element, "[data-allowed-hint]").hidden = !inputs.allowed;
    // A card with no play waits for the best one, so that the list does not jump at every key.
    card.hidden = card.inert && (search === "cancelled" || search === "failed" || !list.best);
    if (isWalk) showWalk(best);
    else decorate();
    restudy(keyOf(inputs, best), async (signal) => {
      const view = { editing: editor.cursor !== null, cut: board.slice.cut, may_turn: followsPlay };
      draw(await figure.ask("plays.study", { inputs, best, ...view }, { signal }));
    });
  }

  /** @param {import("#types").Study} study */
  function draw(study) {
    morph(position, study.board);
    position.classList.remove("stale");
    if (element.dataset.search !== "failed") figure.complain("");
    board.refresh();
    if (study.play) morph(card, study.play);
    card.inert = card.classList.toggle("stale", !study.play);
    show();
  }

  /** Shows what need not wait for Python. */
  function decorate() {
    const { cursor } = editor;
    board.overlay(new Map(cursor === null ? [] : [[cursor, { classes: ["cursor"] }]]));
    const instead = card.querySelector(".problem + h2")?.getAttribute("data-name");
    list.mark(instead || figure.inputs().play || list.best);
    describe(cursor);
  }

  /** @param {number | null} square */
  function describe(square) {
    const notes = all(position, "[data-about]");
    const [none, other] = notes;
    const isIt = (/** @type {HTMLElement} */ { dataset }) =>
      square === null ? "marked" in dataset : dataset.about === `${square}`;
    const shown = notes.find(isIt) ?? (square === null ? none : other);
    if (square !== null) one(other, "span").textContent = board.slice.nameOf(square);
    for (const note of notes) note.hidden = note !== shown;
  }

  /** @param {number | null} square */
  function moveCursor(square) {
    editor.moveTo(square);
    followsPlay = false;
    show();
  }

  function stopEditing() {
    editor.moveTo(null);
    followsPlay = true;
  }

  /**
   * Turns from editing the board to looking at a play.
   * @param {Inputs} changes
   */
  function look(changes, isStep = false) {
    stopEditing();
    figure.change({ ...changes, square: "" }, { isStep });
  }

  /** @param {Inputs} link Another position, which Back will undo. */
  const visit = (link) => look({ ...link, play: "" }, true);
  const opening = () =>
    openings[one(element, "[name=game]", HTMLSelectElement).value] ?? openings[first.game];

  figure.on("input", "[name=view]", (_, { target: { value } }) => {
    look({ view: value, step: value === "all" ? first.step : "0" }, true);
  });
  figure.on("click", "[data-grow]", () => {
    look({ view: "play", step: "0" }, true);
    one(element, "[name=view]:checked").focus({ preventScroll: true });
  });
  figure.on("click", "[data-copy-link]", (button) => {
    figure.change({}); // That writes the whole position into the link.
    copyText(button, context.links.here());
  });
  figure.on("input", "[name=game]", () => visit(opening()));
  figure.on("beforeinput", "[name=rack]", stopEditing);
  figure.on("click", "[data-reset]", () => visit(opening()));
  figure.on("click", "[data-clear]", () => {
    visit({ ...opening(), board: "", heights: "", rack: figure.inputs().rack });
  });
  figure.on("click", "[data-done]", () => {
    look({});
    one(element, ".play-list").focus();
  });
  figure.on("click", "[data-cancel]", () => {
    figure.cancel();
    enter("cancelled");
    one(element, "[data-again]").focus();
  });
  figure.on("click", "[data-again]", () => {
    figure.redraw();
    one(element, "[data-cancel]").focus();
  });
  figure.on("pointerover", ".position", (_, { target }) => {
    describe(board.squareOf(target) ?? editor.cursor);
  });
  figure.on("pointerout", ".position", () => describe(editor.cursor));
  figure.on("keydown", ".position", (_, { key }) => key === "Escape" && moveCursor(null));
  offerBoardText(figure, one(element, "dialog", HTMLDialogElement), async (text) => {
    const link = { ...linkOf(figure.inputs()), game: opening().game };
    visit(await figure.ask("plays.paste", { link, text }));
  });
  return {
    ...figure,
    link: recorded,
    set(inputs) {
      stopEditing();
      figure.set(completed(inputs, first, openings));
    },
  };
}
