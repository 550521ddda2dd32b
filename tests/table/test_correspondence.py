"""Games that pass between devices: seats, what Undo may take back, and links that do not fit."""

import json

import pytest

from support.lexicons import lexicon_of
from support.matches import laid
from tiletalk import TiletalkError
from tiletalk.engine.match.links import pack_link, unpack_link
from tiletalk.figures.play import requests as table

WORDS = lexicon_of("meow mix")


def deal(*names):
    players = [{"name": name} for name in names or ("Ann", "Bob")]
    return table.start(WORDS, {"game": "scrabble", "seed": "1", "players": players})


def send(view, lexicon=WORDS):
    view, link = table.send(lexicon, view["saved"], covered=True)
    return view | {"link": link}


def receive(lexicon, known, **source):
    answer = table.receive(lexicon, known, **source)
    return dict(zip(["view", "key", "remark", "isWarning"], answer, strict=True))


def arrive(sent, kept=None, lexicon=WORDS):
    known = {"bad": "{"} | ({"kept": kept["saved"]} if kept else {})
    return receive(lexicon, known, link=sent["link"])


def passed(view, lexicon=WORDS):
    return table.move(lexicon, view["saved"], {"move": "pass"})


def may_undo(view):
    return '"undo">' in view["panels"]["actions"]


def faces(view):
    return "".join(tile["face"] for tile in view["rack"])


def seated(sent, seat):
    return table.sit(WORDS, arrive(sent)["view"]["saved"], seat)


def test_a_device_that_sends_keeps_its_own_rack_and_says_whose_turn_it_is():
    ann = send(passed(deal()))
    for view in (ann, table.resume(WORDS, ann["saved"]), arrive(ann, ann)["view"]):
        assert (faces(view), view["isCovered"], may_undo(view)) == ("TGSEMWO", False, False)
        assert view["next"] == "It is Bob's turn: send them the link, if you have not yet."
    assert "device" not in json.loads(unpack_link(ann["link"]))


def test_a_fresh_device_shows_no_rack_until_it_knows_who_is_looking():
    ann = send(passed(deal()))
    for view in (
        arrive(ann)["view"],
        receive(WORDS, {}, data=ann["saved"].encode())["view"],
        send(deal()),
    ):
        assert (view["isCovered"], view["rack"]) == (True, [])
    assert faces(seated(ann, 1)) == "IYELXIA"
    assert table.sit(WORDS, ann["saved"], together=True)["isCovered"]


def test_each_of_three_devices_keeps_its_seat():
    ann = send(passed(deal("Ann", "Bob", "Cy")))
    view = arrive(send(passed(seated(ann, 1))), ann)["view"]
    assert faces(view) == "TGSEMWO"
    assert view["next"] == "It is Cy's turn: open their link when it comes."


def test_a_device_asks_again_if_its_seat_was_played_elsewhere():
    ann = send(passed(deal()))
    later = send(passed(passed(table.sit(WORDS, ann["saved"], together=True))))
    assert arrive(later, ann)["view"]["isCovered"]


def test_undo_takes_back_only_what_no_other_device_has_seen():
    bob = seated(send(passed(deal())), 1)
    with pytest.raises(TiletalkError, match="no move to take back"):
        table.undo(WORDS, bob["saved"])
    moved = passed(bob)
    assert "Send the link" in moved["panels"]["offers"]
    assert table.undo(WORDS, moved["saved"])["saved"] == bob["saved"]
    assert not may_undo(send(moved))


def test_whoever_ends_the_game_is_asked_to_send_it():
    view = deal()
    for _ in range(5):
        view = passed(view)
    ann = send(view)
    bob = passed(seated(ann, 1))
    assert "Send the finished game" in bob["next"]
    view = arrive(send(bob), ann)["view"]
    assert ("Send" in view["next"], view["panels"]["curtain"]) == (False, bob["panels"]["curtain"])

    rematch = arrive(send(passed(deal())), bob)
    assert (rematch["key"], len(rematch["view"]["moves"]), rematch["remark"]) == (None, 1, "")


def test_a_received_game_takes_the_place_only_of_its_own_past():
    first = send(passed(deal()))
    second = send(passed(seated(first, 1)))
    onward, stale = arrive(second, first), arrive(first, second)
    assert (onward["key"], len(onward["view"]["moves"]), onward["remark"]) == ("kept", 2, "")
    assert (stale["key"], stale["view"]["saved"]) == ("kept", second["saved"])
    assert "earlier turn" in stale["remark"]
    file = receive(WORDS, {"kept": second["saved"]}, data=first["saved"].encode())
    assert (file["key"], len(file["view"]["moves"]), file["isWarning"]) == (None, 1, False)


def test_a_link_that_contradicts_this_device_says_so_and_replaces_nothing():
    played = send(table.place(WORDS, deal()["saved"], laid("MEOW")))
    answer = arrive(send(passed(deal())), played)
    assert (answer["key"], answer["isWarning"]) == (None, True)
    assert "At move 1, Ann played MEOW at 8H here, but passed in the link." in answer["remark"]


def test_a_new_move_in_a_link_is_checked_against_the_list():
    agreed = table.place(WORDS, deal()["saved"], laid("TGSE"), agreed=True)
    with pytest.raises(TiletalkError, match="needs Bob to accept it too"):
        send(agreed)
    agreed = passed(agreed)
    assert "by agreement. This site's word list disagrees." in arrive(send(agreed))["remark"]
    assert table.preview(WORDS, seated(send(deal()), 0)["saved"], laid("TGSE"))[1] == "illegal"
    forged = {"link": pack_link(agreed["saved"].replace('"agreed":true,', ""))}
    assert "Ann played TGSE at 8H. This site's word list disagrees." in arrive(forged)["remark"]


def test_the_other_player_hears_of_a_changed_list_too():
    ann, later = send(passed(deal())), lexicon_of("meow")
    bob = send(passed(seated(ann, 1), later), later)
    assert "word list has changed" in arrive(bob, ann, later)["remark"]
