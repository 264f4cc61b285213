import pytest

from tableside.games.tactics import units
from tests.support.battling import SQUAD
from tests.support.playing import (
    do,
    enter,
    started,
)


@pytest.fixture
def battle(tools):
    """Starts round 1 with the player first. Units are numbered from 0, the player's first."""
    tool = tools["tactics/battle"]

    def code(names, species):
        made = [
            units.new_unit(
                tool.tables,
                kind,
                species,
                options=[one for one in extras if not one.startswith("skill-")],
                skills=[one for one in extras if one.startswith("skill-")],
            )
            for kind, *extras in map(str.split, names)
        ]
        return units.write_army(units.new_army(made, species))

    def start(mine=(SQUAD,) * 3, theirs=(SQUAD,) * 3, race="human", objective=2, **options):
        armies = {"army": code(mine, "human"), "enemy": code(theirs, race) if theirs else ""}
        session = started(tool, **{"secondary": False, "plans": False} | armies | options)
        if options.get("type", "battle") == "battle":
            enter(session, "Objective", objective)
        if options.get("type") != "evolving-objective":
            enter(session, "First phase", 1)
        do(session, "begin")
        return session

    return start
