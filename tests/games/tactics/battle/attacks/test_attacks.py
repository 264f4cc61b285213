"""Attacks that the battle rolls and marks, and the wounds and markers that they leave.

A human soldier has Combat Skill +1 and Toughness 3, so a rifle Hits in the open on a 4 and
damages on a 4. A sergeant or minor character has 2 KP.
"""

import pytest

from tableside.controls import walk
from tests.support.battling import (
    FLAMER,
    LEADER,
    MORTAR,
    PLASMA,
    SQUAD,
    aim,
    end_round,
    every_die,
    initiative,
    line,
    mark,
    next_round,
    piece,
    roll,
    sent,
)
from tests.support.campaigning import offered, tap
from tests.support.playing import do, enter, shown, started
from tests.support.wandering import wander


def aim_at_last_figure_and_leader(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD, LEADER])
    do(session, "next-phase")
    do(session, "activate", piece=2)
    do(session, "command", piece=1)
    next_round(session)
    mark(session, 1, "left", 1)
    aim(session, 1, "military-rifle")
    return session


def test_a_volley_marks_casualties_and_suppression_in_one_tap(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD])
    aim(session, 1, "military-rifle")
    assert "Hit 4+ · damage 4+" in shown(session)
    roll(session, 4, 5, 6, 3, *(4, 6, 3))
    assert [piece(session, 1)[name] for name in ("left", "suppression")] == [3, 1]
    assert "Enemy Infantry squad 1: Morale 4" in shown(session)
    assert not offered(session, "fire")


@pytest.mark.parametrize(("on_foot", "need"), [(False, 2), (True, 3)])
def test_cavalry_has_its_assault_bonus_only_while_mounted(battle, on_foot, need):
    """A melee weapon Hits on 4, less 1 for Combat Skill and 1 for the mount (page 48)."""
    session = battle(mine=["cavalry"], theirs=[SQUAD])
    if on_foot:
        mark(session, 0, "dismount", True)
    aim(session, 1)
    do(session, "assault", value=True)
    assert f"Attacker: Hit {need}+" in shown(session)


def test_a_sergeant_is_wounded_and_falls_to_the_next_hit(battle):
    session = battle(mine=["recon-squad"], theirs=[SQUAD])
    aim(session, 1, "military-rifle", sergeant_nearest=True)
    roll(session, 6, 1, 1, 1, *(6,))
    assert line(session, "Infantry 1") == ["Infantry 1 · 5/5 · Suppression 1 · 1 wounded"]
    next_round(session)
    aim(session, 1, "military-rifle", sergeant_nearest=True)
    roll(session, 6, 1, 1, 1, *(6,))
    assert (piece(session, 1)["left"], session.state["no_sergeant"]) == (4, [1])
    assert "wounded" not in shown(session)


def test_wounds_can_be_marked_by_hand_and_reach_the_odds(tools, battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD])
    mark(session, 1, "figure-kp", 1, figure=4)
    mark(session, 1, "left", 1)
    aim(session, 1, "military-rifle")
    odds = started(tools["tactics/odds"], **sent(session, "Odds")["options"])
    do(odds, "weapon", value="military-rifle")
    assert odds.tool.data(odds.state)["losses"][1] == pytest.approx(1 - (3 / 4) ** 4)


def test_a_plasma_rifle_overheats_then_fires_one_shot_and_cools(battle):
    session = battle(mine=[PLASMA], theirs=[SQUAD])
    aim(session, 1, "plasma-rifle")
    roll(session, 1, 1)
    assert "Overheat" in line(session, "Infantry squad")[0]
    next_round(session)
    aim(session, 1, "plasma-rifle")
    roll(session, 1)
    assert not session.state["markers"]


def test_an_activation_takes_markers_off_unless_it_is_delayed(battle):
    session = battle(mine=[SQUAD, PLASMA, SQUAD])
    initiative(session, 1, 6, 6)
    mark(session, 1, "overheat", True)
    mark(session, 1, "stun", 2)
    do(session, "activate", piece=0)
    do(session, "activate", piece=1)
    assert "no attack for 2 figures" in shown(session)
    assert not session.state["markers"]
    do(session, "delay")
    assert session.state["markers"]["1"] == {"stunned": 2, "overheated": True, "targeting": False}


def test_stunned_figures_do_not_shoot(battle):
    session = battle(mine=["recon-squad"], theirs=[SQUAD])
    mark(session, 0, "stun", 2)
    aim(session, 1, "military-rifle")
    roll(session, 1, 1)


def test_a_flame_projector_burns_and_has_two_uses(battle):
    session = battle(mine=[FLAMER], theirs=[SQUAD, SQUAD])
    aim(session, 1, "flame-projector")
    roll(session, 6, 1, 1)
    assert "Enemy Infantry squad 1: Morale 4" in shown(session)
    assert offered(session, "ammo")[0]["value"] == 1
    do(session, "ammo", piece=0, weapon="flame-projector", value=0)
    do(session, "no-target")
    do(session, "target", piece=2, value=True)
    do(session, "choose-weapon", value="flame-projector")
    assert "No shot: Flame projector: out of ammunition" in shown(session)


def test_failed_indirect_fire_needs_no_test_next_time(battle):
    session = battle(mine=[MORTAR], theirs=[SQUAD])
    aim(session, 1, indirect=True)
    roll(session, 1)
    assert "Targeting" in line(session, "Weapon team")[0]
    next_round(session)
    aim(session, 1, indirect=True)
    roll(session, 1, 12)
    assert "Indirect Fire test" not in str(session.state["active"]["attack"])


@pytest.mark.parametrize(("die", "marker"), [(1, True), (2, False)])
def test_the_indirect_fire_test_alone_needs_3_with_combat_skill(battle, die, marker):
    session = battle(mine=[MORTAR])
    do(session, "activate", piece=0)
    do(session, "indirect-fire")
    enter(session, "Indirect Fire test", die)
    assert offered(session, "targeting")[0]["value"] is marker
    do(session, "targeting", piece=0, value=not marker)
    assert bool(session.state["markers"]) is not marker


@pytest.mark.parametrize(
    ("unit", "uncertain", "hidden"),
    [(SQUAD, 8, 6), ("recon-squad", 9, 7), ("scout", 10, 8), ("light-tank", 7, 5)],
)
def test_observation_as_in_the_example_of_page_39(battle, unit, uncertain, hidden):
    session = battle(mine=[unit])
    do(session, "activate", piece=0)
    tap(session, 5, 2, action={"do": "observe"})
    assert f'Uncertain within {uncertain}", and Hidden within {hidden}"' in shown(session)


def test_an_assault_marks_both_sides_and_each_recovers(battle):
    """Two defenders gang up and miss. The sword kills the sergeant in the last exchange."""
    session = battle(mine=["character"], theirs=["enforcers"])
    mark(session, 1, "left", 2)
    mark(session, 1, "suppression", 1)
    aim(session, 1)
    do(session, "assault", value=True)
    do(session, "set", fact="obstacle", value=False)
    with every_die(lambda part: 2 if "defender" in part else 6):
        roll(session)
    assert "Attacker: 0 KP lost. Defender: 1 casualty" in shown(session)
    assert [piece(session, 1)[name] for name in ("left", "suppression")] == [1, 0]
    assert session.state["no_sergeant"] == [1]


def test_an_assault_says_when_a_survivor_is_wounded(battle):
    session = battle(mine=["medic"], theirs=[SQUAD])
    aim(session, 1)
    do(session, "assault", value=True)
    roll(session, 6, 6, *(1, 1), *(1, 1, 1))
    assert "The defender's survivors lose 1 KP" in shown(session)


def test_a_maul_stuns_whom_it_hits(battle):
    session = battle(mine=["enforcers suppression_maul"], theirs=["character"])
    aim(session, 1)
    do(session, "assault", value=True)
    with every_die(lambda part: 2 if "damage" in part or "defender" in part else 6):
        roll(session)
    assert "Stun 1" in line(session, "Minor character 1")[0]


def test_overwatch_fire_adds_no_combat_skill_and_hits_the_active_unit(battle):
    session = battle(mine=[SQUAD], theirs=["recon-squad"])
    mark(session, 1, "overwatch", True)
    do(session, "activate", piece=0)
    do(session, "overwatch-fire", piece=1)
    do(session, "choose-weapon", value="military-rifle")
    roll(session, 4, 4, 4, 5, *(4,))
    assert piece(session, 0)["left"] == 4


@pytest.mark.parametrize("before", [0, 1])
def test_suppression_from_overwatch_hinders_the_shots_that_follow(battle, before):
    """Pages 37 and 43: Overwatch fire at a moving unit comes before that unit's own."""
    session = battle(mine=[SQUAD], theirs=["recon-squad"])
    mark(session, 0, "suppression", before)
    mark(session, 1, "overwatch", True)
    do(session, "activate", piece=0)
    do(session, "overwatch-fire", piece=1)
    do(session, "choose-weapon", value="military-rifle")
    roll(session, 5, 5, 1, 1, *(1, 1))
    do(session, "no-target")
    do(session, "target", piece=1, value=True)
    assert f"{before + 2} figures Hit only on a natural 6" in shown(session)
    assert f"[5,{before + 2}]" in sent(session, "Odds")["options"]["battle"]


def test_a_leader_shoots_and_is_hit_with_his_squad(tools, battle):
    session = aim_at_last_figure_and_leader(battle)
    odds = started(tools["tactics/odds"], **sent(session, "Odds")["options"])
    assert "Also counted: Minor character 1" in shown(odds)
    roll(session, 6, 6, 1, 1, *(1, 6))
    assert (piece(session, 1)["left"], piece(session, 2)["left"]) == (1, 1)


def test_a_specialist_acts_shoots_and_tests_as_part_of_one_squad(tools):
    army = "1.human_infantry-squad_fire-section_medic_3"
    session = started(tools["tactics/battle"], army=army, enemy="1.human_infantry-squad_1")
    enter(session, "First phase", 1)
    mark(session, 1, "attach", 0)
    do(session, "open", piece=2)
    assert offered(session, "attach")[0]["choices"] == [["", "None"]]
    do(session, "begin")
    assert [node["action"]["piece"] for node in offered(session, "activate")] == [0, 2]
    aim(session, 3, "plasma-rifle")
    roll(session, 1, 1)
    mark(session, 0, "left", 2)
    assert "Your Infantry squad: Morale 5" in shown(session)


@pytest.mark.parametrize(
    ("rounds", "die", "out"), [(1, 1, "reserve"), (3, 3, "reserve"), (3, 2, "")]
)
def test_reinforcements_arrive_on_a_roll_under_the_round(battle, rounds, die, out):
    session = battle()
    mark(session, 2, "where", "reserve")
    for _ in range(rounds - 1):
        next_round(session)
    mark(session, 2, "arrives-by", "roll")
    end_round(session)
    enter(session, "Arrival", die)
    assert piece(session, 2)["out"] == out


@pytest.mark.parametrize("players", [1, 2])
def test_any_taps_keep_one_main_button_and_every_figure_in_range(battle, players):
    def check(session):
        assert sum(bool(node.get("main")) for node in walk(session.view())) == 1
        for one in session.state["pieces"]:
            assert (one["left"] == 0) <= bool(one["out"])

    army = [PLASMA, FLAMER, MORTAR, LEADER]
    wander(battle(mine=army, theirs=army, players=players), players, 120, check, onward=0.25)


def test_an_assault_can_be_turned_back_into_a_volley(battle):
    session = battle()
    aim(session, 3)
    do(session, "assault", value=True)
    assert offered(session, "fight")
    do(session, "assault", value=False)
    assert offered(session, "fire")


def test_a_figure_that_a_maul_hits_twice_is_one_stunned_figure(battle):
    """Page 173. The sergeants fight each other, and the maul Hits in Steps 2 and 4."""
    session = battle(mine=["enforcers suppression_maul"], theirs=[SQUAD])
    aim(session, 1)
    do(session, "assault", value=True)
    with every_die(lambda part: 6 if "maul" in part else 1):
        roll(session)
    assert line(session, "Infantry 1") == ["Infantry 1 · 5/5 · Stun 1"]


def test_a_stun_marker_leaves_with_the_figure_that_falls(battle):
    """The maul takes one of the sergeant's 2 KP in Step 2, and the other in Step 4."""
    session = battle(mine=["enforcers suppression_maul"], theirs=[SQUAD])
    aim(session, 1)
    do(session, "assault", value=True)
    with every_die(lambda part: 6 if "maul" in part or "damage" in part else 1):
        roll(session)
    assert line(session, "Infantry 1") == ["Infantry 1 · 4/5"]


def test_a_fallen_figure_takes_only_its_own_ammunition(battle):
    """Page 35: each Stream weapon fires twice. Both fire once, and then one is lost."""
    session = battle(mine=[f"{FLAMER} flame_projector"], theirs=[SQUAD])
    aim(session, 1, "flame-projector")
    with every_die(lambda part: 1):
        roll(session)
    assert offered(session, "ammo")[0]["value"] == 2
    mark(session, 0, "left", 2)
    next_round(session)
    aim(session, 1, "flame-projector")
    assert offered(session, "ammo")[0]["value"] == 1
    with every_die(lambda part: 1):
        roll(session)
    assert offered(session, "ammo")[0]["value"] == 0


@pytest.mark.parametrize(("hit", "damage", "pushed"), [(6, 1, True), (1, 1, False), (6, 6, False)])
def test_knock_back_pushes_whoever_is_hit_and_lives(battle, hit, damage, pushed):
    """Page 172. A fury rifle has Damage 3, which on a 1 does not beat a Hulker's Toughness."""
    session = battle(mine=[f"{SQUAD} fury_rifle"], theirs=[SQUAD], race="hulker")
    aim(session, 1, "fury-rifle")
    with every_die(lambda part: damage if "damage" in part else hit):
        roll(session)
    assert ('Knock Back: push 1 figure of Infantry 1 2" away' in shown(session)) is pushed


def test_knock_back_does_not_move_a_vehicle(battle):
    session = battle(mine=[f"{SQUAD} fury_rifle"], theirs=["medium-tank"])
    aim(session, 1, "fury-rifle")
    roll(session, 6, *(1, 1))
    assert "Knock Back" not in session.state["active"]["attack"]["rolled"]["words"]


def test_a_delayed_unit_gets_back_its_overwatch_and_what_regrouping_took(battle):
    session = battle()
    mark(session, 1, "overwatch", True)
    next_round(session)
    initiative(session, 1, 6, 6)
    mark(session, 1, "suppression", 4)
    do(session, "activate", piece=0)
    do(session, "activate", piece=1)
    do(session, "regroup")
    do(session, "delay")
    assert [piece(session, 1)[name] for name in ("suppression", "overwatch")] == [4, True]


def test_a_unit_on_overwatch_that_is_fired_on_fires_back(battle):
    """Page 43."""
    session = battle(mine=[SQUAD], theirs=[SQUAD])
    mark(session, 1, "overwatch", True)
    aim(session, 1, "military-rifle")
    tap(session, action=sent(session, "Infantry 1 must fire back")["action"])
    assert (piece(session, 1)["overwatch"], session.state["active"]["target"]) == (False, 0)


def test_a_unit_with_no_gun_makes_no_assault_from_overwatch(battle):
    session = battle(mine=[SQUAD], theirs=["razor-lizard"])
    mark(session, 1, "overwatch", True)
    do(session, "activate", piece=0)
    do(session, "overwatch-fire", piece=1)
    assert not offered(session, "fight")


def test_an_assault_that_wipes_out_the_attacker_still_shows_its_result(battle):
    session = battle(mine=["medic", SQUAD], theirs=[SQUAD])
    aim(session, 2)
    do(session, "assault", value=True)
    with every_die(lambda part: 1 if "attacker" in part else 6):
        roll(session)
    assert "Attacker: killed" in shown(session)


def test_a_leader_who_outlives_his_squad_takes_its_suppression(battle):
    session = aim_at_last_figure_and_leader(battle)
    roll(session, 6, 6, 6, 1, *(6, 6, 1))
    assert (piece(session, 1)["out"], piece(session, 2)["suppression"]) == ("destroyed", 2)


def test_a_heroic_activation_can_roll_an_attack_and_leaves_the_figure_ready(battle):
    """Page 61."""
    session = battle(mine=["character"], theirs=[SQUAD], heroic=True)
    do(session, "heroic", piece=0)
    do(session, "target", piece=1, value=True)
    with every_die(lambda part: 6):
        roll(session)
    assert piece(session, 1)["left"] < 5
    assert "acted" not in piece(session, 0)["marks"]


def test_a_creature_assaults_and_so_draws_no_return_fire(battle):
    """Page 43 makes a unit on Overwatch fire back only if it is fired upon."""
    session = battle(mine=["razor-lizard"], theirs=[SQUAD])
    mark(session, 1, "overwatch", True)
    aim(session, 1)
    assert "The attacker: " in shown(session)
    assert "must fire back" not in shown(session)
    assert not offered(session, "assault")
