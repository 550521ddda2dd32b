"""A game in words, for the list of moves and for a screen reader."""

import unicodedata

from tiletalk.engine.match.match import Match
from tiletalk.engine.match.migration import describe_gaps, mark_guess
from tiletalk.engine.match.turns import Challenge, Exchange, Pass, Place, Reclaim, Turn
from tiletalk.engine.phrases import counted
from tiletalk.engine.rules import AS_BLANK, Play, Rules, locate

_REORDERING = ("R", "AL", "RLE", "RLO", "RLI")


def isolated(text: str) -> str:
    """Keep a name or a word from reordering the sentence around it, if it reads right to left."""
    reorders = any(unicodedata.bidirectional(letter) in _REORDERING for letter in text)
    return f"\u2068{text}\u2069" if reorders else text


def describe_play(rules: Rules, play: Play) -> str:
    """Name a play by its word and its place."""
    return f"{isolated(rules.notation.word(play.word))} at {locate(rules.game.grid, play.squares)}"


def describe_turn(match: Match, turn: Turn) -> str:
    """Say what was done, in words that follow the player's name. No hidden tile is given away."""
    rules = match.rules
    match turn.move:
        case Place(agreed=agreed) if turn.play:
            return f"played {describe_play(rules, turn.play)}{' by agreement' if agreed else ''}"
        case Challenge() if turn.phonies:
            return f"challenged {isolated(turn.phonies[0])} off the board"
        case Challenge() if play := next(t.play for t in match.turns if t.after is turn.before):
            word = isolated(rules.notation.word(play.word))
            return f"challenged {word} in vain, and lost the turn"
        case Exchange(tiles):
            return f"exchanged {counted(len(tiles), 'tile')}"
        case Reclaim(square):
            face = rules.notation.tile(turn.before.board.tiles[square] - AS_BLANK)
            return f"took the blank that stood for {isolated(face)}"
        case Pass() if not all(turn.before.racks):
            return "let the last play stand"
    return "passed"


def announce_turns(match: Match) -> list[tuple[str, str]]:
    """Say what was done in each turn, and the same in a sentence with the player and the points."""
    told = []
    for number, turn in enumerate(match.turns):
        deed = describe_turn(match, turn) + mark_guess(match.gaps, number)
        worth = f" for {counted(turn.gain, 'point')}" if turn.play else ""
        told.append((deed, f"{isolated(match.setup.players[turn.seat].name)} {deed}{worth}."))
    return told


def describe_standings(match: Match) -> str:
    """Give a game's scores and seed, which tell it from others in a list."""
    players = zip(match.setup.players, match.totals, strict=True)
    scores = ", ".join(f"{isolated(player.name)} {total}" for player, total in players)
    return f"{scores} · seed {isolated(match.setup.seed)}"


def describe_next(match: Match) -> str:
    """Tell the people at this screen what is to happen now."""
    name, seating = isolated(match.player.name), match.seating
    if match.is_over:
        ask = " Send the finished game." if is_due_to_be_sent(match) else ""
        return describe_ending(match)[1] + ask
    if match.player.computer:
        return f"{name} is thinking…"
    if seating.by_link and seating.seat is None:
        return f"It is {name}'s turn. Who is looking?"
    if seating.by_link and seating.seat != match.state.seat:
        if is_due_to_be_sent(match):
            return f"It is {name}'s turn: send them the link, if you have not yet."
        return f"It is {name}'s turn: open their link when it comes."
    if match.is_closing:
        return "That ends the game, unless you challenge it."
    if seating.by_link:
        return f"Your turn, {name}."
    return f"{name} to move." if len(match.setup.people) > 1 else "Your turn."


def is_due_to_be_sent(match: Match) -> bool:
    """Whether it falls to this device to send the link. It cannot know if that has been done."""
    seat, people = match.seating.seat, match.setup.people
    is_theirs = match.is_over or not (match.player.computer or match.state.seat == seat)
    last_mover = next((turn.seat for turn in reversed(match.turns) if turn.seat in people), seat)
    return match.seating.by_link and is_theirs and last_mover == seat


def describe_list_change(match: Match) -> str:
    """Say that the word list has changed since the last move, if it has, and what that cost."""
    uses = "the review uses" if match.is_over else "new ones are checked against"
    change = f"The word list has changed. Past moves stand, and {uses} the new list."
    return " ".join([change, *describe_gaps(match.gaps)]) if match.former_list else ""


def describe_ending(match: Match) -> tuple[str, str]:
    """Say who won a finished game, and why it ended."""
    names = [isolated(player.name) for player in match.setup.players]
    totals, racks, ending = match.totals, match.state.racks, match.rules.game.ending
    winners = [name for name, total in zip(names, totals, strict=True) if total == max(totals)]
    outcome = f"{' and '.join(winners)} {'tied' if winners[1:] else 'won'}"
    if not all(racks):
        reason = f"{names[racks.index(b'')]} went out."
    elif ending.all_pass and match.state.passes >= len(racks):
        reason = "Everyone passed."
    else:
        reason = f"{ending.scoreless_turns} turns in a row scored nothing."
    return f"{outcome} with {counted(max(totals), 'point')}.", reason
