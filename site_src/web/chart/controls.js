/** A chart's inputs, as text for a URL and as values for Vega. */

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * @param {Control} control
 * @returns {unknown}
 */
export function signalOf(control) {
  if (control instanceof HTMLSelectElement) {
    return JSON.parse(control.selectedOptions[0].dataset.json ?? "null");
  }
  if (control.type === "checkbox") return control.checked;
  return control.type === "range" ? control.valueAsNumber : control.value;
}

/**
 * @param {Control} control
 * @returns {string | null} Null while the control is as the page gave it.
 */
export function settingOf(control) {
  if (control instanceof HTMLSelectElement) {
    return control.selectedOptions[0].defaultSelected ? null : control.value;
  }
  if (control.type === "checkbox") {
    return control.checked === control.defaultChecked ? null : `${control.checked}`;
  }
  return control.value === control.defaultValue ? null : control.value;
}

/**
 * Sets a control from a URL, unless the text is not one of its values.
 * @param {Control} control
 * @param {string} text
 * @returns {string} What is wrong, if anything.
 */
export function applySetting(control, text) {
  const refusal = (/** @type {string} */ allowed) =>
    `“${control.name}” must be ${allowed}, not “${text}”.`;
  if (control instanceof HTMLSelectElement) {
    const values = [...control.options].map((option) => option.value);
    if (!values.includes(text)) return refusal(`one of ${values.join(", ")}`);
  } else if (control.type === "checkbox") {
    if (!["true", "false", "1", "0"].includes(text)) return refusal("true or false");
    control.checked = text === "true" || text === "1";
    return "";
  } else if (control.type === "range") {
    const number = text.trim() ? Number(text) : Number.NaN;
    if (!(number >= Number(control.min) && number <= Number(control.max))) {
      return refusal(`a number from ${control.min} to ${control.max}`);
    }
    control.value = `${number}`;
    return "";
  }
  control.value = text;
  return "";
}
