"""A build shares its work among cores, and nothing but its time shows that."""

from support.lexicons import lexicon_of
from tiletalk.site.build import build_site

COUNTED = """import altair as alt

def chart(lexicon):
    with open("runs.txt", "a") as runs:
        runs.write("run\\n")
    return alt.Chart(alt.Data(values=[{"n": len(lexicon)}])).mark_bar().encode(x="n:Q")
"""


def test_any_number_of_cores_gives_the_same_bytes_and_runs_python_once(tmp_path, monkeypatch):
    slides = ["trie", "patterns", "structures", "sparseness", "own.md"]
    (tmp_path / "tiletalk.toml").write_text(f"slides = {slides}")
    (tmp_path / "own.md").write_text('# Own\n{{ chart("count." ~ "py") }}')
    (tmp_path / "count.py").write_text(COUNTED)
    sites = []
    for cores in (1, 2):
        monkeypatch.setenv("TILETALK_CACHE", str(tmp_path / f"_cache{cores}"))
        lexicon = lexicon_of("call calls calling ball balls fall falling sing")
        sites.append(build_site(lexicon, tmp_path, cores=cores).files)
    assert sites[0] == sites[1]
    assert (tmp_path / "runs.txt").read_text() == "run\n" * 2
