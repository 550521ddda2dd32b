"""What a reader of the word finder waits for, in Chromium."""

from playwright.sync_api import Browser, Page

from bench.browser import NOTE_ANSWERS
from bench.builds import word_like
from bench.timing import Seconds, percentile_95, report, report_pair, spread
from bench.workloads import racks
from tiletalk.engine.lexicon import Lexicon
from tiletalk.site.server import SiteServer

ROUNDS = 7
OWN_WORDS = 270_000
_BETWEEN_KEYS = 100
"""Milliseconds, as a quick typist takes. Whatever the last key left to do may still be going on."""

_TYPE = """([name, text]) => new Promise((done) => {
  const [box, start] = [document.querySelector(`[name=${name}]`), performance.now()];
  const results = document.querySelector(".results");
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => done((results.offsetHeight, performance.now() - start)));
  });
  observer.observe(results, {childList: true});
  box.value = text;
  box.dispatchEvent(new Event("input", {bubbles: true}));
})"""


def typing(page: Page, site: SiteServer, lexicon: Lexicon) -> None:
    """From a keystroke until the first screen of words, with their hooks, is laid out."""

    def open_finder(query: str) -> None:
        page.goto(f"{site.url}finder/?{query}")
        page.wait_for_function("() => window.started")

    def key(name: str, text: str) -> float:
        page.wait_for_timeout(_BETWEEN_KEYS)
        return float(page.evaluate(_TYPE, [name, text])) / 1000

    def typed(faces: list[str]) -> Seconds:
        return [key("q", "".join(faces[:count])) for count in range(1, len(faces) + 1)]

    page.add_init_script(NOTE_ANSWERS)
    open_finder("q=retains")
    faces_of, every = lexicon.alphabet.faces_of, []
    boards = [faces_of(rack)[-1] for rack in racks(lexicon, 0, 20)[10:]]
    for blanks in range(3):
        seconds: Seconds = []
        for rack, tile in zip(racks(lexicon, blanks, 10), boards, strict=True):
            seconds += [*typed(faces_of(rack)), key("through", tile), key("through", "")]
        report(f"A keystroke, racks with {blanks} blanks", spread(seconds), percentile_95(seconds))
        every += seconds
    report("A keystroke, all those racks", spread(every), percentile_95(every))

    words = lexicon.words[:: len(lexicon) // 5]
    for mode in ("prefix", "contains"):
        open_finder(f"mode={mode}")
        seconds = [one for word in words for one in typed(faces_of(word))]
        report(f"A keystroke, {mode}", spread(seconds), percentile_95(seconds))

    seconds = []
    for _ in range(ROUNDS):
        open_finder("mode=pattern&q=cat*&length=7&sort=probability")
        seconds.append(key("q", "*"))
    report("All 7-letter words by probability, first screen", spread(seconds))


def own_list(browser: Browser, site: SiteServer, lexicon: Lexicon) -> None:
    """A return to a kept list, in a new tab and with nothing in the HTTP cache."""
    words = word_like([*lexicon], OWN_WORDS)
    file = {"name": "own.txt", "mimeType": "text/plain", "buffer": "\n".join(words).encode()}

    def first_answer(page: Page, listed: int) -> float:
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.add_init_script(NOTE_ANSWERS)
        page.goto(site.url + "finder/?q=retains")
        page.get_by_role("status").filter(has_text=f"list of {listed:,}").wait_for()
        page.wait_for_function("() => window.started", polling=250)
        return float(page.evaluate("started")) / 1000

    with browser.new_context() as profile:
        page = profile.new_page()
        first_answer(page, len(lexicon))
        page.locator("[type=file]").set_input_files(file)  # type: ignore[arg-type]
        page.get_by_role("status").filter(has_text=f"{OWN_WORDS:,}").wait_for(timeout=900_000)
        page.close()
        kept, cold = [], []
        for _ in range(ROUNDS):
            with profile.new_page() as page:
                kept.append(first_answer(page, OWN_WORDS))
            with browser.new_context() as fresh:
                cold.append(first_answer(fresh.new_page(), len(lexicon)))
    report_pair(f"Reopening {OWN_WORDS:,} own words, against a cold visit", kept, cold)
