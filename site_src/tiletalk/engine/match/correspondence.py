"""Games by link: who sits at this device, and which stored game an arriving one replaces."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tiletalk.engine.match.commentary import describe_turn, isolated
from tiletalk.engine.match.match import Match
from tiletalk.engine.match.setup import Seating
from tiletalk.engine.match.turns import Challenge, Place
from tiletalk.errors import TiletalkError


class Arrival(NamedTuple):
    """What to show for a file or a link."""

    match: Match
    key: str | None
    """The key of the stored game that it replaces."""
    remarks: Sequence[str] = ()
    is_warning: bool = False


def send(match: Match, *, handing_over: bool) -> Match:
    """Mark the moves so far as sent, and make this a game by link.

    If the screen was about to be handed over, the person who just moved is the one at this device.
    """
    seating, people = replace(match.seating, sent=len(match.turns)), match.setup.people
    if len(people) > 1 and not seating.by_link:
        _refuse_lone_agreement(match)
        movers = [turn.seat for turn in match.turns if turn.seat in people]
        seat = movers[-1] if movers and (handing_over or match.is_over) else None
        seating = replace(seating, by_link=True, seat=seat)
    return replace(match, seating=seating)


def receive(received: Match, stored: Mapping[str, Match], *, by_link: bool) -> Arrival:
    """Fit a game in among the stored ones. It replaces only a game that it continues.

    A file of an earlier turn opens beside the later game. An old link leads to the later game,
    unless that is over: then the link may be a rematch with the same seed.
    """
    copies = {
        key: kept
        for key, kept in stored.items()
        if kept.setup == received.setup and (received.is_over or not kept.is_over)
    }
    if not copies:
        return Arrival(_seated(received, None), None, _disputes(received, 0))

    def closeness(key: str) -> tuple[int, bool, bool]:
        shared = _turns_in_common(copies[key], received)
        return shared, shared == len(copies[key].turns), shared == len(received.turns)

    key = max(copies, key=closeness)
    kept, (shared, continues, is_earlier) = copies[key], closeness(key)
    if continues and is_earlier:
        return Arrival(replace(kept, seating=replace(kept.seating, sent=shared)), key)
    if is_earlier and by_link:
        return Arrival(kept, key, ["That link is from an earlier turn. Here is the latest."])
    remarks = _disputes(received, shared)
    if kept.former_list and not received.former_list:
        remarks.append("The word list has changed since your last move. Past moves stand.")
    if continues:
        return Arrival(_seated(received, kept, by_link=by_link), key, remarks)
    if not is_earlier:
        remarks.insert(0, _contradiction(kept, received, shared, "link" if by_link else "file"))
    return Arrival(_seated(received, kept, by_link=by_link), None, remarks, not is_earlier)


def _refuse_lone_agreement(match: Match) -> None:
    """A person shows that they accept a word by moving after it. By link they could not object."""
    absent = set(match.setup.people)
    for turn in () if match.is_over else reversed(match.turns):
        absent.discard(turn.seat)
        if absent and isinstance(turn.move, Place) and turn.move.agreed:
            name = isolated(match.setup.players[min(absent)].name)
            raise TiletalkError(
                f"A word that the list lacks needs {name} to accept it too. Undo it, or let "
                f"{name} move at this screen, before you send a link."
            )


def _turns_in_common(first: Match, second: Match) -> int:
    for number, (one, other) in enumerate(zip(first.turns, second.turns, strict=False)):
        if (one.move, one.takes_back) != (other.move, other.takes_back):
            return number
    return min(len(first.turns), len(second.turns))


def _seated(received: Match, kept: Match | None, *, by_link: bool = True) -> Match:
    """Give a received game this device's seat, unless that has since moved on another device."""
    seating = Seating(by_link=len(received.setup.people) > 1)
    if kept and (kept.seating.by_link or not by_link):
        movers = {turn.seat for turn in received.turns[len(kept.turns) :]}
        seating = seating if kept.seating.seat in movers else kept.seating
    return replace(received, seating=replace(seating, sent=len(received.turns)))


def _contradiction(kept: Match, received: Match, number: int, source: str) -> str:
    name = isolated(kept.setup.players[kept.turns[number].seat].name)
    here, there = (describe_turn(match, match.turns[number]) for match in (kept, received))
    return (
        f"This {source} contradicts the game on this device. At move {number + 1}, {name} {here} "
        f"here, but {there} in the {source}. This is the {source}'s game; yours is in Saved games."
    )


def _disputes(match: Match, start: int) -> list[str]:
    """Check the moves that are new to this device, if they claim to be made on this site's list."""
    for number, turn in enumerate(() if match.former_list else match.turns[start:], start):
        if isinstance(turn.move, Challenge):
            differs = bool(match.phonies_of(match.turns[number - 1])) != turn.takes_back
        else:
            differs = not match.setup.challenges and bool(match.phonies_of(turn))
        if differs:
            name = isolated(match.setup.players[turn.seat].name)
            said = describe_turn(match, turn)
            return [f"At move {number + 1}, {name} {said}. This site's word list disagrees."]
    return []
