"""A slide means what its Markdown means on GitHub, and none of its text is lost in silence."""

import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tiletalk import TiletalkError
from tiletalk.talk.slides.links import relink

HEAD = "---\ntitle: Mine\n\n---\n"
"""The body starts on line 5."""
BARS = {"data": {"values": [{"a": "x"}]}, "mark": "bar", "encoding": {"x": {"field": "a"}}}
WITH_NOTES = {"tiletalk.toml": "notes = true"}
CHART = {"c.vl.json": json.dumps(BARS)}


def html_of(show, index=0):
    return str(relink("".join(show.slides[index].prose), "../"))


@pytest.mark.parametrize(
    ("body", "selector", "texts"),
    [
        ("Kinds:\n- a\n  - b\n  - c\n- d", "p + ul ul li", ["b", "c"]),
        ("1. Run:\n   ```sh\n   ls\n   ```\n2. Go", "ol li pre", ["ls\n"]),
        ("~~old~~ new", "s", ["old"]),
        ("A[^n]\n\n[^n]: Why.", ".footnotes li", ["Why. ↩︎\n"]),
        ("a|b\n-|-\n1|2", ".scroller[tabindex] > table td", ["1", "2"]),
        ("<div>\n\n*a*\n\n</div>", "div em", ["a"]),
        ("<details><summary>S</summary>\n*a*\n</details>", "details em", ["a"]),
        ("<div>\n    <b>a</b>\n</div>", "div > b", ["a"]),
        ("```python\ndef f(): pass\n```", ".highlight .k", ["def", "pass"]),
        ("```nonesuch\n<b>\n```", "pre", ["<b>\n"]),
        (r"$\frac{{a}}{2} < \text{<i>}$", "math mfrac, math mtext", ["a2", "<i>"]),
        ("$$\nx^2\n$$\n\n```math\ny_1\n```", "math[display=block]", ["x2", "y1"]),
        ("$5 or $10, ${{ 1 }}-${{ 2 }}", "p", ["$5 or $10, $1-$2"]),
        ("$A, `$b$` and c$d$e, ($f$) $`g`$", "math, code", ["$b$", "f", "g"]),
        ("At https://e.org/a_b_c, or me@e.org.", "a[href]", ["https://e.org/a_b_c", "me@e.org"]),
        ("`{{ a }}` {{ 1 + 1 }} ``{% ` #}``", "p", ["{{ a }} 2 {% ` #}"]),
        ("~~~\n## Notes\n{% if a %}{# b #}\n~~~", "pre", ["## Notes\n{% if a %}{# b #}\n"]),
        ("a\n\n    {{ b }} <!-- c -->", "pre", ["{{ b }} <!-- c -->\n"]),
        ("{% raw %}\n```\n{{ a }}\n```\n{% endraw %}", "pre", ["{{ a }}\n"]),
        ("a|b\n-|-\n`c|d`|{{ 1000 | number }}", "td", ["c|d", "1,000"]),
        ("- a ` b\n- {{ 1 }} ` c", "li", ["a ` b", "1 ` c"]),
        ("{{ 12 }}. a\n{{ '' }}\nb", "p", ["12. a\n\nb"]),
        ("<code>{{ 1 + 1 }}</code>", "code", ["2"]),
        ("> [!TIP]\n> Look.", ".markdown-alert-tip p", ["Tip", "Look."]),
        ("See www.example.org.", "a[href='http://www.example.org']", ["www.example.org"]),
        ("[up](#two-words)\n\n## Two words", "#two-words", ["Two words"]),
        ("# Another", "h2", ["Another"]),
        ('It\'s "so" -- yes', "p", ['It\'s "so" -- yes']),
    ],
)
def test_githubs_markdown(load, body, selector, texts):
    show = load(HEAD + body)
    found = BeautifulSoup(html_of(show), "html.parser").select(selector)
    assert ([tag.text for tag in found], show.warnings) == (texts, [])


def test_a_slide_or_talk_of_format_1_is_read_as_any_other_with_a_warning(load):
    text = "title: A\n---\n`{{ 1 }}` isn't ~~so~~"
    slide, talk = (
        load(f"---\nformat: 1\n{text}"),
        load(f"---\n{text}", {"tiletalk.toml": "format = 1"}),
    )
    assert html_of(slide) == html_of(talk) == "<p><code>{{ 1 }}</code> isn't <s>so</s></p>"
    assert "1-a.md, line 2: format 1 " in slide.warnings[0]
    assert "tiletalk.toml: format 1 " in talk.warnings[0]
    section = re.search("“(.*)” in tiletalk's CHANGELOG.md", talk.warnings[0])[1]
    assert f"# {section}\n" in (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("body", "shown", "warning"),
    [
        ("a\nb $x^$", "b $x^$", "line 6: “x^” is not a formula"),
        (f"${'x' * 5001}$", "x" * 5001, "line 5: this formula is past the limit"),
        ("a\n\n[^1]: Lost.", "a", "line 7: “[^1]:” is not shown"),
        ("a\n\n[b]: c", "a", "line 7: “[b]:” is not shown"),
    ],
    ids=["formula", "long formula", "footnote", "link"],
)
def test_what_cannot_be_shown_as_meant_gets_a_warning(load, body, shown, warning):
    show = load(HEAD + body)
    assert (shown in html_of(show), warning in show.warnings[0]) == (True, True)


def test_the_id_of_a_heading_begins_no_comment(load):
    show = load(HEAD + "## A {#a}\n\nShown.\n\n## B {#b} {# Hidden. #}")
    assert html_of(show) == '<h2 id="a">A</h2>\n<p>Shown.</p>\n<h2 id="b">B</h2>'


@pytest.mark.parametrize(
    ("text", "title", "html"),
    [
        ("---\ntitle: Rule #1 of 2\n---\n", "Rule #1 of 2", ""),
        ("---\ntitle: The # of it: all\n---\n", "The # of it: all", ""),
        ("---\ntitle: #1 rule\n---\n", "#1 rule", ""),
        ("---\ntitle: 'A: b # c' # d\n---\n", "A: b # c", ""),
        ("# C# *in* {{ facts.word_count }}: go\n\nText", "C# in 3: go", "<p>Text</p>"),
        ("---\nformat: 2\n---\n# $\\pi$ $r^2$", "π r^2", ""),
        ("```\n# no\n```\n\nYes\n===", "Yes", '<pre class="highlight"><code># no\n</code></pre>'),
        ("# On [cats](https://e.org)", "On cats", '<p><a href="https://e.org">cats</a></p>'),
    ],
)
def test_a_title_is_read_whole(load, text, title, html):
    show = load(text)
    assert (show.slides[0].title, html_of(show)) == (title, html)


def test_a_cover_and_its_text_can_name_the_talk(load):
    settings = {"tiletalk.toml": 'title = "Ours"\nauthor = "*Us*"'}
    show = load("---\ncover: true\n---\n{{ talk.title }} by {{ talk.author }}", settings)
    assert (show.slides[0].title, html_of(show)) == ("Ours", "<p>Ours by *Us*</p>")


@pytest.mark.parametrize(
    "body",
    [
        "Shown\n\n## Notes\nHush",
        "Shown\n## notes:\n\nHush",
        "::: notes\nHush\n:::\nShown",
        "Shown\n\n### Speaker’s notes\nHush",
        '<div class="notes">\n\nHush\n\n</div>\n\nShown',
        "Shown\n\n:::{.notes}\nHush",
        '<aside class="notes"><p>Hush</p></aside>\n\nShown',
    ],
)
def test_notes_are_for_the_speaker(load, body):
    show = load(HEAD + body, WITH_NOTES)
    assert (html_of(show), show.warnings) == ("<p>Shown</p>", [])
    assert "Hush" not in repr(load(HEAD + body).slides)
    assert "<p>Hush</p>" in show.slides[0].notes


@pytest.mark.parametrize("line", ["### Notes", "## My notes for this", "**Notes:**", "##Notes"])
def test_a_near_miss_gets_a_warning(load, line):
    [warning] = load(f"{HEAD}A\n\n{line}\n\nB").warnings
    assert re.search(f"1-a.md, line 7: the audience sees “#*{line.strip('#* ')}”", warning)


def test_a_footnote_goes_with_the_part_that_refers_to_it(load):
    text = f"{HEAD}A[^1] [b]\n## Notes\nC[^2]\n\n[^1]: Open.\n[^2]: Hush.\n\n[b]: https://e.org"
    show = load(text, {"2-b.md": text} | WITH_NOTES)
    assert re.findall("Open|Hush|e.org", html_of(show)) == ["e.org", "Open"]
    assert re.findall("Open|Hush", show.slides[0].notes) == ["Hush"]
    everything = "".join(html_of(show, at) + show.slides[at].notes for at in (0, 1))
    assert len({*re.findall(' id="(.*?)"', everything)}) == 8


def test_an_exploration_keeps_its_code_and_hides_its_answer(load):
    body = "## Explorations\n1. Try:\n   ```\n   > a\n   ```\n   > Yes.\n2. Go."
    first, second = load(HEAD + body).slides[0].explorations
    assert ("&gt; a" in first.prompt, first.answer) == (True, "<p>Yes.</p>")
    assert second == ("<p>Go.</p>", "")


@pytest.mark.parametrize(
    ("lang", "direction"), [("en-GB", ""), ("fa-IR", "rtl"), ("pa-Arab", "rtl"), ("arn", "auto")]
)
def test_the_language_gives_the_direction(load, lang, direction):
    assert load(HEAD, {"tiletalk.toml": f'lang = "{lang}"'}).direction == direction


def test_nothing_in_a_comment_is_published(load):
    comments = "<!-- {{ chart('c.vl.json') }}\n\n![](a.png)\n## Notes -->\n\nB <!-- c\n\nd --> E"
    show = load(f"{HEAD}A\n\n{comments}", CHART | {"a.png": "x"})
    assert html_of(show).split() == ["<p>A</p>", "<p>B", "E</p>"]
    assert (show.charts, show.media, show.slides[0].notes) == ({}, {}, "")


def test_files_are_found_wherever_html_names_them(load):
    files = dict.fromkeys(["a.png", "b c.png", "d.png", "e.png", "in/f.png", "g.woff"], "x")
    files["in/s.css"] = "@font-face { src: url(/g.woff#x) } /* url(lost.png) */"
    body = """<div style="background: url('a.png')">
<img srcset="b%20c.png 2x,d.png" alt="src='lost.png'"><video poster=e.png></video>
<img src="/in/f.png"><link rel=stylesheet href=in/s.css></div>"""
    show = load(HEAD + body, files)
    assert show.media.keys() == files.keys()
    assert b'url("../g.woff#x")' in show.media["in/s.css"]
    addresses = re.findall(r"\.\./media/([\w%./]+)", html_of(show))
    assert addresses == ["a.png", "b%20c.png", "d.png", "e.png", "in/f.png", "in/s.css"]


def test_a_theme_brings_the_files_that_it_names(load):
    files = {"tiletalk.toml": 'theme.css = "./in/a.css"', "b.png": "x", "in/c.css": "a {}"}
    show = load(HEAD, files | {"in/a.css": '@import "c.css";\na { background: url(../b.png) }'})
    assert sorted(show.media) == ["b.png", "in/a.css", "in/c.css"]
    with pytest.raises(TiletalkError, match=r"a\.css, line 2: pages load nothing from other"):
        load(HEAD, files | {"in/a.css": "\n@import url(https://example.org/font.css);"})


def test_a_link_to_a_slides_file_leads_to_its_page(load, tmp_path):
    (tmp_path / "alias.txt").symlink_to("2-b.md")
    files = {"2-b.md": HEAD + "## An end", "_draft.md": "Hush"}
    body = "[a](./2-b.md#an-end) [b](/2-b.md?q=1) [c](1-a.md) [d](_draft.md) [e](alias.txt)"
    show = load(HEAD + body, files, tmp_path)
    assert re.findall('href="(.*?)"', html_of(show)) == ["../b/#an-end", "../b/?q=1", "../"]
    assert (show.media, len(show.warnings)) == ({}, 2)
    assert html_of(show, 1) == '<h2 id="an-end">An end</h2>'


def test_what_only_looks_like_a_tag_is_shown(load):
    show = load(HEAD + "A\n\nFind <Word> here.")
    assert "<p>Find &lt;Word&gt; here.</p>" in html_of(show)
    assert "line 7: “<Word>” is not HTML" in show.warnings[0]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("A photo.\n\n`![](photo)` and\nthen ![](photo)", "line 8: there is no file photo"),
        ("{% for _ in 'abc' %}\nx.png\n\n{% endfor %}\n![](x.png)", "line 9: there is no file"),
        ("{% if 0 %}\n![](x.png)\n{% endif %}\n<!-- a\n-->\n![](x.png)", "line 10: there is no"),
        ("a\n\n![]({{ 'x' ~ '.png' }})", "line 7: there is no file x.png"),
        ("<div>\n<p>a</p>\n<img src=x.png>\n</div>", "line 7: there is no file"),
        ("![a][b]\n\n[b]: x.png", "line 5: there is no file"),
        ("a\n## Explorations\n- b\n- [c](x.png)", "line 8: there is no file"),
        ("a\n\n<iframe src='1-a.md'></iframe>", "line 7: 1-a.md is not published"),
        ("a\n\nb <!-- c\n\nd", "line 7: this comment has no -->"),
        ("a\n\nUse <script> tags.\n\nb", "line 7: <script> has no </script>"),
        ("a|b\n-|-\n1|2\n3|4|five", "line 8: .*“five” would not be shown"),
        ("a\n## Notes\n{{ figure('outline') }}", "line 7: .*cannot be shown in the notes"),
        ("a\n{{ figure('outline', controls='no') }}", "line 6: controls must be true or false"),
        ("a\n{{ figure('finder', q=nope) }}", "line 6: 'nope' is undefined"),
    ],
)
def test_a_mistake_has_its_true_line(load, body, message):
    with pytest.raises(TiletalkError, match=f"1-a.md, {message}"):
        load(HEAD + body)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("---\nact: title\ntitle: 'Tis so\n---\n", "line 3: .*Put quotes"),
        ("---\ntitle: A\ntitle: B\n---\n", "line 3: title is given twice"),
        ("---\ntitle: A\n\nText", "line 1: the front matter has no --- to end it"),
        (HEAD + "[^1]\n\n[^1]: A\n[^1]: B", "line 8: there is already a footnote"),
        (HEAD + "a\n```\nb\n## Notes\nHush", "line 6: this block of code is never closed"),
        (HEAD + "a\n\n<video poster=x.png></video>", "line 7: there is no file x.png"),
    ],
)
def test_what_would_be_lost_is_refused(load, text, message):
    with pytest.raises(TiletalkError, match=f"1-a.md, {message}"):
        load(text)


def test_a_chart_stays_inside_its_element(load):
    body = "A {{ chart('c.vl.json') }} B\n\n<details>\n\n{{ chart('c.vl.json') }}\n\n</details>"
    [slide] = load(HEAD + body, CHART).slides
    before, first, after, (opening, second, closing) = slide.blocks
    assert (before, first.id, after, second.id) == ("<p>A</p>", "c-1", "<p>B</p>", "c-2")
    assert (opening[:9], closing[-10:], slide.layout) == ("<details>", "</details>", "article")


def test_a_call_sets_the_heading_the_controls_and_the_inputs(load):
    chart = "{{ chart('word-lengths', title='<Mine>', controls=false, share=true) }}"
    figures = "{{ figure('finder', q='cat', title='A & b') }}\n{{ figure('finder', q='dog') }}"
    show = load(f"{HEAD}{chart}\n\n{figures}")
    lengths, heading, cat, dog = show.slides[0].blocks
    assert "data-title>&lt;Mine&gt;<" in lengths.html
    assert show.charts["word-lengths"].table.title != "<Mine>"
    assert (lengths.has_controls, cat.has_controls, heading) == (False, True, "<h2>A &amp; b</h2>")
    firsts = [{one["name"]: one["first"] for one in p.description["fields"]} for p in (cat, dog)]
    assert [cat.id, firsts[0]["q"], dog.id, firsts[1]["q"]] == [
        "finder-1",
        "cat",
        "finder-2",
        "dog",
    ]
