"""A YAML companion played inside another tool, which keeps its `Game` in its own state."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from tableside import controls
from tableside.companions import action_views, changes, moves
from tableside.companions.scope import Companion
from tableside.companions.screen import Screen
from tableside.companions.state import Game, Report
from tableside.companions.tool import CompanionTool
from tableside.dice.rolling import Dice
from tableside.tables import Json, Tables, YamlCompanion
from tableside.view import Node


class Inside:
    """`given` are the fields and rolls that the outer tool keeps or makes itself, by name.

    The companion reads them, but does not show, save, set or roll them.
    The game's own actions have no buttons: the outer tool does them with `do`.
    """

    def __init__(self, tables: Tables, name: str, game: Game, given: Mapping[str, Json]) -> None:
        whole = _companion(tables, name)
        fields = {own: field for own, field in whole.rules.fields.items() if own not in given}
        rules = replace(whole.rules, fields=fields, actions={})
        inner = replace(whole, rules=rules, constants={**whole.constants, **given})
        self._name, self._given, self._actions = name, given, whole.rules.actions
        self.scope = changes.fitted(inner, game)

    def nodes(self) -> list[Node]:
        """The main button stays the outer tool's, and `inside` tells these actions from its own."""
        nodes = [node for node in Screen(self.scope).nodes() if node and node["type"] != "print"]
        for control in controls.controls(nodes):
            control.pop("main", None)
            control["action"].action["inside"] = self._name
        return nodes

    def do(self, name: str, dice: Dice) -> Report | None:
        """The report is for the outer tool to keep, and to show with `lines`."""
        action, game = self._actions[name], self.scope.game
        steps = [step for step in action.steps if step.name not in self._given]
        moves.act(self.scope, replace(action, steps=steps), dice)
        report, game.report = game.report, None
        return report

    def add_row(self, to: str, dice: Dice, **values: Json) -> None:
        rows = self.scope.rules.fields[to]
        moves.add_row(self.scope, rows, "", dice)
        self.scope.rows(rows)[-1].values.update(values)

    def lines(self, report: Report) -> Iterator[Node]:
        return action_views.report_lines(self.scope, report)


@lru_cache(maxsize=4)
def _companion(tables: Tables, name: str) -> Companion:
    entry = tables.entry(name)
    assert isinstance(entry, YamlCompanion)
    return CompanionTool(tables, entry).companion
