/** The form that sets up a game. */

import { all, one } from "#lib/dom.js";
import { prefer, preferences, randomText } from "../game/kept.js";
import { dialogOf, report } from "./dialog.js";

/** @param {import("../figure.js").Table} table */
export function enableNewGame({ root, engine, game, notice }) {
  const dialog = dialogOf(root, "new-game");
  const form = one(dialog, "[data-setup]", HTMLFormElement);
  const seats = all(form, "[data-seat]").map((seat) => ({
    kind: one(seat, "[name=kind]", HTMLSelectElement),
    name: one(seat, "[name=name]", HTMLInputElement),
    computer: one(seat, "[data-computer]"),
  }));
  const games = one(form, "[name=game]", HTMLSelectElement);
  const seed = one(form, "[name=seed]", HTMLInputElement);
  const remember = rememberBetweenVisits(form);

  function refresh() {
    for (const [index, { kind, name, computer }] of seats.entries()) {
      const isComputer = kind.value === "computer";
      const isOnly = seats.filter((seat) => seat.kind.value === kind.value).length === 1;
      const [alone, among] = isComputer ? ["Computer", "Computer"] : ["You", "Player"];
      name.placeholder = isOnly ? alone : `${among} ${index + 1}`;
      [name.hidden, computer.hidden] = [!kind.value, !isComputer];
      const isExpert = Boolean(computer.querySelector("[name=expert]:checked"));
      for (const input of all(computer, "input", HTMLInputElement)) {
        input.disabled = isExpert && !["expert", "shows_rack"].includes(input.name);
      }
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
    const house_rules = settingsIn(all(form, ":scope > .switch > input", HTMLInputElement));
    return { game: games.value, seed: seed.value.trim() || randomText(), players, house_rules };
  }

  dialog.addEventListener("opening", () => {
    games.value = game.view?.game ?? games.value;
    refresh();
  });
  form.addEventListener("input", refresh);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const view = await engine.ask("play.start", setup());
      if (!dialog.open) return;
      dialog.close();
      seed.value = "";
      remember();
      notice.clear();
      game.begin(view);
      scrollTo(0, 0);
    } catch (error) {
      report(dialog, error);
    }
  });
}

/**
 * Fills in a form as it was last left, and returns the function that notes how it is now.
 * @param {HTMLFormElement} form
 */
function rememberBetweenVisits(form) {
  const fields = /** @type {HTMLInputElement[]} */ (all(form, "[name]")).map((input) => ({
    input,
    key: `${input.closest("[data-seat]")?.getAttribute("data-seat") ?? ""}${input.name}`,
    property: input.type === "checkbox" ? "checked" : "value",
  }));
  const last = preferences().form ?? {};
  for (const { input, key, property } of fields) {
    if (last[key] !== undefined) Reflect.set(input, property, last[key]);
  }
  return () => {
    const values = fields.map(({ input, key, property }) => [key, Reflect.get(input, property)]);
    prefer({ form: Object.fromEntries(values) });
  };
}

/**
 * @param {HTMLInputElement[]} inputs Checkboxes and sliders.
 * @returns {Record<string, any>}
 */
function settingsIn(inputs) {
  return Object.fromEntries(
    inputs.map((input) => [input.name, input.type === "range" ? +input.value : input.checked]),
  );
}
