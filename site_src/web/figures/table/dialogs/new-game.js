/** The form that sets up a game. */

import { all, one } from "../../../lib/dom.js";
import { randomText } from "../game/shelf.js";
import { dialogOf, report } from "./dialog.js";

/** @param {import("../main.js").Table} table */
export function enableNewGame({ root, engine, game, notice }) {
  const dialog = dialogOf(root, "new-game");
  const form = one(dialog, "[data-setup]", HTMLFormElement);
  const seats = all(form, "[data-seat]").map((seat) => ({
    kind: one(seat, "[name=kind]", HTMLSelectElement),
    name: one(seat, "[name=name]", HTMLInputElement),
    computer: one(seat, "[data-computer]"),
  }));
  const games = one(form, "[name=game]", HTMLSelectElement);

  function refresh() {
    for (const [index, { kind, name, computer }] of seats.entries()) {
      const isComputer = kind.value === "computer";
      const isOnly = seats.filter((seat) => seat.kind.value === kind.value).length === 1;
      const [alone, among] = isComputer ? ["Computer", "Computer"] : ["You", "Player"];
      name.placeholder = isOnly ? alone : `${among} ${index + 1}`;
      [name.hidden, computer.hidden] = [!kind.value, !isComputer];
    }
    for (const slider of all(form, "[type=range]", HTMLInputElement)) {
      one(slider.closest("label") ?? form, "[data-value]").textContent = slider.value;
    }
  }

  function setup() {
    const players = seats
      .filter(({ kind }) => kind.value)
      .map(({ name, computer }) => ({
        name: name.value.trim() || name.placeholder,
        computer: computer.hidden ? null : settingsIn(all(computer, "input", HTMLInputElement)),
      }));
    const rules = settingsIn(all(form, ":scope > .switch > input", HTMLInputElement));
    const seed = one(form, "[name=seed]", HTMLInputElement).value.trim() || randomText();
    return { game: games.value, seed, players, ...rules };
  }

  dialog.addEventListener("opening", () => {
    games.value = game.view?.game ?? games.value;
    refresh();
  });
  form.addEventListener("input", refresh);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const view = await engine.ask("table.start", setup());
      if (!dialog.open) return;
      dialog.close();
      notice.clear();
      game.begin(view);
      scrollTo(0, 0);
    } catch (error) {
      report(dialog, error);
    }
  });
}

/** @param {HTMLInputElement[]} inputs Checkboxes and sliders. */
function settingsIn(inputs) {
  return Object.fromEntries(
    inputs.map((input) => [input.name, input.type === "range" ? +input.value : input.checked]),
  );
}
