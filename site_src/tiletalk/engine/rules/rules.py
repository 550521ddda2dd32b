"""A game joined to a word list: all that the referee and the searches need to know."""

from dataclasses import replace

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.rules.game import Game, load_game
from tiletalk.engine.rules.notation import Notation
from tiletalk.engine.rules.respelling import respell
from tiletalk.engine.rules.scoring import ByPremiums, ByStacks
from tiletalk.engine.rules.vocabulary import VOCABULARIES
from tiletalk.engine.tiles import BLANK, MAX_TILES, ONE, TileSet, Word, load_tile_set
from tiletalk.errors import TiletalkError

_NO_LETTER = ONE[MAX_TILES]


class Rules:
    """Tile numbers are those of `tile_set`, which may differ from the lexicon's, as Qu does."""

    def __init__(self, game: Game, lexicon: Lexicon, tile_set: TileSet | None = None) -> None:
        """A `tile_set` is given for a game that was dealt before its word list changed."""
        self.game = game
        self.lexicon = lexicon
        self.tile_set = tile_set or tile_set_for(game, lexicon.tile_set)
        alphabet = self.tile_set.alphabet
        self._spellings = [_spell(lexicon, face) for face in alphabet.faces]
        self.unspelt = [tile for tile, word in enumerate(self._spellings) if word == _NO_LETTER]
        """The tiles whose letters the lexicon lacks. They are in no word."""
        first_letters = [
            face if word == _NO_LETTER else lexicon.alphabet.faces[word[0]]
            for face, word in zip(alphabet.faces, self._spellings, strict=True)
        ]
        self.notation = Notation(alphabet, first_letters)
        scoring = ByStacks if game.scoring["by"] == "stacks" else ByPremiums
        self.scoring = scoring(game, self.tile_set)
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


def tile_set_for(game: Game, listed: TileSet) -> TileSet:
    """Return the game's own set for English, and an edition's for Scrabble. Scale any other."""
    own = load_tile_set(game.tiles)
    if listed.origin == "standard":
        folds_accents = listed.alphabet.folds_accents
        return replace(own, alphabet=replace(own.alphabet, folds_accents=folds_accents))
    if listed.origin == "edition" and game.tiles == "english":
        return listed
    return replace(listed, counts=scale(listed.counts, sum(own.counts)), blanks=own.blanks)


def scale(counts: tuple[int, ...], total: int) -> tuple[int, ...]:
    """Share out `total` tiles in proportion to `counts`. No tile is lost, and none is invented.

    Each further tile goes to whichever letter is furthest below its fair share.

    >>> scale((300, 1, 0, 99), 8)
    (6, 1, 0, 1)
    """
    before = sum(counts)
    shares = {tile: 1 for tile, count in enumerate(counts) if count}
    for _ in range(total - len(shares) if shares else 0):
        shares[max(shares, key=lambda tile: counts[tile] * total - shares[tile] * before)] += 1
    return tuple(shares.get(tile, 0) for tile in range(len(counts)))


def _spell(lexicon: Lexicon, face: str) -> Word:
    letters = [face] if face in lexicon.alphabet.faces else lexicon.alphabet.fold(face)
    try:
        return lexicon.alphabet.parse("".join(f"[{letter}]" for letter in letters))
    except TiletalkError:
        return _NO_LETTER


def rules_for(game: str | Game, lexicon: Lexicon) -> Rules:
    """Return a game's rules. They last as long as the lexicon, with any index that they build."""
    return lexicon.derived(_rules, load_game(game) if isinstance(game, str) else game)


def _rules(lexicon: Lexicon, game: Game) -> Rules:
    return Rules(game, lexicon)
