"""What the names in a companion's expressions stand for."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from tableside import limits
from tableside.companions.rules import Field, Phase, Rules
from tableside.companions.state import ID, SOURCE, Game, Row, Values
from tableside.dice import markup
from tableside.dice.expressions import Value, Worded, is_true, number_of, words_of
from tableside.dice.rolling import Cup, Dice
from tableside.errors import Refusal
from tableside.hosts.terminal import words
from tableside.options import Option
from tableside.tables import Json, Tables
from tableside.tools.yaml_outcomes import PATH, Known, Outcome, Spans, as_value, of_option, whole
from tableside.tools.yaml_parts import PartRoller

_NOTHING = Worded("", 0)


@dataclass(frozen=True)
class Companion:
    """All that stays the same from game to game."""

    tables: Tables
    rules: Rules
    parts: list[Json]
    options: list[Option]
    constants: Mapping[str, Json]

    def cards(self, pile: str) -> dict[str, Json]:
        """Those that start in a pile."""
        found: dict[str, Json] = self.parts[self.rules.piles[pile].part]["cards"]
        return found

    def home(self, card: str, pile: str) -> str:
        """The pile that a card belongs to, when it is found in `pile`."""
        return next(name for name in (pile, *self.rules.piles) if card in self.cards(name))

    def card(self, card: str, pile: str) -> Json:
        return self.cards(self.home(card, pile))[card]


class Slot(NamedTuple):
    """A field, the values that hold it, and the scope of its own expressions."""

    field: Field
    values: Values
    scope: "Scope"


class Scope(Known):
    """As a dict it holds the options, answers and results. The other names are read from the game.

    Within a `row`, that row's fields come before the game's.
    """

    def __init__(
        self, companion: Companion, game: Game, options: Mapping[str, list[Outcome]] | None = None
    ) -> None:
        if options is None:
            options = {o.name: [of_option(o, game.options[o.name])] for o in companion.options}
        super().__init__(options.items(), companion.constants)
        self.companion, self.rules, self.game = companion, companion.rules, game
        self.chosen_rows: dict[str, Row] = {}
        self._options, self._rows = options, list[Row]()

    @property
    def row(self) -> Row | None:
        return self._rows[0] if self._rows else None

    def within(self, row: Row | None) -> "Scope":
        """That of a row or of the game, with none of the names that steps and questions gave."""
        inner = Scope(self.companion, self.game, self._options)
        inner._rows = [row] if row else []
        return inner

    def nested(self, row: Row) -> "Scope":
        """For the steps under `each`. They see all these names, and theirs are not seen here."""
        inner = self.within(row)
        inner.update(self)
        inner.chosen_rows, inner._rows = self.chosen_rows, [row, *self._rows]
        return inner

    def rows(self, of: Field) -> list[Row]:
        return [Row(of, values) for values in self.game.values.get(of.name, ())]

    def find_row(self, number: int | None) -> Row | None:
        rows = (row for of in self.rules.lists for row in self.rows(of))
        return next((row for row in rows if row.id == number), None) if number else None

    def name_of(self, row: Row) -> str:
        if name := str(row.values.get("name", "")).strip():
            return name
        rows, title, number = self.game.values[row.of.name], row.of.row_title, 0
        taken = {values.get("name") for values in rows}
        for place, values in enumerate(rows, 1):
            if not str(values.get("name", "")).strip():
                number = next(
                    n for n in count(max(place, number + 1)) if f"{title} {n}" not in taken
                )
            if values[ID] == row.id:
                return f"{title} {number}"
        return title

    @property
    def phase(self) -> Phase | None:
        return self.rules.phases.get(self.game.phase)

    @property
    def has_ended(self) -> bool:
        return bool(self.rules.ends) and self.holds(self.rules.ends)

    def slot(self, path: str) -> Slot | None:
        """None for the field of a row that is not there, as when it is nobody's turn."""
        name, _, rest = path.partition(".")
        for row in [self._named_row(name)] if rest else self._rows:
            if row and (field := row.of.each.get(rest or name)):
                return Slot(field, row.values, self.within(row))
        field = None if rest else self.rules.fields.get(name)
        return Slot(field, self.game.values, self.within(None)) if field else None

    def is_path(self, written: str) -> bool:
        name, _, field = written.partition(".")
        if name not in self or not field or PATH.fullmatch(field):
            return name in self
        return any(field in one["fields"] for one in self[name])

    def number(self, path: str) -> int:
        is_own = path.partition(".")[0] in self
        return super().number(path) if is_own else number_of(self.value(path))

    def value(self, path: str) -> Value:
        name, _, rest = path.partition(".")
        name = name.lower()
        if path in self.constants or name in self:
            return super().value(path)
        if name in self.chosen_rows or (name == "turn" and self.rules.phases):
            named = self._named_row(name)
            return self._in_row(named, rest or "name") if named else _NOTHING
        for row in self._rows:
            if name in row.of.each or name in self._columns(row.of):
                return self._in_row(row, name)
        if field := self.rules.fields.get(name):
            return self._of_rows(field, rest) if field.kind == "list" else self._read(field, None)
        if name in self.rules.piles:
            return len(self.game.piles[name])
        if name == "round":
            return self.game.round
        phase = self.phase
        return phase.label if phase else ""

    def holds(self, condition: str) -> bool:
        """For the view, which must show every game: one that cannot be worked out is false."""
        with suppress(Refusal):
            return not condition or is_true(self.evaluate(condition))
        return False

    def bounds(self, field: Field) -> tuple[int, int]:
        low, high = self._bound(field.low, 0), self._bound(field.high, limits.FIELD_NUMBER)
        if field.kind in ("boxes", "clock"):
            high = min(high, limits.BOXES)
        elif field.kind == "list":
            high = min(high, limits.ROWS_IN_A_LIST)
        return low, max(low, high)

    def clamp(self, field: Field, number: int) -> int:
        low, high = self.bounds(field)
        return min(high, max(low, number))

    def text(self, part: int) -> Spans:
        """A text that rolls nothing."""
        tables = self.companion.tables
        [card] = self.companion.parts[part]["cards"].values()
        return PartRoller(tables, self).fill(card["pieces"], Dice(tables, Cup("")))

    def _bound(self, bound: int | str, otherwise: int) -> int:
        with suppress(Refusal):
            number = bound if isinstance(bound, int) else number_of(self.evaluate(bound))
            return min(limits.FIELD_NUMBER, max(-limits.FIELD_NUMBER, number))
        return otherwise

    def _named_row(self, name: str) -> Row | None:
        return self.chosen_rows.get(name) or self.find_row(self.game.turn)

    def _columns(self, of: Field) -> Mapping[str, Json]:
        return self.companion.tables.stat_list(of.stat_list).columns if of.stat_list else {}

    def _in_row(self, row: Row, name: str) -> Value:
        tables = self.companion.tables
        if name == "name":
            return self.name_of(row)
        if name in row.of.each:
            return self._read(row.of.each[name], row)
        if row.values.get(SOURCE, "") not in tables:
            return _NOTHING
        source = tables.entry(row.values[SOURCE])
        stat = getattr(source, "stats", {}).get(name)
        if stat is None or isinstance(stat, int):
            return _NOTHING if stat is None else stat
        return markup.plain(tables.stat_row(source.id).cells.get(name, ""))

    def _of_rows(self, of: Field, path: str) -> Value:
        """How many rows, or one field of them all: its sum or its words, or an end of its range."""
        rows, (name, _, end) = self.rows(of), path.partition(".")
        if not name:
            return len(rows)
        each = [self._in_row(row, name) for row in rows]
        if any(isinstance(one, str) for one in each):
            return ", ".join(filter(None, map(words_of, each)))
        numbers = [number_of(one) for one in each]
        return (max if end == "highest" else min)(numbers, default=0) if end else sum(numbers)

    def _read(self, field: Field, row: Row | None) -> Value:
        if field.kind == "formula":
            return self.within(row).evaluate(field.formula)
        if field.kind == "line" and field.part is not None:
            return words(self.within(row).text(field.part))
        values = row.values if row else self.game.values
        value: int | str = values.get(field.name, field.default)
        if field.kind != "choice":
            return value
        said = field.choices.get(str(value), str(value))
        return number if isinstance(number := as_value(said), int) else Worded(said, whole(value))
