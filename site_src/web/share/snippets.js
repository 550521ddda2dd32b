/** The code that puts a figure into someone else's page. */

/** @param {string} text */
const forHtml = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {string} text */
const forMarkdown = (text) => text.replace(/[\\[\]<>*_`&]/g, "\\$&");

/** @param {string} url */
const forMarkdownLink = (url) => url.replaceAll("(", "%28").replaceAll(")", "%29");

/**
 * @param {object} embed
 * @param {string} embed.site The site's public address, with a final slash.
 * @param {string} embed.id
 * @param {Record<string, string>} embed.query Its inputs and settings.
 * @param {string} embed.title
 * @param {string} embed.summary
 * @param {number} embed.height
 * @param {string} embed.picture The address or the file name of a picture that is true to it.
 */
export function snippets({ site, id, query, title, summary, height, picture }) {
  const link = `${site}embed/${id}/${searchOf(query)}`;
  // A browser paints a frame opaque unless it has the scheme of the embed's root.
  const scheme = query.background ? ";color-scheme:light" : "";
  const frame =
    `src="${forHtml(link)}" title="${forHtml(title)}" height="${height}" ` +
    `style="width:100%;border:0${scheme}" loading="lazy"`;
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
