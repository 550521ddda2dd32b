"""The examples in the docs do what they say."""

import doctest
import re
from pathlib import Path

from support.word_lists import read

DOCS = Path(__file__).parent.parent / "docs"


def test_the_api_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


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
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
