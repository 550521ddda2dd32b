"""Which embeds a build makes, those that slides bake, and those that a rebuild drops."""

import json

import pytest

from support.command import tiletalk
from support.sites import BASE_URL, broken_links, text_of
from support.talks import write_settings
from tiletalk import TiletalkError
from tiletalk.site.build import build_site
from tiletalk.sources import Source, load_lexicon
from tiletalk.talk.settings import Settings
from tiletalk.worker import figure_names

HEAD = "---\ntitle: Mine\n---\n"


@pytest.fixture
def build(tiny_list, tmp_path):
    def with_calls(*calls):
        (tmp_path / "1-a.md").write_text(HEAD + "\n\n".join(f"{{{{ {call} }}}}" for call in calls))
        return build_site(
            load_lexicon(Source(str(tiny_list))), tmp_path, Settings(base_url=BASE_URL)
        ).files

    return with_calls


def test_every_figure_and_chart_has_an_embed(site_files):
    index = {one["id"]: one["live"] for one in json.loads(site_files["embed/index.json"])}
    charts = {one["id"] for one in json.loads(site_files["charts/index.json"])}
    assert index.keys() == charts | {*figure_names()} - {"credits", "outline", "play"}
    assert (index["board"], index["racks"], index["word-lengths"]) == (True, False, False)
    for id_ in index:
        reply = json.loads(site_files[f"oembed/{id_}.json"])
        assert reply["html"].index("<blockquote") < reply["html"].index("<iframe")
        assert site_files[reply["thumbnail_url"].removeprefix(BASE_URL)].startswith(b"\x89PNG")


def test_a_slide_bakes_embeds_with_their_own_files(build):
    files = build(
        'figure("patterns", pattern="at", id="at")',
        'figure("finder", q="cat", id="trie")',
        'chart("word-lengths", share=true, id="shares")',
    )
    assert "The odds of AT" in text_of(files["embed/at/index.html"])
    assert b"The odds of AT" in files["charts/at.svg"]
    assert b"What goes with AT" in files["charts/at-2.svg"]
    assert json.loads(files["oembed/at.json"])["thumbnail_url"] == f"{BASE_URL}charts/at.png"
    assert json.loads(files["charts/shares.vl.json"])["params"][0]["value"] is True
    assert b'value="cat"' in files["embed/trie/index.html"]  # The author's id wins.
    assert files["embed/trie/preview.png"] != files["embed/finder/preview.png"]
    assert b"oembed/at.json" in files["index.html"]
    assert broken_links(files) == []


@pytest.mark.parametrize(
    ("calls", "message"),
    [
        (['figure("finder", id="../up")'], "“../up” cannot be an id"),
        (['figure("finder", id="index")'], "“index” cannot be an id"),
        (['figure("finder", id=7)'], "“7” cannot be an id"),
        (['figure("credits", id="thanks")'], "“credits” cannot be embedded"),
        (['chart("word-lengths")', 'figure("finder", id="word-lengths")'], "id “word-lengths”"),
        (['figure("finder", id="a")', 'figure("trie", id="a")'], "or figure has the id “a”"),
        (['figure("finder", id="a-2")', 'figure("patterns", id="a")'], "“a-2”, which one of"),
    ],
)
def test_a_bad_id_is_refused_at_its_line(build, calls, message):
    with pytest.raises(TiletalkError, match=f"1-a.md.*line .*{message}"):
        build(*calls)


def test_a_rebuild_names_the_embeds_that_it_drops(tiny_list, tmp_path):
    (tmp_path / "slides").mkdir()
    write_settings(tmp_path / "slides")
    for id_ in ("old", "new"):
        (tmp_path / "slides/1-a.md").write_text(f'{HEAD}{{{{ figure("finder", id="{id_}") }}}}')
        result = tiletalk("build", "--words", tiny_list, "--slides", "slides", cwd=tmp_path)
    [warning] = [line for line in result.stderr.splitlines() if "/embed/" in line]
    assert warning.startswith("Warning: /embed/old/ was in the last build")
