"""A chart in Python: what it may use, when it runs again, and how its errors read."""

import re
import sys
from functools import partial
from pathlib import Path

import pytest

from support.lexicons import lexicon_of
from tiletalk import TiletalkError, resources
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.talk.charts import load_own_chart

HEAD = "import altair as alt\n\n\ndef chart(lexicon):\n"
BARS = "    return alt.Chart(alt.Data(values={})).mark_bar().encode(x='a:N')\n"


@pytest.fixture
def run(draw):
    return partial(draw, name="mine.py")


def test_the_starters_chart_counts_the_word_list(run):
    source = (resources.STARTER / "vowels.py").read_text("utf-8")
    chart = run(source, lexicon=lexicon_of("cat dog horse nth"))
    assert [tuple(row.values()) for row in chart.table.rows] == [(0, 1), (1, 2), (2, 1)]
    assert (chart.id, chart.table.title) == ("mine", "How many vowels does a word have?")
    assert chart.credit[0].startswith("Words: ")


def test_the_manuals_comparison_credits_both_lists(run):
    manual = (Path(__file__).parents[2] / "docs" / "charts.md").read_text("utf-8")
    code = re.findall(r"```python\n(.*?)```", manual, re.S)[0]
    chart = run(code, {"mots.txt": "été\nsœur"}, lexicon=lexicon_of("cat rat"))
    shares = {
        (row["list"], row["letters"]): row["share"] for row in chart.table.rows if row["share"]
    }
    assert shares == {("Ours", 3): 1, ("French", 3): 0.5, ("French", 5): 0.5}
    assert chart.credit[0] == "Words: Word list and mots.txt."


def test_a_data_frame_may_be_long_and_hold_dates(run):
    chart = run(
        HEAD + "    import pandas as pd\n"
        "    frame = pd.DataFrame({'on': pd.date_range('2026-04-03', periods=5001)})\n"
        "    return alt.Chart(frame).mark_bar().encode(x='year(on):T', y='count()')\n"
    )
    assert (len(chart.table.rows), chart.table.rows[0]["on"][:10]) == (5001, "2026-04-03")


def test_it_runs_at_every_build(run, folder, pets, monkeypatch):
    source = HEAD + "    import os\n    from helper import first\n"
    source += BARS.format("[{'a': first + open('rest.txt').read() + os.environ['TODAY']}]")
    monkeypatch.setenv("TODAY", "1")
    assert (
        run(source, {"helper.py": "first = 'ot'", "rest.txt": "ter"}).table.rows[0]["a"] == "otter1"
    )
    monkeypatch.setenv("TODAY", "2")
    (folder.path / "helper.py").write_text("first = 'pot'")
    assert load_own_chart(folder, "mine.py", pets, HouseStyle()).table.rows == [{"a": "potter2"}]
    assert {"helper.py", "rest.txt"} <= {path.name for path in folder.files_read}
    assert "helper" not in sys.modules
    assert not (folder.path / "__pycache__").exists()


def test_an_error_shows_the_authors_frames_alone(run, folder):
    helper = "import statistics\n\ndef middle(numbers):\n    return statistics.mean(numbers)\n"
    with pytest.raises(TiletalkError) as refusal:
        run(HEAD + "    import helper\n    helper.middle([])\n", {"helper.py": helper})
    assert str(refusal.value).replace(f"{folder.path}/", "").splitlines() == [
        "helper.py, line 4: StatisticsError: mean requires at least one data point",
        "  mine.py, line 6: helper.middle([])",
        "  helper.py, line 4: return statistics.mean(numbers)",
    ]


MISTAKES = [
    (HEAD + "    return (", "mine.py, line 5: SyntaxError: '\\(' was never closed"),
    (HEAD + "    lexicon.find('hand', '1')", "mine.py, line 5: “1” is not a tile"),
    (HEAD + "    raise SystemExit(3)", "mine.py, line 5: SystemExit: 3"),
    (HEAD + "    return []", "mine.py: .*must return an Altair chart"),
    ("def chart(): pass", "takes 0 positional arguments"),
    ("", "it needs `def chart"),
    (HEAD + BARS.format("[{'b': 1}]"), "mine.py, at encoding.x.field: .* They have: b."),
    (HEAD + BARS.format("[{'a': 1}]").replace(":N", ""), "mine.py: .*a encoding field .* type"),
    (
        HEAD + "    import pandas as pd\n"
        "    return alt.Chart(pd.DataFrame({'a': range(300_001)})).mark_bar()",
        "mine.py is past the limit of 300,000 rows",
    ),
    (
        HEAD + "    import pandas as pd\n"
        "    return alt.Chart(pd.DataFrame({'a': [1]})).mark_bar().encode(x='b')",
        'mine.py: .*the field "b"; verify that the field name is not misspelled',
    ),
    ("#" * 5_000_001, "mine.py is past the limit of 5,000,000 bytes"),
]


@pytest.mark.parametrize(("source", "message"), MISTAKES, ids=[case[1] for case in MISTAKES])
def test_a_mistake_is_told_in_the_authors_terms(run, source, message):
    with pytest.raises(TiletalkError, match=message):
        run(source)
