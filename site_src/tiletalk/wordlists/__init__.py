"""Bytes in, a `WordList` out."""

from tiletalk.wordlists.reader import read_bytes
from tiletalk.wordlists.word_list import WordList, build_lexicon

__all__ = ["WordList", "build_lexicon", "read_bytes"]
