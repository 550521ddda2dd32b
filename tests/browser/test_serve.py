import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from support.command import tiletalk
from support.talks import write_settings
from tiletalk import resources


@contextmanager
def serving(*arguments):
    command = [sys.executable, "-m", "tiletalk", "serve", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[1]
        finally:
            process.terminate()
    assert process.returncode == -signal.SIGTERM


def test_a_saved_slide_reloads_and_a_mistake_leaves_the_site_up(page, tiny_list, tmp_path):
    write_settings(tmp_path)
    slide = tmp_path / "1-hello.md"
    slide.write_text("---\ntitle: Hello\n---\nFirst")
    with serving("--words", tiny_list, "--slides", tmp_path) as url:
        assert "content-security-policy" in page.goto(url).headers
        slide.write_text("---\ntitle: Hello\n---\nSecond")
        expect(page.locator(".prose")).to_have_text("Second")

        slide.write_text("---\ntitle: Hello\n---\n{{ oops }}")
        expect(page.get_by_role("alert")).to_contain_text("1-hello.md, line 4: 'oops' is undefined")
        page.reload()
        expect(page.locator(".prose")).to_have_text("Second")

        taken = tiletalk("serve", "--port", url.split(":")[2].strip("/"))
        assert (taken.returncode, "Try --port" in taken.stderr) == (2, True)
        page.goto("about:blank")


def test_a_saved_python_chart_reloads_an_open_embed(page, tiny_list, tmp_path):
    chart, source = tmp_path / "vowels.py", (resources.STARTER / "vowels.py").read_text("utf-8")
    chart.write_text(source)
    write_settings(tmp_path)
    (tmp_path / "1-a.md").write_text('---\ntitle: Vowels\n---\n{{ chart("vowels.py") }}')
    with serving("--words", tiny_list, "--slides", tmp_path) as url:
        page.goto(url + "embed/vowels/")
        chart.write_text(source.replace('"aeiou"', '"aeiouy"'))
        expect(page.locator("[data-live] svg")).to_contain_text("A, E, I, O, U, Y")

        chart.write_text(source.replace("Counter(sum", "Counter(summ"))
        expect(page.get_by_role("alert")).to_contain_text("vowels.py, line 12: NameError")
        page.goto("about:blank")


def test_a_deck_reloads_when_it_or_its_picture_is_saved(page, tiny_list, tmp_path):
    deck, picture = tmp_path / "talk.md", tmp_path / "a.svg"
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="9"/>'
    deck.write_text("# A\n\n---\n\n# B\n\nFirst")
    picture.write_text(svg.format(10))
    write_settings(tmp_path)
    with serving("--words", tiny_list, "--slides", deck) as url:
        page.goto(url + "b/")
        deck.write_text("# A\n\n---\n\n# B\n\n![Dot](a.svg)")
        expect(page.get_by_alt_text("Dot")).to_have_js_property("naturalWidth", 10)
        picture.write_text(svg.format(20))
        expect(page.get_by_alt_text("Dot")).to_have_js_property("naturalWidth", 20)
        page.goto("about:blank")
