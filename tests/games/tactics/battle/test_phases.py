"""Activations, hits and the enemy's orders."""

import pytest

from tableside import Refusal
from tableside.games.tactics.campaign import report
from tableside.hosts import terminal
from tests.support.battling import (
    SQUAD,
    able,
    aim,
    data,
    end_round,
    every_die,
    initiative,
    mark,
    piece,
    roll,
    sent,
)
from tests.support.playing import (
    button_labels,
    do,
    enter,
    main_action,
    shown,
)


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
    assert (session.throws, main_action(session)) == ([], {"do": "activate-next", "piece": 1})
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
    assert main_action(session) == {"do": "activate-next", "piece": 1}
    assert "2 units could still act" in sent(session, "Skip this phase")["confirm"]
    assert "5 units still Ready" in sent(session, "End round 1")["confirm"]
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


@pytest.mark.parametrize("enemies", [1, 3, 7])
def test_the_main_button_alone_activates_every_unit_before_it_ends_the_round(battle, enemies):
    session = battle(theirs=[SQUAD] * enemies)
    for _ in range(60):
        if (action := main_action(session))["do"] == "end-round":
            break
        session.do(action)
    assert action["do"] == "end-round"
    assert all("acted" in one["marks"] for one in session.state["pieces"])


def test_destroying_the_last_enemy_offers_to_end_the_battle(battle):
    session = battle(theirs=[SQUAD] * 2)
    mark(session, 4, "where", "reserve")
    mark(session, 3, "left", 0)
    assert "No enemy is left" not in shown(session)
    mark(session, 4, "where", "destroyed")
    assert "No enemy is left" in shown(session)
    assert main_action(session) == {"do": "end-battle"}


def test_figures_stop_at_full_strength(battle):
    with pytest.raises(Refusal, match="from 0 to 5"):
        mark(battle(), 0, "left", 6)


@pytest.mark.parametrize(("taps", "tests"), [((2, 3), False), ((4, 3), False), ((1, 2), True)])
def test_a_mistap_put_right_leaves_a_hurt_squad_no_morale_test(battle, taps, tests):
    session = battle()
    mark(session, 0, "left", 3)
    end_round(session, 1, 1)
    do(session, "next-phase")
    for left in taps:
        mark(session, 0, "left", left)
    assert ("Morale, as the round ends" in shown(session)) is tests


def test_a_grand_battle_scores_a_broken_squad_and_shows_the_ruling(battle):
    session = battle(type="grand-battle")
    mark(session, 3, "where", "broken")
    assert data(session)["vp"] == 1
    assert "scores as destroyed" in shown(session)


@pytest.mark.parametrize(("said", "has"), [("scenario", False), ("yes", True), ("no", False)])
def test_the_player_can_say_whether_the_enemy_has_objectives(battle, said, has):
    session = battle(objective=1, objectives=said, mode="during")
    assert session.state["terms"]["objectives"] is has
    do(session, "objectives", value=not has)
    assert session.state["terms"]["objectives"] is not has


def test_a_second_wave_counts_toward_overkill_and_outnumbering(battle):
    """Page 60: against 3 units the enemy may receive 4.5, so one replacement fits."""
    session = battle(objective=1, plans=True)
    end_round(session)
    enter(session, "Battle Plan", 90)
    for number in list(session.state["plans"][0]["squads"]):
        do(session, "plan-replace", piece=int(number))
    assert session.state["plans"][0]["restored"] == [3]
    assert "would pass Overkill, 4.5" in shown(session)
    assert data(session)["vp"] == 1


def test_a_unit_that_has_fired_cannot_delay(battle):
    session = battle()
    initiative(session, 1, 1, 1)
    do(session, "activate", piece=1)
    aim(session, 3)
    assert "Delay it" in button_labels(session)
    roll(session)
    assert "Delay it" not in button_labels(session)


def test_the_main_button_names_the_return_fire_that_overwatch_owes(battle):
    session = battle()
    mark(session, 3, "overwatch", True)
    aim(session, 3)
    with every_die(lambda part: 1):
        roll(session)
    session.do(main_action(session))
    assert session.state["active"]["attack"]["by"] == 3
    assert main_action(session)["do"] != "overwatch-fire"
