"""Morale and Leaders."""

from collections import Counter

import pytest

from tableside import controls
from tests.support.battling import (
    LEADER,
    SQUAD,
    able,
    data,
    end_round,
    fail_morale,
    initiative,
    mark,
    piece,
    rally,
)
from tests.support.playing import (
    button_labels,
    do,
    enter,
    main_action,
    shown,
)


@pytest.mark.parametrize(("figures", "breaks"), [(4, 1), (3, 4), (2, 9), (1, 16)])
def test_both_dice_must_beat_morale(battle, figures, breaks):
    session = battle(mine=[SQUAD], theirs=[SQUAD])
    mark(session, 1, "left", figures)
    do(session, "end-round")
    outcomes = Counter()
    for first in range(1, 7):
        enter(session, "Morale die 1", first)
        for second in range(1, 7):
            enter(session, "Morale die 2", second)
            outcomes[piece(session, 1)["out"]] += 1
    assert outcomes == {"broken": breaks, "": 36 - breaks}


@pytest.mark.parametrize(
    ("enemy", "race", "left", "marks", "morale"),
    [
        (SQUAD, "human", 4, [], 5),
        (SQUAD, "kerin", 4, [], None),
        (SQUAD, "human", 4, ["leader"], None),
        (SQUAD, "human", 4, ["burn"], 4),
        (SQUAD, "human", 1, ["retreat"], None),
        (SQUAD, "hakshan", 3, ["holding"], 5),
        (SQUAD, "converted", 1, [], None),
        ("weapon-team", "human", 2, [], 4),
        ("medium-tank", "human", 1, [], None),
    ],
)
def test_who_tests_and_at_what_morale(battle, enemy, race, left, marks, morale):
    session = battle(theirs=[enemy, LEADER], race=race)
    mark(session, 3, "left", left)
    for name in marks:
        do(session, "morale-mark", piece=3, name=name, value=True)
    end_round(session)
    assert [test["morale"] for test in session.state["report"]["tests"]] == [morale] * bool(morale)


def test_losses_from_an_earlier_round_call_for_no_test(battle):
    session = battle()
    mark(session, 3, "left", 2)
    end_round(session, 1, 1)
    do(session, "next-phase")
    end_round(session)
    assert "No unit has to test" in shown(session)


@pytest.mark.parametrize(
    ("race", "kind", "left", "after", "words"),
    [
        ("horde", SQUAD, 2, (1, ""), "stays"),
        ("horde", SQUAD, 1, (1, "broken"), "breaks"),
        ("clones", "militia", 3, (3, ""), "take 3 KP"),
    ],
)
def test_horde_and_clones_fail_in_their_own_ways(battle, race, kind, left, after, words):
    session = battle(theirs=[kind], race=race)
    mark(session, 3, "left", left)
    end_round(session, 6, 6)
    assert (piece(session, 3)["left"], piece(session, 3)["out"]) == after
    assert words in shown(session)


@pytest.mark.parametrize(("die", "out"), [(5, ""), (6, "broken")])
def test_a_leader_rerolls_a_failure_and_shares_its_fate(battle, die, out):
    session = battle(theirs=[SQUAD, LEADER])
    mark(session, 3, "left", 2)
    end_round(session, 4, 4)
    do(session, "rally", piece=3, leader=4)
    enter(session, "Morale die 1", die)
    enter(session, "Morale die 2", 6)
    assert [piece(session, n)["out"] for n in (3, 4)] == [out, out]


def test_a_leader_who_has_joined_one_unit_cannot_rally_another(battle):
    # Page 47: the reroll needs an independent Leader.
    session = battle(theirs=[SQUAD, SQUAD, LEADER])
    for number in (3, 4):
        mark(session, number, "left", 2)
    fail_morale(session, 3, 4)
    assert sum(label.endswith(": reroll") for label in button_labels(session)) == 2
    rally(session, 3, 5, 1)
    assert [piece(session, n)["out"] for n in (3, 4, 5)] == ["", "broken", ""]
    assert data(session)["round"] == 2


def joined(battle, leader=LEADER):
    """Round 2, in which Leader 1 is part of squad 0 and its two figures."""
    session = battle(mine=[SQUAD, leader], theirs=[SQUAD])
    mark(session, 0, "left", 2)
    fail_morale(session, 0)
    rally(session, 0, 1, 1)
    do(session, "next-phase")
    return session


def test_a_joined_leader_acts_with_his_unit_until_all_its_figures_are_lost(battle):
    session = joined(battle)
    assert able(session) == [0]
    end_round(session)
    do(session, "next-phase")
    assert able(session) == [0]
    mark(session, 0, "left", 0)
    assert able(session) == [1]


def test_a_joined_leader_counts_in_later_morale_tests_and_breaks_with_his_unit(battle):
    session = joined(battle)
    mark(session, 0, "left", 1)
    end_round(session, 5, 5)
    # One soldier, the Leader, +1 Training and +1 for Inspiration.
    assert "Morale 4, dice 5 and 5" in shown(session)
    assert [piece(session, n)["out"] for n in (0, 1)] == ["broken", "broken"]


@pytest.mark.parametrize(
    ("leader", "who"), [(LEADER, "It Hits"), (f"{LEADER} hero", "2 figures Hit")]
)
def test_a_joined_hero_is_never_among_the_suppressed(battle, leader, who):
    # Page 47, with three markers on two soldiers and a Leader.
    session = joined(battle, leader)
    mark(session, 0, "suppression", 3)
    do(session, "activate", piece=0)
    assert f"Suppressed: {who} only" in shown(session)


def test_a_joined_leader_leaves_and_comes_back_with_his_unit(battle):
    session = joined(battle)
    mark(session, 0, "where", "reserve")
    assert piece(session, 1)["out"] == "reserve"
    do(session, "return", piece=0)
    assert [piece(session, n)["out"] for n in (0, 1)] == ["", ""]


def test_a_joined_leaders_death_is_a_casualty_of_his_unit(battle):
    session = joined(battle)
    do(session, "open", piece=0)
    do(session, "left", piece=1, value=0)
    assert "Your Infantry squad: Morale 3" in shown(session)


@pytest.mark.parametrize("had_acted", [False, True])
def test_direct_command_activates_a_unit_that_has_not_acted_yet(battle, had_acted):
    session = battle(mine=[SQUAD, LEADER, SQUAD])
    initiative(session, *((1, 6, 6) if had_acted else (6, 6, 6)))
    for number in (0, 1) if had_acted else (1,):
        do(session, "activate", piece=number)
    assert "markers are discarded" in shown(session)
    do(session, "command", piece=0)
    assert ("acts now" in shown(session)) is not had_acted
    assert "Your army: 1 of 2 Ready" in shown(session)


@pytest.mark.parametrize(
    ("race", "left", "die", "after", "words"),
    [
        ("horde", 2, 1, (2, ""), "holds"),
        ("horde", 2, 6, (1, ""), "stays with 1"),
        ("horde", 1, 6, (0, "broken"), "frees its Leader"),
        ("clones", 2, 1, (2, ""), "holds"),
        # Page 165: two soldiers of 1 KP and a minor character of 2.
        ("clones", 2, 6, (2, ""), "take 4 KP"),
    ],
)
def test_a_leader_rerolls_for_the_horde_and_clones_too(battle, race, left, die, after, words):
    session = battle(theirs=["militia", LEADER], race=race)
    mark(session, 3, "left", left)
    fail_morale(session, 3)
    rally(session, 3, 4, die)
    assert (piece(session, 3)["left"], piece(session, 3)["out"]) == after
    assert words in shown(session) and not piece(session, 4)["out"]
    assert ("fails the reroll in its own way" in shown(session)) is (die == 6)


@pytest.mark.parametrize(("rallied", "stage"), [(True, "report"), (False, "over")])
def test_the_break_point_waits_for_a_leaders_reroll(battle, rallied, stage):
    session = battle(theirs=[SQUAD, LEADER], objective=5)
    mark(session, 3, "left", 2)
    fail_morale(session, 3)
    assert "breaks and leaves the table" in shown(session)
    if rallied:
        rally(session, 3, 4, 1)
    else:
        session.do(main_action(session))
    assert data(session)["stage"] == stage


def test_declining_the_reroll_goes_straight_to_the_next_phase(battle):
    session = battle(theirs=[SQUAD, LEADER])
    mark(session, 3, "left", 2)
    fail_morale(session, 3)
    session.do(main_action(session))
    assert (data(session)["stage"], piece(session, 3)["out"]) == ("phase", "broken")


def test_a_battle_plan_does_not_pick_a_joined_leader(battle):
    session = battle(theirs=[SQUAD, LEADER], plans=True)
    mark(session, 3, "left", 2)
    fail_morale(session, 3)
    rally(session, 3, 4, 1)
    enter(session, "Battle Plan", 70)
    assert session.state["plans"][0]["picks"] == [
        {"label": "Picked", "name": "Infantry squad 1", "throw": None}
    ]


def test_a_skilled_leader_inspires_from_nine_inches(battle):
    session = battle(mine=[SQUAD, f"{LEADER} skill-skilled-leader"])
    mark(session, 0, "left", 3)
    assert 'Leader within 9"' in shown(session)


@pytest.mark.parametrize(("lost", "kp"), [(False, 4), (True, 3)])
def test_clones_owe_the_kp_of_the_figures_that_are_left(battle, lost, kp):
    # Page 165: a sergeant has 2 KP and a soldier 1.
    session = battle(theirs=[SQUAD], race="clones")
    mark(session, 3, "left", 3)
    if lost:
        mark(session, 3, "sergeant", True)
    end_round(session, 6, 6)
    assert f"take {kp} KP" in shown(session)


def test_the_clones_losses_count_for_the_break_point_of_the_same_round(battle):
    session = battle(theirs=[SQUAD, SQUAD], race="clones", objective=5)
    mark(session, 3, "left", 2)
    fail_morale(session, 3)
    mark(session, 3, "left", 0)
    session.do(main_action(session))
    assert (data(session)["stage"], data(session)["round"]) == ("over", 1)
    assert "you have taken the KP off" in shown(session)
    assert "KP from any clone units" not in shown(session)


def test_the_clones_losses_are_no_casualties_of_the_next_round(battle):
    session = battle(theirs=[SQUAD, SQUAD, LEADER], race="clones")
    mark(session, 3, "left", 2)
    fail_morale(session, 3)
    do(session, "no-reroll")
    mark(session, 4, "left", 2)
    session.do(main_action(session))
    assert (data(session)["stage"], piece(session, 4)["marks"]) == ("phase", [])


@pytest.mark.parametrize(
    ("total", "answer"), [(12, None), (90, {"do": "plan-replace", "piece": 3})]
)
def test_a_squad_that_a_plan_restores_has_its_sergeant_again(battle, total, answer):
    session = battle(theirs=[f"{SQUAD} skill-tactics"], plans=True, stronger=True)
    mark(session, 3, "left", 5)
    mark(session, 3, "sergeant", True)
    end_round(session)
    enter(session, "Battle Plan", total)
    if answer:
        session.do(answer)
    # Page 150: Tactics is +1 to a human's Reactions of 2.
    assert (piece(session, 3)["reactions"], session.state["no_sergeant"]) == (3, [])


def test_a_sergeants_skill_is_lost_with_him(battle):
    # Page 150: Tactics is +1 Reactions, and Motivator +1 Morale, only while he lives.
    session = battle(mine=[f"{SQUAD} skill-tactics", f"{SQUAD} skill-motivator"])
    mark(session, 1, "left", 3)
    assert piece(session, 0)["reactions"] == 3 and "Morale 5" in shown(session)
    for number in (1, 0):
        mark(session, number, "sergeant", True)
    assert piece(session, 0)["reactions"] == 2 and "Morale 4" in shown(session)
    mark(session, 0, "sergeant", False)
    assert piece(session, 0)["reactions"] == 3


def test_the_morale_cap_breaks_only_the_nearest_failure(battle):
    session = battle(theirs=[SQUAD] * 20, morale_cap=True)
    for number in range(3, 23):
        mark(session, number, "left", 1)
    do(session, "end-round")
    nearest = controls.controls(session.view())[-1]["action"]
    session.do(nearest)
    assert [p["id"] for p in session.state["pieces"] if p["out"]] == [nearest["piece"]]
