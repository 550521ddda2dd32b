/** Python draws every view. This passes on what the reader points at, and steps through a search. */

import { BoardView } from "#drawing/board/board.js";
import { descriptionOf } from "#drawing/figure.js";
import { followSearch } from "#drawing/graph/graph.js";
import { mountLive } from "#drawing/live.js";
import { glide } from "#drawing/morph.js";
import { enablePlayer } from "#drawing/player.js";
import { dataOf, one } from "#lib/dom.js";
import { copyText } from "#lib/save.js";
import { enableEditing } from "./editing.js";
import { completed, recorded } from "./link.js";

/** @typedef {import("#drawing/figure.js").Inputs} Inputs */

/** @type {import("#drawing/figure.js").Mount} */
export function mount(element, context) {
  const first = Object.fromEntries(descriptionOf(element).fields.map((f) => [f.name, f.first]));
  /** @type {Record<string, Inputs>} */
  const openings = dataOf(element, "openings");
  /** @type {import("#drawing/figure.js").Context} */
  const ownContext = {
    ...context,
    inputs: completed(context.inputs, first, openings),
    onChange: (changed, isStep) => context.onChange(recorded(changed, first), isStep),
  };
  const figure = mountLive("plays", element, ownContext, { onInterim: onShown, onShown });
  const showStep = enablePlayer(figure, element, (_, showParts) => {
    glide(element, showParts);
    followSearch(element);
  });
  /** @type {WeakMap<Element, BoardView>} The whole board is there in only one of the views. */
  const boards = new WeakMap();

  function onShown() {
    showStep();
    const holder = element.querySelector(".position");
    if (!(holder instanceof HTMLElement)) return;
    const board = boards.get(holder) ?? boardIn(holder);
    boards.set(holder, board);
    board.refresh();
  }

  /** @param {HTMLElement} holder */
  function boardIn(holder) {
    const slice = () => `${board.slice.cut ?? ""}`;
    /** @type {BoardView} */
    const board = new BoardView(holder, {
      onChoose: (square) => figure.change({ square: board.slice.nameOf(square), slice: slice() }),
      onSlice: () => figure.change({ square: "", slice: slice() }),
    });
    return board;
  }

  /** @param {Inputs} link Another position, which Back will undo. */
  function visit(link) {
    figure.change({ play: "", page: "1", square: "", slice: "", ...link }, { isStep: true });
  }

  const opening = () => openings[figure.inputs().game] ?? openings[first.game];

  figure.on("input", "[name=game]", (_, { target }) => visit(openings[target.value]));
  figure.on("click", "[data-copy-link]", (button) => copyText(button, context.links.here()));
  figure.on("click", "[data-cancel]", (button) => {
    figure.cancel();
    one(element, "[data-searching]").textContent = "Cancelled.";
    button.remove();
  });
  figure.on("click", "[data-reset]", () => visit(opening()));
  figure.on("click", "[data-clear]", () => visit({ board: "", heights: "" }));
  figure.on("click", "[data-page]", ({ dataset }) => figure.change({ page: dataset.page }));
  figure.on("click", "[data-grow]", () => {
    figure.change({ view: "play", step: "0" }, { isStep: true });
    one(element, "[name=view]:checked").focus({ preventScroll: true });
  });
  figure.on("click", ".corner .anchor", ({ ariaLabel }) => {
    const [square, { view, anchor }] = [ariaLabel?.split(",")[0], figure.inputs()];
    if (view !== "anchor" || element.hasAttribute("data-stage")) return;
    const way = anchor === `${square} down` ? "across" : "down";
    figure.change({ anchor: `${square} ${way}`, step: "0" }, { isStep: true });
  });
  enableEditing(figure, element, visit);
  return {
    ...figure,
    link: recorded,
    set: (inputs) => figure.set(completed(inputs, first, openings)),
  };
}
