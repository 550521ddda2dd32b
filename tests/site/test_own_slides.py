from dataclasses import replace

import pytest

from support.command import tiletalk
from support.lexicons import lexicon_of
from support.sites import broken_links, page_paths, text_of
from tiletalk import TiletalkError
from tiletalk.site.build import build_site
from tiletalk.site.weights import describe_weights
from tiletalk.sources import Source, load_lexicon

HEAD = "---\ntitle: Mine\n---\n"


@pytest.fixture
def build(tiny_list, tmp_path):
    def with_files(files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return build_site(load_lexicon(Source(str(tiny_list))), tmp_path)

    return with_files


def test_slides_can_be_reordered_removed_and_added(build, tmp_path):
    assert tiletalk("init", "--copy", tmp_path).returncode == 0
    assert tiletalk("init", tmp_path).returncode == 2
    (tmp_path / "100-finder.md").rename(tmp_path / "5-finder.md")
    (tmp_path / "050-patterns.md").unlink()
    mine = HEAD + "![A cat](<my cat.svg>) [Find](/finder/?q=cat) [Gone](/patterns/)"
    site = build({"15-mine.md": mine, "my cat.svg": "<svg/>"})

    assert [slide.path for slide in site.talk.slides[:3]] == ["", "anagrams/", "mine/"]
    assert b'<a href="../?q=cat">Find</a> <a>Gone</a>' in site.files["mine/index.html"]
    assert site.files["media/my cat.svg"] == b"<svg/>"
    assert "15-mine.md, line 4: there is no page /patterns/" in site.talk.warnings[0]
    assert broken_links(site.files) == []


def test_built_in_slides_stand_among_an_authors_by_name(build):
    slides = 'slides = ["ours.md", "trie", "about"]\npages = []'
    site = build({"tiletalk.toml": slides, "ours.md": HEAD, "5-left.md": HEAD})
    assert [slide.path for slide in site.talk.slides] == ["", "trie/", "about/"]
    assert "2 of 2" in text_of(site.files["trie/index.html"])
    [warning] = site.talk.warnings
    assert "5-left.md is not a slide, and is not published. Add it to slides" in warning
    assert broken_links(site.files) == []
    with pytest.raises(TiletalkError, match=r"toml, line 2: .* “tire”. Did you mean “trie”"):
        build({"tiletalk.toml": '\nslides = ["tire"]'})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_slide_saved_on_windows(build, encoding):
    text = "---\r\ntitle: No\r\n---\r\nCafé of {{ facts.word_count }}\r\n## Notes\r\nHush"
    site = build({"1-a.md": text.encode(encoding), "tiletalk.toml": "notes = true"})
    assert "No Café of 3" in text_of(site.files["index.html"])
    assert site.talk.slides[0].notes == "<p>Hush</p>"


def test_every_page_links_to_the_notices_whatever_the_slides(tiny_list, tmp_path):
    (tmp_path / "1-licences.md").write_text(HEAD)
    lexicon = load_lexicon(Source(str(tiny_list)))
    terms = replace(lexicon.provenance, notice="Share these words alike.")
    files = build_site(replace(lexicon, provenance=terms), tmp_path).files
    notices = text_of(files["source/licences/index.html"])
    for words in (
        terms.notice,
        "Mozilla Public License",
        "Open Font License",
        "vega",
        "tiletalk 1",
    ):
        assert words in notices
    for name in ["404.html", *(f"{path}index.html" for path in page_paths(files))]:
        assert b'source/licences/"' in files[name], name
    assert broken_links(files) == []


def test_a_value_is_never_read_as_markdown_or_html(build):
    site = build({"1-a.md": HEAD + '*{{ "*a* <b> {{ 7*7 }}" }}*'})
    assert b"<em>*a* &lt;b&gt; {{ 7*7 }}</em>" in site.files["index.html"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Hello", "line 1: the slide has no title"),
        ("---\ndescription: x\n---\n", "line 1: the slide has no title"),
        ("---\ntitle: A\ntitel: B\n---\n", "line 3: .*“titel”. Did you mean “title”"),
        ("---\ntitle: A\nformat: 3\n---\n", "line 3: format must be 1 or 2"),
        ("---\ntitle: A\nwhen: facts.nope\n---\n", "line 3: .*nope"),
        (
            HEAD + "\n\n{{ facts.lenghts }}",
            "line 6: there is no fact “lenghts”. Did you mean “lengths”",
        ),
        (HEAD + "{{ facts.lengths.nope }}", "line 4: there is no 'nope'"),
        (HEAD + "a\n{% if %}", "line 5: "),
        (HEAD + "{{ 1 / 0 }}", "line 4: division by zero"),
        (HEAD + "\n{{ chart('nope') }}", "line 5: there is no chart “nope”.*word-lengths"),
        (HEAD + "\n{{ chart('finder') }}", r'line 5: .* write figure\("finder"\)'),
        (HEAD + "\n![x](1-a.m)", "line 5: there is no file 1-a.m .* Did you mean “1-a.md”"),
        (HEAD + "{{ figure('nope') }}", "line 4: there is no figure “nope”.*finder"),
        (HEAD + "{{ '1' | tiles }}", "line 4: “1” is not a tile"),
        (HEAD + "\n![x](lost.png)", "line 5: there is no file lost.png"),
        (HEAD + "![x](../up.png)", "line 4: .*outside the folder"),
        (HEAD + "![x](https://example.org/a.png)", "line 4: pages load nothing from other sites"),
        (HEAD + "{{ chart('cut.vl.json') }}", "line 4: .*cut.vl.json"),
    ],
)
def test_a_mistake_names_its_file_and_line(build, text, message):
    specs = {
        "cut.vl.json": '{"mark":\n',
    }
    with pytest.raises(TiletalkError, match=f"1-a.md, {message}"):
        build({"1-a.md": text} | specs)


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ([], "no slide"),
        (["1-charts.md"], "taken"),
        (["1-a.md", "2-a.md"], "taken by .*1-a.md"),
        (["1-my talk.md"], "file name"),
    ],
)
def test_a_folder_that_cannot_be_a_show(build, names, message):
    with pytest.raises(TiletalkError, match=message):
        build(dict.fromkeys(names, HEAD))


def test_a_style_sheet_of_ones_own_does_not_break_the_report_of_weights(build):
    site = build({"1-a.md": HEAD + '<link rel="stylesheet" href="a.css?v=2">', "a.css": "b {}"})
    assert describe_weights(site)[0].endswith(" kB")


def test_a_comment_is_not_taken_for_a_chart_or_a_figure(build):
    site = build({"1-a.md": HEAD + "Hello\n\n<!--chart:later-->\n\n<!--figure:later-->"})
    assert site.talk.slides[0].figures == []


def test_a_figure_that_the_list_cannot_fill_names_its_line(tmp_path):
    (tmp_path / "1-a.md").write_text(HEAD + "{{ figure('plays') }}")
    with pytest.raises(TiletalkError, match=r"1-a\.md, line 4: .*when: facts\.plays"):
        build_site(lexicon_of("elephantine"), tmp_path)
