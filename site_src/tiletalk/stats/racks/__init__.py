"""What the real bag can spell, and how often an opening rack is a word of all its tiles."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from math import comb

from tiletalk.lexicon import Lexicon
from tiletalk.phrases import counted, in_capitals
from tiletalk.stats.chance import Chance
from tiletalk.stats.examples import RACK_SIZE
from tiletalk.stats.racks import draws
from tiletalk.stats.table import Column, Row, Table
from tiletalk.tiles import Alphabet, TileSet, Word

ODDS_COLUMNS = (
    Column("rack", "Rack"),
    Column("chance", "Chance of a word", ".2%"),
    Column("hits", "Draws that spell one", ","),
    Column("out_of", "Out of", ","),
)
WORD_COLUMNS = (
    Column("words", "Words"),
    Column("odds", "Odds"),
    Column("draws", "Draws that spell them", ","),
)
STEM_COLUMNS = (
    Column("stem", "Stem"),
    Column("chance", "Chance of a word", ".1%"),
    Column("letters", "Completed by"),
    Column("words", "Words", ","),
)

_ROWS_SHOWN = 10
_UNSPELLABLE_SHOWN = 4

_Anagrams = dict[Word, list[Word]]
"""The words that each rack spells."""


@dataclass(frozen=True)
class Racks:
    """The odds of the bag. A draw is seven tiles from a full one."""

    strings: dict[int, int]
    """For each length up to the longest word's, the strings that the bag can spell."""
    unspellable_count: int
    """How many words it cannot spell."""
    unspellable: list[str]
    """The shortest few of those, in capitals."""
    opening: Chance
    """Draws that spell a seven-letter word, out of all draws."""
    by_blanks: dict[int, Chance]
    """The same, among the draws with each possible number of blanks."""
    odds: Table
    words: Table
    stems: Table


def racks(lexicon: Lexicon) -> Racks | None:
    """Work out the odds, unless no draw at all spells a seven-letter word."""
    bag = lexicon.tile_set
    anagrams: _Anagrams = defaultdict(list)
    for word in lexicon.words:
        if len(word) == RACK_SIZE:
            anagrams[bytes(sorted(word))].append(word)
    hits, by_rack = draws.spelling_draws(bag, anagrams, RACK_SIZE)
    opening = Chance(sum(hits), comb(bag.size, RACK_SIZE))
    if not opening.hits:
        return None
    by_blanks = {
        blanks: Chance(count, out_of)
        for blanks, count in enumerate(hits)
        if (out_of := draws.draws_with(bag, RACK_SIZE, blanks))
    }
    unspellable = sorted(draws.unspellable_words(bag, lexicon.words), key=len)
    return Racks(
        strings=dict(enumerate(draws.spellable_strings(bag, max(map(len, lexicon.words))))),
        unspellable_count=len(unspellable),
        unspellable=_name_words(bag.alphabet, unspellable)[:_UNSPELLABLE_SHOWN],
        opening=opening,
        by_blanks=by_blanks,
        odds=_odds_table(opening, by_blanks),
        words=_word_table(bag, anagrams, +by_rack, opening.out_of),
        stems=_stem_table(bag, anagrams),
    )


def _odds_table(opening: Chance, by_blanks: dict[int, Chance]) -> Table:
    def row(rack: str, chance: Chance, note: str) -> Row:
        shown = f"{chance.share:.2%}"
        if chance.hits and shown == "0.00%":
            shown = _one_in(chance)
        fields = {"rack": rack, "chance": chance.share, "shown": shown, "note": note}
        return fields | chance._asdict()

    rows = [row("Any rack", opening, counted(opening.out_of, "possible draw"))]
    for blanks, chance in by_blanks.items():
        share = Chance(chance.out_of, opening.out_of)
        often = f"{share.share:.1%} of" if share.share >= 0.001 else _one_in(share)
        rack = f"With {counted(blanks, 'blank') if blanks else 'no blank'}"
        rows.append(row(rack, chance, f"{often} racks"))
    summary = f"The chance that seven tiles from a full bag spell a word is {rows[0]['shown']}."
    if len(by_blanks) > 1:
        summary += f" {rows[-1]['rack']} it is {rows[-1]['shown']}."
    return Table("The chance of a seven-letter word", summary, ODDS_COLUMNS, rows)


def _word_table(bag: TileSet, anagrams: _Anagrams, by_rack: Counter[Word], out_of: int) -> Table:
    rows: list[Row] = [
        {
            "words": ", ".join(_name_words(bag.alphabet, anagrams[rack])),
            "first": in_capitals(bag.alphabet, anagrams[rack][0]),
            "odds": _one_in(Chance(count, out_of)),
            "draws": count,
        }
        for rack, count in by_rack.most_common(_ROWS_SHOWN)
    ]
    summary = (
        f"No word is likelier than {rows[0]['first']}: {rows[0]['odds']} opening racks can spell "
        "it. Anagrams share a bar."
    )
    return Table("The likeliest seven-letter words", summary, WORD_COLUMNS, rows)


def _stem_table(bag: TileSet, anagrams: _Anagrams) -> Table:
    """Rank the stems that real tiles can make by the chance that one more tile gives a word."""
    letters = draws.completions(anagrams)
    tiles = {stem: draws.completing_tiles(bag, stem, letters[stem]) for stem in letters}
    ranked = sorted(sorted(tiles), key=tiles.__getitem__, reverse=True)
    possible = (stem for stem in ranked if tiles[stem] > 0 and draws.ways_to_draw(bag, stem))
    rows: list[Row] = [
        {
            "stem": _name_stem(bag.alphabet, stem),
            "chance": tiles[stem] / (bag.size - len(stem)),
            "letters": _name_letters(bag, letters[stem]),
            "words": sum(len(anagrams[bytes(sorted([*stem, tile]))]) for tile in letters[stem]),
        }
        for stem in islice(possible, _ROWS_SHOWN)
    ]
    summary = "The bag has no six letters that one more tile makes into a word."
    if rows:
        summary = (
            f"Hold {rows[0]['stem']} and draw one tile: {rows[0]['chance']:.1%} of the time, you "
            "have a seven-letter word."
        )
    return Table("The best six-letter stems", summary, STEM_COLUMNS, rows)


def _name_words(alphabet: Alphabet, words: list[Word]) -> list[str]:
    """Write words in capitals. Those that differ only as TY does from T and Y come once."""
    return list(dict.fromkeys(in_capitals(alphabet, word) for word in words))


def _name_stem(alphabet: Alphabet, stem: Word) -> str:
    """Write a stem as one jumble, unless its tiles would then run together."""
    runs_together = alphabet.right_to_left or max(map(len, alphabet.faces)) > 1
    return _spaced(alphabet, stem) if runs_together else in_capitals(alphabet, stem)


def _name_letters(bag: TileSet, letters: Word) -> str:
    """Name some letters, or the bag's other letters if those are fewer."""
    others = [tile for tile, count in enumerate(bag.counts) if count and tile not in letters]
    if len(others) >= len(letters):
        return _spaced(bag.alphabet, letters)
    return f"all but {_spaced(bag.alphabet, others)}" if others else "any letter"


def _spaced(alphabet: Alphabet, tiles: Iterable[int]) -> str:
    return " ".join(in_capitals(alphabet, bytes([tile])) for tile in sorted(tiles))


def _one_in(chance: Chance) -> str:
    return f"1 in {chance.out_of / chance.hits:,.0f}"
