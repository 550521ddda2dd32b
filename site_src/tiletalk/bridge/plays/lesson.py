"""Puts the move generator's reasoning into words: what a square allows, and how a play grew."""

from tiletalk.bridge.board import face_of
from tiletalk.games import (
    AS_BLANK,
    GrowthStep,
    Play,
    Position,
    Survey,
    growth_of,
    judge,
    letters_of,
    rack_tile,
    square_name,
)
from tiletalk.games.notation import AXES
from tiletalk.lexicon import TURN
from tiletalk.phrases import in_capitals, listing
from tiletalk.stats.diagram.forms import states_along
from tiletalk.tiles import BLANK, Alphabet, Word

_MOST_ANAGRAMS = 3


def anchors_of(position: Position) -> list[dict[str, object]]:
    """Describe each anchor, with the letters that it allows to a play along each axis."""
    survey = Survey(position.rules, position.board)
    axes = range(len(position.board.grid.shape))
    return [
        {
            "square": square,
            "name": square_name(position.board.grid, square),
            "axes": [_cross_check(survey, square, axis) for axis in axes],
        }
        for square in sorted(survey.anchors)
    ]


def sum_of(position: Position, play: Play) -> list[dict[str, object]]:
    """Return the lines of a play's sum: each word that it makes, then any bonus."""
    rules = position.rules
    verdict = judge(rules, position.board, play.tiles)
    lines: list[dict[str, object]] = []
    for word in verdict.words:
        note = ""
        if not rules.vocabulary.order_matters:
            behind = rules.words_behind(letters_of(word.tiles))[:_MOST_ANAGRAMS]
            note = "from " + ", ".join(in_capitals(rules.lexicon.alphabet, w) for w in behind)
        lines.append(
            {"word": word.text, "note": note, "working": word.working, "score": word.score}
        )
    if verdict.bonus:
        lines.append({"word": "", "note": "Bonus", "working": "all tiles", "score": verdict.bonus})
    return lines


def growth_story(position: Position, play: Play) -> dict[str, object]:
    """Tell how the search reached a play. `steps` begins before any tile is down."""
    rules, board, rack = position.rules, position.board, position.rack
    steps, survey = growth_of(rules, board, rack, play), Survey(rules, board)
    anchor = next(s.square for s in steps if s.action == "place" and s.square in survey.anchors)
    at = square_name(board.grid, anchor)
    walks = rules.vocabulary.order_matters
    if walks:
        outline = f"From the anchor {at} it grew backwards, turned at >, and went on forwards."
        opening = f"A play must cover an anchor, so the search starts at one: {at}."
    else:
        outline = (
            "Any order of a word's letters will do, so this game needs no walk from an anchor."
        )
        opening = f"The search picks squares that cover an anchor, here {at}, then tiles for them."
    told = [{"square": anchor, "caption": opening, "tile": None, "sieves": []}]
    for step in steps:
        sieves = []
        if step.action == "place":
            sieves = _sieves(survey, step, board.grid.axis_of(play.squares), rack) if walks else []
            rack = rack.replace(bytes([rack_tile(step.tile or 0)]), b"", 1)
        caption = _caption(position, step, anchor)
        if step is steps[-1]:
            word = in_capitals(rules.tile_set.alphabet, letters_of(play.word))
            caption += f" A word ends here: {word}." if walks else f" That completes {word}."
        tile = None if step.tile is None else face_of(rules, step.tile)
        told.append({"square": step.square, "caption": caption, "tile": tile, "sieves": sieves})
    return {"anchor": anchor, "outline": outline, "steps": told}


def _cross_check(survey: Survey, square: int, axis: int) -> dict[str, object]:
    alphabet, tiles = survey.rules.tile_set.alphabet, survey.tiles_allowed(square, axis)
    gaps = []
    for crossing, words in enumerate(survey.words_at):
        if crossing != axis and square in words:
            letters, at = letters_of(survey.board.read(words[square])), words[square].index(square)
            after = "".join(alphabet.faces_of(letters[at + 1 :]))
            form = "{}_" + after.replace("{", "{{").replace("}", "}}")
            gaps.append(in_capitals(alphabet, letters[:at], form))
    reason = f", to complete {listing(gaps)}" if gaps else ""
    return {
        "letters": None if len(tiles) == len(alphabet) else alphabet.faces_of(tiles),
        "note": f"Playing {AXES[axis]}: {_letters(alphabet, tiles)}{reason}.",
    }


def _caption(position: Position, step: GrowthStep, anchor: int) -> str:
    rules = position.rules
    if step.tile is None:
        start = in_capitals(rules.tile_set.alphabet, step.path[-2::-1])
        return f"A word can begin with {start}, so the GADDAG offers a turn."
    letter = in_capitals(rules.tile_set.alphabet, bytes([step.tile % AS_BLANK]))
    at = square_name(position.board.grid, step.square)
    tile = f"a blank, as {letter}," if step.tile & AS_BLANK else letter
    if not rules.vocabulary.order_matters:
        return f"Put {tile} on {at}." if step.action == "place" else f"{letter} is already on {at}."
    way = "Forwards" if TURN in step.path else "Backwards"
    if step.action == "read" and len(step.path) == 1:
        return f"The play will run into the {letter} on {at}, so follow that arc first."
    if step.action == "read":
        return f"{way}: {letter} is already on {at}, so follow its arc."
    return f"{way}: put {tile} on {'the anchor, ' if step.square == anchor else ''}{at}."


def _sieves(survey: Survey, step: GrowthStep, axis: int, rack: Word) -> list[tuple[str, str]]:
    """Name the three sets of letters that meet at a square, and the letters that are in all."""
    gaddag, alphabet = survey.rules.vocabulary.gaddag, survey.rules.tile_set.alphabet
    arcs = [tile for tile, _ in gaddag.arcs(states_along(gaddag, step.path[:-1])[-1])]
    allowed = survey.tiles_allowed(step.square, axis)
    in_all = [tile for tile in arcs if tile in allowed and (tile in rack or BLANK in rack)]
    return [
        ("GADDAG offers", _letters(alphabet, arcs)),
        ("Square allows", _letters(alphabet, allowed)),
        ("Rack holds", " ".join(alphabet.faces_of(sorted(rack)))),
        ("Worth trying", _letters(alphabet, in_all)),
    ]


def _letters(alphabet: Alphabet, tiles: list[int]) -> str:
    """Name a set of letters, by those that it lacks if that is much shorter.

    >>> _letters(Alphabet(tuple("ABCDE")), [0, 2]), _letters(Alphabet(tuple("ABCDE")), [0, 1, 2, 3])
    ('A C', 'any but E')
    """
    others = [tile for tile in range(len(alphabet)) if tile not in tiles]
    if not tiles or not others:
        return "any letter" if tiles else "no letter"
    if 2 * len(others) < len(tiles):
        return "any but " + " ".join(alphabet.faces_of(others))
    return " ".join(alphabet.faces_of(tiles))
