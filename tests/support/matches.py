"""Games for tests: dealt by a seed, or set up with the tiles that a test needs."""

from dataclasses import replace
from pathlib import Path

from support.games import placements, position_after
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.setup import Computer, Player, Setup
from tiletalk.engine.match.turns import Place
from tiletalk.engine.strategy.opponent import choose_move

COMPUTERS = (Computer(), Computer())
RELEASED = Path(__file__).parents[1] / "released"
WORD_LIST = RELEASED / "1" / "games" / "words.txt"


def arranged(lexicon, *racks, game="scrabble", board=(), bag=None, computer=None, **rules):
    """A game with these racks and these plays on the board. Ann is to move."""
    players = (Player("Ann", computer), *map(Player, ("Bob", "Cy", "Di")))[: max(len(racks), 2)]
    match = Match.deal(lexicon, Setup(game, "1", players, **rules))
    parse, dealt = match.rules.notation.parse_rack, match.dealt
    state = replace(
        dealt,
        board=position_after(lexicon, game, *board).board,
        racks=(*map(parse, racks), *dealt.racks[len(racks) :]),
        bag=dealt.bag if bag is None else parse(bag),
    )
    return replace(match, dealt=state)


def play(match, text, **options):
    """The game after a play written as `8H CA.S`."""
    return match.after(Place(tuple(placements(match.rules, text)), **options))


def laid(word):
    """A word across from the centre of a Scrabble board, as the page sends it."""
    return [{"square": 112 + at, "face": face, "blank": False} for at, face in enumerate(word)]


def self_play(lexicon, game, seed, computers=COMPUTERS, turns=1000, **rules):
    """A game between computers, to its end or for so many turns. They are given time enough."""
    players = tuple(Player(f"C{seat}", computer) for seat, computer in enumerate(computers))
    match = Match.deal(lexicon, Setup(game, str(seed), players, **rules))
    while not match.is_over and len(match.turns) < turns:
        match = match.after(choose_move(match, seconds=600))
    return match
