"""Requests for a hint and for the review: by equity where a game has it, or else by score."""

from typing import NamedTuple, TypedDict

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match import Match
from tiletalk.engine.match.commentary import describe_play, describe_turn
from tiletalk.engine.match.turns import State
from tiletalk.engine.rules import Position, Rules
from tiletalk.engine.strategy import opponent
from tiletalk.engine.strategy.advice import Advice, value_turn
from tiletalk.engine.strategy.candidates import Candidate
from tiletalk.figures.play.view import Tile, macros, match_of, tiles_at

_TEMPLATE = "figures/play/panels/advice.html"


class Hint(TypedDict):
    """The tiles of the best play, which are none if there is no play."""

    tiles: list[Tile]
    why: str
    """As HTML. It is empty in a game that has only scores."""


class Summary(NamedTuple):
    """A move as a hint or the review shows it: its score, the tiles kept and their worth."""

    name: str
    score: int
    leave: str | None = None
    worth: float = 0

    def lead_over(self, other: "Summary") -> float:
        """How much better it is in score and leave together, to the tenth that is shown."""
        return round(self.score + self.worth - other.score - other.worth, 1)


def hint(lexicon: Lexicon, saved: str) -> Hint:
    """Find the best play, and say what makes it so."""
    match = match_of(lexicon, saved)
    advice = opponent.advice_for(match, match.state)
    play = advice.best and advice.best.play
    why = macros(_TEMPLATE).hint(**_summarise_advice(match, match.state, advice))
    return {
        "tiles": tiles_at(match, play.tiles if play else ()),
        "why": str(why).strip() if opponent.leaves_of_match(match) else "",
    }


def review(lexicon: Lexicon, saved: str, number: int) -> str:
    """Set one turn of a finished game beside the best move that there was."""
    match = match_of(lexicon, saved)
    rules, turn, stands = match.rules, match.turns[number], match.stands(number)
    state, advice = turn.before, Advice(None, None, None)
    made = Summary(describe_turn(match, turn), turn.gain if stands else 0)
    if turn.was_chance_to_play:
        advice = opponent.advice_for(match, state)
        if leaves := opponent.leaves_of_match(match):
            kept = value_turn(Position(rules, state.board, state.rack), leaves, turn, stands=stands)
            made = made._replace(leave=rules.notation.rack(kept.leave), worth=kept.worth)
    without_best = "No play" if turn.was_chance_to_play else ""
    # The advice passes over hidden words, so a valid play can beat it.
    best = advice.best and _summarise(rules, advice.best, made.leave is not None)
    if turn.play and not match.phonies_of(turn) and (not best or made.lead_over(best) > 0):
        advice, without_best = Advice(None, None, None), "The play that was made"
    row: str = macros(_TEMPLATE).review(
        number,
        name=match.setup.players[turn.seat].name,
        rack=rules.notation.rack(bytes(sorted(state.rack))),
        made=made,
        without_best=without_best,
        **_summarise_advice(match, state, advice),
    )
    return row


def _summarise_advice(match: Match, state: State, advice: Advice) -> dict[str, object]:
    has_equity = bool(opponent.leaves_of_match(match))
    moves = vars(advice).items()
    summaries = {role: move and _summarise(match.rules, move, has_equity) for role, move in moves}
    return {**summaries, "is_ending": not state.bag}


def _summarise(rules: Rules, move: Candidate, has_equity: bool) -> Summary:
    name = describe_play(rules, move.play) if move.play else rules.notation.rack(move.exchange)
    leave = rules.notation.rack(move.leave) if has_equity else None
    return Summary(name, move.score, leave, move.worth)
