import csv
import re
from pathlib import Path

from playwright.sync_api import expect

from support.browser import axe_violations
from support.sites import HOSTILE, serve


def status(page):
    return page.get_by_role("status")


def tiles_box(page):
    return page.get_by_label("Tiles", exact=True)


def saved_csv(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as CSV").click()
    return rows_of(download)


def rows_of(download):
    with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_every_mode_answers_as_the_reader_types(new_page, site, sample):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(site + "finder/")
    page.get_by_role("link", name="Type your own tiles").click()
    expect(tiles_box(page)).to_be_focused()
    page.keyboard.type("AEirs??")
    expect(status(page)).to_have_text(re.compile(r"words in [\d.]+ ms, after [\d,]+ steps"))
    count = len(sample.find("hand", "aeirs??"))
    expect(status(page)).to_contain_text(f"{count:,} words")
    expect(page.locator(".results .word").first).to_have_text("admires")
    expect(page.locator(".results li").first.locator("u")).to_have_text(["d", "m"])
    first = {"word": "admires", "length": "7", "score": "5", "blanks": "d m", "meaning": ""}
    rows = saved_csv(page)
    assert len(rows) == count
    assert rows[0].items() > first.items()

    page.get_by_text("More", exact=True).click()
    queries = {
        "anagram": "retain?",
        "pattern": "*a*a*a*",
        "check": "quiz",
        "prefix": "cal",
        "suffix": "ing",
    }
    for mode, text in queries.items():
        page.locator(f"[value={mode}]").check()
        tiles_box(page).fill(text)
        expect(status(page)).to_have_text(re.compile(f"^{len(sample.find(mode, text)):,} word"))
    page.get_by_label("Show offensive words").check()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()").split()
    assert sorted(copied) == sample.find("suffix", "ing")

    page.get_by_label("Contains").check()
    tiles_box(page).fill("e")
    found = sample.find("contains", "e")
    expect(status(page)).to_contain_text(f"{len(found):,} words")
    longest = page.locator(".results section").first
    assert page.locator(".results li").count() < 500
    expect(page.locator("[data-waiting]")).to_have_count(0)
    longest.get_by_role("button", name=re.compile("^and .* more")).click()
    expect(longest.locator(".word")).to_have_count(sum(len(word) == 12 for word in found))


def test_only_the_newest_query_is_answered_and_bad_ones_are_explained(page, site):
    page.goto(site + "finder/?mode=<script>alert(1)</script>&q=a")
    expect(page.get_by_role("alert")).to_contain_text("contains, not “<script>alert(1)</script>”")
    page.get_by_role("radio", name="Pattern").check()
    for text, cause in (("<b>", "“<” is not a tile"), ("?" * 65, "limit is 64")):
        tiles_box(page).fill(text)
        expect(page.get_by_role("alert")).to_contain_text(cause)

    page.evaluate("""async () => {
        const box = document.querySelector("[name=q]");
        const line = document.querySelector("[role=status]");
        window.seen = [];
        const changes = {childList: true, subtree: true, characterData: true};
        new MutationObserver(() => seen.push(line.textContent)).observe(line, changes);
        for (box.value of ["*", "*e*", "cal*"]) {
            box.dispatchEvent(new Event("input", {bubbles: true}));
            await new Promise(sent => setTimeout(sent));
        }
    }""")
    expect(status(page)).to_contain_text("22 words")
    assert [line[:8] for line in page.evaluate("seen") if "words" in line] == ["22 words"]

    page.get_by_label("Check a word").check()
    tiles_box(page).fill("abbreviation")
    expect(page.locator(".results")).to_have_text(
        re.compile("“abbreviation” is not in this list.*few long words")
    )


def test_a_player_on_a_phone_plays_through_the_board_and_looks_words_up(new_page, site, sample):
    with_keyboard_up = {"width": 360, "height": 380}
    page = new_page(viewport=with_keyboard_up, has_touch=True, reduced_motion="reduce")
    page.goto(site + "finder/?length=3-8")
    page.get_by_role("button", name="Clear the tiles").tap()
    page.keyboard.type("aeilrs")
    page.get_by_role("button", name="Add a blank").tap()
    expect(tiles_box(page)).to_be_focused()
    page.get_by_label("On the board", exact=True).fill("g")
    page.get_by_role("button", name="Length 3-8").tap()
    expect(page).to_have_url(site + "finder/?q=aeilrs%3F&through=g")
    found = sample.find("hand", "aeilrs?", through="g", sort="length")
    expect(status(page)).to_contain_text(f"{len(found):,} words")
    first = page.locator(".results .word").first
    for part in (tiles_box(page), page.locator(".results .word").nth(3)):
        expect(part).to_be_in_viewport(ratio=1)
    expect(first.locator(".on-board")).to_have_text("g")

    tiles_box(page).fill(sample.find("suffix", "g", length=8)[0][:-1])
    expect(first).to_have_text(re.compile("^[a-z]{8}$"))
    first.tap()
    card = page.get_by_role("dialog")
    expect(card).to_be_visible()
    tops = card.locator("h2 .tile").evaluate_all("tiles => tiles.map(tile => tile.offsetTop)")
    assert tops == tops[:1] * 8
    card.get_by_role("button", name="Close").tap()

    tiles_box(page).fill("ra")
    expect(first).to_have_text("gar")
    first.tap()
    card.get_by_role("button", name="agar").tap()
    expect(card.get_by_role("heading")).to_have_text("A G A R", use_inner_text=True)
    assert axe_violations(page) == []
    card.get_by_role("link", name="See them as a graph").tap()
    expect(page).to_have_url(site + "gaddag/?words=agar")
    page.go_back()
    expect(first).to_have_text("gar")

    page.get_by_text("More", exact=True).tap()
    page.get_by_label("Starts with").check()
    expect(page).to_have_url(site + "finder/?mode=prefix&q=ra")


def test_a_download_pressed_while_python_loads_is_of_the_query_in_the_box(page, site, sample):
    held, downloads = [], []
    page.on("download", lambda download: downloads.append(download))
    page.context.route("**/gaddag.bin", lambda route: held.append(route))
    with page.expect_request("**/gaddag.bin"):
        page.goto(site + "finder/?mode=contains&without=a")
    tiles_box(page).fill("q")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as CSV").dblclick()
        held[0].continue_()
    words = [row["word"] for row in rows_of(download)]
    assert words == sample.find("contains", "q", without="a", sort="length")
    tiles_box(page).fill("zzz")
    expect(status(page)).to_contain_text(re.compile(f"^{len(sample.find('contains', 'zzz'))} word"))
    assert len(downloads) == 1


def test_a_slow_answer_says_that_python_is_working(page, site):
    page.goto(site + "finder/?q=cat")
    expect(status(page)).to_contain_text(" ms")
    page.workers[0].evaluate("""() => {
      const [send, held] = [postMessage, []];
      globalThis.postMessage = (report) => (report.reply ? held.push(report) : send(report));
      globalThis.release = () => held.forEach((report) => send(report));
    }""")
    tiles_box(page).fill("dog")
    expect(page.get_by_text("Working…")).to_be_visible()
    page.workers[0].evaluate("release()")
    expect(page.get_by_text("Working…")).to_have_count(0)


def test_meanings_are_fetched_on_demand_and_stay_text(page, equations_folder):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    with serve(equations_folder) as server:
        page.goto(server.url + "finder/?mode=contains&q=%2B")
        expect(status(page)).to_have_text(re.compile("^2 words in"))
        assert not [url for url in requests if "/meanings/" in url]
        page.get_by_role("button", name="+1", exact=True).click()
        expect(page.locator(".meaning")).to_have_text(HOSTILE)
        page.keyboard.press("Escape")
        assert [(row["word"], row["meaning"]) for row in saved_csv(page)] == [
            ("1+2⁼3", "a sum; the smallest here"),
            ("'+1", f"'{HOSTILE}"),
        ]

        page.goto(server.url + "small-plays/?scene=99")
        page.locator("tt-chart[data-live] .role-mark text", has_text="+1").hover()
        expect(page.locator(".tooltip p")).to_have_text(HOSTILE)
