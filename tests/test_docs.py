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
