"""A mid-game position for each game, and what the legal plays of the Scrabble one are like."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from tiletalk.drawing.data_table import Column, DataTable, Row
from tiletalk.drawing.masking import MASK
from tiletalk.drawing.templates import Sentences
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.movegen import Survey, list_plays
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import Board, Play, Position, all_games, letters_of, rules_for
from tiletalk.engine.rules.notation import square_name
from tiletalk.engine.rules.position import dump_position
from tiletalk.engine.tiles import BLANK
from tiletalk.figures.plays.corner import Corner, corner
from tiletalk.figures.plays.search import every_play_rules
from tiletalk.figures.plays.self_play import mid_game, with_telling_rack

FIRST_GAME = "scrabble"
COLUMNS = (
    Column("scores", "Score"),
    Column("plays", "Plays", ","),
    Column("example", "Best of them"),
)
_MOST_BARS = 40
_SAY = Sentences("figures/plays")


class TightSquare(NamedTuple):
    """An anchor where a play across has little choice."""

    name: str
    letters: list[str]


@dataclass(frozen=True)
class Plays:
    """All but `positions` and `corner` are about the Scrabble position."""

    positions: dict[str, dict[str, Any]]
    """For each game, a position as `tiletalk plays` reads it."""
    rack: str
    rack_with_blank: str
    """As it is typed, with a blank in place of its last tile."""
    count: int
    anchors: int
    best_word: str
    best_score: int
    median_score: int
    tight_square: TightSquare | None
    table: DataTable
    corner: Corner | None
    """The small example, for the view of one anchor."""


def facts(lexicon: Lexicon) -> Plays | None:
    """Play each game for a few turns. Return None if no word of the list can open a game."""
    first = mid_game(rules_for(FIRST_GAME, lexicon))
    if not first:
        return None
    first, positions = with_telling_rack(first), {}
    for game in all_games():
        rules = rules_for(game.name, lexicon)
        position = first if game.name == FIRST_GAME else mid_game(rules)
        empty = Position(rules, Board.empty(game.grid), b"")
        positions[game.name] = dump_position(position or empty)
    survey, alphabet = Survey(first.rules, first.board), first.rules.tile_set.alphabet
    found = list_plays(every_play_rules(first), first.board, first.rack)
    best = next(play for play in found if not survey.shows_hidden_word(play))
    return Plays(
        positions=positions,
        rack=in_capitals(alphabet, first.rack),
        rack_with_blank=first.rules.notation.rack(first.rack[:-1] + bytes([BLANK])),
        count=len(found),
        anchors=len(survey.anchors),
        best_word=in_capitals(alphabet, letters_of(best.word)),
        best_score=best.score,
        median_score=found[len(found) // 2].score,
        tight_square=_tight_square(survey),
        table=_spread(first, survey, found, best),
        corner=corner(lexicon),
    )


def _spread(position: Position, survey: Survey, plays: list[Play], best: Play) -> DataTable:
    """Count plays, given best first, in bands of score that are as narrow as will fit."""
    alphabet = position.rules.tile_set.alphabet

    def name(play: Play) -> str:
        word = letters_of(play.word)
        return MASK * len(word) if survey.shows_hidden_word(play) else in_capitals(alphabet, word)

    width = plays[0].score // _MOST_BARS + 1
    counts = Counter(play.score // width for play in plays)
    leaders = {play.score // width: play for play in reversed(plays)} | {best.score // width: best}
    rows: list[Row] = [
        {
            "scores": f"{band * width}" + (f" to {(band + 1) * width - 1}" if width > 1 else ""),
            "start": band * width - 0.5,
            "end": (band + 1) * width - 0.5,
            "plays": counts[band],
            "example": f"{name(play)}, {play.score}",
            "is_best": play is best,
        }
        for band, play in leaders.items()
    ]
    rack, word = in_capitals(alphabet, position.rack), name(best)
    summary = _SAY.summary(rack, len(plays), plays[len(plays) // 2].score, word, best.score)
    return DataTable(_SAY.title(), summary, COLUMNS, rows)


def _tight_square(survey: Survey) -> TightSquare | None:
    alphabet = survey.rules.tile_set.alphabet
    allowed = {square: survey.tiles_allowed(square, axis=0) for square in sorted(survey.anchors)}
    tight = [square for square, tiles in allowed.items() if 0 < len(tiles) < min(5, len(alphabet))]
    if not tight:
        return None
    square = max(tight, key=lambda square: len(allowed[square]))
    letters = [in_capitals(alphabet, bytes([tile])) for tile in allowed[square]]
    return TightSquare(square_name(survey.board.grid, square), letters)
