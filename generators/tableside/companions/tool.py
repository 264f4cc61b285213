"""A YAML companion as a tool."""

from contextlib import suppress

from tableside.companions import changes
from tableside.companions.rules import COMPUTED, Field, Rules
from tableside.companions.run import as_number
from tableside.companions.scope import Companion, Scope
from tableside.companions.screen import Screen
from tableside.companions.state import SOURCE, Game, Values
from tableside.companions.steps import Steps
from tableside.dice.expressions import Value, Worded, is_true
from tableside.dice.rolling import Dice
from tableside.errors import Refusal
from tableside.language import tr
from tableside.options import Option, Options
from tableside.pieces.state import Codecs
from tableside.tables import Json, Tables, YamlCompanion
from tableside.tool import State, Tool
from tableside.view import Node


class CompanionTool(Tool[Game]):
    kind = "companion"

    def __init__(self, tables: Tables, entry: YamlCompanion) -> None:
        self.id, self.title, self.verb, self.uses = entry.id, entry.title, entry.verb, entry.uses
        self.main_table = entry.main_table
        super().__init__(tables)
        rules: Rules = Codecs(tables).of(Rules).load(entry.rules)
        options = [Option(**option) for option in entry.options]
        self.companion = Companion(self.tables, rules, entry.parts, options, entry.constants)

    def options(self) -> list[Option]:
        return self.companion.options

    def start(self, options: Options, dice: Dice) -> Game:
        game, rules = Game(options), self.companion.rules
        changes.fit_piles(self.companion, game)
        scope, carried = Scope(self.companion, game), self.carried_over.get("carried") or {}
        run = Steps(scope, dice, tr("Set-up"))
        for field in (field for field in rules.fields.values() if field.kind not in COMPUTED):
            if field.name not in carried:
                run.begin_field(field, game.values, scope)
            elif field.kind == "list":
                game.values[field.name] = []
                for kept in carried[field.name][: scope.bounds(field)[1]]:
                    run.put_row(field, kept)
            else:
                game.values[field.name] = carried[field.name]
        run.do(rules.setup, scope)
        if rules.phases and not game.phase:
            run.enter(next(iter(rules.phases.values())))
        game.report = run.finished()
        return game

    def view(self, state: Game) -> list[Node | None]:
        return Screen(changes.fitted(self.companion, state)).nodes()

    def data(self, state: Game) -> Json:
        scope = changes.fitted(self.companion, state)
        found = _data(scope, scope.rules.fields, state.values)
        if scope.rules.phases:
            turn = scope.find_row(state.turn)
            found |= {"round": state.round, "phase": state.phase}
            found["turn"] = turn and scope.name_of(turn)
        return found

    def game_name(self, state: Game) -> str | None:
        name = state.values.get("name")
        return name.strip() or None if isinstance(name, str) else None

    def carry(self, state: Game) -> State:
        scope = changes.fitted(self.companion, state)
        carried = _carried(scope, scope.rules.fields, state.values)
        return {"carried": carried} if carried else {}


def _data(scope: Scope, fields: dict[str, Field], values: Values) -> Values:
    found: Values = {}
    for name, field in fields.items():
        if field.kind == "list":
            found[name] = [_data(scope.within(r), field.each, r.values) for r in scope.rows(field)]
        elif field.kind in COMPUTED:
            found[name] = _plain(_attempt(scope, name))
        else:
            found[name] = values[name]
    return found


def _carried(scope: Scope, fields: dict[str, Field], values: Values) -> Values:
    found: Values = {}
    for name, field in fields.items():
        if field.kind == "list" and field.carry:
            rows = [row for row in scope.rows(field) if _stays(scope.within(row), field)]
            found[name] = [
                _carried(scope.within(row), field.each, row.values)
                | ({SOURCE: row.values[SOURCE]} if SOURCE in row.values else {})
                for row in rows
            ]
        elif field.carry is True:
            found[name] = values[name]
        elif field.carry and (value := _attempt(scope, field.carry)) is not None:
            found[name] = is_true(value) if field.kind == "switch" else as_number(value)
    return found


def _stays(scope: Scope, of: Field) -> bool:
    return of.carry is True or scope.holds(str(of.carry))


def _attempt(scope: Scope, expression: str) -> Value | None:
    with suppress(Refusal):
        return scope.evaluate(expression)
    return None


def _plain(value: Value | None) -> Json:
    return value.words if isinstance(value, Worded) else value
