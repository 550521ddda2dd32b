"""The Plays figure: every play of a position, or one search on the board and in the GADDAG."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from tiletalk.drawing.board.links import VERSION, from_link, to_link
from tiletalk.drawing.figure import Figure
from tiletalk.drawing.inputs import Choice, Input, Letters, Number, Switch
from tiletalk.drawing.masking import UNMASK
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.rules import all_games, parse_position
from tiletalk.engine.rules.notation import AXES
from tiletalk.engine.work import Work
from tiletalk.errors import TiletalkError
from tiletalk.figures.plays import edits
from tiletalk.figures.plays.corner import Example
from tiletalk.figures.plays.numbers import FIRST_GAME, Plays, facts
from tiletalk.figures.plays.search import search_of
from tiletalk.figures.plays.study import study_of
from tiletalk.figures.plays.walk import play_walk


def _records(lexicon: Lexicon, view: str, **inputs: Any) -> Work[dict[str, object]]:
    text = inputs["example"]
    example = Example(lexicon, text) if text or view == "anchor" else None
    for_controls = {
        "games": [(game.name, game.title) for game in all_games()],
        "searches": [(name, name) for name in example.starts] if example else [],
        "openings": partial(_openings, lexicon),  # Only the build calls this.
    }
    if example and view == "anchor":
        walk, words = example.search(inputs["anchor"])
        count = len(example.plays_from(inputs["anchor"]))
        return for_controls | {"walk": walk, "words": words, "plays_in_whole_list": count}
    search = search_of(from_link(lexicon, inputs), inputs["by"])

    def answer() -> dict[str, object]:
        named = search.named(inputs["play"])
        play = named or search.best
        if view == "all":
            picture: dict[str, object] = {"study": study_of(search.position, play, inputs)}
        else:
            picture = {"walk": search.has_ended and play and play_walk(search.position, play)}
        is_missing = search.has_ended and inputs["play"] and play and not named
        return for_controls | picture | {"search": search, "is_missing": is_missing}

    for share in search.run():
        yield answer() if share is None else share
    return answer()


def _facts(lexicon: Lexicon) -> Plays:
    if not (plays := lexicon.derived(facts)):
        raise TiletalkError("no word of this list can open a game. Add `when: facts.plays`.")
    return plays


def _first(name: str, lexicon: Lexicon) -> str:
    """Return an input's default, from the Scrabble position or from the small example."""
    corner = _facts(lexicon).corner
    small = {"example": corner.example, "anchor": corner.opening} if corner else {}
    return (_openings(lexicon)[FIRST_GAME] | small).get(name, "")


def _openings(lexicon: Lexicon) -> dict[str, dict[str, str]]:
    """Return each game's mid-game position, as a link. They are slow to find."""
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
_CHOICE = ("play", "page", "square", "slice")

FIGURE = Figure(
    "figures/plays",
    [
        Choice("view", "Show", "all", options=_VIEWS, clears=("step",)),
        Input("example", default=partial(_first, "example")),
        Input("anchor", "Search from", partial(_first, "anchor"), clears=("step",)),
        Input("v", default=VERSION),
        Input("game", "Game", FIRST_GAME, clears=_CHOICE),
        Input("board", default=partial(_first, "board"), longest=30_000),
        Input("heights", longest=4000),
        Letters("rack", "Rack (? is a blank)", partial(_first, "rack"), clears=_CHOICE),
        Choice("by", "Order the plays by", "score", options=_ORDERS, clears=_CHOICE),
        Input("play", clears=("square", "slice")),
        Number("page", default="1", least=1),
        Number("step", local=True),
        Switch("anchors", "Show anchors", "true", local=True),
        Choice("allowed", "Show the letters allowed", options=_ALLOWED),
        Input("square"),
        Input("slice"),
        UNMASK,
    ],
    _records,
    title="Every play on a board",
    needs="words",
    eager=True,
    implied=_implied,
    requests=[edits.put, edits.paste, edits.written],
    stand_in="play-scores",
)
