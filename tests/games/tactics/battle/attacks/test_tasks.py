"""The Scan action (pages 27 and 39), and an objective's Savvy test (pages 81 to 83)."""

import pytest

from tests.support.battling import SQUAD, aim, every_die, mark, roll
from tests.support.campaigning import offered, tap
from tests.support.playing import do, enter, shown, started

INTERACT, LOCATE, REACH = 15, 24, 1


@pytest.fixture
def seeking(tools):
    def start(secondary, unit=SQUAD):
        armies = {"army": f"1.human_{unit}_1", "enemy": f"1.human_{SQUAD}_1"}
        session = started(tools["tactics/battle"], type="battle", plans=False, **armies)
        enter(session, "Secondary", secondary)
        enter(session, "First phase", 1)
        do(session, "begin")
        do(session, "activate", piece=0)
        return session

    return start


def test_a_scan_is_a_second_observation_test_and_uses_the_action(battle):
    session = battle(mine=[SQUAD])
    do(session, "activate", piece=0)
    tap(session, 1, 1, action={"do": "observe"})
    assert offered(session, "watch")
    tap(session, 5, 2, action={"do": "scan"})
    assert 'Uncertain within 8", and Hidden within 6"' in shown(session)
    assert "It has Scanned, so it cannot attack" in shown(session)
    assert not offered(session, "scan")
    assert not offered(session, "watch")


def test_no_scan_follows_an_attack(battle):
    session = battle(mine=[SQUAD], theirs=[SQUAD])
    aim(session, 1)
    with every_die(lambda part: 1):
        roll(session)
    assert not offered(session, "scan")


def test_a_unit_that_regroups_can_neither_scan_nor_attack(battle):
    session = battle(mine=[SQUAD])
    mark(session, 0, "suppression", 3)
    do(session, "activate", piece=0)
    do(session, "regroup")
    assert "It has Regrouped, so it cannot attack" in shown(session)
    assert not offered(session, "scan")


@pytest.mark.parametrize(
    ("unit", "die", "words"),
    [
        (SQUAD, 5, "Failed"),
        (SQUAD, 6, "Passed"),
        ("character.Tepic", 4, "Failed"),
        ("character.Tepic", 5, "Passed"),
        (f"{SQUAD}.Systrik", 1, "Passed"),
    ],
)
def test_an_objective_needs_6_with_savvy(seeking, unit, die, words):
    """An epic human has Savvy +1, and a Ystrik counts a natural 1 as a 6."""
    session = seeking(INTERACT, unit)
    tap(session, die, action={"do": "savvy-test"})
    assert f"{words}, by the figure" in shown(session)
    assert not offered(session, "savvy-test")


def test_the_savvy_test_is_offered_only_while_an_objective_needs_it(seeking):
    assert not offered(seeking(REACH), "savvy-test")
    assert not offered(seeking(LOCATE, "light-tank"), "savvy-test")
    session = seeking(LOCATE)
    assert offered(session, "savvy-test")
    session.do(offered(session, "locate")[0]["action"])
    assert not offered(session, "savvy-test")
