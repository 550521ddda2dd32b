"""The Plays figure. Drawing it searches. A `study` and a `walk` need no such search."""

import time
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple, TypedDict

from tiletalk.drawing.board.links import VERSION, from_link, play_named, to_link
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Input, Letters, Number, Switch
from tiletalk.drawing.masking import UNMASK
from tiletalk.drawing.plot import Plot
from tiletalk.drawing.templates import render
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.movegen import Ranking, search
from tiletalk.engine.rules import Play, all_games, parse_position
from tiletalk.engine.rules.notation import AXES
from tiletalk.engine.tiles import BLANK
from tiletalk.engine.work import Work
from tiletalk.errors import TiletalkError
from tiletalk.figures.plays import edits
from tiletalk.figures.plays.corner import Corner, search_walk
from tiletalk.figures.plays.numbers import FIRST_GAME, Plays, facts, spread
from tiletalk.figures.plays.rows import Row, every_play_rules, in_order, rows_of, worths_for
from tiletalk.figures.plays.scene import scene_of
from tiletalk.figures.plays.walk import play_walk

MOST_SECONDS = 60
SECONDS_BETWEEN_NEWS = 0.4
_FIRST_PORTION = 50
# With more blanks than this there can be millions of plays, which a browser cannot hold.
_MOST_BLANKS_FOR_ALL = 2
_TOP_WITH_MANY_BLANKS = 100


class Rest(TypedDict):
    """The plays after the first few. The page holds them, so that no search is repeated."""

    rows: list[Row]


class Study(TypedDict):
    """The HTML of the board, and of the chosen play if there is one."""

    board: str
    play: str


class _Found(NamedTuple):
    """The plays of a search, which has `ended` by finishing or by running out of time."""

    rows: list[Row]
    total: int
    ended: bool = False
    is_cut_short: bool = False
    is_only_the_best: bool = False
    milliseconds: float = 0


def _records(lexicon: Lexicon, **inputs: Any) -> Work[dict[str, object]]:
    position = from_link(lexicon, inputs)
    rules, top = every_play_rules(position), position.rules.game.default_top
    if position.rack.count(BLANK) > _MOST_BLANKS_FOR_ALL:
        top = _TOP_WITH_MANY_BLANKS
    # The best by equity need not be among the top scores.
    offered = None if top else worths_for(position)
    worths = offered if inputs["by"] == "equity" else None

    def answer(found: _Found, plays: list[Play]) -> dict[str, object]:
        return {
            "spread": Plot("play-scores", spread(position, plays)),
            "position": position,
            "has_equity": offered is not None,
            "games": all_games(),
            "most_seconds": MOST_SECONDS,
            "found": found._replace(rows=found.rows[:_FIRST_PORTION]),
            "rest": Rest(rows=found.rows[_FIRST_PORTION:]),
            # Only the build calls these.
            "openings": partial(_openings, lexicon),
            "corner": lambda: _facts(lexicon).corner,
            "walk": partial(_walk, lexicon, inputs),
            "scene": partial(scene_of, position, inputs),
        }

    ranking, is_cut_short = Ranking(rules, top), False
    began = told = time.perf_counter()
    for share in search(rules, position.board, position.rack, ranking, use_index=False):
        if is_cut_short := (now := time.perf_counter()) - began >= MOST_SECONDS:
            break
        if now - told >= SECONDS_BETWEEN_NEWS:
            leaders = rows_of(position, ranking.leaders(_FIRST_PORTION), worths)
            yield answer(_Found(in_order(leaders), len(ranking)), [])
            told = time.perf_counter()
        yield share
    plays, milliseconds = ranking.best_first(), 1000 * (time.perf_counter() - began)
    rows: list[Row] = []
    for start in range(0, len(plays), 5000):
        rows += rows_of(position, plays[start : start + 5000], worths)
        yield 1
    return answer(
        _Found(in_order(rows), len(rows), True, is_cut_short, len(rows) == top, milliseconds), plays
    )


def more(lexicon: Lexicon, rows: list[Row], start: int, total: int, element_id: str) -> str:
    """Draw some of the `Rest`."""
    return render("figures/plays/rows.html", rows=rows, start=start, total=total, id=element_id)


def study(
    lexicon: Lexicon,
    inputs: dict[str, str],
    best: str,
    editing: bool = False,
    cut: list[int] | None = None,
    may_turn: bool = True,
) -> Study:
    """Draw the board and the chosen play, or else the one named `best`."""
    values = FIGURE.read(lexicon, inputs)
    position = from_link(lexicon, values)
    scene = scene_of(position, values, best, editing=editing, cut=cut, may_turn=may_turn)
    return Study(
        board=render("figures/plays/position.html", scene=scene),
        play=render("figures/plays/play.html", scene=scene).strip(),
    )


def walk(
    lexicon: Lexicon, inputs: dict[str, str], best: str, corner: Corner | None, element_id: str
) -> str:
    """Draw the search from an anchor of the `corner`, or the growth of a play, as `view` asks."""
    return _walk(lexicon, FIGURE.read(lexicon, inputs), best, corner, element_id)


def _walk(
    lexicon: Lexicon, inputs: dict[str, Any], best: str, corner: Corner | None, id_: str
) -> str:
    if inputs["view"] == "anchor":
        if not corner:
            raise TiletalkError("This word list has no small example, so choose Every play.")
        name = inputs["anchor"]
        shown, is_there = search_walk(lexicon, corner, name), name in corner["searches"]
    else:
        position, name = from_link(lexicon, inputs), inputs["play"]
        named = play_named(position, name)
        if not (verdict := named or play_named(position, best)):
            return ""
        shown, is_there = play_walk(position, verdict.play), named is not None
    missing, step = "" if is_there else name, inputs["step"]
    return render("figures/plays/walk.html", walk=shown, missing=missing, wanted_step=step, id=id_)


def _facts(lexicon: Lexicon) -> Plays:
    if not (plays := lexicon.derived(facts)):
        raise TiletalkError("no word of this list can open a game. Add `when: facts.plays`.")
    return plays


def _first_anchor(lexicon: Lexicon) -> str:
    corner = _facts(lexicon).corner
    return corner["opening"] if corner else ""


def _openings(lexicon: Lexicon) -> dict[str, dict[str, str]]:
    """Each game's mid-game position, as a link. They are slow to find, so the page holds them."""
    positions = _facts(lexicon).positions
    return {game: to_link(parse_position(lexicon, one)) for game, one in positions.items()}


def _implied(lexicon: Lexicon, texts: Mapping[str, str]) -> dict[str, str]:
    """Fill in the view, and what a position leaves out. `link.js` does so for a URL."""
    opening = _openings(lexicon).get(texts.get("game", FIRST_GAME), {})
    view = "anchor" if "anchor" in texts else "play" if texts.get("step") else "all"
    return opening | {"view": view} | ({"heights": ""} if "board" in texts else {})


_VIEWS = [("anchor", "One anchor"), ("all", "Every play"), ("play", "One play")]
_ORDERS = [("score", "Score"), ("equity", "Equity: score, plus the tiles kept")]
_ALLOWED = [("", "No"), *((axis, f"To plays {axis}") for axis in AXES)]

FIGURE = Figure(
    "figures/plays",
    [
        Choice("view", "Show", "all", options=_VIEWS, local=True),
        Input("anchor", "Anchor", _first_anchor, local=True),
        Input("v", default=VERSION),
        Input("game", "Game", FIRST_GAME),
        Input("board", default=lambda lexicon: _implied(lexicon, {})["board"], longest=30_000),
        Input("heights", longest=4000),
        Letters(
            "rack",
            "Rack",
            lambda lexicon: _implied(lexicon, {})["rack"],
            clears=("play", "square"),
        ),
        Choice("by", "Order the plays by", "score", options=_ORDERS, clears=("play",)),
        Input("play", local=True),
        Number("step", local=True),
        Switch("anchors", "Show anchors", "true", local=True),
        Choice(
            "allowed", "Show the letters allowed", options=_ALLOWED, local=True, clears=("square",)
        ),
        Input("square", local=True),
        UNMASK,
    ],
    _records,
    title="Every play on a board",
    needs="words",
    eager=True,
    implied=_implied,
    requests=[study, walk, more, edits.put, edits.paste, edits.written],
    script_data=[Rest, Corner],
)
