"""Positions from seeded self-play, among which the show looks for its examples."""

from functools import partial
from itertools import islice

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.dice import Dice
from tiletalk.engine.rules import Position, rules_for
from tiletalk.engine.strategy.candidates import Candidate, best_move
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.leaves_file import GAME
from tiletalk.engine.strategy.playout import Playout

_TURNS = 10


def sample_turns(
    lexicon: Lexicon, leaves: Leaves, seed: str, count: int
) -> list[tuple[Position, Candidate]]:
    """Return the early turns of so many games by equity, where a play joined tiles on the board."""
    rules, by_equity = rules_for(GAME, lexicon), partial(best_move, leaves=leaves)
    games = (Playout.deal(rules, Dice(seed, number)) for number in range(count))
    return [
        (position, move)
        for game in games
        for position, move in islice(game.turns([by_equity] * 2), _TURNS)
        if move.play and not position.board.is_empty
    ]
