"""Two players on one phone."""

import pytest

from tableside import Refusal
from tableside.controls import walk
from tableside.games.tactics.campaign import report
from tableside.hosts.screen import screen
from tests.support.battling import data, end_round, initiative, mark, piece, sent
from tests.support.campaigning import offered
from tests.support.playing import button_labels, do, enter, shown, started

ANN = "1.human.NAnn_infantry-squad_infantry-squad_2"
BO = "1.kerin.NBo_infantry-squad_infantry-squad_light-tank_3"
LINK = f"https://example.org/tactics/army/?link.start=1&army={BO}&link.end=1"


@pytest.fixture
def duel(tools):
    """Deployed, with Ann to go first. Her units are 0 and 1, and Bo's 2 to 4."""

    def start(**options):
        given = {"players": 2, "army": ANN, "opponent_link": LINK} | options
        session = started(tools["tactics/battle"], **given)
        enter(session, "First phase", 1)
        return session

    return start


def roll_objective(session, side, label, total):
    """Enter the dice for the latest objective of one side."""
    parts = [n["throw"]["part"] for n in walk(session.view()) if n["type"] == "roll"]
    theirs = side == "enemy"
    part = [p for p in parts if p.endswith(label) and p.startswith("second-player") == theirs]
    do(session, "enter-dice", part=part[0], value=total)


def test_the_second_army_comes_from_a_friends_link(duel):
    session = duel()
    assert [piece(session, n)["unit"]["species"] for n in range(5)] == ["human"] * 2 + ["kerin"] * 3
    assert "First phase: Ann" in shown(session)
    do(session, "name-player", side="enemy", value="Cy")
    assert screen(session)["name"] == "Ann v Cy"
    with pytest.raises(Refusal, match="a name of their own"):
        do(session, "name-player", side="mine", value=" Cy ")
    do(session, "name-player", side="mine", value="Hats")
    assert "Hats' army" in shown(session)
    assert "Cy's army" in shown(session)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"opponent_link": LINK[:-20]}, "opponent_link"),
        ({"opponent_link": "", "opponent": "1.human_apc_1", "type": "skirmish"}, "opponent"),
        ({"type": "evolving-objective"}, "type"),
    ],
)
def test_what_cannot_be_played_is_refused_at_its_field(duel, options, field):
    with pytest.raises(Refusal) as refused:
        duel(**options)
    assert refused.value.option == field


def test_the_second_player_has_no_ai_and_may_delay(duel):
    session = duel(plans=True, stronger=True)
    do(session, "begin")
    do(session, "next-phase")
    initiative(session, 1, 6, 6)
    assert "Bo's phase" in shown(session)
    do(session, "activate", piece=2)
    do(session, "activate", piece=3)
    assert session.state["active"]["ai_roll"] is None
    assert "Delay it" in button_labels(session)
    end_round(session)
    assert (session.state["plans"], piece(session, 2)["full"]) == ([], 5)
    assert "story" not in shown(session).lower()


def test_secrets_stay_out_of_what_is_open_copied_or_announced(duel):
    session = duel(type="skirmish")
    roll_objective(session, "mine", "objective-1", 95)
    roll_objective(session, "enemy", "objective-1", 40)
    do(session, "support-option", slot=0, side="enemy", value="support-evac")
    do(session, "secret-note", side="mine", value="In the barn")
    secrets = ("Sneak Through", "Kill Confirmed", "Evac 6+", "In the barn")
    for action in ("begin", "next-phase", "end-round"):
        do(session, action)
        assert all(words in shown(session) for words in secrets)
        assert not any(words in screen(session)["text"] for words in secrets)
        assert all(node["folded"] for node in session.view() if node.get("secret"))


def test_a_fold_left_open_closes_as_play_moves_on(duel):
    session, keys = duel(), []
    for action in ({"do": "begin"}, {"do": "activate", "piece": 0}, {"do": "next-phase"}):
        session.do(action)
        keys.append(next(node["key"] for node in session.view() if node.get("secret")))
    assert len(set(keys)) == 3


def test_a_skirmish_shares_out_features_and_the_higher_score_wins(duel):
    session = duel(type="skirmish")
    roll_objective(session, "mine", "objective-1", 80)
    roll_objective(session, "enemy", "objective-1", 70)
    do(session, "begin")
    end_round(session)
    roll_objective(session, "mine", "objective-2", 70)
    roll_objective(session, "enemy", "objective-2", 95)
    mine, theirs = session.state["briefing"]["objectives"], session.state["two"]["objectives"]
    assert [one["place"].partition(" feature")[0] for one in (mine[0], theirs[0], mine[1])] == [
        "The nearest and 2nd nearest",
        "The 3rd nearest",
        "The 4th nearest",
    ]
    for number in (0, 2, 3):
        do(session, "done", objective=number, value=True)
    do(session, "next-phase")
    do(session, "end-battle")
    assert [data(session)[name] for name in ("vp", "second_vp", "result")] == [1, 2, "defeat"]
    assert "Bo wins" in shown(session)


def test_each_side_calls_its_own_support_and_scramble_jams_the_other(duel):
    session = duel()
    do(session, "support-option", slot=0, value="support-evac")
    do(session, "support-option", slot=0, side="enemy", value="support-scramble")
    do(session, "begin")
    assert [node["label"] for node in offered(session, "call")] == ["Evac 6+"]
    do(session, "next-phase")
    do(session, "call", slot=0)
    enter(session, "Support call", 6)
    assert session.state["two"]["support"]["slots"][0]["target"] == 8
    do(session, "next-phase")
    assert not offered(session, "call")
    end_round(session)
    do(session, "next-phase")
    assert offered(session, "call")


def test_a_grand_battle_scores_both_sides_with_no_bonus_for_being_outnumbered(duel):
    """Page 79: Ann goes first, so her lead of 1 is a draw."""
    session = duel(type="grand-battle")
    do(session, "begin")
    for number in (2, 4):
        mark(session, number, "left", 0)
    do(session, "done", objective=2, value=True)
    do(session, "end-battle")
    assert [data(session)[name] for name in ("vp", "second_vp", "result")] == [2, 1, "draw"]


def test_each_player_has_a_result_of_their_own_for_a_campaign(duel):
    session = duel(secondary=False)
    do(session, "begin")
    mark(session, 4, "left", 0)
    do(session, "end-battle")
    do(session, "verdict", value="victory")
    ann, bo = (report.read(sent(session, f"Take {n}'s")["does"]["value"]) for n in ("Ann", "Bo"))
    assert (ann.result, ann.vp, ann.destroyed) == ("victory", 3, [])
    assert (bo.result, bo.vp, bo.destroyed) == ("defeat", 0, ["Light tank 1"])
    assert ann.battle != bo.battle
