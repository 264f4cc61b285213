"""The battle companion, played through what its view offers."""

import json
import random
from collections import Counter, defaultdict
from itertools import product
from types import SimpleNamespace

import pytest

from tableside import Refusal, controls, save, terminal
from tableside.games.tactics import units
from tableside.games.tactics.campaign import report
from tests.support.playing import (
    button_labels,
    do,
    enter,
    main_action,
    random_action,
    shown,
    started,
)

SQUAD, LEADER = "infantry-squad", "character leader"


@pytest.fixture
def battle(tools):
    """Starts round 1 with the player first. Units are numbered from 0, the player's first."""
    tool = tools["tactics/battle"]

    def code(names, species):
        made = [
            units.new_unit(
                tool.tables,
                kind,
                species,
                options=[one for one in extras if not one.startswith("skill-")],
                skills=[one for one in extras if one.startswith("skill-")],
            )
            for kind, *extras in map(str.split, names)
        ]
        return units.write_army(units.new_army(made, species))

    def start(mine=(SQUAD,) * 3, theirs=(SQUAD,) * 3, race="human", objective=2, **options):
        armies = {"army": code(mine, "human"), "enemy": code(theirs, race) if theirs else ""}
        session = started(tool, **{"secondary": False, "plans": False} | armies | options)
        if options.get("type", "battle") == "battle":
            enter(session, "Objective", objective)
        if options.get("type") != "evolving-objective":
            enter(session, "First phase", 1)
        do(session, "begin")
        return session

    return start


def data(session):
    return session.tool.data(session.state)


def piece(session, number):
    return session.state["pieces"][number]


def able(session):
    found = controls.controls(session.view())
    return [node["action"]["piece"] for node in found if node["action"]["do"] == "activate"]


def initiative(session, *dice):
    for number, die in enumerate(dice, 1):
        enter(session, f"Initiative die {number}", die)


def end_round(session, *morale, clock=1):
    do(session, "end-round")
    for number, die in enumerate(morale, 1):
        enter(session, f"Morale die {number}", die)
    if session.state["briefing"]["minutes"]:
        enter(session, "Clock", clock)


def mark(session, number, what, value, **details):
    """Open a unit's line, and use one of its controls."""
    if session.state["open"] != number:
        do(session, "open", piece=number)
    do(session, what, piece=number, value=value, **details)


def fail_morale(session, *numbers):
    end_round(session)
    for number, die in product(numbers, (1, 2)):
        enter(session, f"{piece(session, number)['name']}: Morale die {die}", 6)


def rally(session, number, leader, die):
    do(session, "rally", piece=number, leader=leader)
    for which in (1, 2):
        enter(session, f"{piece(session, number)['name']}: Morale die {which}", die)


def sent(session, label):
    return next(n for n in controls.walk(session.view()) if n.get("label", "").startswith(label))


def test_one_free_activation_then_one_for_each_die_at_or_under_reactions(battle):
    session = battle(mine=[SQUAD] * 5)
    initiative(session, 1, 2, 5)
    assert "1, 2 for anyone; 5 for nobody" in shown(session)
    for number in range(3):
        assert able(session) == [*range(number, 5)]
        do(session, "activate", piece=number)
    assert able(session) == []
    mark(session, 1, "acted", False)
    assert able(session) == [1, 3, 4]


def test_when_one_side_is_spent_the_other_finishes_without_dice(battle):
    session = battle(mine=[SQUAD])
    do(session, "activate", piece=0)
    do(session, "next-phase")
    assert (session.throws, main_action(session)) == ([], {"do": "end-round"})
    for number, words in ((1, "closest to"), (2, "farthest from"), (3, "closest to")):
        assert f"Tap the one {words} your edge" in shown(session)
        do(session, "activate", piece=number)


def test_a_delayed_unit_acts_in_the_next_phase_without_a_die(battle):
    session = battle()
    initiative(session, 1, 6, 6)
    do(session, "activate", piece=0)
    do(session, "activate", piece=1)
    do(session, "delay")
    assert able(session) == []
    do(session, "next-phase")
    do(session, "next-phase")
    initiative(session, 6, 6, 6)
    do(session, "activate", piece=1)
    assert able(session) == [2]


def test_the_enemy_knows_that_it_was_attacked_or_is_pinned(battle):
    session = battle()
    mark(session, 3, "left", 4)
    mark(session, 4, "suppression", 5)
    do(session, "next-phase")
    initiative(session, 1, 1, 1)
    do(session, "activate", piece=3)
    assert "whoever attacked it" in shown(session)
    do(session, "activate", piece=4)
    assert "Gets into Cover and Regroups" in shown(session)
    assert piece(session, 4)["suppression"] == 4
    do(session, "regroup")
    assert piece(session, 4)["suppression"] == 0


def test_overwatch_lasts_until_the_unit_next_acts(battle):
    session = battle()
    mark(session, 0, "overwatch", True)
    assert 0 not in able(session)
    end_round(session)
    do(session, "next-phase")
    assert piece(session, 0)["overwatch"]
    do(session, "activate", piece=0)
    assert not piece(session, 0)["overwatch"]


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


def joined(battle):
    """Round 2, in which Leader 1 is part of squad 0 and its two figures."""
    session = battle(mine=[SQUAD, LEADER], theirs=[SQUAD])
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


def test_hits_are_marked_on_the_active_units_card(battle):
    session = battle()
    do(session, "activate", piece=0)
    do(session, "target", piece=4, value=True)
    do(session, "left", piece=4, value=3)
    do(session, "suppression", piece=4, value=1)
    assert "Hits on enemy Infantry squad 2" in terminal.render(session.view()[1:2])
    assert "Infantry 2 · 3/5 · Suppression 1" in button_labels(session)
    assert "Enemy Infantry squad 2: Morale 4" in shown(session)


@pytest.mark.parametrize(
    ("enemies", "aim"),
    [
        (3, {"do": "target", "piece": 3, "value": True}),
        (15, {"do": "target-from-list", "value": "3"}),
    ],
)
def test_an_enemy_that_was_shot_at_and_missed_turns_on_its_attacker(battle, enemies, aim):
    session = battle(theirs=[SQUAD] * enemies)
    do(session, "activate", piece=0)
    session.do(aim)
    do(session, "next-phase")
    do(session, "activate", piece=3)
    assert "whoever attacked it" in shown(session)


def test_firing_from_overwatch_ends_it_and_hits_the_active_unit(battle):
    session = battle()
    mark(session, 3, "overwatch", True)
    do(session, "activate", piece=0)
    do(session, "overwatch-fire", piece=3)
    do(session, "suppression", piece=0, value=2)
    assert not piece(session, 3)["overwatch"]
    assert "take off up to 1 of the new markers" in shown(session)


def test_the_main_button_skips_no_unit_unannounced(battle):
    session = battle()
    initiative(session, 1, 6, 6)
    do(session, "activate", piece=0)
    assert main_action(session) == {"do": "next-unit"}
    do(session, "next-unit")
    assert "Skip to enemy phase" in button_labels(session)
    do(session, "activate", piece=1)
    assert main_action(session) == {"do": "next-phase"}
    assert "Next phase: enemy" in button_labels(session)


@pytest.mark.parametrize(("die", "markers", "told"), [(6, 1, True), (5, 1, False), (6, 0, False)])
def test_a_six_for_initiative_reminds_the_swift_of_their_rule(battle, die, markers, told):
    session = battle(race="swift")
    mark(session, 3, "suppression", markers)
    do(session, "next-phase")
    initiative(session, die, 1, 1)
    assert ("Bonds of Inspiration" in shown(session)) is told


@pytest.mark.parametrize(
    ("typed", "kind", "after"),
    [
        ("Reds", "recon-squad", ("Reds", 4, 2)),
        ("", "recon-squad", ("Recon squad 1", 4, 2)),
        ("Reds", "weapon-team", ("Reds", 2, 2)),
        ("Reds", "light-tank", ("Reds", 6, 0)),
    ],
)
def test_a_swap_keeps_a_units_name_losses_and_markers(battle, typed, kind, after):
    session = battle()
    for what, value in (("rename", typed), ("left", 4), ("suppression", 2), ("swap", kind)):
        mark(session, 0, what, value)
    assert tuple(piece(session, 0)[name] for name in ("name", "left", "suppression")) == after
    mark(session, 0, "left", 0)
    do(session, "end-battle")
    do(session, "verdict", value="defeat")
    told = report.read(sent(session, "Take this result")["does"]["value"])
    assert told.destroyed == ["Infantry squad 1"]


def test_a_finished_battle_leads_with_the_way_to_the_campaign(battle):
    session = battle(objective=1)
    do(session, "end-battle")
    top = list(controls.walk(session.view()[:2]))
    assert [node["to"] for node in top if node["type"] == "send"] == ["tactics/campaign"]


@pytest.mark.parametrize(("lost", "kp"), [(False, 4), (True, 3)])
def test_clones_owe_the_kp_of_the_figures_that_are_left(battle, lost, kp):
    # Page 165: a sergeant has 2 KP and a soldier 1.
    session = battle(theirs=[SQUAD], race="clones")
    mark(session, 3, "left", 3)
    if lost:
        mark(session, 3, "sergeant", True)
    end_round(session, 6, 6)
    assert f"take {kp} KP" in shown(session)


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


@pytest.mark.parametrize("kind", ["skirmish", "battle", "grand-battle", "evolving-objective"])
def test_a_scenario_and_its_enemy_arrive_as_they_were_rolled(tools, kind):
    scenario = started(tools["tactics/scenario"], "a", type=kind, characters="Ann, Bo")
    enter(scenario, "Scenario seed", 42)
    force = started(tools["tactics/enemy-force"], "b", **sent(scenario, "Roll its")["options"])
    session = started(tools["tactics/battle"], "c", **sent(force, "Play against")["options"])
    first, second = scenario.state["briefing"], session.state["briefing"]

    def facts(briefing):
        keys = [(o["place"], o["result"] and o["result"]["values"]) for o in briefing["objectives"]]
        return briefing["seed"]["cells"], [p["name"] for p in briefing["picks"]], keys

    assert (second["kind"], facts(second)) == (kind, facts(first))
    enemies = [p for p in session.state["pieces"] if p["side"] == "enemy" and not p["figure"]]
    assert [p["unit"]["type"] for p in enemies] == data(force)["units"]


@pytest.mark.parametrize(
    "options",
    [
        {"scenario": "nonsense"},
        {"scenario": '[{"type":"siege"},"",""]'},
        {"scenario": '[{},"","objective~1d6~9"]'},
        {"enemy": "1.human_apc"},
        {"enemy": "1.human_apc_1", "type": "skirmish"},
    ],
)
def test_a_bad_handoff_is_refused_at_its_field(tools, options):
    with pytest.raises(Refusal) as refused:
        started(tools["tactics/battle"], **options)
    assert refused.value.option == next(iter(options))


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


def test_a_campaigns_army_and_story_points_go_to_battle_and_its_losses_come_back(tools):
    campaign = started(tools["tactics/campaign"], war=False)
    campaign.state["story_points"] = 7
    campaign.now = json.loads(json.dumps(campaign.now))
    session = started(tools["tactics/battle"], **sent(campaign, "Take 4 units")["options"])
    assert data(session)["story_points"] == 7
    do(session, "begin")
    mark(session, 1, "left", 0)
    do(session, "end-battle")
    do(session, "verdict", value="draw")
    campaign.do(sent(session, "Take this result")["does"])
    ticked = [n["label"] for n in controls.controls(campaign.view()) if n.get("value") is True]
    assert piece(session, 1)["name"] in ticked
    assert piece(session, 2)["name"] not in ticked


@pytest.mark.parametrize(("held", "left"), [(3, 1), (0, 0)])
def test_story_points_spent_in_a_battle_come_off_in_the_campaign(tools, battle, held, left):
    """Page 54: 3 to start, 1 on completing a Secondary Objective, and 1 for the battle."""
    session = battle(secondary=True)
    do(session, "done", objective=1, value=True)
    assert data(session)["story_points"] == 4
    do(session, "story-points", value=0)
    do(session, "end-battle")
    assert "Vital Ground: " in shown(session).partition("Result:")[0]
    do(session, "verdict", value="victory")
    campaign = started(tools["tactics/campaign"], war=False)
    do(campaign, "set", what="story_points", value=held)
    campaign.do(sent(session, "Take this result")["does"])
    do(campaign, "aftermath")
    assert f"+2, 4 spent, making {left}." in shown(campaign)
    assert campaign.state["story_points"] == left


def odds_of(tools, session):
    odds = started(tools["tactics/odds"], **sent(session, "Odds")["options"])
    return odds, {node["label"]: node.get("value") for node in controls.controls(odds.view())}


def test_the_odds_take_the_active_unit_and_its_target_as_they_stand(tools, battle):
    session = battle()
    mark(session, 0, "left", 0)
    mark(session, 1, "left", 2)
    mark(session, 4, "left", 4)
    mark(session, 4, "suppression", 3)
    do(session, "next-phase")
    do(session, "activate", piece=4)
    odds, set_to = odds_of(tools, session)
    assert "Shooter: Infantry 2 · enemy" in shown(odds)
    assert "Target: Infantry 2 · mine" in shown(odds)
    assert [set_to[name] for name in ("Firing figures", "Suppression", "Target figures")] == [
        4,
        3,
        2,
    ]


def test_in_a_skirmish_the_odds_are_for_one_figure(tools, battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD], type="skirmish")
    do(session, "activate", piece=1)
    odds, set_to = odds_of(tools, session)
    assert f"Shooter: {piece(session, 1)['name'].replace(' squad', '')} · mine" in shown(odds)
    assert not {"Firing figures", "Target figures"} & {*set_to}


@pytest.mark.parametrize(
    "code",
    [
        "x",
        "[]",
        '["1.human_0","1.human_0",{},"army-0"]',
        '["1.human_apc_1","1.human_0",{"army-0":[1]},""]',
    ],
)
def test_the_odds_refuse_a_damaged_battle(tools, code):
    with pytest.raises(Refusal, match="not a whole battle"):
        started(tools["tactics/odds"], battle=code)
