"""The slides' charts, used as a reader would."""

import json
import re

from playwright.sync_api import expect

from support.browser import settle
from support.layout import WALLS, wall_faults
from support.show import LAST
from tiletalk.drawing.charts import theme
from tiletalk.engine.phrases import one_in

PHONE = {"width": 360, "height": 740}


def word(page, text):
    return page.locator("tt-chart[data-live] svg").get_by_text(text, exact=True)


def test_the_grid_spells_its_words_and_collapses(page, site, sample_words):
    page.set_viewport_size(PHONE)
    page.goto(site + "small-plays/")
    spelled = page.locator("[data-live] .gliding_words_layer_1_marks text")
    words = sorted(w.upper() for w in sample_words if len(w) == 2)
    expect(spelled).to_have_count(len(words))
    expect(spelled.first).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(spelled.first).to_be_visible()

    page.goto(site + "small-plays/?bars=false")
    word(page, "First letter").click()
    expect(page.get_by_label("Collapse into bars")).to_be_checked()
    expect(page).to_have_url(site + "small-plays/?bars=true")
    expect(spelled).to_have_text(words)
    expect(page.locator(".role-mark.mark-symbol path")).to_have_count(len(words))
    settle(page)
    assert overlapping(spelled, slack=4) == []


def overlapping(marks, slack):
    return marks.evaluate_all(
        """(marks, slack) => marks.flatMap((mark, index) => marks.slice(0, index).filter(other => {
            const [a, b] = [mark, other].map(one => one.getBoundingClientRect());
            return Math.min(a.right - b.left, b.right - a.left) > slack
                && Math.min(a.bottom - b.top, b.bottom - a.top) > slack;
        }).map(other => [mark.textContent, other.textContent]))""",
        slack,
    )


def test_a_needle_is_to_scale_and_answers_the_pointer_on_a_large_screen(page, site, sample_words):
    screen, least_text = WALLS[1]
    page.set_viewport_size(screen)
    page.goto(site + "sparseness/")
    pairs = sum(len(word) == 2 for word in sample_words) / 26**2
    hay, needles = (page.locator(f'path[fill="{fill}"]') for fill in (theme.LINE, theme.BLUE))
    expect(word(page, one_in(pairs))).to_be_visible()
    expect(needles).to_have_count(1)
    page.keyboard.press("PageDown")
    expect(needles).to_have_count(2)
    page.goto(site + "sparseness/" + LAST)
    expect(word(page, one_in(pairs))).to_be_visible()
    hay, needle = hay.first, needles.first

    def share():
        area = "mark => mark.getBBox().width * mark.getBBox().height"
        return round(needle.evaluate(area) / hay.evaluate(area), 2)

    cell = 1 / round(1 / pairs)
    assert share() == round(cell, 2)
    assert wall_faults(page, least_text) == []
    needle.hover()
    expect(page.locator(".tooltip b").last).to_have_text(one_in(pairs))
    assert not re.search(r"\de-\d", page.locator("tt-chart table").text_content())

    page.get_by_text("More", exact=True).click()
    page.get_by_label("Exponent").fill("0.5")
    expect(page.locator("tt-chart svg")).to_contain_text("magnified")
    assert share() == round(cell**0.5, 2)
    page.get_by_role("checkbox").uncheck()
    expect(word(page, f"{sum(len(word) == 4 for word in sample_words):,}")).to_be_visible()


def test_any_pattern_is_charted_listed_and_saved(new_page, site, sample_words, tmp_path):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto(site + "patterns/?pattern=qu")
    settle(page)
    odds, affixes = page.locator("tt-chart").all()
    plurals = sum("qu" in word and word.endswith("s") for word in sample_words)
    expect(odds.locator("svg")).to_contain_text("88.6%")
    expect(odds).to_have_attribute("data-id", "pattern-odds-qu")
    expect(affixes.locator("svg")).to_contain_text(str(plurals))
    word(page, "-S").tap()
    heading = page.locator(".affix-words").get_by_role("status")
    expect(heading).to_have_text(f"{plurals} words with QU and -S")
    expect(heading).to_be_in_viewport(ratio=1)
    expect(page.locator(".affix-words li")).to_have_count(plurals)
    page.get_by_role("button", name="Close").tap()
    expect(heading).to_be_hidden()

    pattern = page.get_by_label("Pattern", exact=True)
    for text, cause in ((".*", "“.” is not a tile"), ("<b>", "“<” is"), ("a" * 13, "limit is 12")):
        pattern.fill(text)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    pattern.fill("qqq")
    expect(affixes).to_contain_text("No word in this list holds the sequence QQQ")
    pattern.fill("SS")
    count = sum("ss" in word for word in sample_words)
    expect(odds).to_contain_text(f"SS is in {count:,}")

    page.get_by_role("button", name="Embed").click()
    files = page.get_by_role("dialog").get_by_role("group", name="The odds of SS")
    for label in ("SVG", "PNG", "CSV", "Vega-Lite", "HTML"):
        with page.expect_download() as download:
            files.get_by_role("button", name=label, exact=True).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    assert re.search("The odds of SS.*compiler", (tmp_path / "pattern-odds-ss.svg").read_text())
    assert (tmp_path / "pattern-odds-ss.png").read_bytes().startswith(b"\x89PNG")
    assert f",{count}," in (tmp_path / "pattern-odds-ss.csv").read_text()
    spec = json.loads((tmp_path / "pattern-odds-ss.vl.json").read_text())
    assert spec["datasets"]["rows"][0]["hits"] == count

    saved = new_page(offline=True)
    saved.goto((tmp_path / "pattern-odds-ss.html").as_uri())
    word(saved, "have SS in a row").hover()
    expect(saved.locator(".tooltip")).to_contain_text(f"{count:,}")


def test_the_map_follows_its_controls_and_keeps_its_labels_apart(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}towns/")
    chart = page.locator("tt-chart[data-live]")
    labels = chart.locator(".role-mark.mark-text").last.locator("text")
    circles = chart.locator(".mark-symbol").first.locator("path")
    expect(word(page, "JACKPOT 22").last).to_be_visible()
    assert labels.count() > 3
    assert overlapping(labels, slack=2) == []
    page.get_by_label("Lowest score").fill("22")
    expect(circles).to_have_count(1)

    page.get_by_label("Lowest score").fill("0")
    page.get_by_label("Find a town").fill("PONCE")
    expect(labels).to_have_text(["PONCE 9"])
    label, drawing = labels.bounding_box(), chart.locator("svg").bounding_box()
    assert label["x"] + label["width"] <= drawing["x"] + drawing["width"]
    chart.locator(".mark-symbol path").last.hover()
    expect(page.locator(".tooltip b")).to_have_text(["Ponce", "PR", "9"])

    page.get_by_label("Lowest score").fill("5")
    page.get_by_role("button", name="Embed").click()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="SVG", exact=True).click()
    assert "1 town beginning “PONCE” worth 5 or more" in download.value.path().read_text("utf-8")
    page.keyboard.press("Escape")

    page.get_by_label("Find a town").fill("'(")
    expect(chart.locator("svg")).to_contain_text("No playable town begins “'(”.It is no word")


def test_the_slide_on_values_passes_its_inputs_to_both_charts(page, site):
    page.goto(f"{site}values/?by=play")
    values, positions = page.locator("tt-chart").all()
    expect(values.locator("svg")).to_contain_text("by keeping a tile")
    page.get_by_label("Positions").check()
    expect(values).to_be_hidden()
    expect(positions).to_have_attribute("data-live", "")
    any_length = positions.locator("svg").text_content()
    page.get_by_label("Word length").select_option("2")
    expect(positions.locator("svg")).not_to_have_text(any_length)
