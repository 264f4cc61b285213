"""Morale and test odds against the book and icepool, and the odds tool as a whole."""

import icepool
import pytest
from icepool import d6

from tableside import Refusal
from tableside.games.tactics import units
from tests.support.odds import answer, ask
from tests.support.playing import do, started
from tests.support.wandering import wander


def test_morale_by_figures_left(odds):
    # Page 44: four figures with Training +1 have Morale 5.
    sessions = [ask(odds, "militia", mode="morale", firing=left) for left in range(1, 6)]
    assert [answer(one)["morale"] for one in sessions] == [2, 3, 4, 5, 6]
    assert [answer(one)["fails"] * 36 for one in sessions] == pytest.approx([16, 9, 4, 1, 0])


@pytest.mark.parametrize(
    ("unit", "situation", "morale", "in_36"),
    [
        ("militia.Skerin", {"firing": 4}, 6, 0),  # Page 45.
        ("militia.Shorde", {"firing": 1}, 1, 25),
        ("militia", {"firing": 3, "leader": True}, 5, 1),
        ("militia", {"burned": True}, 5, 1),
        ("militia", {"morale_modifier": -2}, 4, 4),
        ("militia.Shakshan", {"firing": 2, "objective": True}, 4, 4),
        ("weapon-team", {"firing": 2}, 4, 4),
        ("militia.Sconverted", {}, 5, 0),
        ("apc", {}, 2, 0),
        ("medic", {}, 2, 0),  # Page 44: only a unit that outlives a casualty tests.
    ],
)
def test_morale_modifiers(odds, unit, situation, morale, in_36):
    found = answer(ask(odds, unit, mode="morale", **situation))
    assert (found["morale"], found["fails"] * 36) == (morale, pytest.approx(in_36))


@pytest.mark.parametrize(
    ("unit", "situation", "passes"),
    [
        ("medic", {"task": "routine"}, [d6 >= 4, d6.highest(2) >= 4]),  # Page 22.
        ("medic", {"task": "difficult"}, [d6 >= 7]),
        ("medic", {"score": "training", "test_modifier": -2}, [d6 + 1 - 2 >= 5]),
        ("medic.Sserian", {"score": "luck"}, [d6 >= 5]),
        ("tech.Sserian", {"task": "difficult", "technical": True}, [d6.highest(2) + 3 >= 7]),
        ("medic.Systrik", {}, [d6.map({1: 6}) + 1 >= 5]),
        ("medic.Shulker", {"technical": True}, [d6 >= 5, d6 >= 5]),
        ("medic", {"extended": True}, [d6 == 6, 2 @ icepool.Die([0, 0, 0, 0, 1, 2]) >= 2]),
        ("medic", {"communicating": True}, [d6 + 1 >= 5]),  # Page 153.
        ("comms", {"communicating": True, "signalling": True}, [d6 + 2 >= 5]),  # Page 139.
        ("comms.Sferal", {"signalling": True}, [d6 + 1 >= 5]),
        ("swarm", {"brute_force": True, "task": "difficult"}, [d6 + 3 >= 7]),  # Page 168.
        ("swarm", {"brute_force": True, "score": "combat_skill"}, [d6 + 2 >= 5]),
        ("gene-dog", {"tracking": True}, [d6 + 3 >= 5]),  # Page 169.
        ("tech", {"technical": True, "score": "luck"}, [d6 >= 5]),  # Page 24.
        ("militia", {"score": "fear"}, [d6 >= 4]),
        ("medic.Skerin", {"score": "fear"}, [d6 + 2 >= 4]),
        ("militia.Vfearless", {"score": "fear"}, [d6 >= 1]),
    ],
)
def test_tests(odds, unit, situation, passes):
    found = answer(ask(odds, unit, mode="test", **situation))["passes"]
    assert found[: len(passes)] == pytest.approx([float(die.probability(True)) for die in passes])


def test_a_faulty_army_is_refused_at_its_own_option(odds):
    with pytest.raises(Refusal, match="not an army code") as refusal:
        started(odds, enemy="tanks")
    assert refusal.value.option == "enemy"


def chosen(session, role):
    return session.state["chosen"][role]


def test_swapping_sides_keeps_each_units_losses(odds):
    session = ask(odds, "pirates", "militia", firing=2, mode="assault")
    do(session, "swap")
    assert [chosen(session, role)["unit"]["type"] for role in ("unit", "target")] == [
        "militia",
        "pirates",
    ]
    assert (chosen(session, "unit")["lost"], chosen(session, "target")["lost"]) == (0, 3)


def test_changing_a_unit_clears_its_losses_and_leaves_its_army_alone(odds):
    session = ask(odds, "militia", firing=2)
    do(session, "change", role="unit", part="species", value="krag")
    assert chosen(session, "unit")["unit"]["species"] == "krag"
    assert chosen(session, "unit")["lost"] == 0
    assert session.state["armies"]["army"][0]["species"] == "human"


def assert_whole(session):
    for found in answer(session).values():
        if isinstance(found, dict):
            assert sum(found.values()) == pytest.approx(1)


def test_every_unit_and_weapon_gives_chances_that_add_up(odds):
    session = started(odds)
    for target in ("storm-squad", "raider-trike"):
        do(session, "pick", role="target", value=target)
        for mode in ("assault", "shoot"):
            do(session, "mode", value=mode)
            for name in units.type_choices(odds.tables):
                do(session, "pick", role="unit", value=name)
                assert_whole(session)
        for weapon, _ in next(n for n in session.view() if n.get("label") == "Weapon")["choices"]:
            do(session, "weapon", value=weapon)
            do(session, "roll")
            assert_whole(session)


def test_any_taps_give_chances_that_add_up(odds):
    done = wander(started(odds), 1, 150, assert_whole, onward=0.1)
    assert done >= {"roll", "mode", "pick", "change", "set"}
