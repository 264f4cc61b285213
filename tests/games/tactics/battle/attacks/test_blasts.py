"""Missed Area shots, and further units in a blast or Stream (pages 35 and 51).

A mortar crew has Combat Skill +1, so it lands on a 4. Its shell has Damage 1, and takes a KP from
a Toughness 3 soldier on a 3.
"""

import pytest

from tests.support.battling import FLAMER, MORTAR, SQUAD, aim, every_die, line, mark, piece, roll
from tests.support.campaigning import offered
from tests.support.playing import do, shown


def catch(session, unit, blast=0, **facts):
    do(session, "catch", blast=blast, value=unit)
    for fact, value in facts.items():
        do(session, "set", fact=fact, value=value)


def listed(session):
    return [int(value) for value, _ in offered(session, "catch")[0]["choices"] if value]


def test_a_miss_does_nothing_without_the_optional_rule(battle):
    session = battle(mine=[MORTAR], theirs=[SQUAD])
    aim(session, 1)
    roll(session, 3, 7)
    assert "Infantry mortar: It misses, and does nothing." in shown(session)
    assert not offered(session, "catch")


@pytest.mark.parametrize(("die", "inches"), [(1, 5), (2, 2), (3, 1)])
def test_a_miss_scatters_by_what_it_fell_short_of_5(battle, die, inches):
    session = battle(mine=[MORTAR], theirs=[SQUAD])
    aim(session, 1)
    roll(session, die, 7)
    do(session, "scatter", value=True)
    assert f"explodes {inches}\" away toward 7 o'clock" in shown(session)


def test_a_rerolled_miss_scatters_by_its_second_die(battle):
    session = battle(mine=[f"{MORTAR} skill-gun-drill"], theirs=[SQUAD])
    aim(session, 1)
    roll(session, 3, 2, 7)
    do(session, "scatter", value=True)
    assert shown(session).count("explodes") == shown(session).count('explodes 2" away') == 1


def test_a_failed_indirect_fire_test_is_no_shot_and_so_no_miss(battle):
    session = battle(mine=[MORTAR], theirs=[SQUAD])
    aim(session, 1, indirect=True)
    roll(session, 1)
    assert "misses" not in shown(session)


def test_a_scattered_shell_can_still_catch_its_target_once(battle):
    session = battle(mine=[MORTAR], theirs=[SQUAD])
    aim(session, 1)
    roll(session, 3, 12)
    do(session, "scatter", value=True)
    catch(session, 1, caught=3)
    roll(session, *(4, 3, 4), *(3, 2))
    assert line(session, "Infantry 1") == ["Infantry 1 · 4/5 · Suppression 1"]
    assert listed(session) == [0]


def test_a_landed_shell_hits_a_second_unit_on_5_in_cover(battle):
    session = battle(mine=[MORTAR], theirs=[SQUAD, SQUAD])
    aim(session, 1)
    roll(session, 4, *(1, 1, 1))
    assert listed(session) == [2, 0]
    catch(session, 2, caught=2, cover=True)
    roll(session, *(4, 5), 3)
    assert "Enemy Infantry squad 2: 1 casualty" in shown(session)
    assert piece(session, 2)["marks"] == ["attacked", "lost"]


def test_a_vehicle_in_a_blast_takes_two_hits_with_no_roll(battle):
    session = battle(mine=[MORTAR], theirs=[SQUAD, "nomad-bike"])
    aim(session, 1)
    roll(session, 4, *(1, 1, 1))
    catch(session, 2)
    roll(session, 1, 1)
    assert "0 KP lost" in shown(session)


def test_a_stream_hits_its_own_side_which_tests_no_morale_for_it(battle):
    """Page 44 counts only the figures lost to enemy action."""
    session = battle(mine=[FLAMER, SQUAD], theirs=[SQUAD])
    aim(session, 2, "flame-projector")
    roll(session, 1, 1, 1)
    catch(session, 1, caught=2)
    assert "Only Converted, Soulless and K'Erin" in shown(session)
    roll(session, 6, 1)
    assert [piece(session, 1)[name] for name in ("left", "suppression", "marks")] == [4, 1, []]
    assert offered(session, "ammo")[0]["value"] == 1, "one line of fire is one use"


def test_a_grenade_is_still_thrown_when_the_rifles_leave_nobody(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD, SQUAD])
    mark(session, 1, "left", 1)
    aim(session, 1, "all+frag-grenade")
    with every_die(lambda part: 6):
        roll(session)
    assert piece(session, 1)["out"] == "destroyed"
    assert listed(session) == [2, 0]


def test_the_result_stays_when_the_firer_dies_in_its_own_blast(battle):
    session = battle(mine=[MORTAR, SQUAD], theirs=[SQUAD])
    aim(session, 2)
    roll(session, 2, 6)
    do(session, "scatter", value=True)
    catch(session, 0, caught=3)
    with every_die(lambda part: 6):
        roll(session)
    assert "Your Weapon team: 3 casualties" in shown(session)
    catch(session, 1)
    roll(session, 4, 3)
    assert piece(session, 1)["left"] == 4


def test_indoors_a_miss_always_scatters_and_hits_on_3(battle):
    """Page 32."""
    session = battle(mine=[MORTAR], theirs=[SQUAD])
    aim(session, 1, indoors=True)
    roll(session, 3, 7)
    catch(session, 1, caught=2)
    roll(session, *(3, 2), 3)
    assert piece(session, 1)["left"] == 4


@pytest.mark.parametrize(
    ("rule", "die", "words"),
    [
        ("", None, "It lands on target"),
        ("scatter", 2, "It lands on target"),
        ("scatter", 1, 'explodes 5" away'),
        ("indoors", 1, 'explodes 5" away'),
    ],
)
def test_a_natural_1_scatters_whatever_the_modifiers(battle, rule, die, words):
    """Combat Skill +2, Experience Eye and a Tank Killer shot make 5 even from a 1."""
    army = "1.soulless_infantry-squad.Vtank-hunters.Vexperience-eye_1"
    session = battle(army=army, theirs=[SQUAD])
    mark(session, 0, "left", 1)
    aim(session, 1, "frag-grenade", tank_killer=True, indoors=rule == "indoors")
    if rule == "scatter":
        do(session, "scatter", value=True)
    with every_die(lambda part: die or 1):
        roll(session)
    assert words in shown(session)
    assert (piece(session, 1)["left"], piece(session, 1)["suppression"]) == (5, 0)
