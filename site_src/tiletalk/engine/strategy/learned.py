"""Which leave values a word list uses: those given for it, built-in ones, or none."""

import os
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tiletalk import resources
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.match.documents import LEAVES
from tiletalk.engine.match.history import edition_of
from tiletalk.engine.rules.position import within
from tiletalk.engine.rules.rules import Rules, rules_for
from tiletalk.engine.strategy.leaves import Leaves
from tiletalk.engine.strategy.leaves_file import GAME, LeavesFile, parse_leaves
from tiletalk.engine.tiles import TileSet
from tiletalk.errors import TiletalkError, wrong_type

GAMES = ("scrabble", "super-scrabble")
"""Those that have equity. The others have only scores."""


@dataclass(frozen=True)
class Learned:
    """The values that a lexicon uses."""

    lexicon: Lexicon
    file: LeavesFile

    @property
    def leaves(self) -> Leaves:
        """The values themselves."""
        return self.file.leaves

    @property
    def is_borrowed(self) -> bool:
        """Whether they were learned on another list, which `file.words` names."""
        return edition_of(self.lexicon).fingerprint != self.file.words.fingerprint


def learned_for(lexicon: Lexicon) -> Learned | None:
    """Return the values given for a list, or else those of a built-in list with the same tiles."""
    return lexicon.derived(_choose)


def leaves_for(rules: Rules) -> Leaves:
    """Return the values for a game, or say why it has none."""
    if rules.game.name not in GAMES:
        raise TiletalkError(
            f"{rules.game.title} has only scores. Equity is for Scrabble and Super Scrabble."
        )
    learned = learned_for(rules.lexicon)
    if not learned or learned.file.tile_set.alphabet.faces != rules.tile_set.alphabet.faces:
        raise TiletalkError(
            "Equity needs leave values, and these tiles have none. Make some with "
            "`tiletalk learn --out FILE`, and then give `--leaves FILE`."
        )
    return learned.leaves


def with_leaves(lexicon: Lexicon, path: str | os.PathLike[str]) -> Lexicon:
    """Return the lexicon with the values in a file that `tiletalk learn` wrote."""
    if not isinstance(lexicon, Lexicon):
        raise wrong_type("“lexicon”", "a Lexicon", lexicon)
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("“path”", "a path", path)
    try:
        with Path(path).open("rb") as stream:
            data = stream.read(LEAVES.most_bytes + 1)
    except OSError as error:
        raise TiletalkError(f"Cannot read {os.fspath(path)}: {error.strerror}.") from error
    with within(f"{os.fspath(path)}: "):
        file = parse_leaves(data)
        if difference := _difference(file.tile_set, rules_for(GAME, lexicon).tile_set):
            raise TiletalkError(
                f"These leave values are for other tiles, with different {difference}: those of "
                f"“{file.words.name}”. Make some for this list with `tiletalk learn`."
            )
    return replace(lexicon, leaves=file.text)


def _choose(lexicon: Lexicon) -> Learned | None:
    """Of the files for the same tiles, take the one whose list is nearest in size."""
    tile_set = rules_for(GAME, lexicon).tile_set
    files = [parse_leaves(lexicon.leaves)] if lexicon.leaves else _built_in()
    fitting = [file for file in files if not _difference(file.tile_set, tile_set)]
    nearest = min(fitting, key=lambda file: abs(file.word_count - len(lexicon)), default=None)
    return Learned(lexicon, nearest) if nearest else None


@cache
def _built_in() -> list[LeavesFile]:
    paths = sorted((resources.DATA / "leaves").glob("*.json"))
    return [parse_leaves(path.read_bytes()) for path in paths]


def _difference(one: TileSet, other: TileSet) -> str:
    """Name the first way in which two tile sets differ, if there is one."""
    if one.alphabet.faces != other.alphabet.faces:
        return "letters"
    if one.values != other.values:
        return "points"
    return "" if (one.counts, one.blanks) == (other.counts, other.blanks) else "counts"
