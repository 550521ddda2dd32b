"""The two figures about choosing a play, and the list of plays in order of equity."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from support.leaves import valuing
from support.lexicons import lexicon_of, tile_set_of
from support.requests import draw
from support.sites import text_of
from tiletalk import find_plays, resources, worker
from tiletalk.drawing.board.links import from_link
from tiletalk.drawing.choosing import records
from tiletalk.engine.rules import dump_position
from tiletalk.engine.strategy.duel import measured_duels
from tiletalk.engine.work import finish
from tiletalk.figures.leaves import numbers as leaves
from tiletalk.figures.lookahead import numbers as lookahead
from tiletalk.figures.lookahead import trial
from tiletalk.site.build import build_site

CATS = valuing(lexicon_of("cat cats at as scat"), S=8, Q=-13)
SMALL = {"board": "8H:AT", "rack": "CSQ", "deals": "10", "seed": "1", "play": "1"}


def said(html):
    return text_of(html.encode())


def replies(lexicon, **inputs):
    arguments = {"figure": "lookahead", "inputs": SMALL | inputs, "element_id": "a"}
    return map(json.loads, worker.handle(lexicon, "draw", json.dumps(arguments)))


def show_of(folder, lexicon, *names):
    (folder / "1-a.md").write_text("---\ntitle: A\n---\nText.\n")
    (folder / "tiletalk.toml").write_text("pages = []\n")
    for name in names:
        shutil.copy(*resources.SLIDES.glob(f"???-{name}.md"), folder)
    return build_site(lexicon, folder).files


def test_in_each_dilemma_the_lower_score_has_more_equity_and_is_ahead_a_turn_later(sample):
    dilemmas = sample.derived(leaves.facts).dilemmas
    assert dilemmas
    for top, best in dilemmas:
        assert top.score > best.score
        assert top.score + top.worth <= best.score + best.worth
        assert top.score + top.next_turn < best.score + best.next_turn
        for option in (top, best):
            scores = [deal.score for deal in option.deals]
            assert option.next_turn == round(sum(scores) / len(scores))
            assert {len(option.leave) + len(deal.drawn) for deal in option.deals} == {7}


def test_the_chart_ranks_the_tiles_by_their_learned_worth():
    rows = leaves.worths_plot(leaves.learned_for(CATS)).table.rows
    assert [(row["tile"], row["worth"]) for row in (rows[0], rows[-1])] == [("S", 8), ("Q", -13)]
    assert len(rows) == 27


def test_on_the_eowl_the_replies_overturn_equity_with_other_deals_too(eowl):
    example = eowl.derived(lookahead.facts)
    position = from_link(eowl, {"game": "scrabble", "board": example.board, "rack": example.rack})
    for result in (example.trial, finish(trial.trial(position, trial.DEALS, seed=2))):
        first, leader = result.rows[0], result.leader
        assert first.is_beaten
        assert first.score > leader.score
        assert first.reply > leader.reply + 10


def test_a_trial_agrees_with_the_api_and_deals_only_unseen_tiles(sample):
    example = sample.derived(lookahead.facts)
    position = from_link(sample, {"game": "scrabble", "board": example.board, "rack": example.rack})
    plays = find_plays(sample, dump_position(position), by="equity", top=4)
    assert [(row.at, row.score) for row in example.trial.rows] == [
        (play.notation, play.score) for play in plays
    ]
    on_board = len(re.findall("[A-Za-z]", "".join(dump_position(position)["board"])))
    assert len(example.trial.unseen) == 100 - on_board - 7
    assert sum(is_dealt for _, is_dealt in example.trial.unseen) == 7


def test_one_deal_shows_a_sum_that_adds_up():
    html = [*replies(CATS, deals="1")][-1]["answer"]
    for table in html.split('<table class="deal"')[1:]:
        *terms, gain = (int(n.replace("−", "-")) for n in re.findall(r"([+−]?\d+)</td>", table))
        assert (len(terms), sum(terms)) == (5, gain)
    assert "Your gain" in html


def test_a_deal_that_ends_the_game_counts_the_tiles_left_and_no_leaves():
    lexicon = valuing(lexicon_of("at ta", tile_set_of("AT")))
    board = " ".join([*(f"{row}A:{'AT' * 7}" for row in range(4, 10)), "10A:ATATATAT 14H:A"])
    text = said([*replies(lexicon, deals="1", board=board, rack="T")][-1]["answer"])
    best = text.split("Their rack")[1].split("Your gain")[0]
    assert best.split()[0] == "AATT"  # And two blanks. You gain these 4 points, and they lose them.
    assert "Tiles left at the game’s end+8" in best
    assert "leave" not in best


def test_the_two_leaves_of_a_deal_explain_the_rest_of_its_gain(sample):
    for row in sample.derived(lookahead.facts).trial.rows:
        reply, next_turn, gain, ((_, theirs), (_, yours)) = row.first_deal
        assert abs(row.score - reply.score + next_turn.score - theirs + yours - gain) <= 1


def test_a_simulation_streams_each_deal_and_ends_where_a_seed_says(monkeypatch):
    monkeypatch.setattr(trial, "SECONDS_BETWEEN_NEWS", 0)
    *news, last = [reply for reply in replies(CATS) if "share" not in reply]
    deals = [int(re.search(r"gain in (\d+) deals", reply["interim"])[1]) for reply in news]
    assert deals == [*range(2, 11)]
    assert last == [*replies(CATS)][-1] != [*replies(CATS, seed="2")][-1]


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"rack": ""}, "Put some tiles on the rack"),
        ({"rack": "???"}, "too many of “?”. The set has 2 off the board."),
        ({"rack": "ZZ"}, "too many of “Z”"),
        ({"rack": "C4"}, "4"),
        ({"deals": "7"}, "must be one of 1, 10, 100, 1000"),
    ],
)
def test_a_position_that_cannot_be_simulated_is_refused(inputs, message):
    assert message in [*replies(CATS, **inputs)][-1]["error"]


def test_a_rack_with_no_play_has_exchanges_to_choose_from():
    assert "Swap Q" in said([*replies(CATS, rack="QV")][-1]["answer"])


@pytest.mark.parametrize(
    ("interval", "claim"),
    [((0.52, 0.6), "which is more than luck"), ((0.45, 0.6), "which shows no gain in wins")],
)
def test_the_slide_claims_only_what_the_interval_shows(tmp_path, monkeypatch, interval, claim):
    duels = [replace(duel, interval=interval) for duel in measured_duels()]
    monkeypatch.setattr(records, "measured_duels", lambda: duels)
    monkeypatch.setenv("TILETALK_CACHE", str(tmp_path / ".cache"))
    html = show_of(tmp_path, lexicon_of("at cat"), "lookahead")["lookahead/index.html"]
    page, is_shown = text_of(html), interval[0] > 0.5
    assert claim in page
    assert b"<pre" not in html
    assert "95% interval: {:.0%} to {:.0%}). Word list: English Open".format(*interval) in page
    assert ("which could be luck" in page) != is_shown
    assert ("too few games to tell whether it wins more often" in page) != is_shown


@pytest.mark.parametrize("name", ["leaves", "lookahead"])
def test_another_english_list_says_whose_values_it_borrows(site_files, name):
    for path in (f"{name}/index.html", f"embed/{name}/index.html"):
        assert "worths are borrowed from English Open Word List" in text_of(site_files[path])


def test_a_list_too_small_for_an_example_still_shows_the_chart(tmp_path):
    files = show_of(tmp_path, lexicon_of("at cat"), "leaves")
    page = files["leaves/index.html"].decode()
    assert 'data-kind="leave-values"' in page
    assert "Which would you play?" not in page


def test_other_tiles_have_neither_slide(tmp_path):
    files = show_of(
        tmp_path, lexicon_of("да ад дар рад", tile_set_of("адр")), "leaves", "lookahead"
    )
    assert [path for path in files if re.match("(embed/|charts/)?(leave|lookahead)", path)] == []


def listed(**settings):
    html = draw(CATS, "plays", board="8H:AT", by="equity", **settings)
    return said(html), [*map(said, re.findall('name="play".*?>(.*)</label>', html))]


def test_the_plays_figure_orders_by_equity_as_the_api_does():
    position = from_link(CATS, {"game": "scrabble", "board": "8H:AT", "rack": "CSQ"})
    plays = [play for play in find_plays(CATS, dump_position(position), by="equity") if play.word]
    assert [play.score for play in plays] != sorted((play.score for play in plays), reverse=True)
    assert sorted(rows := listed(rack="CSQ")[1]) == sorted(
        f"{p.equity:.1f} {p.word} {p.score}, keeps {p.leave} {p.notation}".replace("-", "−")
        for p in plays
    )
    assert [float(row.split()[0].replace("−", "-")) for row in rows] == [p.equity for p in plays]


@pytest.mark.parametrize("settings", [{"game": "upwords", "rack": "CS"}, {"rack": "???"}])
def test_where_there_is_no_equity_it_says_that_it_orders_by_score(settings):
    text, rows = listed(**settings)
    assert "by score: there is no equity here" in text
    assert rows
    assert "keeps" not in "".join(rows)
