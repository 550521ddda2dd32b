"""The examples in the docs do what they say."""

import doctest
import re
import runpy
from pathlib import Path

from support.word_lists import read

DOCS = Path(__file__).parent.parent / "docs"


def test_the_api_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_notebook_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = runpy.run_path(str(DOCS / "notebook.py"))
    plurals = sum(f"{word}s" in names["words"] for word in names["likely"])
    assert names["hooks"].most_common(1) == [("s", plurals)]
    assert f"words: {plurals}; tile: S" in Path("hooks.svg").read_text("utf-8")
    assert "Words by length" in Path("word-lengths.svg").read_text("utf-8")


def test_the_finder_s_examples_have_their_counts(eowl):
    page = (DOCS / "finder.md").read_text("utf-8")
    examples = re.findall(r"\| `([a-z]+ [^`]*)` \| ([\d,]+) \|", page)
    assert len(examples) == 5
    for example, count in examples:
        mode, text, *flags = example.replace("'", "").replace("--with ", "--with_ ").split()
        conditions = {flag[2:]: value for flag, value in zip(flags[::2], flags[1::2], strict=True)}
        assert f"{len(eowl.find(mode, text, **conditions)):,}" == count


def test_the_example_figure_is_real_code():
    folder = DOCS.parent / "site_src" / "tiletalk" / "figures" / "patterns"
    page = (DOCS / "architecture.md").read_text("utf-8")
    for language, suffix in [("python", "py"), ("jinja", "html"), ("js", "js")]:
        [example] = re.findall(f"```{language}\n(.*?)```", page, re.S)
        source = (folder / f"figure.{suffix}").read_text("utf-8")
        assert [line for line in example.splitlines() if line.split("...")[0] not in source] == []


def test_the_sample_dictionary_reads():
    [sample] = re.findall(r"```ini\n(.*?)```", (DOCS / "word-lists.md").read_text("utf-8"), re.S)
    assert list(read(sample)) == ["carro", "coche", "echar"]


def test_links_lead_to_a_file_and_a_heading():
    links = [
        (page.parent / (path or page.name), anchor)
        for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]
        for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", prose_of(page))
    ]
    assert links
    for target, anchor in links:
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose_of(target).lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def prose_of(page):
    return re.sub(r"```.*?```|`[^`\n]*]\([^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
