"""A pattern as the rows of its two charts."""

from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.chance import Chance
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.tiles import ONE, Alphabet
from tiletalk.figures.patterns.numbers import Pattern

ODDS_COLUMNS = (
    Column("question", "Chance of"),
    Column("chance", "Chance", ".1%"),
    Column("hits", "Words", ","),
    Column("out_of", "Out of", ","),
)
AFFIX_COLUMNS = (Column("affix", "Affix"), Column("kind", "Kind"), Column("words", "Words", ","))
say = Sentences("figures/patterns")


def odds_plot(alphabet: Alphabet, pattern: Pattern) -> Plot:
    """Ask how likely the whole sequence is, and then each of its letters."""
    name = in_capitals(alphabet, pattern.tiles)
    letters = [in_capitals(alphabet, ONE[tile]) for tile in pattern.tiles]
    among = say.among(letters, pattern.sequence)
    rows = [_row(say.in_a_row(name, letters), pattern.sequence, say.verdict(name), among=among)]
    for letter, chance in zip(dict.fromkeys(letters), pattern.letters.values(), strict=True):
        others = list(letters)
        others.remove(letter)
        question, label = say.given_the_others(letter, others), say.ring(letter, others, chance)
        rows.append(_row(question, chance, label, tile=letter))
    summary = say.odds_summary(name, letters, pattern.sequence)
    return Plot("pattern-odds", DataTable(say.odds_title(name), summary, ODDS_COLUMNS, rows))


def _row(question: str, chance: Chance, label: str, **more: str) -> Row:
    fields = {"question": question, "chance": chance.share, "shown": say.chance(chance)}
    return fields | chance._asdict() | {"label": label, **more}


def affix_plot(alphabet: Alphabet, pattern: Pattern) -> Plot:
    """Give each companion a row."""
    name, rows = in_capitals(alphabet, pattern.tiles), [c._asdict() for c in pattern.companions]
    summary = say.affix_summary(name, pattern)
    return Plot("pattern-affixes", DataTable(say.affix_title(name), summary, AFFIX_COLUMNS, rows))
