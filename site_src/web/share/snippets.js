/** The text that the Embed dialog writes: code for an article, a line for a slide, file names. */

/** @import { Inputs } from "#drawing/figure.js" */
/** @import { Field } from "#types" */

/** A longer value, such as a whole board, says nothing in a name. */
const LONGEST_VALUE = 24;
/** Of a file's name, and of the ids that a build accepts. */
const LONGEST_NAME = 60;

/** @param {string} text */
const forHtml = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {string} text */
const forMarkdown = (text) => text.replace(/[\\[\]<>*_`&]/g, "\\$&");

/** @param {string} url */
const forMarkdownLink = (url) => url.replaceAll("(", "%28").replaceAll(")", "%29");

/**
 * `site` is the public address, with a final slash, and `picture` the address or name of a picture.
 * @param {Record<"site" | "id" | "title" | "summary" | "picture", string>
 *   & {query: Inputs, height: number}} embed
 */
export function snippets({ site, id, query, title, summary, height, picture }) {
  const link = `${site}embed/${id}/${searchOf(query)}`;
  // A browser paints a frame opaque unless it has the scheme of the embed's root.
  const scheme = query.background ? ";color-scheme:light" : "";
  const frame =
    `src="${forHtml(link)}" title="${forHtml(title)}" height="${height}" ` +
    `style="width:100%;border:0${scheme}" loading="lazy" allow="clipboard-write"`;
  const script = `<script async src="${forHtml(site)}embed/resize.js"></script>`;
  const words = forMarkdown(summary && summary !== title ? `${title}. ${summary}` : title);
  return {
    responsive: `<iframe data-tiletalk ${frame}></iframe>\n${script}`,
    plain: `<iframe ${frame}></iframe>`,
    markdown: `[![${words}](${forMarkdownLink(picture)})](${forMarkdownLink(link)})`,
    link,
  };
}

/** @param {Record<string, string>} query */
export const searchOf = (query) => `${new URLSearchParams(query)}`.replace(/^./, "?$&");

/**
 * Returns a name such as `pattern-odds-tion`, `word-lengths-share` or `airport-towns-score-20`.
 * @type {(stem: string, inputs: Inputs) => string}
 */
export function nameFor(stem, inputs) {
  const parts = Object.entries(inputs).map(([name, text]) => {
    if (text === "true") return name;
    if (text === "false") return `no-${name}`;
    if (/^-?[\d.]+$/.test(text)) return `${name}-${text}`;
    return text.length > LONGEST_VALUE ? "" : text;
  });
  const whole = [stem, ...parts].join(" ").toLowerCase();
  const words = whole.match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words ?? []).join("-")].slice(0, LONGEST_NAME).join("").replace(/-$/, "");
}

/**
 * Returns a slide's call of "chart" or "figure" for a source, with an id made from a file's name.
 * @type {(call: string, source: string, inputs: Inputs, fields: Field[], name: string) => string}
 */
export function slideLine(call, source, inputs, fields, name) {
  const switches = fields.filter((field) => field.control === "switch").map((field) => field.name);
  const settings = Object.entries(inputs).map(
    ([input, text]) => `${input}=${switches.includes(input) ? text : JSON.stringify(text)}`,
  );
  const ascii = name.normalize("NFD").replace(/\p{M}/gu, "");
  const id = nameFor(`my ${ascii.replace(/[^a-z\d]/g, " ")}`, {}); // No built-in id begins so.
  return `{{ ${call}(${[JSON.stringify(source), ...settings, `id="${id}"`].join(", ")}) }}`;
}
