"""Who plays a game, on which devices, and by which rules."""

import unicodedata
from dataclasses import dataclass

from tiletalk.errors import TiletalkError

MOST_PLAYERS = 4
LONGEST_TEXT = 40
SLIDERS = {
    "strength": (10, 100),
    "reclaim_below": (0, 50),
    "exchange_below": (0, 50),
    "blank_worth": (0, 100),
}
"""The least and the most for each of the computer's numbers."""


def _check_text(what: str, text: str) -> None:
    if not text.strip() or len(text) > LONGEST_TEXT:
        raise TiletalkError(f"{what} has 1 to {LONGEST_TEXT} characters, and is not only spaces.")
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in text):
        raise TiletalkError(f"{what} may not hold a line break or a control character.")


@dataclass(frozen=True)
class Computer:
    """How the computer plays. A tactic whose number is 0 is off."""

    strength: int = 70
    """A percentage: of the best score to aim at, or of the words to know."""
    by_vocabulary: bool = False
    reclaim_below: int = 10
    """With no play worth this much it takes a blank from the board, if it may."""
    exchange_below: int = 10
    """Failing that, with no play worth this much it exchanges."""
    blank_worth: int = 20
    """It keeps a blank unless playing it gains this much."""
    goes_out: bool = True
    """Whether, once the bag is empty, it prefers a play that uses its whole rack."""
    shows_rack: bool = False
    expert: bool = False
    """Whether it plays by equity, in place of its strength and its tactics."""

    @property
    def level(self) -> str:
        """How strong it is, as that is written after its name."""
        return "Expert" if self.expert else f"{self.strength}%"

    def __post_init__(self) -> None:
        for name, (least, most) in SLIDERS.items():
            if not least <= (value := getattr(self, name)) <= most:
                raise TiletalkError(f"The computer's {name} is {least} to {most}, not {value}.")


@dataclass(frozen=True)
class Player:
    """A person, or the computer under a name."""

    name: str
    computer: Computer | None = None

    def __post_init__(self) -> None:
        _check_text("A player's name", self.name)


@dataclass(frozen=True)
class Setup:
    """With the word list and the moves, this decides everything in a game."""

    game: str
    seed: str
    players: tuple[Player, ...] = (Player("You"), Player("Computer", Computer()))
    """In the order of their turns."""
    challenges: bool = False
    """Whether a phony stays on the board unless the next player challenges it."""
    reclaiming: bool = False
    """The house rule that a player may take a blank from the board for the tile that it shows."""

    def __post_init__(self) -> None:
        _check_text("A seed", self.seed)
        count = len(self.players)
        if not 2 <= count <= MOST_PLAYERS:
            raise TiletalkError(f"A game has 2 to {MOST_PLAYERS} players, not {count}.")
        if len({player.name for player in self.players}) < count:
            raise TiletalkError("Each player needs a different name.")

    @property
    def people(self) -> list[int]:
        """The seats that are not the computer's."""
        return [seat for seat, player in enumerate(self.players) if not player.computer]


@dataclass(frozen=True)
class Seating:
    """Who plays on this device, and how much of the game others have seen. A link leaves it out."""

    by_link: bool = False
    """Whether the people are at different screens."""
    seat: int | None = None
    """In a game by link, the seat of this device's person. Until it is known, no rack is shown."""
    sent: int = 0
    """How many moves have been sent or received. Those cannot be undone."""
