/** What browser.py asks of the page that shows a scene. */

const sheet = new CSSStyleSheet();

/**
 * Takes away what only a reader at a screen can use. Links to the talk need its public address.
 * @param {string} styles
 * @param {string} baseUrl
 */
function makeStill(styles, baseUrl) {
  if (!document.adoptedStyleSheets.includes(sheet)) {
    sheet.replaceSync(styles);
    document.adoptedStyleSheets.push(sheet);
  }
  for (const part of document.querySelectorAll(".explorations")) part.setAttribute("open", "");
  for (const link of [...document.links].filter((one) => !one.closest(".rail"))) {
    link.href = link.href.replace(`${location.origin}/`, baseUrl || "/");
    if (link.origin === location.origin) link.removeAttribute("href");
  }
}

/** Waits for pictures and fonts, and shrinks a slide that is longer than the page. */
async function fitToPage() {
  const pictures = [...document.images].filter((picture) => picture.closest("main"));
  for (const picture of pictures) picture.loading = "eager";
  await Promise.allSettled([document.fonts.ready, ...pictures.map((picture) => picture.decode())]);
  const main = [...document.querySelectorAll("main")].at(-1);
  for (let zoom = 1; main && zoom > 0.2; zoom -= 0.05) {
    main.style.zoom = `${zoom}`;
    main.toggleAttribute("data-long", zoom < 0.75);
    if (document.body.scrollHeight <= innerHeight) break;
  }
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
}

Object.assign(globalThis, { makeStill, fitToPage });
