"""The steps that the story's rack takes, in the small tree and in that of the whole list."""

from dataclasses import dataclass

from tiletalk.drawing.graph.words import parse_words, tree_words
from tiletalk.engine.lexicon import Event, Lexicon, build_dawg
from tiletalk.engine.lexicon.rivals import dawg_of
from tiletalk.engine.story import story
from tiletalk.engine.tiles import ONE
from tiletalk.figures.trie.walk import count_orders, walk


@dataclass(frozen=True)
class Walks:
    """Words and racks are spelled as a reader would type them."""

    words: list[str]
    rack: str
    orders: int
    """The steps that it takes to try every order of the rack."""
    steps: int
    missed: list[str]
    """Those of `words` that the rack cannot spell."""
    fork: str
    """The beginning, past the start if possible, at which the walk has the most choice."""
    wrong: str
    """A tile that is left there and has no arc, if there is one."""
    ruled_out: int
    """The orders that begin with the fork and that tile."""
    whole_steps: int
    whole_found: int


def facts(lexicon: Lexicon) -> Walks:
    """Walk both trees. The whole list's DAWG takes just the steps that its trie would."""
    alphabet, told = lexicon.alphabet, lexicon.derived(story)
    words = parse_words(alphabet, lexicon.derived(tree_words))
    rack = (alphabet.parse(told.rack) if told else b"") or lexicon.words[0][:1]
    trie, dawg = build_dawg(words, len(alphabet), merge=False), lexicon.derived(dawg_of)
    reached = {step.path: step.left for step in walk(trie, trie.root, rack)}
    forks = [path for path, left in reached.items() if path and left] or [b""]
    fork = max(forks, key=lambda at: (sum(path[:-1] == at for path in reached), len(at)))
    strings = {fork + ONE[tile] for tile in reached[fork]} - {*reached} - lexicon.hidden
    wrong = max(strings, default=b"")[-1:]
    whole = [step.event for step in walk(dawg, dawg.root, rack)]
    return Walks(
        words=[*map(alphabet.spell, words)],
        rack=alphabet.spell(rack),
        orders=count_orders(rack),
        steps=len(reached) - 1,
        missed=[alphabet.spell(word) for word in words if word not in reached],
        fork=alphabet.spell(fork),
        wrong=alphabet.spell(wrong),
        ruled_out=1 + count_orders(reached[fork].replace(wrong, b"", 1)),
        whole_steps=len(whole) - 1,
        whole_found=whole.count(Event.FOUND),
    )
