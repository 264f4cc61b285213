"""The scenario tracker, played inside a battle on the battle's own round and Clock."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tableside import Dice, Tables, move, view
from tableside.companions.state import Game
from tableside.games.tactics.battle import strikes
from tableside.games.tactics.battle.state import Battle
from tableside.tables import YamlCompanion
from tableside.view import Node

if TYPE_CHECKING:
    from tableside.companions.inside import Inside

TRACKER = "scenario-tracker"
_SWITCH, _RESERVES = "uses-", "uses-reinforcements"
_MINES = "mines"


def uses(tables: Tables) -> list[str]:
    return [TRACKER, "area-weapons", strikes.MINES, *_entry(tables).uses]


def choose(battle: Battle, component: str, on: bool) -> None:
    """Its rows are kept while it is off."""
    battle.components = sorted({*battle.components} - {component}) + [component] * on
    battle.tracker = battle.tracker or Game()
    _tracker(battle)


def lay_mines(battle: Battle, dice: Dice) -> None:
    """The Support option's field is known to both sides (page 68)."""
    choose(battle, _MINES, True)
    _tracker(battle).add_row("minefields", dice, detected=True)


def need_clock(battle: Battle) -> bool:
    return bool(battle.components) and _tracker(battle).scope.holds("timed")


def end_round(battle: Battle, dice: Dice) -> None:
    """After the Clock has moved."""
    thrown, battle.tracker_report = battle.last_report.clock, None
    if battle.components:
        tracker = _tracker(battle, minutes=thrown["value"] if thrown else 0)
        battle.tracker_report = tracker.do("end-round", dice)


def report(battle: Battle) -> Iterator[Node]:
    if battle.tracker_report:
        yield from _tracker(battle).lines(battle.tracker_report)


def groups(battle: Battle) -> Iterator[Node]:
    labels = _labels(battle.tables)
    chosen = [label for name, label in labels.items() if name in battle.components]
    switches = view.row(
        view.toggle(label, name in battle.components, move(choose, battle, name))
        for name, label in labels.items()
    )
    reserves = view.text("For reinforcements, tap a unit and put it in reserve.", tone="muted")
    if battle.stage != "over":
        key = f"components {battle.round}"  # A new key closes it.
        yield view.group("Scenario components", [switches, reserves], key=key)
    if chosen:
        mined = _MINES in battle.components and battle.stage == "phase"
        rows = [*_tracker(battle).nodes(), *(strikes.mine(battle) if mined else ())]
        yield view.group(f"In play: {', '.join(chosen)}", rows, folded=False, key="tracker")


def _entry(tables: Tables) -> YamlCompanion:
    entry = tables.entry(TRACKER)
    assert isinstance(entry, YamlCompanion)
    return entry


def _labels(tables: Tables) -> dict[str, str]:
    """The battle brings on its own units, so the tracker's reinforcements are not offered."""
    return {
        name.removeprefix(_SWITCH): field["label"]
        for name, field in _entry(tables).rules["fields"].items()
        if name.startswith(_SWITCH) and name != _RESERVES
    }


def _tracker(battle: Battle, minutes: int = 0) -> "Inside":
    from tableside.companions.inside import Inside  # Most battles never need it.

    assert battle.tracker
    switches = {_SWITCH + name: name in battle.components for name in _labels(battle.tables)}
    time = {"round": battle.round, "clock": battle.clock, "minutes": minutes}
    given = {**switches, **time, _RESERVES: False, "how": ""}
    return Inside(battle.tables, TRACKER, battle.tracker, given)
