"""Immobilized vehicles (page 51) and Damage control (page 151)."""

import pytest

from tests.support.battling import SQUAD, aim, every_die, line, mark, next_round, roll, sent
from tests.support.campaigning import offered, tap
from tests.support.playing import do, shown, started

TANK, LASER = "medium-tank", "medic.WWanti-tank-laser"


def facts(session):
    return [node["action"]["fact"] for node in offered(session, "set")]


def is_stuck(session, name="Medium tank"):
    return "Immobilized" in line(session, name)[0]


@pytest.mark.parametrize(
    ("tracks", "damage", "stuck"), [(1, 5, True), (1, 1, False), (0, 5, False)]
)
def test_only_a_kp_lost_to_a_shot_at_the_tracks_immobilizes(battle, tracks, damage, stuck):
    session = battle(mine=["weapon-team"], theirs=[TANK])
    aim(session, 1, tracks=bool(tracks))
    with every_die(lambda part: damage if "damage" in part else 6):
        roll(session)
    assert is_stuck(session, "Medium tank 1") is stuck


def test_it_lasts_and_the_tracks_cannot_be_aimed_at_again(battle):
    session = battle(mine=["weapon-team"], theirs=[TANK])
    mark(session, 1, "immobilize", True)
    do(session, "next-phase")
    do(session, "activate", piece=1)
    assert "Immobilized: It cannot move" in shown(session)
    assert "Stays put and fires" in shown(session)
    assert "longest range" not in shown(session)
    assert not offered(session, "repair")
    next_round(session)
    aim(session, 1)
    assert "rear" in facts(session)
    assert "tracks" not in facts(session)


def test_an_immobilized_transport_unloads_and_drives_nowhere(battle):
    session = battle(mine=[SQUAD], theirs=["apc"])
    mark(session, 1, "immobilize", True)
    do(session, "next-phase")
    do(session, "activate", piece=1)
    assert "Keeps within" not in shown(session)
    do(session, "aboard", value=True)
    assert "Unloads its squad" in shown(session)


@pytest.mark.parametrize(("die", "stuck"), [(4, True), (5, False)])
def test_damage_control_is_one_roll_of_5_or_more_in_an_activation(battle, die, stuck):
    session = battle(mine=[f"{TANK} skill-damage-control"])
    mark(session, 0, "immobilize", True)
    do(session, "close", piece=0)
    do(session, "activate", piece=0)
    tap(session, die, action={"do": "repair"})
    assert is_stuck(session) is stuck
    assert not offered(session, "repair")
    next_round(session)
    do(session, "activate", piece=0)
    assert bool(offered(session, "repair")) is stuck


def test_a_wrecked_transport_gives_the_rule_for_its_passengers(battle):
    session = battle(mine=["weapon-team"], theirs=["apc"])
    aim(session, 1)
    assert "per passenger" not in shown(session)
    do(session, "left", piece=1, value=0)
    assert "per passenger" in shown(session)


def test_the_odds_know_which_vehicle_is_immobilized(tools, battle):
    session = battle(mine=["weapon-team"], theirs=[TANK, TANK])
    mark(session, 1, "immobilize", True)
    aim(session, 1)
    odds = started(tools["tactics/odds"], **sent(session, "Odds")["options"])
    assert "tracks" not in facts(odds)
    do(odds, "pick", role="target", value="enemy-1")
    do(odds, "set", fact="tracks", value=True)
    assert "to immobilize it" in shown(odds)
    do(odds, "pick", role="target", value="enemy-0")
    assert "to wreck it" in shown(odds)


def test_an_immobilized_vehicle_has_not_moved(battle):
    session = battle(mine=[TANK], theirs=["nomad-bike"])
    aim(session, 1)
    assert {"moved", "speeding"} <= {*facts(session)}
    for number in (0, 1):
        mark(session, number, "immobilize", True)
    assert not {"moved", "speeding"} & {*facts(session)}


@pytest.mark.parametrize(
    ("unit", "weapon", "need"),
    [
        (LASER, "anti-tank-laser", 5 - 1 - 1),
        ("character.jinx-grenades", "jinx-grenade", 5 - 1 - 1),
        ("character.jinx-grenades", "", 4 - 1 - 1),
    ],
)
def test_targeting_guidance_helps_pin_point_and_lock_on(battle, unit, weapon, need):
    """Page 68. Each has Combat Skill +1 and its trait's +1. With no weapon, it assaults."""
    session = battle(army=f"1.human_{unit}_1", theirs=[TANK])
    aim(session, 1, weapon)
    if not weapon:
        do(session, "assault", value=True)
    assert "guided" not in facts(session)
    do(session, "support-option", slot=0, value="support-targeting-guidance")
    assert f"Hit {need}+" in shown(session)
    do(session, "set", fact="guided", value=True)
    assert ("Hit always" if need == 2 else f"Hit {need - 1}+") in shown(session)


def test_targeting_guidance_helps_no_other_weapon(battle):
    session = battle(army=f"1.human_{LASER}_1", theirs=[SQUAD])
    do(session, "support-option", slot=0, value="support-targeting-guidance")
    aim(session, 1, "anti-tank-laser", guided=True)
    assert "Hit 4+" in shown(session), "5+ with Combat Skill +1, Pin-point -1 and guidance +1"
    do(session, "choose-weapon", value="service-pistol")
    assert "Hit 3+" in shown(session), "4+ with Combat Skill +1"
    assert "guided" not in facts(session)
