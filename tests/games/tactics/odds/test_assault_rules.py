"""Parry, Spikes, Gun drill, Knock Back and Fear in an assault, played down every path of the dice.

The figures are typed from the book, and nothing is read from our tables.
"""

from dataclasses import dataclass, replace
from fractions import Fraction

import pytest
from icepool import d6

from tests.support.odds import answer, ask, assert_same, chances, every_way, marginal
from tests.support.playing import do


@dataclass
class Figure:
    """`hit` and `harm` are the faces that it needs, and `pricked` the one that Spikes need."""

    hit: int
    harm: int
    kp: int = 1
    attacks: int = 1
    save: int = 7
    pricked: int | None = None
    rerolls_ones: bool = False
    parries: int = 0
    knocks_back: bool = False
    fear: int = 1
    away: bool = False


def face(roll, figure):
    """A 1, another miss, or a Hit, given as a 6."""
    if roll(figure.hit):
        return 6
    matters = figure.pricked or figure.rerolls_ones
    return 1 if matters and roll(Fraction(1, figure.hit - 1)) else 2


def strike(roll, figure, enemy, drill):
    for _ in range(figure.attacks):
        shown = face(roll, figure)
        if shown == 1 and figure.rerolls_ones:
            shown = face(roll, figure)
        elif shown < 6 and drill:
            drill.pop()
            shown = face(roll, figure)
        elif shown == 6 and enemy.parries:
            enemy.parries -= 1
            shown = face(roll, figure)
        if shown == 1 and figure.pricked and not roll(figure.save) and roll(figure.pricked):
            figure.kp = max(0, figure.kp - 1)
        if shown == 6 and enemy.kp and not roll(enemy.save):
            enemy.kp -= roll(figure.harm)
            enemy.away |= figure.knocks_back


def assault(roll, attackers, defenders, drills):
    """Gives each side's KP lost if it is one figure, and otherwise its casualties."""
    sides = [[replace(one) for one in side] for side in (attackers, defenders)]
    going, drills = [one for one in sides[0] if roll(one.fear)], [[1] * n for n in drills]
    pairs = min(len(going), len(defenders))
    for pair in range(pairs):
        duel = going[pair::pairs][:2], sides[1][pair::pairs][:2]
        for strikers in ([0], [1], [0, 1]):
            if strikers == [1]:
                for one in duel[1]:
                    one.away = False  # Page 41: the defenders move 2".
            present = [[one for one in side if one.kp and not one.away] for side in duel]
            for side in strikers if all(present) else ():
                for one in present[side]:
                    strike(roll, one, present[1 - side][0], drills[side])
    return tuple(
        before[0].kp - after[0].kp if len(after) == 1 else sum(not one.kp for one in after)
        for before, after in zip((attackers, defenders), sides, strict=True)
    )


PISTOL, BARE, FANGS = Figure(4, 4), Figure(5, 4), Figure(3, 4)
BLADE = Figure(3, 3, kp=2)
PARRYING = replace(BLADE, parries=1)
AXE = Figure(4, 1, knocks_back=True)
ONE, NO_DRILL = {"firing": 1}, (0, 0)


@pytest.mark.parametrize(
    ("unit", "target", "situation", "attackers", "defenders", "drills"),
    [
        ("pirates.blade.Vparry", "medic", ONE, [PARRYING], [PISTOL], NO_DRILL),
        ("fire-section", "pirates.blade.Vparry", {"standing": 1},
            [PISTOL] * 2, [PARRYING], NO_DRILL),
        ("fire-section.Vbrawlers", "pirates.blade.Vparry", ONE | {"standing": 1},
            [replace(PISTOL, rerolls_ones=True)], [PARRYING], NO_DRILL),
        ("pirates.blade", "razor-lizard", ONE, [replace(BLADE, pricked=4)], [FANGS], NO_DRILL),
        ("medic", "razor-lizard", {}, [PISTOL], [FANGS], NO_DRILL),
        ("razor-lizard", "razor-lizard", {},
            [replace(FANGS, pricked=4)], [replace(FANGS, pricked=4)], NO_DRILL),
        ("razor-lizard", "pirates.blade.Vbrawlers.Vfighter", {"standing": 1},
            [FANGS], [replace(BLADE, pricked=4, rerolls_ones=True, attacks=2)], NO_DRILL),
        ("weapon-team.Vgun-drill", "militia", {"firing": 2, "standing": 2},
            [PISTOL] * 2, [BARE] * 2, (1, 0)),
        ("weapon-team.Vgun-drill", "weapon-team.Vgun-drill", {"firing": 2, "standing": 2},
            [PISTOL] * 2, [PISTOL] * 2, (1, 1)),
        ("weapon-team.Vgun-drill", "pirates.blade.Vparry", {"firing": 2, "standing": 1},
            [PISTOL] * 2, [PARRYING], (1, 0)),
        # The last two of a storm squad are its sergeant and the soldier with the axe.
        ("krorg", "storm-squad", {"standing": 2}, [Figure(2, 2, kp=5, attacks=2)],
            [replace(BLADE, harm=5), replace(AXE, harm=3)], NO_DRILL),
        ("storm-squad", "pirates.Abreach-armor", {"firing": 2, "standing": 1},
            [BLADE, AXE], [replace(BARE, kp=2, save=5)], NO_DRILL),
        # The Horde has Toughness 4 and no Combat Skill.
        ("militia", "medic.Shorde", {"firing": 3},
            [replace(BARE, fear=4, harm=5)] * 3, [Figure(5, 4)], NO_DRILL),
        ("pirates.blade.Vparry", "militia.Shorde", {"firing": 2, "standing": 2},
            [replace(PARRYING, harm=4), replace(BARE, fear=4, harm=5)], [Figure(6, 4)] * 2,
            NO_DRILL),
    ],
)  # fmt: skip
def test_against_brute_force(odds, unit, target, situation, attackers, defenders, drills):
    outcomes = every_way(lambda roll: assault(roll, attackers, defenders, drills))
    found = answer(ask(odds, unit, target, mode="assault", **situation))
    for index, name in enumerate(("attacker", "defender")):
        assert_same(found[name], marginal(outcomes, index))


def test_when_one_attacker_is_knocked_back_the_other_fights_on(odds):
    session = ask(odds, "pirates", "storm-squad", mode="assault", firing=2)
    do(session, "sergeant", role="target", value=True)
    do(session, "left", role="target", value=1)
    outcomes = every_way(lambda roll: assault(roll, [replace(BARE, kp=2), BARE], [AXE], NO_DRILL))
    for index, name in enumerate(("attacker", "defender")):
        assert_same(answer(session)[name], marginal(outcomes, index))


def test_those_who_freeze_take_the_suppression(odds):
    # Ystrik Fear a vehicle's KP. They Hit on 5+, less Combat Skill and Exposed crew, then need a 6.
    def hits(passed):
        return (d6 >= 3) + (d6 == 6) if passed == 2 else passed @ (d6 >= 3)

    session = ask(odds, "fire-section.Systrik", "nomad-bike", mode="assault", markers=1)
    assert_same(answer(session)["defender"], chances((2 @ (d6 >= 3)).map(hits) @ (d6 == 6)))
