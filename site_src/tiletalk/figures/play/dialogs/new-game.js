/** The form that sets up a game. It is stored between visits, each field by its seat and name. */

import { all, one } from "#lib/dom.js";
import { prefer, preferences, randomText } from "../game/kept.js";
import { dialogOf, openDialog } from "./dialog.js";

/** @type {(field: HTMLInputElement) => string} */
const keyOf = (field) =>
  (field.closest("[data-seat]")?.getAttribute("data-seat") ?? "") + field.name;
/** @type {(field: HTMLInputElement) => any} */
const valueIn = (field) =>
  ({ checkbox: field.checked, range: Number(field.value) })[field.type] ?? field.value;
/** @param {HTMLInputElement[]} inputs */
const settingsIn = (inputs) => Object.fromEntries(inputs.map((one) => [one.name, valueIn(one)]));

/** @type {import("../figure.js").Part} */
export function enableNewGame({ root, engine, game, notice }) {
  const dialog = dialogOf(root, "new-game");
  const fields = /** @type {HTMLInputElement[]} */ (all(dialog, "[name]"));
  const named = Object.fromEntries(fields.map((field) => [keyOf(field), field]));
  const seats = all(dialog, "[data-seat]").map((seat, index) => ({
    kind: named[`${index + 1}kind`],
    name: named[`${index + 1}name`],
    settings: all(seat, ".controls input", HTMLInputElement),
  }));
  for (const [key, value] of Object.entries(preferences().form ?? {})) {
    Object.assign(named[key] ?? {}, typeof value === "boolean" ? { checked: value } : { value });
  }

  function refresh() {
    for (const [index, { kind, name, settings }] of seats.entries()) {
      const isOnly = seats.filter((seat) => seat.kind.value === kind.value).length === 1;
      const [alone, among] = kind.value === "person" ? ["You", "Player"] : ["Computer", "Computer"];
      name.placeholder = isOnly ? alone : `${among} ${index + 1}`;
      const { expert = false } = settingsIn(settings);
      for (const input of settings) {
        input.disabled = expert && !["expert", "shows_rack"].includes(input.name);
        input.closest("label")?.querySelector("[data-value]")?.replaceChildren(input.value);
      }
    }
  }
  dialog.addEventListener("input", refresh);
  one(dialog, "[data-setup]").addEventListener("submit", (event) => event.preventDefault());

  return {
    newGame() {
      named.game.value = game.view?.game ?? named.game.value;
      refresh();
      return openDialog(root, "new-game");
    },
    async deal() {
      const players = seats
        .filter(({ kind }) => kind.value)
        .map(({ kind, name, settings }) => ({
          name: name.value.trim() || name.placeholder,
          computer: kind.value === "computer" ? settingsIn(settings) : null,
        }));
      const seed = named.seed.value.trim() || randomText();
      const house_rules = settingsIn([named.challenges, named.reclaiming]);
      const setup = { game: named.game.value, seed, players, house_rules };
      const view = await engine.ask("play.start", setup);
      if (!dialog.open) return;
      dialog.close();
      named.seed.value = "";
      prefer({ form: Object.fromEntries(fields.map((field) => [keyOf(field), valueIn(field)])) });
      notice.clear();
      game.begin(view);
      scrollTo(0, 0);
    },
  };
}
