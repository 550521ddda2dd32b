"""A whole talk in one file, as Marp and reveal.js write it."""

import re
from functools import partial
from pathlib import Path

import pytest

from tiletalk import TiletalkError
from tiletalk.talk.slides.links import relink

MARP = """\
---
marp: true
title: Pond life
theme: gaia
footer: loose: YAML
style: |
  h1 { color: red }
---
<!-- _class: lead -->
# <!-- fit --> Hello

![bg left](https://example.org/pond.jpg)

<!-- Say *hello*. -->

---

Newts
---
<style scoped>p { color: red }</style>

![w:200 A newt](newt.svg) [Back](#hello) [On](#3)

Note: they swim.

```
---
```
<!-- {{ chart("gone.vl.json") }}
---
-->

***

No heading.
"""

WITH_NOTES = {"tiletalk.toml": "notes = true"}


@pytest.fixture
def deck(load):
    return partial(load, is_deck=True)


def test_a_deck_for_marp(deck):
    show = deck(MARP, {"newt.svg": "<svg/>"})
    hello, newts, last = show.slides
    assert (show.title, hello.title, hello.layout) == ("Pond life", "Hello", "title")
    assert [newts.path, last.path, last.title] == ["newts/", "slide-3/", "Slide 3"]
    assert [slide.notes for slide in show.slides] == ["", "", ""]
    html = relink(newts.blocks[0], "../")
    assert '<img alt="A newt" src="../media/newt.svg" style="width:200px"/>' in html
    assert re.findall('href="(.*?)"', html) == ["../", "../slide-3/"]
    assert ("Note: they swim." in html, "<code>---" in html, "red" in html) == (True, True, False)
    of_comments, warning = show.warnings
    assert "line 14: Marp shows comments to the speaker" in of_comments
    assert "line 4: " in warning
    assert "here: theme, footer, style, _class, ![bg], <style>. " in warning


def test_a_deck_for_reveal(deck):
    text = "# A\n<!-- .slide: data-background='red' -->\nText<!-- Private -->\n\nNote: Hush\nmore"
    rest = "---\n## A\n\n--\n\n## Charts\n\n----\n\n## 日本\n\n---\n"
    show = deck(f"{text}\n{rest}", WITH_NOTES)
    assert [slide.name for slide in show.slides] == ["a", "a-2", "charts-2", "slide-4"]
    assert (show.slides[0].blocks, show.slides[0].notes) == (["<p>Text</p>"], "<p>Hush\nmore</p>")
    assert len(show.warnings) == 1


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("---\n# A\n\nText\n---\n# B", ["A", "B"]),
        ("---\nheadingDivider: 2\n---\n# A\n## B\n### c\n## D", ["A", "B", "D"]),
        ("<!-- headingDivider: [1, 3] -->\n# A\n## b\n### C", ["A", "C"]),
        ("# A\n---\ntitle: B\n---\n# x\n---\nwhen: 1 > 2\n---\n# C", ["A", "B"]),
        ("---\ntitle: T\n---\nText\n\n---\n\nto do: this\n\n---\n# C", ["T", "Slide 2", "C"]),
    ],
)
def test_where_slides_begin(deck, text, titles):
    assert [slide.title for slide in deck(text).slides] == titles


def test_marp_is_known_by_its_directives_and_keeps_line_ends(deck):
    [slide] = deck("<!-- _class: lead -->\n# A\nOne\nNote: two\n<!-- size: big\nSay so. -->").slides
    assert slide.blocks == ["<p>One<br/>\nNote: two</p>"]


def test_reveals_links_and_lazy_pictures(deck):
    links = "[](#/) [](#/0/1) [](#/1) [](#/b) [](#/7) <img data-src=a.svg>"
    show = deck(f"# A\n{links}\n\n--\n\n# B\n---\n# C", {"a.svg": "<svg/>"})
    addresses = re.findall('(?:href| src)="(.*?)"', relink(show.slides[0].blocks[0], "/"))
    assert addresses == ["/", "/b/", "/c/", "/b/", "/media/a.svg"]
    assert "line 2: there is no page #/7" in show.warnings[0]


def test_a_slide_can_use_what_another_defines(deck):
    text = "# A\n[b][c] d[^1]\n\n---\n# E\nf[^2]\n\n[c]: https://e.org\n\n[^1]: One.\n\n[^2]: Two."
    show = deck(text)
    said = [re.findall(r"e\.org|One|Two", "".join(slide.prose)) for slide in show.slides]
    assert (said, show.warnings) == ([["e.org", "One"], ["Two"]], [])


def test_the_examples_in_the_manual(load, deck):
    page = (Path(__file__).parents[2] / "docs" / "slide-format.md").read_text("utf-8")
    slide, whole = re.findall(r"```markdown\n(.*?)```", page, re.S)
    [words] = load(slide).slides
    assert (words.layout, words.explorations[0].answer) == ("staged", "<p>5 letters.</p>")
    cover, lengths = deck(whole, WITH_NOTES).slides
    assert (cover.layout, "settle" in cover.notes) == ("title", True)
    assert lengths.charts == ["word-lengths"]


def test_the_settings_beside_a_deck_beat_its_front_matter(deck):
    show = deck("---\ntitle: A\nauthor: B\nlang: cy\n---\n# C", {"tiletalk.toml": 'title = "D"'})
    assert (show.title, show.settings.author, show.settings.lang) == ("D", "B", "cy")


def test_a_picture_on_another_site_becomes_a_link(deck):
    show = deck("# A\n\n![A newt](https://example.org/a.png)")
    assert show.slides[0].blocks == ['<p><a href="https://example.org/a.png">A newt</a></p>']
    assert "line 3: pages load nothing from other sites" in show.warnings[0]
    [film] = deck("# A\n<video><source src='https://example.org/a.mp4'></video>").slides[0].blocks
    assert '<a href="https://example.org/a.mp4">' in film


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# A\n<!-- a\nb -->\nx.png\n\n---\n# B\n![](x.png)", "line 8: there is no file x.png"),
        ("# A\n---\n<!-- a\nb -->\n{{ nope }}", "line 5: 'nope' is undefined"),
        ("# A\n```\n---\n# B", "line 2: this block of code is never closed"),
        ("# A\n---\n" * 501, "line 1001: the deck is past the limit of 500 slides"),
        ("---\ntitle: T\nformat: revealjs\n---\n## A\n## B", "line 3: “format” would part"),
        ("---\nseparator: <!--s-->\n---\n# A\n<!--s-->\n# B", "line 2: “separator” would part"),
        ("# A\n---\nhide: true\n---\n# B", "line 3: there is no setting “hide”"),
        ("# A\n---\n<!-- .slide: data-visibility='hidden' -->\n# B", "line 3: “data-visibility”"),
        ("---\ntitle: A\n---\n", "has no slide to show"),
    ],
    ids=["file", "value", "fence", "many", "Quarto", "reveal-md", "Slidev", "hidden", "none"],
)
def test_a_mistake_names_its_line_in_the_deck(deck, text, message):
    with pytest.raises(TiletalkError, match=message):
        deck(text)
