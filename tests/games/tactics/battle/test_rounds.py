"""Rounds, Battle Plans and the score."""

import json
import random
from collections import defaultdict
from types import SimpleNamespace

import pytest

from tableside import Refusal, controls
from tableside.games.tactics.campaign import report
from tableside.session import save
from tests.support.battling import (
    SQUAD,
    able,
    data,
    end_round,
    mark,
    piece,
    sent,
)
from tests.support.playing import (
    button_labels,
    do,
    enter,
    main_action,
    random_action,
    shown,
    started,
)


def test_the_clock_ends_the_battle_at_18_minutes_and_a_win_is_3_vp(battle):
    session = battle(theirs=[SQUAD] * 4)
    for minutes in (6, 6, 5, 1):
        assert data(session)["stage"] != "over"
        if data(session)["stage"] == "report":
            do(session, "next-phase")
        end_round(session, clock=minutes)
    assert (data(session)["clock"], data(session)["result"]) == (18, None)
    do(session, "verdict", value="victory")
    assert data(session)["vp"] == 3 + 1  # One for being outnumbered.


def test_the_main_button_asks_for_a_result_that_only_the_player_can_see(battle):
    session = battle()
    do(session, "end-battle")
    with pytest.raises(Refusal, match="Choose the result"):
        session.do(main_action(session))
    assert (data(session)["stage"], data(session)["result"]) == ("over", None)


def test_break_point_ends_the_battle_and_the_report_lists_only_the_destroyed(battle):
    session = battle(mine=[SQUAD] * 5, theirs=[SQUAD] * 2, objective=5)
    for number, left in ((0, 0), (1, 1), (5, 0)):
        mark(session, number, "left", left)
    end_round(session, 6, 6)
    told = report.read(sent(session, "Take this result")["does"]["value"])
    assert (told.result, told.vp, told.destroyed) == ("victory", 3, ["Infantry squad 1"])
    assert len(told.fielded) == 5


def test_engagement_counts_squads_vehicles_heroes_and_leaders(battle):
    session = battle(theirs=["medic", "character hero", "apc", SQUAD], objective=1)
    for number in (0, 3, 4, 5):
        mark(session, number, "left", 0)
    do(session, "end-battle")
    assert "you 2, the enemy 1" in shown(session)
    assert data(session)["result"] == "victory"


@pytest.mark.parametrize(
    ("mine", "theirs", "result"), [(1, 0, "draw"), (2, 0, "victory"), (0, 1, "defeat")]
)
def test_the_first_player_needs_a_lead_of_two_in_a_grand_battle(battle, mine, theirs, result):
    session = battle(type="grand-battle")
    do(session, "score", side="mine", name="ground", value=mine)
    do(session, "score", side="enemy", name="ground", value=theirs)
    for _ in range(4):
        end_round(session)
        do(session, "next-phase")
    end_round(session)
    assert data(session)["result"] == result


def test_a_skirmish_has_single_figures_six_rounds_and_objectives_in_turn(battle):
    session, known = battle(mine=[SQUAD, "apc"], theirs=[SQUAD], type="skirmish"), []
    assert [unit["left"] for unit in data(session)["units"]] == [2, 1, 1, 1, 1] * 2
    mark(session, 1, "left", 0)
    while data(session)["stage"] != "over":
        known.append(len(session.state["briefing"]["objectives"]))
        end_round(session)
        assert not session.state["report"]["tests"]
        if main_action(session):
            do(session, "next-phase")
    assert known == [1, 2, 3, 3, 3, 3]


def test_plans_come_on_even_rounds_and_their_orders_stay_on_the_unit(battle):
    session = battle(theirs=[SQUAD], plans=True)
    end_round(session)
    enter(session, "Battle Plan", 70)
    do(session, "next-phase")
    end_round(session)
    assert len(session.state["plans"]) == 1
    do(session, "next-phase")
    do(session, "next-phase")
    do(session, "activate", piece=3)
    assert "Push forward: Advances" in shown(session)
    assert "Infantry 1 · 5/5 · Push forward · acted" in button_labels(session)
    do(session, "order-done")
    assert "to attack your nearest infantry" in shown(session)


@pytest.mark.parametrize(
    ("total", "answer", "after"),
    [
        (12, None, (6, 0, [])),
        (25, None, (5, 2, ["acted"])),
        (85, {"do": "plan-yes"}, (6, 1, [])),
        (90, {"do": "plan-replace", "piece": 3}, (6, 0, [])),
    ],
)
def test_a_plan_changes_the_units_row(battle, total, answer, after):
    session = battle(theirs=[SQUAD], plans=True, stronger=True)
    mark(session, 3, "left", 5)
    mark(session, 3, "suppression", 2)
    end_round(session)
    enter(session, "Battle Plan", total)
    if answer:
        session.do(answer)
    assert tuple(piece(session, 3)[name] for name in ("left", "suppression", "marks")) == after


def test_kills_make_no_room_for_arrivals(battle):
    session = battle(theirs=None, mode="during")
    enter(session, "Round 1", 15)
    assert "In Coherency with Infantry squad" in shown(session)
    do(session, "next-phase")
    mark(session, 3, "left", 0)
    end_round(session)
    enter(session, "Round 2", 75)
    assert "It would make 4.5, past the cap of 4" in shown(session)


def test_support_gets_harder_only_after_a_success(battle):
    session = battle()
    do(session, "support-option", slot=0, value="support-engineers")
    do(session, "support-option", slot=1, value="support-evac")
    assert "The enemy calls none" in shown(session)
    for total, words in ((7, "it arrives"), (8, "it fails")):
        do(session, "call", slot=1)
        enter(session, "Support call", total)
        assert words in shown(session)
        assert "Evac 9+" in shown(session)
        with pytest.raises(Refusal):
            do(session, "call", slot=1)
        end_round(session)
        do(session, "next-phase")


def test_a_heroic_activation_leaves_the_regular_one(battle):
    session = battle(mine=["character", SQUAD], heroic=True)
    do(session, "heroic", piece=0)
    assert able(session) == [0, 1]
    with pytest.raises(Refusal):
        do(session, "heroic", piece=0)


def test_another_order_of_taps_gives_the_same_morale_dice(battle):
    def dice(*hit):
        session = battle()
        for number in hit:
            mark(session, number, "left", 2)
        do(session, "end-round")
        return [throw["value"] for throw in session.state["report"]["tests"][-1]["throws"]]

    assert dice(5) == dice(0, 3, 5) == dice(5, 4)


def any_action(session, chance):
    """Each kind of action is as likely as another, however many units offer it."""
    kinds = defaultdict(list)
    for control in controls.controls(session.view()):
        kinds[control["action"]["do"]].append(control)
    weights = [0.1 if kind in ("add", "end-battle") else 1 for kind in kinds]
    (alike,) = chance.choices(list(kinds.values()), weights)
    return random_action(SimpleNamespace(view=lambda: alike), chance)


@pytest.mark.parametrize("mode", ["before", "during"])
@pytest.mark.parametrize("kind", ["skirmish", "battle", "grand-battle", "evolving-objective"])
def test_random_play_keeps_every_unit_undoes_exactly_and_can_end(tools, kind, mode):
    tool, chance = tools["tactics/battle"], random.Random(kind + mode)
    species = chance.choice(["horde", "clones", "hakshan", "human"])
    session = started(tool, kind, type=kind, mode=mode, species=species, squads=1, heroic=True)
    moments, fielded = [json.dumps(session.now)], 0
    for turn in range(260):
        session.do(any_action(session, chance))
        pieces = session.state["pieces"]
        assert [p["id"] for p in pieces] == [*range(len(pieces))]
        assert len(pieces) >= fielded
        assert all(p["suppression"] >= 0 and (p["left"] > 0 or p["out"]) for p in pieces)
        fielded = len(pieces)
        spent = (session.state["phase"] or {}).get("spent", [])
        dice = [one["slot"] for one in spent if isinstance(one["slot"], int)]
        assert len(dice) == len(set(dice))
        moments.append(json.dumps(session.now))
        if turn % 50 == 0:
            before, session = session.view(), save.read(tool, save.write(session))
            assert session.view() == before
    for moment in moments[-2:-52:-1]:
        do(session, "undo")
        assert session.now == json.loads(moment)
    for _ in range(20):
        stage = data(session)["stage"]
        if stage != "over":
            session.do({"do": "end-battle"} if stage == "phase" else main_action(session))
    assert data(session)["stage"] == "over"


@pytest.mark.parametrize(
    ("race", "squads", "is_asked"), [("horde", 2, True), ("horde", 1, False), ("human", 2, False)]
)
def test_a_round_starts_by_offering_horde_tactics_to_two_squads(battle, race, squads, is_asked):
    session = battle(theirs=["infantry-squad"] * squads, race=race)
    do(session, "undo")
    assert session.state["stage"] == "deploy"
    assert ("Merged squads" in shown(session)) == is_asked
    do(session, "begin")
    end_round(session)
    assert session.state["stage"] == "report"
    assert ("Merged squads" in shown(session)) == is_asked
