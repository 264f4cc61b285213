"""Rolling a volley or an assault: the book's examples, and agreement with the exact odds."""

import random
from collections import Counter
from math import sqrt

import pytest

from tableside.games.tactics.odds.calculator import question_of
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.questions.fear import before_attack
from tableside.games.tactics.odds.state import Situation
from tableside.pieces.state import Codecs
from tests.support.odds import ask
from tests.support.playing import do, shown

ASSAULT = {"mode": "assault"}


class LoadedDice:
    def __init__(self, next_face):
        self.next_face = next_face

    def roll(self, notation, label):
        count = int(notation.partition("d")[0])
        return {"faces": [{"value": self.next_face()} for _ in range(count)]}


def question(session):
    return question_of(Codecs(session.tool.tables).of(Situation).load(session.state))


@pytest.mark.parametrize(
    ("unit", "target", "situation", "faces", "result"),
    [
        # Page 37: three Hits and one casualty leave two markers.
        ("militia", "militia", {}, "45611 431", "1 casualty, 2 Suppression markers"),
        # Page 34: the blaster's two Hits fall first, and the rifle's on the nearest left.
        (
            "infantry-squad.hyper-blaster", "pirates", {"firing": 4, "standing": 3},
            "441 33 411 4", "2 casualties, 1 KP off survivors, 1 Suppression marker",
        ),
        # Page 36: both dice of a x2 weapon stay on one figure.
        ("sharpshooter", "militia.Sferal", {}, "2 44", "1 casualty, 0 Suppression markers"),
        ("sharpshooter", "militia.Sferal", {}, "2 33", "0 casualties, 1 Suppression marker"),
        ("sharpshooter", "militia.Abreach-armor", {}, "2 5", "0 casualties, 0 Suppression markers"),
        ("armored-car", "apc", {}, "411 6 6 6 5", "3 KP lost"),
        ("armored-car", "apc", {"tracks": True}, "411 6 6 5", "1 KP lost, immobilized"),
        # Page 149: only one of the two 3s takes the +1.
        ("militia.Vkeen-shots", "militia", {}, "33111 4", "1 casualty, 0 Suppression markers"),
        ("militia", "apc", {}, "66666", "0 KP lost"),
        ("medic", "medic", {"mode": "assault"}, "1 1 44 44", "Attacker: killed. Defender: killed"),
        # The 5 is parried into a 1, and the next Hit is not.
        ("medic", "pirates.Vparry", ASSAULT | {"standing": 1}, "5 1 1 54 1",
            "Attacker: 0 KP lost. Defender: 1 KP lost"),
        # A 1 with a blade, and a 4 for the Spikes. A pistol is safe.
        ("pirates.blade", "razor-lizard", ASSAULT | {"firing": 1}, "1 4 2 2 2",
            "Attacker: 1 KP lost. Defender: 0 KP lost"),
        ("medic", "razor-lizard", ASSAULT, "1 2 1 2", "Attacker: 0 KP lost. Defender: 0 KP lost"),
        # Only the first miss is rerolled.
        ("weapon-team.Vgun-drill", "militia", {"weapon": "service-pistol"}, "112 3 4",
            "1 casualty, 0 Suppression markers"),
        ("medic", "medic.Shorde", ASSAULT, "2",
            "1 figure freezes. Attacker: 0 KP lost. Defender: 0 KP lost"),
        ("medic", "medic.Shorde", ASSAULT, "3 6 6",
            "Nobody freezes. Attacker: 0 KP lost. Defender: killed"),
        ("militia", "medic", {"mode": "morale", "firing": 4}, "66", "The unit fails"),
        ("militia", "medic", {"mode": "morale", "firing": 4}, "65", "The unit holds"),
        ("medic", "medic", {"mode": "test", "task": "routine"}, "4", "Passed"),
        ("medic", "medic", {"mode": "test", "task": "routine"}, "3", "Failed"),
        ("pirates", "medic", {"mode": "test", "score": "fear"}, "34451", "2 figures freeze"),
        ("pirates.Valert", "medic", {"mode": "test", "score": "fear"}, "4456", "Nobody freezes"),
    ],
)  # fmt: skip
def test_given_dice(odds, unit, target, situation, faces, result):
    left = [int(face) for face in faces.replace(" ", "")]
    roller = Roller(LoadedDice(lambda: left.pop(0)))
    assert question(ask(odds, unit, target, **situation)).roll(roller) == result
    assert not left


@pytest.mark.parametrize(
    ("unit", "target", "situation"),
    [
        (
            "storm-squad.flak-gun.flame-projector.Vbombers",
            "pirates.Shulker.Abreach-armor.Vsurvivor",
            {"weapon": "all+frag-grenade", "range": 6},
        ),
        (
            "weapon-team.infantry-mortar.Vgun-drill",
            "enforcers",
            {"indirect": True, "flanked": True},
        ),
        ("light-tank.Vgunnery", "armored-car", {"rear": True}),
        ("infantry-squad.Vkeen-shots", "pirates", {"cover": True}),
        ("medium-tank", "brute-lizard-huge", {}),
        (
            "storm-squad.powered-claw.Vbrawlers",
            "weapon-team.Shulker",
            {"mode": "assault", "markers": 2},
        ),
        ("weapon-team.Vgun-drill", "pirates.breaching-axe.breaching-axe.Vparry", ASSAULT),
        ("pirates.Shulker.blade.Vbrawlers", "razor-lizard.C4", ASSAULT),
        ("storm-squad.powered-claw.Vparry", "pirates.Shorde", ASSAULT | {"markers": 2}),
        ("weapon-team.Vgun-drill", "militia", {"weapon": "service-pistol", "markers": 1}),
        ("fire-section", "militia.Shorde", {"overwatch": True, "flanked": True}),
    ],
)
def test_rolls_fall_as_the_odds_say(odds, unit, target, situation):
    asked, chance, tries = question(ask(odds, unit, target, **situation)), random.Random(1), 2500
    seen = {name: Counter() for name in asked.data()}
    faces = before_attack(asked)
    for _ in range(tries):
        roller = Roller(LoadedDice(lambda: chance.randint(1, 6)))
        if "attacker" in seen:
            outcome = asked.resolve(roller, roller.frozen(faces))
            seen["attacker"][outcome.unit.count(0)] += 1
            seen["defender"][outcome.target.count(0)] += 1
        else:
            volley = asked.volley
            health, markers = roller.volley(volley)
            lost = health.count(0) if len(health) > 1 else volley.guards[0].kp - health[0]
            seen["losses"][lost] += 1
            seen["markers"][markers] += 1
    for name, exact in asked.data().items():
        assert set(seen[name]) <= set(exact)
        for number, p in exact.items():
            assert abs(seen[name][number] - p * tries) <= 4 * sqrt(abs(tries * p * (1 - p))) + 1


def test_an_assault_for_a_battle_rolls_no_fear(odds):
    left = [6, 6]
    asked = question(ask(odds, "medic", "medic.Shorde", mode="assault"))
    assert asked.resolve(Roller(LoadedDice(lambda: left.pop(0)))).target == [0]


def test_a_roll_shows_its_dice_and_undo_cannot_fish(odds):
    session = ask(odds, "infantry-squad")
    do(session, "roll")
    first = shown(session)
    assert "(Light machine gun: " in first
    do(session, "undo")
    do(session, "roll")
    assert shown(session) == first
