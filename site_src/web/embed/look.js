/** The settings that give an embed its article's colours. */

const ALLOWED = {
  theme: { pattern: /^(light|dark|auto)$/, words: "light, dark or auto" },
  accent: { pattern: /^#?([\da-f]{3}){1,2}$/i, words: "a colour in hex, such as c2185b" },
  background: { pattern: /^transparent$/, words: "transparent" },
};

/**
 * @param {URLSearchParams} settings
 * @returns {{look: Record<string, string | undefined>, problems: string[]}}
 */
export function readLook(settings) {
  /** @type {Record<string, string>} */
  const look = {};
  const problems = [];
  for (const [name, { pattern, words }] of Object.entries(ALLOWED)) {
    const text = settings.get(name);
    if (text === null) continue;
    if (pattern.test(text)) look[name] = text;
    else problems.push(`“${name}” must be ${words}, not “${text}”.`);
  }
  return { look, problems };
}

/** @param {Record<string, string | undefined>} look */
export function applyLook({ theme, accent, background }, page = document) {
  const { dataset, style } = page.documentElement;
  // Most articles stay light for a reader whose system is dark, and pale text would vanish there.
  const scheme = theme ?? (background ? "light" : "auto");
  if (scheme !== "auto") dataset.scheme = scheme;
  if (background) dataset.background = background;
  const digits = accent?.replace("#", "").toLowerCase();
  const hex = digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  if (hex) setAccent(style, hex, scheme === "auto");
}

/**
 * @param {CSSStyleDeclaration} style That of a page's root.
 * @param {string} hex
 * @param {boolean} followsReader Whether the page may be light or dark.
 */
function setAccent(style, hex, followsReader) {
  const inTheDark = followsReader ? lightened(hex) : hex;
  style.setProperty("--blue-on-paper", `#${hex}`);
  /** @type {(name: string, value: (hex: string) => string) => void} See styles/scheme.css. */
  const set = (name, value) =>
    style.setProperty(name, `var(--if-light,${value(hex)}) var(--if-dark,${value(inTheDark)})`);
  set("--blue", (colour) => `#${colour}`);
  set("--on-accent", (colour) => (isPale(colour) ? "black" : "white"));
}

/**
 * A deep accent was chosen for a light page, and would vanish for a reader whose system is dark.
 * @param {string} hex
 */
export function lightened(hex) {
  const lift = (/** @type {string} */ pair) =>
    Math.round(0.45 * Number.parseInt(pair, 16) + 0.55 * 255).toString(16);
  return isPale(hex) ? hex : hex.replace(/../g, lift);
}

/** @param {string} hex Whether black has more contrast with it than white has. */
function isPale(hex) {
  const [r, g, b] = [0, 2, 4].map(
    (at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.18;
}
