"""A game joined to a word list: all that the referee and the searches need to know."""

from functools import lru_cache

from tiletalk.games.bag import tile_set_for
from tiletalk.games.game import Game, load_game
from tiletalk.games.notation import Notation
from tiletalk.games.respelling import respell
from tiletalk.games.scoring import scoring_for
from tiletalk.games.vocabulary import VOCABULARIES
from tiletalk.lexicon import Lexicon
from tiletalk.tiles import BLANK, Word


class Rules:
    """Tile numbers are those of `tile_set`, which may differ from the lexicon's, as Qu does."""

    def __init__(self, game: Game, lexicon: Lexicon) -> None:
        self.game = game
        self.lexicon = lexicon
        self.tile_set = tile_set_for(game, lexicon.tile_set)
        alphabet = self.tile_set.alphabet
        self._spellings = [
            lexicon.alphabet.parse("".join(f"[{letter}]" for letter in letters))
            for letters in ([f] if f in lexicon.alphabet.faces else f for f in alphabet.faces)
        ]
        first_letters = [lexicon.alphabet.faces[spelling[0]] for spelling in self._spellings]
        self.notation = Notation(alphabet, first_letters)
        self.scoring = scoring_for(game, self.tile_set)
        self.vocabulary = VOCABULARIES[game.words](respell(lexicon.gaddag, self._spellings))

    @property
    def bag(self) -> Word:
        """Every tile of a full bag, in alphabet order, with the blanks last."""
        counts = [*enumerate(self.tile_set.counts), (BLANK, self.tile_set.blanks)]
        return bytes(tile for tile, count in counts for _ in range(count))

    def words_behind(self, letters: Word) -> list[Word]:
        """Return the lexicon's words that make a string valid, in the lexicon's own tiles."""
        words = self.vocabulary.words_behind(letters)
        return [b"".join(self._spellings[tile] for tile in word) for word in words]


@lru_cache(maxsize=8)
def rules_for(game_name: str, lexicon: Lexicon) -> Rules:
    """Return the rules of a named game. They are kept, with any index that a search has built."""
    return Rules(load_game(game_name), lexicon)
