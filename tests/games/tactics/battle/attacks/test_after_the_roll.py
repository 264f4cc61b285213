"""What the card says and offers once an attack is rolled.

A human rifle Hits in the open on a 4 and damages on a 4. A laser cannon Hits on a 4, and each of
its three damage dice needs a 5 against a medium tank.
"""

import pytest

from tableside import Refusal
from tests.support.battling import MORTAR, SQUAD, aim, every_die, initiative, mark, piece, roll
from tests.support.campaigning import offered
from tests.support.playing import do, enter, main_action, shown

CANNON, TANK = "weapon-team", "medium-tank"


@pytest.mark.parametrize(("faces", "words"), [((3,), "No Hits."), ((4, 4, 4, 4), "No damage.")])
def test_a_shot_that_does_nothing_says_where_it_failed(battle, faces, words):
    session = battle(mine=[CANNON], theirs=[TANK])
    aim(session, 1)
    roll(session, *faces)
    assert words in shown(session)


def test_a_unit_that_has_attacked_gets_no_second_action(battle):
    """Page 27: one action, and a unit that Delays does not act."""
    session = battle()
    initiative(session, 1, 1, 1)
    do(session, "activate", piece=1)
    mark(session, 0, "suppression", 3)
    aim(session, 3)
    assert all(offered(session, name) for name in ("delay", "regroup", "watch"))
    roll(session)
    do(session, "no-target")
    assert not any(offered(session, name) for name in ("delay", "regroup", "watch"))
    assert "It has attacked" in shown(session)


def test_overwatch_names_its_firer_and_leaves_the_active_unit_its_action(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD, "recon-squad"])
    mark(session, 2, "overwatch", True)
    do(session, "activate", piece=0)
    do(session, "overwatch-fire", piece=2)
    assert "From Overwatch: Enemy Recon squad 1" in shown(session)
    with every_die(lambda part: 1):
        roll(session)
    assert offered(session, "watch")
    assert offered(session, "no-target")[0]["label"] == "Go on with its activation"


def test_the_main_button_has_a_target_on_overwatch_fire_back(battle):
    session = battle(mine=[SQUAD], theirs=["recon-squad"])
    mark(session, 1, "overwatch", True)
    aim(session, 1, "military-rifle")
    with every_die(lambda part: 1):
        roll(session)
    session.do(main_action(session))
    assert "From Overwatch: Enemy Recon squad 1" in shown(session)


def test_a_typed_die_changes_the_attack(battle):
    """Page 54: a story point rerolls any die, and may then shift it by 1."""
    session = battle(mine=[CANNON], theirs=[TANK])
    aim(session, 1)
    roll(session, 3)
    enter(session, "Laser cannon", 4)
    enter(session, "Damage", "5 4 5")
    assert piece(session, 1)["left"] == 7 - 2
    with pytest.raises(Refusal, match="Enter each of the 3 dice"):
        enter(session, "Damage", 14)
    assert piece(session, 1)["left"] == 7 - 2


def test_a_typed_targeting_die_sets_the_scatter(battle):
    """Page 35: a 2 with Combat Skill +1 is 2 short of 5."""
    session = battle(mine=[MORTAR], theirs=[SQUAD])
    aim(session, 1)
    roll(session)
    enter(session, "ortar", 2)
    do(session, "scatter", value=True)
    assert 'explodes 2" away' in shown(session)


def test_an_assault_that_leaves_both_sides_standing_parts_them(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD])
    aim(session, 1)
    do(session, "assault", value=True)
    with every_die(lambda part: 1):
        roll(session)
    assert 'each step back 1"' in shown(session)


@pytest.mark.parametrize(
    ("unit", "has", "lacks"), [(SQUAD, "Dash:", "Move Out"), (TANK, "Move Out", "Dash:")]
)
def test_the_card_lists_the_actions_of_its_kind_of_unit(battle, unit, has, lacks):
    session = battle(mine=[unit])
    do(session, "activate", piece=0)
    assert has in shown(session)
    assert lacks not in shown(session)
    assert "closest visible infantry unit" in shown(session)


def test_an_assault_has_counters_for_the_attacker_too(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD])
    aim(session, 1)
    assert [node["action"]["piece"] for node in offered(session, "left")] == [1]
    do(session, "assault", value=True)
    do(session, "left", piece=0, value=3)
    assert "Your Infantry squad: Morale 4" in shown(session)


def test_a_blast_says_how_far_it_reaches_before_and_after_the_roll(battle):
    """Page 35. The unit's profile has the rule too, in a fold."""
    session = battle(mine=[MORTAR], theirs=[SQUAD])
    aim(session, 1)
    assert 'Figures within 2"' in shown(session).partition("Profile and weapons")[0]
    with every_die(lambda part: 6):
        roll(session)
    assert 'Its blast reaches 2"' in shown(session)


def test_a_blast_at_a_vehicle_gives_the_rule_for_vehicles(battle):
    """Page 51."""
    session = battle(mine=[MORTAR], theirs=[TANK])
    aim(session, 1)
    card = shown(session).partition("Profile and weapons")[0]
    assert "takes 2 automatic Hits" in card
    assert "Figures within" not in card
