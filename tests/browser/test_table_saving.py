"""Nothing is lost: reloads, tabs, files and links."""

import json

from playwright.sync_api import expect

from support.browser import axe_violations
from support.game_table import FIRST_DEAL, GameTable

NAME = "<img src=x onerror=alert(1)>"
STORED_GAMES = "Object.entries(localStorage).filter(([key]) => key.includes(':game:'))"


def import_file(table, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    table.dialog.get_by_label("Import a game").set_input_files(file)


def test_a_game_survives_a_reload_a_second_tab_and_bad_files(page, site):
    first = GameTable(page, site + FIRST_DEAL)
    first.press("Hint", "Play")
    expect(first.moves).to_have_count(2)
    page.reload()
    second = GameTable(page.context.new_page(), site + FIRST_DEAL)
    for table in (first, second):
        expect(table.moves).to_have_count(2)
    second.press("Pass")
    expect(first.moves).to_have_count(4)

    # A tab that slept through a move must not write over it.
    before = page.evaluate(STORED_GAMES)
    second.press("Hint", "Play")
    expect(first.moves).to_have_count(6)
    second.page.close()
    # Its text is spaced as no release writes it, which must not count as a further move.
    before[0][1] = before[0][1].replace('"saved":"{', '"saved":"{ ')
    page.evaluate("([[key, text]]) => localStorage.setItem(key, text)", before)
    first.press("Pass")
    expect(first.notice).to_contain_text("Another tab moved first")
    expect(first.moves).to_have_count(4)
    assert page.evaluate(STORED_GAMES) == before

    first.press("Saved games")
    saved = first.download("Export this game")
    record = json.loads(saved)
    for text, message in [
        (saved[:-20], "damaged"),
        (json.dumps(record | {"version": 2}), "newer version"),
        (json.dumps(record | {"words": {"name": NAME, "fingerprint": ""}}), f"list, “{NAME}”"),
    ]:
        import_file(first, text)
        expect(first.dialog.get_by_role("alert")).to_contain_text(message)
    assert page.evaluate(STORED_GAMES) == before
    import_file(first, json.dumps(record | {"moves": record["moves"][:2]}))
    expect(first.moves).to_have_count(2)
    first.press("Go back to it")
    expect(first.moves).to_have_count(4)
    first.press("Pass")
    expect(first.moves).to_have_count(6)

    # Another address deals its own game. A damaged save is reported, and left as it is.
    page.evaluate("key => localStorage.setItem(key, '{\"saved')", before[0][0])
    page.goto(site + "play/?game=upwords&seed=1")
    expect(page.get_by_role("heading", name="Upwords")).to_be_visible()
    first.press("Saved games")
    expect(first.dialog.get_by_role("listitem")).to_have_count(3)
    first.dialog.get_by_role("button", name="Open A damaged game").click()
    expect(first.dialog.get_by_role("alert")).to_contain_text("damaged")


def test_a_game_passes_by_link_between_two_profiles(new_page, site):
    ann = GameTable(new_page(), site + "play/?game=chess")
    expect(ann.notice).to_contain_text("There is no game called “chess”")
    ann.new_game("Scrabble", 1, [NAME, "Bob"])
    ann.type_word("8H", "meow")
    ann.press("Play")
    expect(ann.button("Show my tiles")).to_be_visible()
    assert axe_violations(ann.page) == []
    first_link = ann.link()

    bob = GameTable(new_page(), first_link)
    expect(bob.moves).to_have_text([f"{NAME} played MEOW at 8H 18"])
    assert bob.faces() == "IYELXIA"
    assert "#" not in bob.page.url
    bob.type_word("H8", "mix")
    bob.press("Play")
    expect(bob.moves).to_have_count(2)
    reply = bob.link()

    ann.page.goto(reply)
    expect(ann.totals).to_have_text(["18", "12"])
    expect(ann.rack).to_have_count(7)
    stored = ann.page.evaluate(STORED_GAMES)
    for url, message in [
        (reply[:-9], "damaged or cut short"),
        (reply.replace("#link=1.", "#link=2."), "newer version"),
        (first_link, "earlier turn"),
    ]:
        ann.page.goto(url)
        expect(ann.notice).to_contain_text(message)
        expect(ann.moves).to_have_count(2)
    assert ann.page.evaluate(STORED_GAMES) == stored
