"""Immobilized vehicles (page 51) and Damage control (page 151)."""

import pytest

from tests.support.battling import SQUAD, aim, every_die, line, mark, next_round, roll
from tests.support.campaigning import offered, tap
from tests.support.playing import do, shown

TANK = "medium-tank"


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
