"""Each veteran skill and species rule is counted as the book says, or its effect is given.

The sums are worked out from pages 45-46 and 149-167, and none is read from our tables.
"""

import re

import pytest
from icepool import d6

from tableside.games.tactics import units
from tableside.games.tactics.odds import battlefield
from tableside.games.tactics.odds.display import uncounted_rules
from tableside.games.tactics.solo import enemy_table
from tableside.games.tactics.solo.forces import Forces
from tests.support.odds import answer, ask, assert_same, chances
from tests.support.playing import do, shown, started

ONE, GRENADE = {"firing": 1}, {"weapon": "frag-grenade"}
NEAR = {"firing": 1, "sergeant_nearest": True}
ASSAULT, OVERWATCH = {"mode": "assault"}, {"overwatch": True}


@pytest.mark.parametrize(
    ("unit", "situation", "testing", "need"),
    [
        ("pirates", {}, 5, 4),
        ("pirates.Vrugged", {}, 4, 4),
        ("pirates.Vtactics", {}, 4, 4),  # The squad shares the skill, but not the Fearless.
        ("pirates.Vmotivator", {}, 4, 3),
        ("pirates.Vparry", ONE, 0, 4),
        ("pirates.Vfearless", {}, 0, 4),
        ("pirates.Ssoulless", {}, 0, 4),
        ("pirates.Sconverted", {}, 0, 4),
        ("pirates.Skerin.Vbrave", {"firing": 3}, 3, 3),
        ("weapon-team", {}, 3, 3),
        ("militia.Shakshan", {}, 5, 4),
        ("militia.Shakshan", {"objective": True}, 5, 3),
        ("militia", {"leader": True}, 5, 3),
        ("medic.Vlucky", {}, 1, 3),
    ],
)
def test_who_freezes(odds, unit, situation, testing, need):
    found = answer(ask(odds, unit, mode="test", score="fear", **situation))
    assert_same(found["frozen"], chances(testing @ (d6 < need)))


def test_a_fearless_sergeant_is_mentioned(odds):
    session = ask(odds, "pirates.Valert", mode="test", score="fear")
    assert "50% for each soldier. The veteran sergeant is Fearless." in shown(session)


@pytest.mark.parametrize(
    ("unit", "target", "situation", "lost"),
    [
        # A rifle Hits on 4+ and damages on 4+, before the rule in question.
        ("recon-squad.Vexperience-eye", "medic", ONE, (d6 >= 3) & (d6 >= 4)),
        ("recon-squad.Vexperience-eye", "krorg", {"weapon": "military-rifle"},
            ((d6 >= 3) + 3 @ (d6 >= 4)) @ (d6 == 6)),
        ("militia", "medic.Vlucky", ONE, (d6 >= 4) & (d6 < 6) & (d6 >= 4)),
        ("militia", "medic.Serekish", ONE, (d6 >= 4) & (d6 < 6) & (d6 >= 4)),
        ("militia", "medic.Serekish.Vlucky", ONE, (d6 >= 4) & (d6 < 5) & (d6 >= 4)),
        ("militia", "pirates.Serekish", ONE, (d6 >= 4) & (d6 >= 4)),
        ("militia", "weapon-team.Vfortified-positions", ONE, (d6 >= 4) & (d6 < 6) & (d6 >= 4)),
        ("militia", "militia.Vdie-hards", ONE, (d6 >= 4) & (d6 >= 4)),
        ("militia", "militia.Vdie-hards", {"standing": 1, "firing": 3},
            (3 @ ((d6 >= 4) & (d6 >= 4))).clip(0, 2)),
        ("militia", "pirates.Vrugged", {"standing": 1}, (5 @ ((d6 >= 4) & (d6 >= 4))).clip(0, 3)),
        ("infantry-squad", "krorg", GRENADE, (d6 >= 4) & (d6 >= 4) & (d6 == 6)),
        ("infantry-squad.Vbombers", "krorg", GRENADE, 2 @ ((d6 >= 4) & (d6 >= 4) & (d6 == 6))),
        # Page 32: +1 to the roll for each figure, and not to the targeting roll.
        ("infantry-squad", "krorg", GRENADE | {"indoors": True}, (d6 >= 4) & (d6 >= 3) & (d6 == 6)),
        ("infantry-squad", "militia", GRENADE | {"indoors": True, "cover": True},
            (d6 >= 4) @ (3 @ ((d6 >= 4) & (d6 >= 4)))),
        # Three pistols at 3+, with one reroll among them.
        ("weapon-team.Vgun-drill", "krorg", {"weapon": "service-pistol"},
            (3 @ (d6 >= 3)).map(lambda hits: hits + (hits < 3) @ (d6 >= 3)) @ (d6 == 6)),
        # The Suppressed figure gets it only if the other two Hit.
        ("weapon-team.Vgun-drill", "krorg", {"weapon": "service-pistol", "markers": 1},
            (2 @ (d6 >= 3)).map(
                lambda hits: hits + (d6 >= 3) + (d6 == 6) if hits < 2 else 2 + (d6.highest(2) == 6)
            ) @ (d6 == 6)),
        # Overwatch: 4+ for Fear, 5+ to Hit with no Combat Skill, and 6 to harm Toughness 5.
        ("militia", "brute-lizard-large", OVERWATCH | ONE,
            ((d6 >= 4) & (d6 >= 5) & (d6 == 6)) @ (1 + (d6 == 6))),
        ("militia", "brute-lizard-large", OVERWATCH | ONE | {"fear_tested": True},
            ((d6 >= 5) & (d6 == 6)) @ (1 + (d6 == 6))),
        # The figures with the best kit are the last to fall, however many carry it.
        ("fire-section", "krorg", ONE, 2 @ ((d6 >= 4) & (d6 + 1 > 5))),
        ("storm-squad.flak-gun.flak-gun", "krorg", {"firing": 4, "weapon": "flak-gun"},
            4 @ ((d6 >= 5) & (d6 + 1 > 5))),
    ],
)  # fmt: skip
def test_shooting(odds, unit, target, situation, lost):
    assert_same(answer(ask(odds, unit, target, **situation))["losses"], chances(lost))


def test_any_of_a_crew_that_passes_fear_fires_the_gun(odds):
    # Three dice at 3+, then the laser cannon's 5+. Its damage of 5 cannot fail.
    session = ask(odds, "weapon-team.laser-cannon", "medic.Shorde", overwatch=True)
    assert answer(session)["losses"][1] == pytest.approx((1 - (1 / 3) ** 3) / 3)


def test_a_flank_marker_needs_somebody_to_fire(odds):
    # Frozen on 1-2. Otherwise a pistol's 4+, which cannot take both KP.
    session = ask(odds, "medic.Systrik", "character", overwatch=True, flanked=True)
    assert_same(answer(session)["markers"], {0: 1 / 3, 1: 1 / 3, 2: 1 / 3})


def test_a_fast_target_does_not_hinder_the_indirect_fire_test(odds):
    # Page 143 takes Combat Skill off the Hit roll alone.
    session = ask(odds, "weapon-team.infantry-mortar", "nomad-bike", indirect=True, speeding=True)
    assert "2+, then 5+" in shown(session)


def blows(session, whose):
    """The dice and the face to Hit on each line of one side's table."""
    text = shown(session).partition(whose)[2].partition("Defender strikes back")[0]
    return [(int(dice), int(face)) for dice, face in re.findall(r"  (\d+) +(\d)\+ ", text)]


@pytest.mark.parametrize(
    ("unit", "target", "situation", "ours", "theirs"),
    [
        # Blades Hit on 4+, pistols on 5+ and bare hands on 6+, less Combat Skill.
        ("pirates.blade.Vfighter", "militia", ONE, [(2, 3)], [(2, 5)]),
        ("pirates.Skerin", "militia", {}, [(6, 5)], [(5, 5)]),
        ("pirates.Skerin.Vfighter", "militia", {}, [(6, 5)], [(5, 5)]),
        ("medic.Vexpert-fighter", "medic", {}, [(2, 4)], [(1, 4)]),
        ("medic.Skerin.Vexpert-fighter", "medic", {}, [(3, 4)], [(1, 4)]),
        ("militia.Shulker", "militia", {}, [(10, 3)], [(5, 5)]),
        ("militia", "weapon-team.Vdefend-the-guns", {}, [(5, 5)], [(6, 4)]),
        ("weapon-team.Vdefend-the-guns", "militia", {}, [(3, 4)], [(5, 5)]),
        ("medic.Skrag", "medic", {}, [(1, 3)], [(1, 4)]),
        ("militia.Skrag", "medic", {}, [(2, 5)], [(1, 4)]),
        ("character.Systrik", "medic", {}, [(1, 4)], [(1, 4)]),
    ],
)
def test_blows_in_an_assault(odds, unit, target, situation, ours, theirs):
    session = ask(odds, unit, target, mode="assault", **situation)
    assert blows(session, "Attacker strikes") == ours
    assert blows(session, "Defender strikes back") == theirs


@pytest.mark.parametrize(
    ("unit", "target", "situation", "words"),
    [
        ("tech", "apc", ASSAULT, "Hit 3+"),
        ("tech", "apc.Vdefensive-measures", ASSAULT, "Hit 4+"),
        ("tech.Systrik", "apc", ASSAULT, "Hit 4+"),
        ("infantry-squad", "armored-car", ASSAULT, "Damage +0 must"),
        ("infantry-squad.Vbombers", "armored-car", ASSAULT, "Damage +1 must"),
        ("infantry-squad.Vbombers", "medic", GRENADE, 'Range: ≤8"'),
        ("militia.Vbrawlers", "militia", ASSAULT, "Reroll 1s."),
        ("militia", "apc.Vimprovised-armor", {}, "Target KP: 6"),
        ("militia", "pirates.Vsurvivor", NEAR, "save 5+ ·"),
        ("militia", "pirates.Vsurvivor.Apowered-armor", NEAR, "save 5+, then 6+ ·"),
        ("weapon-team.Vgun-drill", "apc", {}, "Reroll 1 miss for the whole crew."),
        ("light-tank.Vgunnery", "apc", {}, "Any 6 to Hit earns 1 more shot."),
        ("militia", "cavalry", {}, "Cover (legs hidden)"),
        ("pirates.Vbrave.Vmotivator", "medic", {"mode": "morale", "firing": 2}, "Morale 5:"),
        ("pirates.Shulker", "medic", {"mode": "morale", "firing": 2}, "Morale 3:"),
    ],
)
def test_what_the_screen_says(odds, unit, target, situation, words):
    assert words in " ".join(shown(ask(odds, unit, target, **situation)).split())


@pytest.mark.parametrize(
    ("unit", "target", "situation", "named"),
    [
        ("infantry-squad", "militia", {}, []),
        ("infantry-squad.fury-rifle", "brute-lizard-huge", {}, ["Afterward: Knock Back"]),
        ("infantry-squad.fury-rifle", "apc", {}, []),
        ("storm-squad.flame-projector", "militia", {"range": 6}, ["Afterward: Burn"]),
        ("storm-squad.flame-projector", "militia.Ssoulless", {"range": 6}, []),
        ("weapon-team.Vgun-drill", "militia", {}, ["Counted: Gun drill"]),
        ("militia", "weapon-team.Vgun-drill", {}, []),
        ("militia", "weapon-team.Vgun-drill", ASSAULT, ["Counted: Gun drill"]),
        ("militia", "pirates.Vparry", {}, []),
        ("pirates.Vparry", "apc", ASSAULT, []),
        ("enforcers.suppression-maul.Vparry", "razor-lizard", ASSAULT,
            ["Counted: Parry", "Counted: Spikes", "Afterward: Stun"]),
        ("pirates.breaching-axe", "militia", ASSAULT, ["Afterward: Knock Back"]),
        ("militia", "pirates.breaching-axe", ASSAULT, ["Counted: Knock Back"]),
        ("militia", "militia.Shorde", ASSAULT, []),
    ],
)  # fmt: skip
def test_rules_that_the_faces_do_not_show_are_named(odds, unit, target, situation, named):
    text = shown(ask(odds, unit, target, **situation))
    assert re.findall(r"((?:Not counted|Counted|Afterward): [\w ]+)", text) == named


def test_a_rule_that_the_odds_do_not_know_is_named(odds, monkeypatch):
    monkeypatch.setattr(uncounted_rules, "COUNTED", uncounted_rules.COUNTED - {"trait-heavy"})
    assert "Not counted: Heavy" in shown(ask(odds, "infantry-squad"))


@pytest.mark.parametrize(
    ("unit", "target", "situation", "testing"),
    [
        ("militia", "militia.Shorde", {}, 0),
        ("militia", "militia.Shorde", OVERWATCH, 5),
        ("militia", "militia.Shorde", ASSAULT, 5),
        ("militia.Shorde", "militia", ASSAULT, 0),
        ("militia.Vfearless", "militia.Shorde", ASSAULT, 0),
        ("militia.Ssoulless", "militia.Shorde", ASSAULT, 0),
        ("pirates.Valert", "militia.Shorde", ASSAULT | ONE, 0),
        ("pirates.Valert", "militia.Shorde", ASSAULT, 4),
        ("militia.Systrik", "militia", ASSAULT, 0),
        ("militia.Systrik", "pirates", ASSAULT, 5),
        ("pirates.Systrik", "pirates", ASSAULT, 4),  # The sergeants have 2 KP each.
    ],
)
def test_who_tests_fear_before_an_attack(odds, unit, target, situation, testing):
    found = re.findall(r"Fear: (\d) figures must", shown(ask(odds, unit, target, **situation)))
    assert found == [str(testing)] * bool(testing)


def test_every_rule_that_is_passed_over_exists_and_has_one_reason(odds):
    reasons = [value for value in vars(uncounted_rules).values() if isinstance(value, frozenset)]
    names = [name for reason in reasons for name in reason]
    assert len(names) == len(set(names)) > 0
    assert [name for name in names if name not in odds.tables] == []


def test_a_lost_sergeant_takes_his_skill_with_him(odds):
    session = ask(odds, "pirates.Vmotivator", mode="morale", firing=3)
    assert answer(session)["morale"] == 3 + 1 + 1
    do(session, "sergeant", role="unit", value=True)
    assert answer(session)["morale"] == 3 + 1


def test_a_battle_hands_over_a_stronger_squad_and_a_lost_sergeant(odds):
    tables = odds.tables
    squad = units.new_unit(tables, "infantry-squad", skills=["skill-motivator"])
    chosen = {
        "difficulty": "normal",
        "level": next(iter(tables.values("enemy-force-levels")["levels"])),
    }
    chosen |= {"species": "human", "stronger": True}
    terms = enemy_table.make_terms(tables, chosen, [squad], objectives=False, skirmish=False)
    forces = Forces(tables=tables, terms=terms)
    pieces = [*forces.add("mine", [squad]), *forces.add("enemy", [squad])]
    pieces[0].left = 3
    session = started(odds, battle=battlefield.write(battlefield.gather(pieces, no_sergeant=[0])))
    do(session, "mode", value="morale")
    assert answer(session)["morale"] == 3 + 1
    do(session, "pick", role="unit", value="enemy-0")
    assert answer(session)["morale"] == 6 + 1 + 1  # Page 61: squads of six.


@pytest.mark.parametrize(
    ("unit", "situation", "miss"),
    [
        # Four riflemen's 4+ and 4+, of which one becomes 3+ and 3+.
        (
            "recon-squad.Vtank-hunters",
            {"weapon": "military-rifle", "tank_killer": True},
            (3 / 4) ** 3 * 5 / 9,
        ),
        # The machine gun has one shot in place of three.
        (
            "infantry-squad.Vtank-hunters",
            {"weapon": "light-machine-gun", "tank_killer": True},
            5 / 9,
        ),
        # Four rifles on a natural 6, and no machine gun.
        ("infantry-squad.Vguerillas", {"dashing": True}, (11 / 12) ** 4),
        # Two shots at 3+ and 4+.
        ("medic.Vgun-slinging", {"two_pistols": True}, (2 / 3) ** 2),
    ],
)
def test_skills_that_the_player_chooses_to_use(odds, unit, situation, miss):
    assert answer(ask(odds, unit, **situation))["losses"][0] == pytest.approx(miss)
