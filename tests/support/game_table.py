"""The game table in a browser, used as a reader would use it."""

import re
from pathlib import Path

from filelock import FileLock
from playwright.sync_api import expect

from support.matches import WORD_LIST
from support.sites import build_once

FIRST_DEAL = "play/?game=scrabble&seed=1"
"""The first player has TGSEMWO, and the second IYELXIA."""


def build_table(run_folder, name=WORD_LIST.name, words=None):
    """Build a site with one slide, on the list of the released games unless given another."""
    path, slides = run_folder / name, Path(__file__).parent / "one_slide"
    with FileLock(f"{path}.lock"):
        if not path.exists():
            path.write_text(words or WORD_LIST.read_text(), "utf-8")
    return build_once(run_folder, f"table-{path.stem}", "--words", path, "--slides", slides)


class GameTable:
    def __init__(self, page, url=None):
        self.page = page
        self.moves = page.get_by_role("list", name="Moves").get_by_role("listitem")
        self.rack = page.get_by_role("group", name="Rack").get_by_role("button")
        self.placed = page.locator(".square.placed")
        self.verdict = page.locator("[data-verdict]")
        self.totals = page.locator("[data-total]")
        self.turn = page.locator("[data-panel=turn]")
        self.notice = page.locator("[data-notice]")
        self.dialog = page.locator("dialog[open]")
        if url:
            page.goto(url)
            self.wait_for_game()

    def wait_for_game(self):
        self.totals.first.wait_for(timeout=120_000)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def square(self, name):
        return self.page.locator(f'.square:is([aria-label="{name}"], [aria-label^="{name},"])')

    def tile(self, face):
        """A tile that is on the rack."""
        return self.rack.filter(has_text=re.compile(f"^{face}$")).first

    def faces(self):
        return "".join(self.rack.all_text_contents())

    def keys(self, *keys):
        """Press named keys, and type anything that is not capitalised."""
        for key in keys:
            if key[0].isupper():
                self.page.keyboard.press(key)
            else:
                self.page.keyboard.type(key)

    def press_characters(self, text):
        """Press keys that a US keyboard lacks, for which Playwright would only insert text."""
        keyboard = self.page.context.new_cdp_session(self.page)
        for key in text:
            keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})

    def type_word(self, place, word):
        self.keys(place.lower(), "ArrowRight" if place[0].isdigit() else "ArrowDown")
        self.page.keyboard.type(word)

    def drag(self, source, target, release=True):
        source.hover()
        self.page.mouse.down()
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=2)
        if release:
            self.page.mouse.up()

    def new_game(self, title, seed, names=(), check=()):
        """Deal from the form: against the computer, or between the people who are named."""
        self.press("New game")
        self.dialog.locator("[name=game]").select_option(label=title)
        self.dialog.get_by_label("Player 2 is").select_option("person" if names else "computer")
        for seat, name in enumerate(names or ("", ""), start=1):
            self.dialog.get_by_label(f"Name of player {seat}").fill(name)
        for rule in ("Challenge mode", "House rule"):
            self.dialog.get_by_role("checkbox", name=rule).set_checked(rule in check)
        self.dialog.get_by_label("Seed").fill(str(seed))
        self.press("Deal")
        expect(self.dialog).to_have_count(0)
        if names:
            self.press(f"I am {names[0]}: show my tiles")
            self.rack.first.wait_for()

    def download(self, name):
        with self.page.expect_download() as started:
            self.press(name)
        return started.value.path().read_text("utf-8")

    def upload(self, label, text):
        file = {"name": "file.json", "mimeType": "application/json", "buffer": text.encode()}
        self.page.get_by_label(label).set_input_files(file)

    def link(self, button="Send a link"):
        self.press(button)
        box = self.dialog.get_by_label("Link to this game")
        expect(box).not_to_have_value("")
        expect(self.dialog).to_contain_text("not to peek")
        url = box.input_value()
        self.press("Close")
        return url
