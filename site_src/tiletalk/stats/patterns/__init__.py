"""How far the letters of a pattern predict each other, and what else its words hold."""

from collections import Counter
from dataclasses import dataclass

from tiletalk.lexicon import Lexicon
from tiletalk.phrases import counted, in_capitals, listing
from tiletalk.stats.chance import Chance
from tiletalk.stats.examples import is_english, sample, words_containing
from tiletalk.stats.patterns.affixes import FORMS, affixes_of
from tiletalk.stats.table import Column, Row, Table
from tiletalk.tiles import Alphabet, Word

ODDS_COLUMNS = (
    Column("question", "Chance of"),
    Column("chance", "Chance", ".1%"),
    Column("hits", "Words", ","),
    Column("out_of", "Out of", ","),
)
AFFIX_COLUMNS = (Column("affix", "Affix"), Column("kind", "Kind"), Column("words", "Words", ","))

_FAVOURITES = ("ing", "qu", "syr", "nym")
_SHOWN_OF_EACH_KIND = 5


@dataclass(frozen=True)
class Pattern:
    """What a list says about one pattern."""

    text: str
    slug: str
    """The pattern in a form fit for a chart's id."""
    sequence: Chance
    """Words with the tiles in a row, out of those that hold them at all."""
    letters: dict[str, Chance]
    """For each tile, words that hold it too, out of those that hold all the others."""
    top_suffix: Row | None
    odds: Table
    affixes: Table


def named_patterns(lexicon: Lexicon) -> dict[str, Pattern]:
    """Study the patterns that the slide names. The first is its default."""
    favourites = map(lexicon.alphabet.parse, _FAVOURITES if is_english(lexicon) else ())
    chosen = [tiles for tiles in favourites if words_containing(lexicon, tiles)]
    if not chosen:
        words = sample(lexicon)
        [(ending, _)] = Counter(word[-3:] for word in words).most_common(1)
        [(beginning, _)] = Counter(word[:2] for word in words).most_common(1)
        chosen = [ending, beginning]
    return {lexicon.alphabet.spell(tiles): study_pattern(lexicon, tiles) for tiles in chosen}


def study_pattern(lexicon: Lexicon, tiles: Word) -> Pattern:
    """Count what there is to know about a pattern."""
    alphabet = lexicon.alphabet
    matches = [word for word in lexicon.words if tiles in word]
    holders, lacking = _count_holders(lexicon.words, tiles)
    sequence = Chance(len(matches), holders)
    letters = {tile: Chance(holders, holders + count) for tile, count in lacking.items()}
    affix_table = _affix_table(lexicon, tiles, matches)
    text = alphabet.spell(tiles)
    return Pattern(
        text,
        slug=text if text.isascii() and text.isalnum() else f"u{text.encode().hex()}",
        sequence=sequence,
        letters={alphabet.faces[tile]: chance for tile, chance in letters.items()},
        top_suffix=next((row for row in affix_table.rows if row["kind"] == "suffix"), None),
        odds=_odds_table(alphabet, tiles, sequence, letters),
        affixes=affix_table,
    )


def _count_holders(words: list[Word], tiles: Word) -> tuple[int, dict[int, int]]:
    """Count the words that hold all the tiles, and for each tile those short of just that one.

    A tile that the pattern has twice must be there twice.
    """
    lacking: dict[int, list[Word]] = {}
    for tile, need in Counter(tiles).items():
        lacking = {t: [w for w in short if w.count(tile) >= need] for t, short in lacking.items()}
        lacking[tile] = [word for word in words if word.count(tile) == need - 1]
        words = [word for word in words if word.count(tile) >= need]
    return len(words), {tile: len(short) for tile, short in lacking.items()}


def _odds_table(
    alphabet: Alphabet, tiles: Word, sequence: Chance, letters: dict[int, Chance]
) -> Table:
    def named(some: Word) -> str:
        return listing(in_capitals(alphabet, bytes([tile])) for tile in some)

    name = in_capitals(alphabet, tiles)
    questions = [("sequence", f"{name} in a row, given {named(tiles)}", sequence)]
    for tile, chance in letters.items():
        others = tiles.replace(bytes([tile]), b"", 1)
        wanted = ("another " if tile in others else "") + named(bytes([tile]))
        given = f", given {named(others)}" if others else " in any word"
        questions.append(("letter", wanted + given, chance))
    rows = [
        {"question": question, "kind": kind, "chance": chance.share, **chance._asdict()}
        for kind, question, chance in questions
    ]
    summary = f"No word in this list holds {named(tiles)}."
    if sequence.out_of:
        summary = (
            f"Of {counted(sequence.out_of, 'word')} with {named(tiles)}, the sequence {name} is "
            f"in {sequence.hits:,}, or {sequence.share:.1%}."
        )
    return Table(f"The odds of {name}", summary, ODDS_COLUMNS, rows)


def _affix_table(lexicon: Lexicon, tiles: Word, matches: list[Word]) -> Table:
    alphabet = lexicon.alphabet
    counts = Counter(
        {affix: len(affix.accompanying(tiles, matches)) for affix in affixes_of(lexicon)}
    )
    ranked = (+counts).most_common()
    rows: list[Row] = [
        {
            "affix": in_capitals(alphabet, affix.tiles, form),
            "key": form.format(alphabet.spell(affix.tiles)),
            "kind": kind,
            "words": count,
        }
        for kind, form in FORMS.items()
        for affix, count in [pair for pair in ranked if pair[0].kind == kind][:_SHOWN_OF_EACH_KIND]
    ]
    name = in_capitals(alphabet, tiles)
    if not matches:
        summary = f"No word in this list holds the sequence {name}."
    elif not rows:
        summary = f"No common affix goes with {name}, which is in {counted(len(matches), 'word')}."
    else:
        top = max(rows, key=lambda row: row["words"])
        summary = (
            f"Of {counted(len(matches), 'word')} with {name}, the {top['kind']} {top['affix']} "
            f"is in the most: {top['words']:,}."
        )
    return Table(f"What goes with {name}", summary, AFFIX_COLUMNS, rows)
