/** Matches typed characters to the faces of tiles. Python supplies each face's lower case. */

/** @typedef {import("#types").TableView["letters"][number]} Letter */

/**
 * Returns the faces that begin with some characters, in either case, the shortest first.
 * @param {Letter[]} letters
 * @param {string} typed
 */
export function facesFrom(letters, typed) {
  /** @param {string} text */
  const beginning = (text) =>
    letters.filter((cases) =>
      text.split("").every((character, at) => cases.some((form) => form[at] === character)),
    );
  const found = beginning(typed).length ? beginning(typed) : beginning(typed.toUpperCase());
  return found.map(([face]) => face).sort((a, b) => a.length - b.length);
}

/**
 * Returns the face that is spelt so, or else the only one that begins so, as Qu does with Q.
 * @param {Letter[]} letters
 * @param {string} typed
 */
export function faceFor(letters, typed) {
  const faces = facesFrom(letters, typed);
  return faces.length === 1 || faces[0]?.length === typed.length ? faces[0] : null;
}
