"""`--words` in, a lexicon out: the built-in lists, and a cache of snapshots keyed by content."""

from tiletalk.sources.cache import cache_folder
from tiletalk.sources.source import Source, load_lexicon, load_word_list

__all__ = ["Source", "cache_folder", "load_lexicon", "load_word_list"]
