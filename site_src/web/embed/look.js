/** The settings that give an embed its article's colours. */

import { dataOf } from "#lib/dom.js";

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
  /** @type {(name: string, light: string, dark: string) => void} See styles/scheme.css. */
  const set = (name, light, dark) =>
    style.setProperty(name, `var(--if-light,${light}) var(--if-dark,${dark})`);
  const colours = coloursFor(hex, followsReader);
  for (const [name, [light, dark]] of Object.entries(colours)) {
    set(`--${name}`, light, dark);
    style.setProperty(`--${name}-on-paper`, light);
  }
  const [light, dark] = colours.blue.map((one) => (isPale(one.slice(1)) ? "black" : "white"));
  set("--on-accent", light, dark);
}

/**
 * Returns what an accent changes in the palette: blue, and the colours that it could be taken for.
 * @type {(hex: string, followsReader: boolean) => Record<string, [light: string, dark: string]>}
 */
export function coloursFor(hex, followsReader) {
  const [r, g, b] = channelsOf(hex);
  const turns = 1 + Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) / (2 * Math.PI);
  const byHue = dataOf(document, "displaced"); // See drawing/charts/house.py.
  const isGrey = Math.max(r, g, b) - Math.min(r, g, b) <= 40;
  const displaced = isGrey ? {} : byHue[Math.round(turns * byHue.length) % byHue.length];
  return { ...displaced, blue: [`#${hex}`, `#${followsReader ? lightened(hex) : hex}`] };
}

/**
 * A deep accent was chosen for a light page, and would vanish for a reader whose system is dark.
 * @param {string} hex
 */
function lightened(hex) {
  const lift = (/** @type {string} */ pair) =>
    Math.round(0.45 * Number.parseInt(pair, 16) + 0.55 * 255).toString(16);
  return isPale(hex) ? hex : hex.replace(/../g, lift);
}

/** @param {string} hex */
const channelsOf = (hex) => [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** @param {string} hex Whether black has more contrast with it than white has. */
function isPale(hex) {
  const [r, g, b] = channelsOf(hex).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.18;
}
