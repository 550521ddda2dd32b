/** What a presenter does to the audience's screen, from the slides or from the speaker window. */

const { classList } = document.documentElement;

export const isBlack = () => classList.contains("black");

export function setBlack(black = !isBlack()) {
  classList.toggle("black", black);
}
