"""Whatever a slide holds, it is read right or refused in words."""

import json
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tiletalk import TiletalkError

HEAD = "---\ntitle: Mine\n---\n"
CHART = HEAD + "{{ chart('c.vl.json') }}"
BARS = {"mark": "bar", "encoding": {"x": {"field": "a"}}}


def spec(**data):
    return {"c.vl.json": json.dumps(BARS | {"data": data})}


def strung(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=12).map("".join)


TEXT = st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\ufeff{"))
FRONT = strung(*"\"'[]{}:#&*!|>-\n \\a", "\\ud83d", "\\U99999999", "\nwhen: ", "\ncontrols: ", "{{")
BODY = strung(
    *"[]()<>*`\n \"'%#?/\\0",
    *("{{ ", " }}", "{% if 1 %}", "{{ 1 }}", '{{ "\\ud83d" }}', "## Notes\n", "## Explorations\n"),
    *("- ", "<!--", "<![", '<a href="', "![](", "%00", " //[", "..", "&#"),
    *(
        "$",
        "\n---\n",
        "-->",
        "[^1]",
        "\n[^1]: ",
        "\n```\n",
        "<div>\n",
        "\n# ",
        "{#a}",
        "::: notes\n",
    ),
)


@settings(max_examples=300)
@given(FRONT | st.just("a"), BODY, st.booleans())
def test_any_slide_is_read_or_refused_by_name(load, title, body, is_deck):
    try:
        text = f"---\ntitle: {title}\n---\n{body}"
        said = repr(load(text, is_deck=is_deck).slides)
    except TiletalkError as error:
        assert "1-a.md" in str(error) or "no slide to show" in str(error)  # noqa: PT017
    else:
        assert "\\ud83d" not in said.replace("\\\\", "")


@given(TEXT, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"]))
def test_a_title_and_a_value_come_through_whole(load, text, encoding, line_end):
    text = f"a{text}z"
    source = f"---\ntitle: {json.dumps(text)}\n---\n{{{{ {json.dumps(text)} }}}}"
    [slide] = load(source.replace("\n", line_end).encode(encoding)).slides
    shown = escape(text, quote=False)
    assert (slide.title, slide.blocks[0]) == (text, f"<p>{shown}</p>")


def test_a_pasted_picture_does_not_count_as_text(load):
    address = "data:image/png;base64," + "Ab+/" * 100_000 + "="
    assert f'src="{address}"' in load(f"{HEAD}![]({address})").slides[0].blocks[0]


SHAPE = f'<path class="land" d="M0 0{" l1.5 -2.5" * 40}z"/>\n'


@pytest.mark.parametrize(
    ("body", "tag", "count"),
    [
        (f"<svg>\n{SHAPE * 2_200}</svg>", "<path", 2_200),
        ("Word | Meaning\n-|-\n" + f"QI | {'life force ' * 9}\n" * 2_500, "<td>", 5_000),
        ("- [QI](/a/?q=qi): the force of life, in Chinese thought\n" * 600, "<a ", 600),
        ("[QI](#qi) " * 600, "<a ", 600),
        ("```\n" + "rows[1](a)\n" * 5_000 + "```", "rows[1](a)", 5_000),
    ],
    ids=["drawing", "table", "glossary", "index", "code"],
)
def test_a_long_slide_is_read_whole(load, body, tag, count):
    assert load(HEAD + body).slides[0].blocks[0].count(tag) == count


REFUSED = [
    ('---\ntitle: "\\ud83d"\n---\n', {}, "line 2: .*half of a character"),
    ('---\ntitle: "\\U99999999"\n---\n', {}, "line 2: .*not YAML"),
    (f"---\ntitle: a\ncontrols: {'[' * 2000}\n---\n", {}, "line 3: .*not YAML"),
    (f"---\ntitle: {'a' * 5000}\n---\n", {}, "front matter is past the limit of 5,000"),
    ("---\ntitle: \"{{ 'a' * 5001 }}\"\n---\n", {}, "limit of 5,000"),
    (HEAD + "a" * 5_000_000, {}, "limit of 5,000,000 bytes"),
    (HEAD + f"![]({'a' * 5000})", {}, "there is no file"),
    (HEAD + "[" * 200_000, {}, "line 4: .*limit of 200,000 line ends and marks"),
    (HEAD + "{% for _ in range(99999) %}***{% endfor %}", {}, "limit of 200,000"),
    (HEAD + "a\n\n" + "> " * 21 + "b", {}, "line 6: .*limit of 20 lists or quotations"),
    (HEAD + "{{ figure('outline') }}\n" * 51, {}, "line 54: .*limit of 50 charts"),
    (HEAD, {f"2-s{number}.md": HEAD for number in range(500)}, "limit of 500 slides"),
]


@pytest.mark.parametrize(("slide", "files", "message"), REFUSED, ids=[case[2] for case in REFUSED])
def test_what_cannot_be_shown_is_refused(load, slide, files, message):
    with pytest.raises(TiletalkError, match=message):
        load(slide, files)


def test_no_file_from_outside_the_folder_is_read(load, tmp_path):
    talk, secret = tmp_path / "talk", tmp_path / "secret.vl.json"
    talk.mkdir()
    secret.write_text("[1]")
    (talk / "linked.png").symlink_to(secret)
    (talk / "up").symlink_to(tmp_path)
    for slide, files in [
        (HEAD + "![](linked.png)", {}),
        (HEAD + f"![](up/{secret.name})", {}),
        (HEAD + f"![](%2E%2E/{secret.name})", {}),
        (HEAD + f"{{{{ chart('../{secret.name}') }}}}", {}),
        *((CHART, spec(url=url)) for url in (f"../{secret.name}", str(secret), "linked.png")),
    ]:
        with pytest.raises(TiletalkError, match="outside the folder"):
            load(slide, files, talk)
    (talk / "2-b.md").symlink_to(secret)
    with pytest.raises(TiletalkError, match=r"2-b\.md leads outside the folder"):
        load(HEAD, folder=talk)


def test_links_within_the_folder_are_followed(load, tmp_path):
    (tmp_path / "talk").mkdir()
    (tmp_path / "link").symlink_to("talk")
    (tmp_path / "talk" / "b.svg").symlink_to("a.svg")
    show = load(HEAD + "![](b.svg)", {"a.svg": "<svg/>"}, tmp_path / "link")
    assert show.media == {"b.svg": b"<svg/>"}
