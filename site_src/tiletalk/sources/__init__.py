"""`--words` in, a lexicon out: the built-in lists, and the cache."""

from tiletalk.sources.source import Source, load_lexicon, load_word_list
