"""Fear before a rolled attack (page 45): 4+ on a D6 for each figure, and those who fail freeze."""

import pytest

from tableside.controls import walk
from tests.support.battling import LEADER, SQUAD, aim, every_die, mark, piece, roll
from tests.support.campaigning import offered, tap
from tests.support.playing import do, shown


def face_fear(session, *faces):
    tap(session, *faces, action={"do": "face-fear"})


def assault(session, target=1):
    aim(session, target)
    do(session, "assault", value=True)


def overwatch(session):
    """The player's first unit answers the enemy's."""
    mark(session, 0, "overwatch", True)
    do(session, "next-phase")
    do(session, "activate", piece=1)
    do(session, "overwatch-fire", piece=0)


def listed_dice(session):
    """The attacker's, under Dice for each weapon."""
    table = next(node for node in walk(session.view()) if "Dice" in node.get("headings", ()))
    return sum(int(row[1][0]) for row in table["rows"])


def thrown(session, label):
    log = session.state["active"]["attack"]["rolled"]["log"]
    return sum(len(one["throw"]["faces"]) for one in log if label in one["throw"]["label"])


def test_only_those_who_pass_strike(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD], race="horde")
    assault(session)
    assert "5 figures must first pass on 4+" in shown(session)
    assert listed_dice(session) == 5
    assert not offered(session, "fight")
    face_fear(session, 3, 4, 1, 6, 2)
    assert "3 of 5 freeze, the sergeant among them." in shown(session)
    assert listed_dice(session) == 2
    assert not offered(session, "assault"), "it cannot change to another action"
    with every_die(lambda part: 1):
        roll(session)
    assert thrown(session, "Attacker") == 2 * 2, "two figures, in Steps 2 and 4"


def test_those_who_freeze_cannot_be_struck(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD], race="horde")
    assault(session)
    face_fear(session, 6, 1, 1, 1, 1)
    with every_die(lambda part: 1 if "attacker" in part else 6):
        roll(session)
    assert "Attacker: 1 casualty" in shown(session)
    assert (piece(session, 0)["left"], session.state["no_sergeant"]) == (4, [])


def test_a_unit_that_all_freezes_makes_no_assault_and_recovers_nothing(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD], race="horde")
    mark(session, 1, "suppression", 2)
    assault(session)
    face_fear(session, 1, 2, 3, 3, 3)
    assert "The whole unit freezes" in shown(session)
    assert not offered(session, "fight") + offered(session, "fire") + offered(session, "face-fear")
    assert piece(session, 1)["suppression"] == 2


@pytest.mark.parametrize(("die", "fights"), [(2, False), (3, True)])
def test_an_individual_adds_1(battle, die, fights):
    session = battle(mine=["character"], theirs=[SQUAD], race="horde")
    assault(session)
    face_fear(session, die)
    assert bool(offered(session, "fight")) is fights


def test_a_leader_nearby_gives_the_morale_bonus(battle):
    session = battle(mine=[SQUAD, LEADER], theirs=[SQUAD], race="horde")
    assault(session, 2)
    do(session, "set", fact="leader", value=True)
    face_fear(session, 3, 3, 3, 3, 3)
    assert "Nobody freezes" in shown(session)


@pytest.mark.parametrize(("unit", "race"), [(f"{SQUAD} skill-fearless", "horde"), (SQUAD, "human")])
def test_no_test_for_the_fearless_or_against_what_causes_none(battle, unit, race):
    session = battle(mine=[unit], theirs=[SQUAD], race=race)
    assault(session)
    assert offered(session, "fight")


def test_ordinary_fire_needs_no_test(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD], race="horde")
    aim(session, 1)
    assert offered(session, "fire")


def test_only_those_who_pass_fire_on_overwatch(battle):
    session = battle(mine=["recon-squad"], theirs=[SQUAD], race="horde")
    overwatch(session)
    do(session, "choose-weapon", value="military-rifle")
    face_fear(session, 4, 4, 3, 3, 3)
    roll(session, 1, 1)
    assert not piece(session, 0)["overwatch"]


def test_a_gun_fires_if_any_of_its_crew_passes(battle):
    session = battle(mine=["weapon-team"], theirs=[SQUAD], race="horde")
    overwatch(session)
    before = shown(session).partition("Hit ")[2].partition("\n")[0]
    face_fear(session, 6, 1, 1)
    assert f"Hit {before}" in shown(session)
    with every_die(lambda part: 1):
        roll(session)
    assert thrown(session, "Laser cannon") == 1


def test_a_unit_that_all_freezes_has_not_spent_its_overwatch(battle):
    session = battle(mine=["character"], theirs=[SQUAD], race="horde")
    overwatch(session)
    face_fear(session, 1)
    assert piece(session, 0)["overwatch"]
    assert not offered(session, "fire")


def test_an_attacker_can_lose_figures_by_hand_after_the_test(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD], race="horde")
    assault(session)
    face_fear(session, 6, 6, 6, 6, 1)
    do(session, "left", piece=0, value=3)
    assert piece(session, 0)["left"] == 3
    assert "1 of 5 freezes" in shown(session)
