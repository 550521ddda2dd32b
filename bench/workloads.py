"""The engine's own work. The same code is timed in the browser."""

import random
import time
from collections import Counter
from functools import partial
from typing import Any

from bench.dawg_moves import dawg_of, list_dawg_plays
from bench.timing import interleave, percentile_95, report, report_pair, spread, timed
from tiletalk.engine.lexicon import Lexicon, Query
from tiletalk.engine.movegen import list_plays
from tiletalk.engine.rules import Position, all_games, parse_position
from tiletalk.engine.tiles import BLANK, Word
from tiletalk.figures.play import requests

Positions = list[dict[str, Any]]


def racks(lexicon: Lexicon, blanks: int, count: int, size: int = 7) -> list[Word]:
    """Draw seeded racks from the bag, with so many blanks."""
    bag = [tile for tile, copies in enumerate(lexicon.tile_set.counts) for _ in range(copies)]
    chance = random.Random(blanks)
    return [bytes(chance.sample(bag, size - blanks) + [BLANK] * blanks) for _ in range(count)]


class Scan:
    """A sensible search of the plain list: by length, then by letter mask, then by counts."""

    def __init__(self, words: list[Word]) -> None:
        self._by_length: dict[int, list[tuple[int, Word]]] = {}
        for word in words:
            self._by_length.setdefault(len(word), []).append((self._mask(word), word))

    def hand(self, rack: Word) -> list[Word]:
        """Return the words that a rack spells, in alphabet order."""
        return self._search(rack, 0, 0)

    def through(self, rack: Word, board: Word) -> list[Word]:
        """Return those that it spells through one tile, which a word's mask must have."""
        return self._search(rack + board, self._mask(board), 2)

    def _search(self, rack: Word, needed: int, shortest: int) -> list[Word]:
        blanks, held, absent = (
            rack.count(BLANK),
            Counter(rack),
            ~self._mask(rack.replace(bytes([BLANK]), b"")),
        )
        found = []
        for length in range(shortest, len(rack) + 1):
            words = self._by_length.get(length, [])
            if not blanks:
                near = [
                    word for mask, word in words if not mask & absent and (mask & needed) == needed
                ]
            elif needed:
                near = [
                    word
                    for mask, word in words
                    if mask & needed and (mask & absent).bit_count() <= blanks
                ]
            else:
                near = [word for mask, word in words if (mask & absent).bit_count() <= blanks]
            for word in near:
                short = 0
                for tile in set(word):
                    if (extra := word.count(tile) - held.get(tile, 0)) > 0:
                        short += extra
                if short <= blanks:
                    found.append(word)
        return sorted(found)

    @staticmethod
    def _mask(tiles: Word) -> int:
        return sum(1 << tile for tile in set(tiles))


def hands(lexicon: Lexicon) -> None:
    """Hand queries, against a scan that is first shown to give the same words."""
    scan = Scan(lexicon.words)

    def walk(rack: Word) -> list[Word]:
        return Query("hand", rack).run(lexicon.gaddag).words

    for blanks in range(3):
        cases = racks(lexicon, blanks, 31)
        if any(walk(rack) != scan.hand(rack) for rack in cases):
            raise RuntimeError("The scan and the walk disagree.")
        times = interleave(cases, walk, scan.hand, repeat=3)
        report_pair(f"Hand with {blanks} blanks, against a scan", *times, as_speedup=True)


def through(lexicon: Lexicon) -> None:
    """A rack through one tile on the board, which is drawn from the bag too."""
    scan = Scan(lexicon.words)

    def walk(case: tuple[Word, Word]) -> list[Word]:
        return Query("hand", *case).run(lexicon.gaddag).words

    def by_scan(case: tuple[Word, Word]) -> list[Word]:
        return scan.through(*case)

    for blanks in range(3):
        cases = [(tiles[1:], tiles[:1]) for tiles in racks(lexicon, blanks, 31, size=8)]
        if any(walk(case) != by_scan(case) for case in cases):
            raise RuntimeError("The scan and the walk disagree.")
        times = interleave(cases, walk, by_scan, repeat=3)
        report_pair(f"Through a tile, {blanks} blanks, against a scan", *times, as_speedup=True)


def study_list(lexicon: Lexicon) -> None:
    """The engine's share of a long list's first screen: the search, the order and the hooks."""
    query = Query.parse(lexicon.alphabet, "pattern", "*", length="7", sort="probability")
    searches = [timed(partial(lexicon.search, query)) for _ in range(7)]
    report("All 7-letter words by probability", spread(searches))
    screen = lexicon.search(query).words[:200]
    hooks = [timed(lambda: [*map(lexicon.gaddag.hooks, screen)]) for _ in range(7)]
    report(f"The hooks of {len(screen)} words", spread(hooks))


def plays(lexicon: Lexicon, positions: Positions) -> None:
    """All the plays of each position, the best ten, and a DAWG's way to list them."""
    cases, dawg = [parse_position(lexicon, fields) for fields in positions], dawg_of(lexicon)

    def listed(case: Position, top: int | None = None) -> object:
        return list_plays(case.rules, case.board, case.rack, top)

    def by_dawg(case: Position) -> object:
        return list_dawg_plays(dawg, case.rules, case.board, case.rack)

    rivals = (listed, partial(listed, top=10), by_dawg)
    cases[0].rules.vocabulary.build_index()
    every, best, forwards = interleave(cases * 3, *rivals)
    report("All plays of a position", spread(every), percentile_95(every))
    report_pair("The best ten, against all", best, every, as_speedup=True)
    report_pair("All plays, against a DAWG generator", every, forwards, as_speedup=True)


def clabbers(lexicon: Lexicon, positions: Positions) -> None:
    """The best ten jumbled plays. The first search also builds its index."""
    for blanks in (1, 2):
        seconds = []
        for fields in positions[3::12]:
            rack = fields["rack"].replace("?", "E")[: 7 - blanks] + "?" * blanks
            case = parse_position(lexicon, fields | {"game": "clabbers", "rack": rack})
            seconds.append(timed(partial(list_plays, case.rules, case.board, case.rack, 10)))
        report(
            f"CLABBERS, best ten, {blanks} blanks", spread(seconds), f"worst {max(seconds):.2f} s"
        )


def opponent(lexicon: Lexicon) -> None:
    """The computer plays itself, through the requests that the game table makes."""
    for game in all_games():
        seconds = []
        for seed in range(6 if game.name == "scrabble" else 1):
            view = requests.start(lexicon, {"game": game.name, "seed": str(seed)})
            requests.prepare(lexicon, view["saved"])
            while not view["result"]:
                start = time.perf_counter()
                view = requests.computer_move(lexicon, view["saved"])
                seconds.append(time.perf_counter() - start)
        report(f"The computer's move in {game.name}", spread(seconds), percentile_95(seconds))
