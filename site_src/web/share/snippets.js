/** The code that puts a chart into someone else's page. */

/** @param {string} text */
const forHtml = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {string} text */
const forMarkdown = (text) => text.replace(/[\\[\]<>*_`&]/g, "\\$&");

/**
 * @param {object} chart
 * @param {string} chart.site The site's public address, with a final slash.
 * @param {string} chart.id
 * @param {string} chart.query
 * @param {string} chart.title
 * @param {string} chart.summary
 * @param {number} chart.height
 */
export function snippets({ site, id, query, title, summary, height }) {
  const page = `${site}embed/${id}/${query}`;
  const frame =
    `src="${forHtml(page)}" title="${forHtml(title)}" height="${height}" ` +
    'style="width:100%;border:0" loading="lazy"';
  const script = `<script async src="${forHtml(site)}embed/resize.js"></script>`;
  return {
    responsive: `<iframe data-tiletalk ${frame}></iframe>\n${script}`,
    plain: `<iframe ${frame}></iframe>`,
    markdown: `[![${forMarkdown(`${title}. ${summary}`)}](${site}charts/${id}.png)](${page})`,
  };
}
