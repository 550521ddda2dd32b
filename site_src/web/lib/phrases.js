/** Numbers and names as they stand in a sentence that a page words by itself. */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Keeps someone's text from reordering the sentence around it, if it reads right to left.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;
