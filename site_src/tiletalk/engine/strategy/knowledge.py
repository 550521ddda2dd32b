"""The part of the word list that a weaker opponent knows."""

import zlib
from functools import lru_cache

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.rules import Board, Play, Rules, letters_of
from tiletalk.engine.tiles import Word


@lru_cache(maxsize=4)
def known_words(lexicon: Lexicon, percentage: int, seed: str) -> frozenset[Word]:
    """Return a share of the words, short ones first. The seed chooses among those of one length."""
    words = sorted(lexicon.words, key=len)
    count = -(-len(words) * percentage // 100)
    longest, salt = len(words[count - 1]), seed.encode()
    shorter = [word for word in words if len(word) < longest]
    borderline = [word for word in words if len(word) == longest]
    # A CRC is linear, so it is multiplied to keep like words from being known or unknown together.
    borderline.sort(key=lambda word: zlib.crc32(salt + word) * 0x9E3779B1 & 0xFFFFFFFF)
    return frozenset(shorter + borderline[: count - len(shorter)])


def knows(words: frozenset[Word], rules: Rules, board: Board, play: Play) -> bool:
    """Whether every word that a play makes is among `words`."""

    def is_known(tiles: Word) -> bool:
        return not words.isdisjoint(rules.words_behind(letters_of(tiles)))

    if not is_known(play.word):
        return False
    after = board.place(play.tiles)
    made = {run for square, _ in play.tiles for run in after.words_through(square)}
    return all(is_known(after.read(run)) for run in made)
