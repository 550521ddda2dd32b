"""A marker stands in every private place of a talk, and no file of its site may hold one."""

import gzip
import json
import lzma
import re

import pytest

from support.command import tiletalk
from support.sites import BASE_URL, read_folder

SCORES = {
    "data": {"url": "members.csv"},
    "transform": [{"filter": "datum.team != 'guests'"}],
    "mark": "bar",
    "encoding": {"x": {"field": "team"}, "y": {"field": "score", "aggregate": "mean"}},
}
TALK = {
    "tiletalk.toml": f'# SECRET-setting\nwords = "words.csv"\nbase_url = "{BASE_URL}"',
    "words.csv": "SECRET-title of the list\n\nword,submitted by\ncat,SECRET-column\n"
    "dog,SECRET-column\nhorse,SECRET-column\nSECRET-entry@example.org,x\n",
    "10-hello.md": """# Hello
Shown.[^1] [A draft](drafts/old.md) and [the plans](TODO.md). <!-- SECRET-comment -->
{# SECRET-jinja #}

<div class="notes">

SECRET-div[^2]

</div>

<aside class="notes">SECRET-aside</aside>

::: notes
SECRET-pandoc
:::

{{ figure("finder") }}

## Notes

SECRET-note: [the budget](budget.txt)[^3]

[^1]: Public.
[^2]: SECRET-footnote
[^3]: SECRET-footnote
""",
    "20-scores.md": '# Scores\n{{ chart("scores.vl.json") }}\n\n{{ chart("ages.py") }}',
    "30-dropped.md": "---\ntitle: SECRET-dropped\nwhen: 1 > 2\n---\nSECRET-dropped",
    "scores.vl.json": json.dumps(SCORES),
    "ages.py": """import altair as alt, pandas as pd  # SECRET-code
def chart(lexicon):
    return alt.Chart(pd.read_csv("members.csv")).mark_tick().encode(x="score")
""",
    "members.csv": "team,score,address,name\nreds,3,SECRET-address,SECRET-name\n"
    "blues,5,SECRET-address,SECRET-name\nguests,4,SECRET-row,SECRET-row\n",
    "TODO.md": "# SECRET-unnumbered",
    "README.md": "SECRET-readme",
    "drafts/old.md": "SECRET-draft",
    "budget.txt": "SECRET-budget",
    "unused.txt": "SECRET-unused",
}
NOTES = {"div", "aside", "pandoc", "note", "footnote"}


def unpacked(content):
    """A file's bytes, with those of any gzip or xz stream in it."""
    if content.startswith(b"\x1f\x8b"):
        return gzip.decompress(content)
    streams = re.finditer(re.escape(b"\xfd7zXZ\0"), content)
    return content + b"".join(
        lzma.LZMADecompressor().decompress(content[stream.start() :]) for stream in streams
    )


@pytest.fixture
def build(tmp_path):
    for name, text in TALK.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    def with_flags(*flags):
        result = tiletalk("build", *flags, cwd=tmp_path)
        assert result.returncode == 0, result.stderr
        files = read_folder(tmp_path / "dist")
        markers = {
            name: {*re.findall(r"secret-([a-z]+)", unpacked(content).decode("latin-1").lower())}
            for name, content in files.items()
        }
        return files, {name: found for name, found in markers.items() if found}, result.stderr

    return with_flags


def test_by_default_nothing_private_is_published_and_notes_only_when_asked_for(build):
    files, markers, said = build()
    assert markers == {}
    assert b"Public." in files["index.html"]
    assert b"guests" not in files["charts/scores.csv"] + files["embed/scores/index.html"]
    assert b"--notes" in files["speaker/index.html"]
    assert b"handout/" in files["sitemap.xml"]
    assert "SECRET-entry" in said
    assert "speaker's notes are left out" in said

    files, markers, said = build("--notes")
    pages = {"handout/index.html": NOTES, "speaker/index.html": NOTES}
    assert markers == pages | {"media/budget.txt": {"budget"}}
    assert all(b'content="noindex"' in files[page] for page in pages)
    assert not re.search(b"handout|speaker", files["sitemap.xml"])
    assert "publishes the speaker's notes" in said
