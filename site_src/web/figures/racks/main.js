/** Keeps the choice of chart in the URL. The style sheet does the showing and hiding. */

import { all, one, say } from "../../lib/dom.js";
import { followInputs, writeInputs } from "../../lib/inputs.js";

const figure = one(document, "[data-figure=racks]");
const problem = one(figure, "[data-problem]");
const choices = all(figure, "[name=show]:enabled", HTMLInputElement);

for (const choice of choices) {
  choice.addEventListener("change", () => {
    say(problem);
    writeInputs({ show: choice.defaultChecked ? null : choice.value });
  });
}

followInputs((inputs) => {
  const wanted = inputs.get("show") ?? choices[0].value;
  const choice = choices.find(({ value }) => value === wanted);
  const allowed = choices.map(({ value }) => value).join(" or ");
  say(problem, choice ? "" : `“show” must be ${allowed}, not “${wanted}”.`);
  (choice ?? choices[0]).checked = true;
});
