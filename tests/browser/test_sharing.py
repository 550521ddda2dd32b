"""What a writer takes, from a slide, the gallery or the dialog's preview, is what was on screen."""

import csv
import json
import re
from base64 import b64encode
from contextlib import contextmanager
from threading import Event

from playwright.sync_api import expect

from support.browser import NARROW, axe_violations, settle
from support.sites import BASE_URL, MOUNT
from support.talks import build_slide
from tiletalk.site.server import SiteServer
from tiletalk.sources import Source, load_lexicon

DARK_PAPER, CLEAR = [23, 25, 30, 255], [0, 0, 0, 0]


def embed(holder):
    holder.get_by_role("button", name="Embed").click()
    return getattr(holder, "page", holder).locator("dialog.share")


def code(dialog, name="Link"):
    return dialog.get_by_role("textbox", name=name, exact=True)


def press(holder, name):
    return holder.get_by_text(name, exact=True).first.click


def saved(page, act):
    """The name and the bytes of the file that an action saves."""
    with page.expect_download() as download:
        act()
    return download.value.suggested_filename, download.value.path().read_bytes()


def rows_of(content):
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))[1:]


def pixels(page, png, colour):
    """The colour of a picture's corner, and how many of its pixels have another."""
    return page.evaluate(
        """async ([png, colour]) => {
            const image = Object.assign(new Image(), {src: "data:image/png;base64," + png});
            await image.decode();
            const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
            paper.drawImage(image, 0, 0);
            const {data} = paper.getImageData(0, 0, image.width, image.height);
            const [wanted] = new Uint32Array(new Uint8Array([...colour, 255]).buffer);
            const count = new Uint32Array(data.buffer).filter(one => one === wanted).length;
            return [[...data.slice(0, 4)], count];
        }""",
        [b64encode(png).decode(), colour],
    )


class Held(dict):
    """A site's files. Python cannot start until `go` is set."""

    go: Event

    def __getitem__(self, name):
        if name.endswith("wasm.bin"):
            self.go.wait(60)
        return super().__getitem__(name)


@contextmanager
def held(files):
    files = Held(files)
    files.go = Event()
    with SiteServer(files, mount=MOUNT) as server:
        try:
            yield server.url, files.go.set
        finally:
            files.go.set()


def test_a_control_set_in_the_preview_reaches_the_code_the_files_and_the_card(page, site):
    page.goto(site + "charts/")
    card = page.locator("#word-lengths")
    dialog = embed(card)
    markdown = code(dialog, "Markdown image")
    assert markdown.input_value().startswith("[![Words by length. The commonest")
    assert f"]({BASE_URL}charts/word-lengths.png)" in markdown.input_value()
    expect(dialog.get_by_text("Save the picture")).to_be_hidden()

    preview = dialog.frame_locator("iframe")
    expect(preview.locator("[data-live]")).to_be_visible()
    preview.get_by_role("checkbox").check()
    expect(code(dialog)).to_have_value(f"{BASE_URL}embed/word-lengths/?share=true")
    expect(card.locator("[name=share]")).to_be_checked()
    expect(code(dialog, "Line for a slide")).to_have_value(
        '{{ chart("word-lengths", share=true, id="my-word-lengths-share") }}'
    )
    name, svg = saved(page, press(dialog, "SVG"))
    assert (name, b"1 in 5" in svg) == ("word-lengths-share.svg", True)

    dialog.get_by_label("Theme").select_option("dark")
    expect(preview.locator("[data-live] svg")).to_contain_text("1 in 5")
    name, png = saved(page, press(dialog, "Save the picture"))
    assert (name, pixels(page, png, [0, 0, 0])[0]) == ("word-lengths-share-dark.png", DARK_PAPER)
    assert f"]({name})" in markdown.input_value()
    assert axe_violations(page) == []

    wanted = dialog.locator("iframe").get_attribute("height")
    assert f'height="{wanted}"' in code(dialog, "Plain iframe").input_value()
    pasted = code(dialog, "Responsive iframe").input_value().replace(BASE_URL, site)
    with SiteServer({"index.html": f'<link rel="icon" href="data:,">{pasted}'.encode()}) as article:
        page.goto(article.url)
        expect(page.frame_locator("iframe").get_by_role("checkbox")).to_be_checked()
        expect(page.locator("iframe")).to_have_attribute("style", re.compile(r"height: \d+px"))


def test_a_publications_colours_reach_every_form(new_page, site, tmp_path):
    page = new_page(viewport=NARROW)
    page.goto(site + "sparseness/?share=false")
    dialog = embed(page)
    dialog.get_by_label("Accent colour").fill("#c2185b")
    dialog.get_by_label("Transparent background").check()
    query = "?theme=light&accent=c2185b&background=transparent"
    expect(code(dialog)).to_have_value(f"{BASE_URL}embed/word-lengths/{query}")
    assert dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")

    corner, accented = pixels(page, saved(page, press(dialog, "PNG"))[1], [0xC2, 0x18, 0x5B])
    assert (corner, accented > 10_000) == (CLEAR, True)
    spec = json.loads(saved(page, press(dialog, "Vega-Lite"))[1])
    assert (spec["background"], spec["config"]["mark"]["color"]) == ("transparent", "#c2185b")
    (tmp_path / "saved.html").write_bytes(saved(page, press(dialog, "HTML"))[1])
    page.goto((tmp_path / "saved.html").as_uri())
    bar = page.locator("[data-live] .role-mark.mark-rect path").first
    expect(bar).to_have_css("fill", "rgb(194, 24, 91)")
    page.get_by_text("Licences").click()
    for notice in ("vega-view", "University of Washington", "Mike Bostock", "The Dosis Project"):
        expect(page.locator("footer pre")).to_contain_text(notice, use_inner_text=True)


def test_the_gallerys_files_have_the_settings_and_scheme_of_their_card(
    new_page, site, site_files, sample_words
):
    page = new_page(color_scheme="dark")
    page.goto(site + "charts/")
    card = page.locator("#airport-towns")
    whole = site_files["charts/airport-towns.csv"]
    assert saved(page, press(card, "CSV")) == ("airport-towns.csv", whole)

    card.get_by_label("Lowest score").fill("15")
    name, content = saved(page, press(card, "CSV"))
    high = [row for row in rows_of(whole) if int(row[2]) >= 15]
    assert (name, rows_of(content)) == ("airport-towns-score-15.csv", high)
    card.get_by_text("Data table").click()
    expect(card.locator(".data tr:visible")).to_have_count(content.count(b"\n"))
    assert 0 < len(high) < len(rows_of(whole))
    name, png = saved(page, press(card, "PNG"))
    assert (name, pixels(page, png, [0, 0, 0])[0]) == (
        "airport-towns-score-15-dark.png",
        DARK_PAPER,
    )
    card.get_by_label("Find a town").fill("qq")
    assert rows_of(saved(page, press(card, "CSV"))[1]) == []

    # The grid has a mark for every string, and the bars have only the words.
    card = page.locator("#two-letter-words")
    card.get_by_role("checkbox").check()
    pairs = {row[0].lower() for row in rows_of(saved(page, press(card, "CSV"))[1])}
    assert pairs == {word for word in sample_words if len(word) == 2}
    card.locator("code").click()
    expect(page).to_have_url(site + "embed/two-letter-words/?bars=true")


def test_the_preview_shows_what_readers_get_and_leaves_the_clicker_working(page, site):
    page.goto(site + "code/")
    page.get_by_role("textbox", name="The code of the").fill("print('mine')")
    dialog = embed(page)
    editor = dialog.frame_locator("iframe").get_by_role("textbox", name="The code of the")
    expect(editor).to_contain_text("def ")
    expect(dialog.get_by_text("only for a reader who uses it")).to_be_visible()
    editor.press("PageUp")
    expect(dialog).to_have_count(0)
    expect(page).not_to_have_url(site + "code/")


def test_the_gallery_leads_to_every_embed(page, site, site_files):
    page.goto(site + "charts/")
    ids = [one["id"] for one in json.loads(site_files["embed/index.json"])]
    assert sorted(page.locator(".card .files code").all_text_contents()) == sorted(ids)
    dialog = embed(page.locator("#finder"))
    expect(dialog.get_by_text("only for a reader who uses it")).to_be_visible()
    dialog.frame_locator("iframe").get_by_label("Tiles", exact=True).fill("otter")
    expect(code(dialog)).to_have_value(f"{BASE_URL}embed/finder/?q=otter")


def test_what_is_taken_while_python_loads_is_what_was_asked(page, site_files, sample_words):
    with held(site_files) as (site, start_python):
        page.goto(site + "patterns/?scene=99")
        page.get_by_label("Pattern", exact=True).fill("ss")
        dialog = embed(page)
        expect(code(dialog)).to_have_value(f"{BASE_URL}embed/patterns/?pattern=ss")
        expect(dialog.get_by_text("for every reader who scrolls")).to_contain_text(
            re.compile(r"Python, up to \d\.\d MB")
        )
        expect(code(dialog, "Line for a slide")).to_have_value(
            '{{ figure("patterns", pattern="ss", id="my-patterns-ss") }}'
        )

        def save_then_start():
            press(dialog, "CSV")()
            expect(dialog.get_by_role("status")).to_contain_text("as soon as")
            start_python()

        name, content = saved(page, save_then_start)
        assert name == "pattern-odds-ss.csv"
        assert str(sum("ss" in word for word in sample_words)) in rows_of(content)[0]

        # The site has the charts of QU, so each can be had by itself, with no Python.
        pattern = dialog.frame_locator("iframe").get_by_label("Pattern", exact=True)
        pattern.fill("qu")
        dialog.get_by_label("Show").select_option(label="The odds of QU")
        expect(code(dialog)).to_have_value(f"{BASE_URL}embed/pattern-odds-qu/")
        expect(dialog.get_by_text("It never loads Python")).to_be_visible()

        dialog.get_by_role("button", name="Close").click()
        page.get_by_label("Pattern", exact=True).fill("s.")
        press(embed(page), "CSV")()
        expect(dialog.get_by_role("alert")).to_contain_text("“.” is not a tile")


def test_a_gaddag_is_taken_with_its_words_and_its_search(page, site):
    page.goto(site + "gaddag/?words=call+care+falls")
    name, spec = saved(page, press(dialog := embed(page), "Vega-Lite"))
    assert name == "gaddag-diagram-call-care-falls.vl.json"
    assert b"The GADDAG of CALL, CARE and FALLS" in spec
    expect(dialog.get_by_role("button", name=re.compile("SVG|PNG"))).to_have_text(
        ["Save as PNG", "Save as SVG"]
    )
    diagram = saved(page, press(dialog, "Save as SVG"))[1]
    assert [part in diagram for part in (b">FALLS<", b"@font-face", b"foreignO")] == [1, 1, 0]
    without_search = saved(page, press(dialog, "Save as PNG"))[1]

    dialog.get_by_role("button", name="Close").click()
    page.locator(".more").evaluate("more => more.open = true")
    page.get_by_label("Tiles to search for").fill("call")
    embed(page)
    expect(code(dialog)).to_have_value(f"{BASE_URL}embed/gaddag/?words=call+care+falls&q=call")
    settle(page)
    expect(dialog.get_by_role("button", name="CSV")).to_have_count(0)  # It could not show one.
    name, png = saved(page, press(dialog, "Save as PNG"))
    expect(dialog.frame_locator("iframe").locator(".player")).to_be_visible()
    assert name == "gaddag-call-care-falls-call.png"
    assert png != without_search
    assert pixels(page, png, [0xF4, 0xDC, 0xA4])[1] > 1000  # The colour of a tile.


def test_a_figures_picture_has_no_controls_and_no_colour_like_its_accent(page, site):
    page.goto(site + "values/?scene=99")
    dialog = embed(page)
    dialog.get_by_label("Accent colour").fill("#b00020")
    whole, chart = (saved(page, press(dialog, name))[1] for name in ("Save as PNG", "PNG"))
    orange, blue = [0xB8, 0x53, 0x0F], [0x24, 0x63, 0xA6]
    for png in (whole, chart):
        assert (pixels(page, png, orange)[1], pixels(page, png, blue)[1] > 100) == (0, True)
    preview = dialog.frame_locator("iframe")
    controls = preview.locator(".controls").bounding_box()["height"]
    embedded = preview.locator("body").bounding_box()["height"]
    assert int.from_bytes(whole[20:24]) / 2 <= embedded - controls  # A PNG's height is there.


def test_a_number_is_typed_over_another_and_filters_an_authors_rows(page, tiny_list, tmp_path):
    spec = {
        "data": {"values": [{"name": f"a,\n{n}", "score": n} for n in (9, 60, 100, 420)]},
        "params": [{"name": "least", "value": 410, "bind": {"input": "number"}}],
        "transform": [{"filter": "datum.score >= least"}],
        "mark": "point",
        "encoding": {"x": {"field": "score", "type": "quantitative"}, "y": {"field": "name"}},
    }
    (tmp_path / "club.vl.json").write_text(json.dumps(spec))
    lexicon = load_lexicon(Source(str(tiny_list)))
    with SiteServer(build_slide(tmp_path, lexicon, '{{ chart("club.vl.json") }}')) as server:
        page.goto(server.url)
        box = page.get_by_label("least")
        box.press("Control+a")
        box.press_sequentially("50")
        expect(box).to_have_value("50")
        for key in ("Backspace", "Backspace", "7", "0"):
            box.press(key)
        expect(box).to_have_value("70")
        dialog = embed(page)
        expect(code(dialog, "Line for a slide")).to_have_value(re.compile('"club.vl.json", least='))
        assert saved(page, press(dialog, "CSV")) == (
            "club-least-70.csv",
            b'name,score\r\n"a,\n100",100\r\n"a,\n420",420\r\n',
        )
