"""Playing at the game table, by pointer, touch and keyboard."""

import json
import re

from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, drag_finger, middle_of, scrolls_sideways
from support.game_table import FIRST_DEAL, GameTable


def test_a_whole_game_of_scrabble(page, table_site):
    table = GameTable(page, table_site + FIRST_DEAL)
    assert table.faces() == "TGSEMWO"
    expect(table.button("Play")).to_be_in_viewport(ratio=1)
    drag_a_first_move(table)
    table.press("Undo")
    expect(table.moves).to_have_count(0)
    type_what_cannot_be_laid(table)
    type_a_first_move(table)
    table.button("Undo").dblclick(delay=150)
    expect(table.moves).to_have_count(2)

    while not table.button("Review the game").is_visible():
        count = table.moves.count()
        table.press("Hint")
        expect(table.verdict).to_contain_text(re.compile("point|no play"))
        if table.placed.count():
            expect(page.locator("[data-why]")).to_contain_text(re.compile("keeps|left|goes out"))
        table.press("Play" if table.placed.count() else "Pass")
        expect(table.moves.nth(count)).to_be_visible()
        expect(table.turn).not_to_contain_text("thinking")
    own, other = map(int, table.totals.all_text_contents())
    assert own > other > 100
    expect(page.get_by_role("log")).to_contain_text(f"You won with {own} points.")
    check_the_review(table)
    check_the_statistics(table, own)


def drag_a_first_move(table):
    table.drag(table.tile("O"), table.tile("T"))
    table.rack.first.press("Shift+ArrowRight")
    assert table.faces() == "TOGSEMW"
    expect(table.tile("O")).to_be_focused()
    table.drag(table.tile("W"), table.square("A1"))
    expect(table.verdict).to_have_text("The first word must cover the centre square.")
    table.drag(table.square("A1"), table.square("K8"))
    table.drag(table.tile("G"), table.square("K8"), release=False)
    expect(table.page.locator("[data-table]")).to_have_css("cursor", "no-drop")
    table.page.mouse.up()
    for face, square in zip("MEOTG", ("H8", "I8", "J8", "L8", "M8"), strict=True):
        table.drag(table.tile(face), table.square(square))
    expect(table.verdict).to_have_text("MEOWTG is not a word.")
    table.press("Play")
    table.square("L8").click(button="right")
    table.drag(table.square("M8"), table.rack.first)
    table.square("K8").click(button="right")
    table.drag(table.tile("W"), table.square("K8"))
    expect(table.verdict).to_have_text("MEOW: 18 points")
    table.keys("Enter")
    expect(table.totals).to_have_text(["18", "34"])
    expect(table.page.locator(".square.last")).to_have_text(["A", "X", "Y"])
    log = table.page.get_by_role("log")
    expect(log).to_contain_text("You played MEOW at 8H for 18 points.")
    expect(log).to_contain_text("Computer played WAXY at K8 for 34 points. Your turn.")


def type_what_cannot_be_laid(table):
    slip = table.page.locator("[data-slip-line]")
    table.type_word("8N", "mze")
    expect(slip).to_have_text("There is no Z left on your rack.")
    table.keys("ow")
    expect(slip).to_have_text("The word has reached the edge of the board.")
    table.keys("Backspace", "s", "Backspace", "Backspace")
    expect(table.placed).to_have_text(["M", "E"])
    table.keys("Backspace")
    expect(table.placed).to_have_text(["M"])
    expect(slip).to_be_empty()
    table.keys("Escape")


def type_a_first_move(table):
    table.keys("12")
    expect(table.page.locator(".lit")).to_have_count(15)
    table.keys("c")
    expect(table.page.locator(".lit")).to_have_count(29)
    expect(table.square("C12")).to_be_focused()
    table.keys("ArrowDown", "me")
    arrow = "square => getComputedStyle(square, '::after').content"
    assert "↓" in table.square("C14").evaluate(arrow)
    table.keys("Escape")
    expect(table.placed).to_have_count(0)
    table.keys("h8", "ArrowRight", "mzet", "Backspace", "Control+g", "Alt+g", "ow")
    expect(table.placed).to_have_text(list("MEOW"))
    assert axe_violations(table.page) == []
    table.keys("Enter")
    expect(table.moves).to_have_count(2)
    table.type_word("8H", "mx.ws")
    expect(table.verdict).to_have_text("MEOWS: 11 points")
    table.keys("Enter")
    expect(table.moves).to_have_count(4)


def check_the_review(table):
    review = table.page.get_by_role("region", name="Review")
    rows = review.locator("[data-turns] tr")
    expect(rows).to_have_count(table.moves.count())
    expect(rows.first.locator("td")).to_contain_text(
        ["You EGMOSTW", "played MEOW at 8H 18 points, keeps GST", "better in all"]
    )
    expect(review.locator("tt-chart[data-live] .mark-line path")).to_have_count(2)
    best = rows.first.get_by_role("button")
    best.click()
    word = best.inner_text().split()[0]
    expect(table.page.locator(".square:has(.tile)")).to_have_text(list(word))
    table.press("Back to the final board", "Saved games")
    assert ">You: EGMOSTW 8H MEOW +18 18\n" in table.download("Export as GCG")
    table.press("Close")


def check_the_statistics(table, score):
    table.press("Statistics")
    panel = table.page.get_by_role("region", name="Statistics")
    expect(panel.get_by_role("row", name="Best game")).to_contain_text(str(score))
    expect(panel.get_by_role("list", name="Most often beaten")).to_have_text("Computer (70%) ×1")
    panel.locator("tt-chart[data-live] .mark-rect path").first.hover()
    expect(table.page.locator("body > .tooltip")).to_have_text("PlayerYouRating1516Rank1")
    table.page.mouse.move(0, 0)
    assert axe_violations(table.page) == []
    table.page.set_viewport_size(NARROW)
    assert not scrolls_sideways(table.page)
    exported = table.download("Export statistics")
    assert json.loads(exported)["ratings"]["You"] == 1516
    table.press("Reset statistics", "Reset")
    table.page.goto(table.link())
    table.press("Statistics")
    expect(panel).to_contain_text("No game is finished yet.")
    for remark in ("Imported 1 game.", "Already here: 1."):
        table.upload("Import statistics", exported)
        expect(panel).to_contain_text(remark)
    expect(panel.get_by_role("row", name="Best game")).to_contain_text(str(score))
    table.press("Hide statistics")
    expect(panel).to_be_hidden()
    expect(table.button("Statistics")).to_be_focused()


def test_by_touch_on_a_phone_whose_storage_is_blocked(new_page, table_site):
    page = new_page(viewport=NARROW, has_touch=True, color_scheme="dark", reduced_motion="reduce")
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    table = GameTable(page, table_site + FIRST_DEAL)
    for face, square in zip("MEOT", ("H8", "I8", "J8", "A1"), strict=True):
        table.tile(face).tap()
        table.square(square).tap()
    table.square("A1").tap()
    table.square("A1").tap()
    drag_finger(page, middle_of(table.tile("W")), middle_of(table.square("K8")))
    expect(table.verdict).to_have_text("MEOW: 18 points")
    table.button("Play").tap()
    expect(table.moves).to_have_count(2)
    expect(page.get_by_role("alert")).to_contain_text("storage is full or blocked")

    table.press("Exchange")
    assert axe_violations(page) == []
    table.press("Put them in the bag")
    expect(table.dialog.get_by_role("alert")).to_contain_text("1 to 7 tiles")
    table.dialog.locator("label", has_text="G").tap()
    table.press("Put them in the bag")
    expect(table.moves.nth(2)).to_contain_text("You exchanged 1 tile")

    table.press("Zoom", "Looks")
    table.dialog.get_by_label("Colour-blind safe").check()
    expect(table.square("A1")).to_have_css("background-color", "rgb(127, 74, 0)")
    table.dialog.get_by_label("Triple word").fill("#ffff00")
    table.dialog.get_by_label("Last move").fill("#008000")
    expect(table.square("A1")).to_have_css("background-color", "rgb(255, 255, 0)")
    expect(page.locator(".last .tile").first).to_have_css("background-color", "rgb(0, 128, 0)")
    for name in ("New game", "Saved games", "Help"):
        table.press("Close", name)
        assert axe_violations(page) == []
        assert table.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    assert not scrolls_sideways(page)


def test_the_other_games_and_rules(page, table_site):
    table = GameTable(page, table_site + "play/?game=upwords&seed=3")
    expect(page.locator(".square")).to_have_count(100)
    for play in (stack_in_upwords, play_along_each_axis, challenge_twice, use_the_house_rules):
        play(table)


def finish_turn(table, said):
    table.keys("Enter")
    expect(table.moves.last).to_contain_text(said)
    expect(table.rack).to_have_count(0)
    table.keys("Tab", "Enter")
    expect(table.rack).to_have_count(7)


def check_the_help(table, rule):
    table.press("Help")
    expect(table.dialog.locator("[data-panel=rules]")).to_contain_text(rule)
    table.press("Close")


def stack_in_upwords(table):
    table.new_game("Upwords", 3, ["Ann", "Bob"])
    expect(table.page.locator("button", has_text="Undo")).to_have_count(1)
    check_the_help(table, "Tiles stack, up to 5 high")
    table.type_word("5D", "hare")
    finish_turn(table, "Ann played HARE at 5D 8")
    table.type_word("D1", "quid")
    expect(table.placed).to_have_text(["QU", "I", "D"])
    table.keys("Escape")
    table.type_word("5D", "fare")
    expect(table.placed.locator(".over")).to_have_attribute("data-height", "2")
    finish_turn(table, "Bob played FARE at 5D 5")
    expect(table.square("D5").locator(".tile")).to_have_attribute("data-height", "2")


def play_along_each_axis(table):
    table.new_game("3D Scrabble", 1, ["Ann", "Bob"])
    table.type_word("8H", "meow")
    finish_turn(table, "MEOW at VIII 8H across")
    table.type_word("H8", "mix")
    finish_turn(table, "MIX at VIII H8 down")
    table.keys("h8/", "ArrowDown", "met")
    cube = table.page.get_by_role("img", name="The cube, with row 8 in view")
    expect(cube.locator("circle")).to_have_count(8)
    assert axe_violations(table.page) == []
    finish_turn(table, "MET at VIII 8H through")
    before = cube.inner_html()
    table.page.get_by_label("Turn the cube").press("ArrowLeft")
    assert cube.inner_html() != before


def challenge_twice(table):
    table.new_game("Scrabble", 1, ["Ann", "Bob"], check=["Challenge mode"])
    table.type_word("8H", "tgsemwo")
    finish_turn(table, "Ann played TGSEMWO at 8H 82")
    assert axe_violations(table.page) == []
    table.press("Challenge")
    expect(table.moves.last).to_contain_text("Bob challenged TGSEMWO off the board")
    expect(table.totals).to_have_text(["0", "0"])
    expect(table.button("Undo")).to_be_disabled()
    expect(table.page.locator(".square .tile")).to_have_count(0)
    table.type_word("8H", "lex")
    finish_turn(table, "Bob played LEX")
    assert sorted(table.faces()) == sorted("TGSEMWO")
    table.press("Challenge")
    expect(table.moves.last).to_contain_text("Ann challenged LEX in vain, and lost the turn")
    expect(table.page.locator("[data-panel=curtain]")).to_contain_text("Bob")


def use_the_house_rules(table):
    table.new_game("CLABBERS", 11, ["Ann", "Bob"], check=["House rule"])
    check_the_help(table, "The letters may stand in any order")
    table.type_word("8H", "zq")
    table.press("Accept the word", "I am Bob: show my tiles")
    expect(table.rack).to_have_count(7)
    expect(table.moves).to_contain_text(["Ann played ZQ at 8H by agreement"])
    table.type_word("H9", "a")
    expect(table.square("H9")).to_have_attribute("aria-label", re.compile("blank for A"))
    table.keys("Escape")
    table.drag(table.page.get_by_role("button", name="blank"), table.square("H9"))
    expect(table.dialog).to_contain_text("Which letter")
    table.keys("e")
    expect(table.placed).to_have_count(1)
    table.type_word("H10", "r")
    finish_turn(table, "Bob played ZeR at H8")
    table.square("H10").hover()
    expect(table.page.get_by_role("tooltip")).to_have_text("ZER stands forREZ")
    table.press("Take the blank on H9")
    expect(table.page.get_by_role("button", name="blank")).to_have_count(1)
