/** What a key press means, wherever it is made. */

/** @type {Record<string, [rows: number, columns: number]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * Whether a key press is a character, and not a shortcut. AltGr is how some letters are typed.
 * @param {KeyboardEvent} event
 */
export function isCharacter(event) {
  return [...event.key].length === 1 && (!isShortcut(event) || event.getModifierState("AltGraph"));
}

/** @param {KeyboardEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;
