"""Snapshots as versions 2 and 3 wrote them. They are never regenerated: each must go on opening."""

from pathlib import Path

import pytest

from tiletalk import load_lexicon


@pytest.mark.parametrize("version", ["2", "3"])
def test_it_opens_whole_and_still_folds_accents(version):
    lexicon = load_lexicon(Path(__file__).parent / version / "french.gaddag")
    assert lexicon.find("pattern", "*") == ["ete", "foret", "soeur"]
    assert lexicon.find("check", "Sœur") == ["soeur"]
    assert sorted(lexicon.meanings.values()) == ["forest", "sister", "summer"]
