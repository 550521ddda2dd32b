"""The score, hooks and odds of the words that a query found, and how to sort by them."""

from collections.abc import Iterator, Mapping, Sequence
from operator import sub
from typing import NamedTuple

from tiletalk.engine.lexicon.gaddag import Gaddag
from tiletalk.engine.lexicon.query import Query
from tiletalk.engine.lexicon.ways import count_ways
from tiletalk.engine.tiles import ONE, Alphabet, TileSet, Word


class Details(NamedTuple):
    """One word, with its text in lower case. The fields are the columns of `find --csv`."""

    word: str
    length: int
    """In tiles."""
    score: int
    """The sum of the tiles' values. A blank is worth nothing."""
    blanks: str
    """The tiles that a rack's blanks stand for, with spaces between."""
    meaning: str
    alphagram: str
    """The word's tiles in alphabet order."""
    front_hooks: str
    """The tiles that make another word when put before it."""
    back_hooks: str
    ways: int
    """How many draws of `length` tiles from the full bag, blanks included, can spell it."""


def details_of(
    tile_set: TileSet, gaddag: Gaddag, meanings: Mapping[Word, str], query: Query, words: list[Word]
) -> Iterator[Details]:
    """Describe some words that a query found."""
    alphabet = tile_set.alphabet
    for word, ways in zip(words, count_ways(tile_set, words), strict=True):
        blanks = query.blanks_in(word)
        front, back = gaddag.hooks(word)
        yield Details(
            alphabet.spell(word),
            len(word),
            score_of(tile_set, word, blanks),
            " ".join([alphabet.spellings[word[at]] for at in blanks]),
            meanings.get(word, ""),
            _spell_apart(alphabet, bytes(sorted(word))),
            _spell_apart(alphabet, front),
            _spell_apart(alphabet, back),
            ways,
        )


def score_of(tile_set: TileSet, word: Word, blanks: Sequence[int]) -> int:
    """Add up the values of a word's tiles, leaving out the positions where `blanks` stand."""
    return tile_set.score(word) - sum([tile_set.values[word[at]] for at in blanks])


def in_order(tile_set: TileSet, query: Query, words: list[Word]) -> list[Word]:
    """Sort words that are in alphabet order as a query asks: the greatest first, ties unmoved."""
    match query.sort:
        case "length":
            return sorted(words, key=len, reverse=True)
        case "score":
            keys = _scores(tile_set, query, words)
        case "probability":
            keys = count_ways(tile_set, words)
        case _:
            return words
    return [words[at] for at in sorted(range(len(words)), key=keys.__getitem__, reverse=True)]


def _scores(tile_set: TileSet, query: Query, words: list[Word]) -> list[int]:
    """Score many words, which needs only what the blanks stand for, and not where."""
    scores = [*map(tile_set.score, words)]
    if not query.has_blanks:
        return scores
    for tile in query.tiles + query.through:
        words = [word.replace(ONE[tile], b"", 1) for word in words]
    return [*map(sub, scores, map(tile_set.score, words))]


def _spell_apart(alphabet: Alphabet, tiles: Word) -> str:
    """Spell tiles that are not a word, so that the last takes no final form, as a sigma would."""
    last = alphabet.spellings[tiles[-1]] if tiles else ""
    return alphabet.spell(tiles)[: -len(last)] + last
