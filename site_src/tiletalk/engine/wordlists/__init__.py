"""Bytes in, a `WordList` out. Start reading at `reader.py`."""

from tiletalk.engine.wordlists.files import load_lexicon, read_word_list, save_lexicon
from tiletalk.engine.wordlists.options import Options
from tiletalk.engine.wordlists.word_list import WordList, build_lexicon
