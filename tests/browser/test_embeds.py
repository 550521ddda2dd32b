"""An article on one origin, with figures from another."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from support.articles import article, expect_fitted, frames, inside
from support.browser import scrolls_sideways
from support.talks import build_slide
from tiletalk.site.server import SiteServer
from tiletalk.sources import Source, load_lexicon

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-article.html"
FITS = "() => (m => m.scrollHeight <= m.clientHeight + 1)(document.querySelector('main'))"
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
SANDBOX = 'sandbox="allow-scripts"'


def expect_tooltip_inside(frame):
    frame.evaluate("""() => {
        const marks = [...document.querySelectorAll(".role-mark :is(path, text, line)")];
        marks.findLast(mark => mark.__data__.tooltip && mark.getBBox().width).id = "last";
    }""")
    frame.locator("#last").scroll_into_view_if_needed()
    frame.evaluate(TWO_FRAMES)  # A scroll is told of a frame late, and hides the tooltip.
    on_the_mark = frame.locator("#last").evaluate("""mark => {  // A ring has no middle.
        const {left, top, width, height} = mark.getBoundingClientRect();
        const points = [5, 1, 9, 0.3].flatMap(x => [5, 1, 9, 0.3].map(y => ({
            x: x * width / 10, y: y * height / 10,
        })));
        return points.find(({x, y}) => document.elementFromPoint(left + x, top + y) === mark);
    }""")
    frame.locator("#last").hover(force=True, position=on_the_mark)
    expect(frame.locator(".tooltip")).to_be_visible()
    assert frame.locator(".tooltip").evaluate("""tooltip => {
        const {left, top, right, bottom} = tooltip.getBoundingClientRect();
        return left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    }""")


def test_every_chart_draws_and_fits(page, site, site_files):
    ids = [chart["id"] for chart in json.loads(site_files["charts/index.json"])]
    ids = [name for name in ids if not name.endswith(("-qu", "-syr", "-nym"))]  # As for -ing.
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    with article(page, frames(site, *(f"{name}/" for name in ids), attributes=SANDBOX)):
        for width in (900, 320):
            page.set_viewport_size({"width": width, "height": 1000})
            for index in range(len(ids)):
                frame = expect_fitted(page, index)
                if width == 320:
                    expect_tooltip_inside(frame)
    assert not [url for url in requests if re.search(r"worker|\.bin|sw\.js", url)]


def test_two_embeds_keep_their_own_settings(page, site):
    paths = (
        "word-lengths/?theme=light",
        "word-lengths/?share=true&exponent=0.5&theme=dark&ref=ghost&any=thing",
    )
    with article(page, frames(site, *paths)):
        light, dark = expect_fitted(page, 0), expect_fitted(page, 1)
        expect(dark.get_by_label("Exponent")).to_have_value("0.5")
        expect(dark.locator("svg")).to_contain_text("1 in 5")
        expect(dark.locator("html")).to_have_css("background-color", "rgb(23, 25, 30)")
        dark.get_by_role("checkbox").uncheck()
        expect(dark.locator("svg")).to_contain_text("5,469")
        expect(dark.locator(".role-mark.mark-rect path").first).to_have_css(
            "fill", "rgb(121, 178, 240)"
        )
        expect_fitted(page, 1)
        before = light.evaluate("innerHeight")
        light.get_by_text("More", exact=True).click()
        expect(light.get_by_label("Exponent")).to_have_value("1")
        assert expect_fitted(page, 0).evaluate("innerHeight") > before


def test_the_resize_script_heeds_only_its_own_frames(page, site):
    shout = "<script>parent.postMessage({message: 'height', value: 1234}, '*')</script>"
    with article(page, frames(site, "word-lengths/") + '<iframe id="other"></iframe>'):
        height = expect_fitted(page).evaluate("innerHeight")
        page.evaluate(
            """shout => new Promise(heard => {
                addEventListener("message", ({data}) => data.value === 1234 && heard());
                document.getElementById("other").srcdoc = shout;
            })""",
            shout,
        )
        assert page.evaluate(
            "[...document.querySelectorAll('iframe')].map(f => f.style.height)"
        ) == [f"{height}px", ""]


def test_an_embed_first_drawn_hidden_has_its_width_when_shown(page, site):
    with article(page, f"<div hidden>{frames(site, 'two-letter-words/')}</div>"):
        page.evaluate("document.querySelector('div').hidden = false")
        expect_tooltip_inside(expect_fitted(page))


def test_without_scripts_an_embed_shows_its_svg(new_page, site):
    page = new_page(errors_expected=True)  # Chromium logs each script that it blocks.
    with article(
        page,
        frames(site, "word-lengths/", attributes='sandbox height="600"').replace(
            "data-tiletalk", ""
        ),
    ):
        expect(inside(page).locator("tt-chart:not([data-live]) svg")).to_contain_text("5,469")


def test_a_bad_setting_gets_a_message_beside_the_chart(page, site):
    for query, message in [
        ("exponent=2", "“exponent” must be a number from 0.1 to 1, not “2”"),
        ("exponent=", "“exponent” must be a number"),
        ("share=<b>x</b>", "true or false, not “<b>x</b>”"),
        ("theme=pink", "light, dark or auto"),
        ("accent=red;x:<i>", "in hex, such as c2185b, not “red;x:<i>”"),
    ]:
        page.goto(f"{site}embed/word-lengths/?{query}")
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.locator("tt-chart svg")).to_be_visible()


def python_files(page):
    """A list that grows as Python's files are asked for."""
    asked = []
    page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    return lambda: {name for name in asked if re.search(r"worker|\.bin", name)}


def test_the_example_article(new_page, site, sample):
    page = new_page(errors_expected=True)  # Chromium logs the window that the sandbox blocks.
    fetched = python_files(page)
    page.set_viewport_size({"width": 320, "height": 600})
    with article(page, EXAMPLE.read_text("utf-8").replace("https://example.org/talk/", site)):
        chart = expect_fitted(page, 0)
        expect(chart.locator("html")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
        chart.get_by_role("checkbox").uncheck()
        bar = chart.locator(".role-mark.mark-rect path").first
        expect(bar).to_have_css("fill", "rgb(163, 25, 75)")
        expect(inside(page, 1).locator(".mover")).to_be_visible()
        assert not fetched()

        tracer = inside(page, 2)
        expect(tracer.locator(".view .player")).to_be_visible()
        expect(tracer.locator(".narration > :not([inert])")).to_contain_text("Found CART and CAT")
        assert "tiles.bin" in fetched()
        assert "gaddag.bin" not in fetched()

        finder = inside(page, 3)
        count = finder.get_by_role("status").first
        expect(count).to_be_visible()
        expect(count).to_contain_text(f"{len(sample.find('hand', 'retains'))} words")
        finder.locator("[name=q]").press("ArrowRight")
        finder.locator("[name=q]").fill("cat")
        expect(count).to_contain_text(f"{len(sample.find('hand', 'cat'))} word")
        with page.expect_popup() as opened:
            finder.locator("[data-home]").click()
        assert opened.value.url == f"{site}finder/?q=cat"
        opened.value.close()
        for index in range(4):
            inside(page, index).wait_for_function(FITS)
            assert not scrolls_sideways(inside(page, index))


def test_asked_inputs_are_answered_in_a_narrow_sandbox(page, site, sample_words):
    page.set_viewport_size({"width": 320, "height": 600})
    with article(page, frames(site, "patterns/?pattern=tion", attributes=SANDBOX)):
        frame = inside(page)
        odds = frame.locator("tt-chart[data-live]").first
        expect(odds).to_be_visible()
        with_tion = sum("tion" in word for word in sample_words)
        expect(odds).to_contain_text(f"the sequence TION is in {with_tion:,},")
        frame.wait_for_function(FITS)
        assert not scrolls_sideways(frame)


def test_python_waits_for_a_reader_who_uses_a_usual_figure(page, site):
    fetched = python_files(page)
    paths = ("anagrams/", "finder/?ref=x", "plays/", "patterns/")
    with article(page, frames(site, *paths, attributes=SANDBOX)):
        for index in range(len(paths)):
            expect(inside(page, index).locator(".view").first).to_be_visible()
        assert not fetched()
        frame = inside(page)
        frame.get_by_label("Letters").fill("1")
        frame.get_by_label("Letters").press("Enter")  # A sandbox submits no form by itself.
        expect(frame.locator("[data-problem]")).to_contain_text("1")


def test_the_usual_answer_is_hidden_until_the_asked_one_comes(new_page, site):
    page = new_page(errors_expected=True)
    page.context.route("**/wasm.bin", lambda route: route.abort())
    page.goto(site + "embed/patterns/?pattern=tion")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.locator(".view")).to_be_hidden()


def test_a_deep_accent_is_lightened_for_a_reader_in_the_dark(page, site):
    page.goto(f"{site}embed/finder/?accent=8b0000")
    expect(page.get_by_text("More", exact=True)).to_have_css("color", "rgb(139, 0, 0)")
    page.emulate_media(color_scheme="dark")
    expect(page.get_by_text("More", exact=True)).to_have_css("color", "rgb(203, 140, 140)")


def test_a_low_frame_keeps_the_credit_in_view(page, site):
    page.set_viewport_size({"width": 320, "height": 300})
    for name in ("finder", "word-lengths"):
        page.goto(f"{site}embed/{name}/?accent=#c00&theme=dark")
        expect(page.locator("footer")).to_be_in_viewport(ratio=1)
        expect(page.locator("html")).to_have_css("--blue", re.compile("#cc0000"))
        expect(page.locator("html")).to_have_attribute("data-scheme", "dark")
        assert not scrolls_sideways(page)
    expect(page.locator("[data-live]")).to_be_visible()
    whole = page.locator(".embedded").bounding_box()["height"]
    height = round(whole + page.locator("footer").bounding_box()["height"]) - 60
    page.set_viewport_size({"width": 320, "height": height})
    expect(page.get_by_text("Data table")).to_be_in_viewport(ratio=1)


def test_a_sandboxed_link_is_offered_to_wordpress_and_to_the_reader(new_page, site):
    page = new_page(errors_expected=True)  # Chromium logs the window that it blocks.
    heard = "<script>heard = {}; onmessage = ({data}) => heard[data.message] = data</script>"
    with article(page, f'{heard}<iframe {SANDBOX} src="{site}embed/trie/#?secret=a1"></iframe>'):
        inside(page).locator("[data-home]").click()
        expect(inside(page).locator("footer")).to_contain_text(f"{site}trie/")
        page.wait_for_function("heard.link && heard.height.secret === 'a1'")
        link = {"message": "link", "value": f"{site}trie/", "secret": "a1"}
        assert page.evaluate("heard.link") == link
        assert page.evaluate("heard.inputs") is None


def test_a_frame_that_is_hidden_until_its_first_message_appears(page, site):
    """That is how WordPress treats an embed."""
    hidden = 'style="position:absolute;visibility:hidden"'
    show = "<script>onmessage = () => document.querySelector('iframe').style = ''</script>"
    # Chromium draws no hidden frame of another site, and a sandbox makes this one so.
    with article(page, f'{show}<iframe {SANDBOX} {hidden} src="{site}embed/trie/"></iframe>'):
        expect(page.locator("iframe")).to_be_visible()


def test_the_credit_opens_the_view_that_the_embed_shows(page, tiny_list, tmp_path):
    lexicon = load_lexicon(Source(str(tiny_list)))
    with SiteServer(
        build_slide(tmp_path, lexicon, '{{ chart("word-lengths", share=true) }}')
    ) as host:
        page.goto(host.url + "embed/word-lengths/")
        expect(page.get_by_role("checkbox")).not_to_be_checked()
        page.goto(page.locator("[data-home]").evaluate("link => link.href"))
        expect(page.locator("[data-live]")).to_be_visible()
        expect(page.get_by_role("checkbox")).not_to_be_checked()


def test_a_sandbox_that_the_host_does_not_allow_is_not_blamed_on_the_reader(new_page, deploys):
    page = new_page(errors_expected=True)
    with (
        SiteServer(deploys[0] | {"_headers": b""}) as host,
        article(page, frames(host.url, "finder/?q=cat", attributes=SANDBOX)),
    ):
        expect(inside(page).get_by_role("alert")).to_contain_text("may not let it run inside")
