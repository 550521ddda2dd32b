/** Runs in the page that shows a scene. browser.py gives it page.css and the talk's address. */

const { styles, baseUrl } = Reflect.get(globalThis, "exporting");
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(styles);

/** Readies the scene to be copied, or a page of notes in its place. */
Reflect.set(globalThis, "makeStill", async (notes = "") => {
  document.querySelector("main")?.insertAdjacentHTML("afterend", notes);
  const [main] = [...document.querySelectorAll("main")].reverse();
  main.querySelector(".explorations")?.setAttribute("open", "");
  for (const link of main.querySelectorAll("a")) {
    if (link.href) link.href = link.href.replace(`${location.origin}/`, baseUrl || "/");
    if (link.origin === location.origin) link.removeAttribute("href");
  }
  const pictures = [...main.querySelectorAll("img")];
  for (const picture of pictures) picture.loading = "eager";
  await Promise.allSettled([document.fonts.ready, ...pictures.map((picture) => picture.decode())]);
  for (let zoom = 1; zoom > 0.2; zoom -= 0.05) {
    main.style.zoom = `${zoom}`;
    main.toggleAttribute("data-long", zoom < 0.75);
    if (document.body.scrollHeight <= innerHeight) break;
  }
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
});
