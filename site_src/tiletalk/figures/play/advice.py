"""Requests for a hint and for the review: by equity where a game has it, or else by score."""

from functools import partial
from typing import Any

from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.commentary import describe_play, describe_turn
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.turns import State
from tiletalk.engine.strategy.advice import Advice, advice_for, leaves_of_match, move_made
from tiletalk.figures.play.plots import score_plot
from tiletalk.figures.play.view import Tile, exports_of, match_of, tiles_of


def hint(lexicon: Lexicon, saved: str) -> tuple[list[Tile], str]:
    """Return the tiles of the best play, if there is one, and HTML that says why it is best."""
    match = match_of(lexicon, saved)
    advice = advice_for(match, match.state)
    play = advice.best and advice.best.play
    why = _macros(match, match.state).hint(*advice).strip()
    return tiles_of(match.rules, play.tiles if play else ()), why


def review(lexicon: Lexicon, saved: str, number: int) -> str:
    """Set one turn of a finished game beside the best move that there was."""
    match = match_of(lexicon, saved)
    turn, made = match.turns[number], move_made(match, number)
    advice = advice_for(match, turn.before) if turn.was_chance_to_play else Advice()
    # The advice passes over hidden words, so a valid play can beat it.
    is_better = not advice.best or made.equity > advice.best.equity
    if made.play and is_better and not match.phonies_of(turn):
        advice = Advice()
    name, deed = match.setup.players[turn.seat].name, describe_turn(match, turn)
    return str(_macros(match, turn.before).review(number, turn, name, deed, made, *advice))


def scores(lexicon: Lexicon, saved: str, element_id: str) -> str:
    """Draw the chart of a game's scores."""
    plot = score_plot(match_of(lexicon, saved))
    return render("figures/play/panels/scores.html", scores=plot, id=element_id, live=True)


def _macros(match: Match, state: State) -> Any:
    return exports_of(
        "figures/play/panels/advice.html",
        has_equity=bool(leaves_of_match(match)),
        is_ending=not state.bag,
        rack=match.rules.notation.rack,
        name_of=partial(describe_play, match.rules),
    )


REQUESTS = (hint, review, scores)
