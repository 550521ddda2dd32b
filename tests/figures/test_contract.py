"""What holds for every figure: its inputs, its one drawing, and the worker's door."""

import json
import re

import pytest

from support.lexicons import lexicon_of
from support.requests import draw
from support.sites import text_of
from support.talks import build_slide
from tiletalk import TiletalkError, worker
from tiletalk.engine.lexicon import rivals

PETS = lexicon_of("at cat cart cast dog horse")
LIVE = [name for name in worker.figure_names() if worker.figure_named(name).needs]


def built(folder, body):
    return build_slide(folder, PETS, body)["index.html"].decode()


def test_a_slide_sets_the_inputs_of_figures_and_charts(tmp_path):
    page = built(
        tmp_path,
        '{{ figure("finder", mode="prefix", q="ca") }} {{ figure("finder", q="god") }}'
        '{{ figure("patterns", pattern="or") }} {{ chart("word-lengths", share=true) }}',
    )
    assert re.findall(r'class="word">(\w+)<', page) == ["cart", "cast", "cat", "dog"]
    assert "have OR in a row</text>" in page
    assert "Share of strings that are words</text>" in page
    ids = re.findall(r'\sid="([^"]+)"', page)
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('figure("finder", text="cat")', "no input “text” to set here. It has: mode, q, "),
        ('figure("finder", mode="all")', "“mode” must be one of hand, anagram"),
        ('figure("patterns", pattern="c4")', "“4” is not a tile"),
        ('figure("patterns", pattern="a" * 13)', "13 tiles, and the limit is 12"),
        ('figure("finder", q="a" * 3000)', "3,000 characters, and the limit is 2,000"),
        ('figure("outline", q=1)', "It has none"),
        ('chart("word-lengths", exponent=2)', "“exponent” must be a number from 0.1 to 1"),
        ('chart("word-lengths", share="maybe")', "“share” must be true or false"),
        ('figure("finder", "cat")', "by name"),
    ],
)
def test_a_bad_input_in_a_slide_is_named_with_its_line(tmp_path, call, message):
    with pytest.raises(TiletalkError, match=f"1-a.md.*6.*{re.escape(message)}"):
        built(tmp_path, f"{{{{ {call} }}}}")


@pytest.mark.parametrize("name", ["anagrams", "patterns"])
def test_the_worker_draws_what_the_build_drew(tmp_path, name):
    page = text_of(built(tmp_path, f'{{{{ figure("{name}") }}}}').encode())
    assert text_of(draw(PETS, name).encode()) in page


@pytest.mark.parametrize("name", LIVE)
def test_every_id_begins_with_the_figures_own(name):
    ids = re.findall(r'\sid="([^"]+)"', draw(PETS, name))
    assert ids
    assert [id_ for id_ in ids if not id_.startswith(f"{name}-1-")] == []


def test_long_work_comes_in_slices_and_stops_where_it_is_dropped(monkeypatch):
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    lexicon, built = lexicon_of("cat dog"), []
    monkeypatch.setattr(rivals, "dawg_within", lambda _: built.append("a graph"))
    arguments = {
        "figure": "structures",
        "inputs": {"through": "a", "rack": "false"},
        "element_id": "a",
    }
    replies = worker.handle(lexicon, "draw", json.dumps(arguments))
    assert [json.loads(next(replies)) for _ in range(3)] == [{"share": n / 5} for n in range(3)]
    replies.close()
    assert built == []
