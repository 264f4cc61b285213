"""What a battle hands over: attached figures (pages 45, 47, 139 and 149), and Stun."""

import pytest
from icepool import d6

from tableside.games.tactics import units
from tableside.games.tactics.odds import battlefield
from tests.support.odds import answer, assert_same, chances
from tests.support.playing import do, shown, started


def joined(odds, squad, *others, left=2, mode, enemy="militia", **facts):
    mine = units.read_army(odds.tables, f"1.human_{'_'.join([squad, *others])}_{len(others) + 1}")
    armies = {"army": mine.units, "enemy": units.read_army(odds.tables, f"1.human_{enemy}_1").units}
    picks = [f"army-{n + 1}" for n in range(len(others))]
    wear = {"army-0": [left, 0], "enemy-0": [5, 0]} | {pick: [2, 0] for pick in picks}
    details = {"army-0": battlefield.Details(joined=picks)}
    found = battlefield.Battlefield(armies, wear, [], details, "army-0", "enemy-0")
    session = started(odds, battle=battlefield.write(found))
    do(session, "mode", value=mode)
    for fact, value in facts.items():
        do(session, "set", fact=fact, value=value)
    return session


@pytest.mark.parametrize(
    ("others", "morale"),
    [
        (["medic"], 3 + 1),
        (["character.leader"], 3 + 1 + 1),
        (["fire-section"], 4 + 1),  # Without its own bonus.
        (["medic", "character.leader"], 4 + 1 + 1),
    ],
)
def test_morale(odds, others, morale):
    assert answer(joined(odds, "militia", *others, mode="morale"))["morale"] == morale


def test_inspiration_counts_once(odds):
    session = joined(odds, "militia", "character.leader", mode="morale")
    assert "Leader near" not in shown(session)
    assert "Also counted: " in shown(session)


def test_an_attached_unit_has_its_squads_morale(odds):
    session = joined(odds, "militia", "fire-section", left=1, mode="morale")
    do(session, "pick", role="unit", value="army-1")
    assert session.state["chosen"]["unit"]["pick"] == "army-0"
    assert answer(session)["morale"] == 3 + 1


@pytest.mark.parametrize(
    ("squad", "other", "frozen"),
    [
        ("militia", "medic", 2 @ (d6 < 4) + (d6 < 3)),
        ("militia", "character.leader", 2 @ (d6 < 3) + (d6 < 2)),
        ("militia", "fire-section", 4 @ (d6 < 4)),
        ("militia.Vbrave", "medic", 3 @ (d6 < 3)),
        ("militia.Vfearless", "medic", 1 @ (d6 < 3)),
        ("militia", "medic.Ssoulless", 2 @ (d6 < 4)),
    ],
)
def test_fear(odds, squad, other, frozen):
    session = joined(odds, squad, other, mode="test", score="fear")
    assert_same(answer(session)["frozen"], chances(frozen))


def test_ystrik_fear_a_leader_in_a_squad(odds):
    session = joined(odds, "militia", "character.leader", mode="assault", enemy="militia.Systrik")
    do(session, "swap")
    assert "5 figures must first roll 4+" in shown(session)


def test_an_attached_tech_makes_the_technical_test(odds):
    session = joined(odds, "militia", "tech", mode="test", technical=True)
    assert answer(session)["needs"] == 5 - 1
    assert "Tech does best." in shown(session)


def test_a_leader_cannot_fire_as_he_dashes_with_guerillas(odds):
    session = joined(odds, "militia.Vguerillas", "character.leader", mode="shoot", dashing=True)
    do(session, "range", value="9")
    assert answer(session)["losses"][0] == pytest.approx((11 / 12) ** 2)


def test_a_figure_who_is_not_stunned_throws_the_grenade(odds):
    squad, enemy = (units.new_unit(odds.tables, name) for name in ("infantry-squad", "medic"))
    wear, details = (
        {"army-0": [5, 0], "enemy-0": [1, 0]},
        {"army-0": battlefield.Details(stunned=1)},
    )
    found = battlefield.Battlefield({"army": [squad], "enemy": [enemy]}, wear, [], details)
    session = started(odds, battle=battlefield.write(found))
    do(session, "weapon", value="frag-grenade")
    assert answer(session)["losses"][1] == pytest.approx(1 / 8)  # It lands, Hits and harms on 4+.
