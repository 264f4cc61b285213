"""The odds tool's state, and the moves that choose and change its two units."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from tableside import Refusal, Tables, gone, optional
from tableside.games.tactics import units
from tableside.games.tactics.odds.battlefield import Battlefield, Details, Wear
from tableside.games.tactics.odds.dice.rolling import Line
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.odds.rules.sides import Side, full_strength
from tableside.games.tactics.units import Sheet, Unit
from tableside.games.tactics.units.figures import first_to_fall

Mode = Literal["shoot", "assault", "morale", "test"]
Role = Literal["unit", "target"]
MOST_MARKERS = 20
MOST_EXTRA = 5


@dataclass(kw_only=True)
class Choice:
    """The unit in one role. Changing it does not change the army that it came from."""

    tables: Tables
    pick: str
    """Where it came from: a type, or a place in an army, such as `enemy-2`."""
    unit: Unit
    lost: int = 0
    """Figures, or a lone figure's KP."""
    markers: int = 0
    figure: int | None = optional()
    """In a Skirmish, which of the unit's figures it is."""
    extra: int = optional(0)
    """Soldiers beyond those of its type."""
    no_sergeant: bool | None = optional()

    def sheet(self, beside: Iterable[Unit] = ()) -> Sheet:
        sheet = units.sheet(self.tables, self.unit, beside)
        if self.figure is not None:
            figure = sheet.figures[min(self.figure, len(sheet.figures) - 1)]
            return replace(sheet, figures=(figure,))
        if self.no_sergeant:
            sheet = sheet.without_sergeant()
        extra = first_to_fall(self.tables, sheet.figures)[:1] * self.extra
        return replace(sheet, figures=(*sheet.figures, *extra))

    def take_wear(self, wear: list[int], *, no_sergeant: bool) -> None:
        """As a `Battlefield` gives it."""
        left, markers, *figure = wear
        if figure:
            self.figure = figure[0]
        elif no_sergeant:
            self.no_sergeant = True
        sheet = self.sheet()
        full = full_strength(sheet)
        if len(sheet.figures) > 1 and left > full:
            self.extra = min(left - full, MOST_EXTRA)
        self.lost = max(0, full - max(1, left))
        self.markers = min(MOST_MARKERS, markers)

    def change(self, unit: Unit) -> None:
        self.unit, self.lost = unit, 0

    def left(self, number: int) -> None:
        self.lost = full_strength(self.sheet()) - number

    def sergeant(self, lost: bool) -> None:
        """If losses are marked already, he counts as one of them."""
        self.no_sergeant, self.lost = lost, max(0, self.lost - lost)


@dataclass
class Rolled:
    result: str
    log: list[Line]


@dataclass(kw_only=True)
class Situation:
    """The fields from `armies` to `details` are as in `Battlefield`."""

    tables: Tables
    armies: dict[str, list[Unit]]
    wear: Wear
    no_sergeant: list[str]
    details: dict[str, Details] = field(default_factory=dict)
    mode: Mode = "shoot"
    chosen: dict[Role, Choice] = field(default_factory=dict)
    weapon: str = ""
    facts: Facts = field(default_factory=Facts)
    rolled: Rolled | None = None

    @classmethod
    def on(cls, tables: Tables, found: Battlefield) -> Self:
        """With no unit chosen yet."""
        armies, wear, no_sergeant, details, _, _ = found
        return cls(
            tables=tables, armies=armies, wear=wear, no_sergeant=no_sergeant, details=details
        )

    def side(self, role: Role) -> Side:
        choice = self.chosen[role]
        side, more = self._alone(choice), self.details.get(choice.pick)
        if not more:
            return side
        joined = [self._alone(self._from_army(pick)) for pick in more.joined]
        # Stun takes away a figure's attack only in its own activation.
        return replace(side.joined_by(joined), stunned=more.stunned * (role == "unit"))

    def can_move(self, role: Role) -> bool:
        more = self.details.get(self.chosen[role].pick)
        return not (more and more.immobilized)

    def squad_of(self, pick: str) -> str | None:
        """The pick of the unit that this one has joined."""
        return next((squad for squad, more in self.details.items() if pick in more.joined), None)

    def has_placeholder(self) -> bool:
        return any(units.missing(self.tables, choice.unit) for choice in self.chosen.values())

    def swap(self) -> None:
        self.chosen = {"unit": self.chosen["target"], "target": self.chosen["unit"]}
        self.weapon = ""

    def pick(self, role: Role, pick: str) -> None:
        """Take a unit of an army, or else a new one of a type."""
        tables = self.tables
        if pick.partition("-")[0] in self.armies:
            self.chosen[role] = self._from_army(pick)
        else:
            species = self.chosen[role].unit.species if role in self.chosen else "human"
            unit = units.new_unit(tables, pick, units.species_to_offer(tables, species))
            self.chosen[role] = Choice(tables=tables, pick=pick, unit=unit)
        if role == "unit":
            self.weapon = ""
        if role == "unit" and self.details:
            more = self.details.get(pick, Details())
            self.facts.overheated, self.facts.targeted = more.overheated, more.targeting

    def _from_army(self, pick: str) -> Choice:
        army, _, index = pick.partition("-")
        unit = self.armies[army][int(index)]
        if lost := units.missing(self.tables, unit):
            raise Refusal(f"{gone.words(lost)} Choose another unit.")
        choice = Choice(tables=self.tables, pick=pick, unit=unit)
        if pick in self.wear:
            choice.take_wear(self.wear[pick], no_sergeant=pick in self.no_sergeant)
        return choice

    def _alone(self, choice: Choice) -> Side:
        beside = self.armies.get(choice.pick.partition("-")[0], ())
        side = Side.after_losses(self.tables, choice.sheet(beside), choice.lost, choice.markers)
        more = self.details.get(choice.pick)
        if not more:
            return side
        return replace(
            side.wounded(more.wounds), spent=tuple(more.spent), dismounted=more.dismounted
        )
