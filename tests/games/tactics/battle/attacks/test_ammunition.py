"""Page 35: each Stream weapon fires twice in a battle."""

import pytest

from tests.support.battling import FLAMER, SQUAD, aim, every_die, mark, roll, sent
from tests.support.campaigning import offered
from tests.support.playing import do, shown, started

TWO_FLAMERS = f"{FLAMER} flame_projector"


@pytest.mark.parametrize(("uses", "firing"), [(4, 2), (3, 2), (2, 2), (1, 1)])
def test_no_more_flame_projectors_fire_than_have_a_use_left(battle, uses, firing):
    session = battle(mine=[TWO_FLAMERS], theirs=[SQUAD])
    mark(session, 0, "ammo", uses, weapon="flame-projector")
    aim(session, 1, "flame-projector")
    with every_die(lambda part: 1):
        roll(session)
    # Each catches three figures, and a Hit that does not kill leaves a marker.
    assert session.state["pieces"][1]["suppression"] == 3 * firing
    assert len(offered(session, "catch")) == firing
    assert offered(session, "ammo")[0]["value"] == uses - firing
    assert shown(session).count(f"Flame projector: {uses - firing} use") == 1


def test_the_odds_count_only_the_flame_projector_that_has_a_use_left(tools, battle):
    def odds(squad, uses):
        session = battle(mine=[squad], theirs=[SQUAD])
        mark(session, 0, "ammo", uses, weapon="flame-projector")
        aim(session, 1)
        opened = started(tools["tactics/odds"], **sent(session, "Odds")["options"])
        do(opened, "weapon", value="flame-projector")
        do(opened, "range", value=6)
        return opened.tool.data(opened.state)

    assert odds(TWO_FLAMERS, 1) == odds(FLAMER, 1) != odds(TWO_FLAMERS, 2)
