"""Nothing is lost: reloads, tabs, files and links."""

import json

from playwright.sync_api import expect

from support.browser import axe_violations
from support.game_table import FIRST_DEAL, GameTable, build_table
from support.matches import RELEASED, WORD_LIST
from support.sites import serve
from tiletalk.engine.match.links import pack_link

NAME = "<img src=x onerror=alert(1)>"
STORED_GAMES = "Object.entries(localStorage).filter(([key]) => key.includes(':game:'))"


def test_a_game_survives_a_reload_a_second_tab_and_bad_files(page, table_site):
    first = GameTable(page, table_site + FIRST_DEAL)
    first.press("Hint", "Play")
    expect(first.moves).to_have_count(2)
    page.reload()
    second = GameTable(page.context.new_page(), table_site + FIRST_DEAL)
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
        (json.dumps(record | {"version": 3}), "newer version"),
        (first.download("Export as GCG"), "GCG is for export only"),
    ]:
        first.upload("Import a game", text)
        expect(first.dialog.get_by_role("alert")).to_contain_text(message)
    assert page.evaluate(STORED_GAMES) == before
    first.upload("Import a game", json.dumps(record | {"moves": record["moves"][:2]}))
    expect(first.moves).to_have_count(2)
    first.press("Go back to it")
    expect(first.moves).to_have_count(4)
    first.press("Pass")
    expect(first.moves).to_have_count(6)

    # Another address deals its own game. A damaged save is reported, and left as it is.
    page.evaluate("key => localStorage.setItem(key, '{\"saved')", before[0][0])
    page.goto(table_site + "play/?game=upwords&seed=1")
    expect(page.get_by_role("heading", name="Upwords")).to_be_visible()
    first.press("Saved games")
    expect(first.dialog.get_by_role("listitem")).to_have_count(3)
    first.dialog.get_by_role("button", name="Open A damaged game").click()
    expect(first.dialog.get_by_role("alert")).to_contain_text("damaged")
    assert first.download("Export A damaged game,") == '{"saved'


def test_a_game_passes_by_link_between_two_profiles(new_page, table_site):
    ann = GameTable(new_page(), table_site + "play/?game=chess")
    expect(ann.notice).to_contain_text("There is no game called “chess”")
    ann.new_game("Scrabble", 1, [NAME, "Bob"])
    ann.type_word("8H", "meow")
    ann.press("Play")
    expect(ann.button("I am Bob: show my tiles")).to_be_visible()
    assert axe_violations(ann.page) == []
    first_link = ann.link("Send them a link")
    ann.page.reload()
    expect(ann.turn).to_contain_text("It is Bob's turn")
    assert ann.faces() == "TGSERFE"
    expect(ann.button("Undo")).to_be_disabled()

    bob = GameTable(new_page(), first_link)
    expect(bob.moves).to_have_text([f"{NAME} played MEOW at 8H 18"])
    expect(bob.turn).to_contain_text("Who is looking?")
    assert (bob.faces(), axe_violations(bob.page)) == ("", [])
    bob.press("I am Bob")
    expect(bob.rack).to_have_text(list("IYELXIA"))
    assert "#" not in bob.page.url
    bob.type_word("H8", "mix")
    bob.press("Play")
    expect(bob.moves).to_have_count(2)
    reply = bob.link("Send the link")
    expect(bob.turn).to_contain_text("send them the link, if you have not yet")
    bob.press("Statistics")
    bob.upload("Import statistics", (RELEASED / "1/games/statistics.json").read_text("utf-8"))
    expect(bob.page.get_by_label("Whose games")).to_have_value("Bob")

    ann.page.goto(reply)
    expect(ann.totals).to_have_text(["18", "12"])
    expect(ann.rack).to_have_text(list("TGSERFE"))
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


def test_what_version_1_stored_goes_on_after_the_list_has_changed(page, run_folder):
    games = RELEASED / "1" / "games"
    storage = json.loads((games / "local-storage.json").read_text("utf-8"))
    words = WORD_LIST.read_text().replace("meows", "tgse")
    with serve(build_table(run_folder, "changed.txt", words)) as server:
        page.goto(server.url)
        page.evaluate("stored => Object.assign(localStorage, stored) && null", storage)
        table = GameTable(page, server.url + "play/")
        change = page.get_by_text("The word list has changed")
        expect(change).to_be_visible()
        expect(table.totals).to_have_text(["48", "36"])
        expect(page.locator("[data-table]")).to_have_attribute("data-theme", "slate")
        table.press("I am Ann: show my tiles", "Pass")
        expect(change).to_be_hidden()
        page.reload()
        expect(table.moves).to_have_count(8)

        table.press("Saved games")
        table.upload("Import a game", (games / "scrabble.json").read_text("utf-8"))
        expect(table.totals).to_have_text(["262", "205"])
        table.press("Statistics")
        expect(page.get_by_text("Finished games: 2.")).to_be_visible()

        # A game in tiles that this list lacks can only be taken elsewhere.
        saved = (games / "clabbers.json").read_text("utf-8").replace('"racks":["', '"racks":["Ж')
        page.goto(f"{server.url}play/#link={pack_link(saved)}")
        expect(table.notice).to_contain_text("cannot go on here")
        assert table.download("Export it") == saved
