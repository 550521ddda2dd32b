/** The form that sets up a game. It is stored between visits. */

import { all, one } from "#lib/dom.js";
import { prefer, preferences, randomText } from "../game/kept.js";
import { dialogOf, openDialog } from "./dialog.js";

/** @type {(field: HTMLInputElement) => any} */
const valueIn = (field) =>
  ({ checkbox: field.checked, range: Number(field.value) })[field.type] ?? field.value;

/** @type {import("../figure.js").Part} */
export function enableNewGame({ root, engine, game, notice }) {
  const dialog = dialogOf(root, "new-game");
  const fields = /** @type {HTMLInputElement[]} */ (all(dialog, "[name]"));
  const named = Object.fromEntries(fields.map((field) => [field.name, field]));
  /** Returns the values of the fields whose names begin so, by the rest of their names. */
  function values(start = "") {
    const some = fields.filter(({ name }) => name.startsWith(start));
    return Object.fromEntries(some.map((one) => [one.name.slice(start.length), valueIn(one)]));
  }
  const seats = () => all(dialog, ".seat").map((_, index) => values(`${index + 1}`));

  function refresh() {
    for (const [index, { kind, expert }] of seats().entries()) {
      const isOnly = seats().filter((seat) => seat.kind === kind).length === 1;
      const [alone, among] = kind === "person" ? ["You", "Player"] : ["Computer", "Computer"];
      named[`${index + 1}name`].placeholder = isOnly ? alone : `${among} ${index + 1}`;
      for (const input of all(dialog, `.panel [name^="${index + 1}"]`, HTMLInputElement)) {
        input.disabled = expert && !/expert|shows_rack/.test(input.name);
        input.closest("label")?.querySelector("[data-value]")?.replaceChildren(input.value);
      }
    }
  }

  for (const [name, value] of Object.entries(preferences().form ?? {})) {
    Object.assign(named[name] ?? {}, typeof value === "boolean" ? { checked: value } : { value });
  }
  dialog.addEventListener("input", refresh);
  one(dialog, "form.stack").addEventListener("submit", (event) => event.preventDefault());
  return {
    newGame() {
      named.game.value = game.view?.game ?? named.game.value;
      refresh();
      return openDialog(root, "new-game");
    },
    async deal() {
      const players = seats().flatMap(({ kind, name, ...settings }, index) => {
        const shown = name.trim() || named[`${index + 1}name`].placeholder;
        return kind ? { name: shown, computer: kind === "computer" ? settings : null } : [];
      });
      const seed = named.seed.value.trim() || randomText();
      const view = await engine.ask("play.start", { setup: { ...values(), seed, players } });
      if (!dialog.open) return;
      dialog.close();
      named.seed.value = "";
      prefer({ form: values() });
      notice.show();
      game.begin(view);
      scrollTo(0, 0);
    },
  };
}
