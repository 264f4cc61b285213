"""One unit on the table, with all that a battle marks on it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final, Literal

from tableside import Tables, Throw
from tableside.games.tactics import units
from tableside.games.tactics.units import Sheet, Unit

Side = Literal["mine", "enemy"]
MINE: Final = "mine"
ENEMY: Final = "enemy"
Role = Literal["infantry", "melee", "weapon_team", "sniper", "vehicle", "loaded", "empty"]
Out = Literal["", "reserve", "destroyed", "broken", "left", "removed"]
"""Why a piece is off the table. A `removed` placeholder stays listed, since ids are indexes."""
MoraleMark = Literal["leader", "burn", "holding", "retreat"]
Mark = Literal["acted", "delayed", "attacked", "lost", "await-orders", MoraleMark]


@dataclass(kw_only=True)
class Piece:
    """A unit, or in a Skirmish its `figure`th figure. `id` is its index in the list of pieces.

    `left` of `full` are KP for a `single` model, and otherwise figures. `marks` last until the
    round ends. `order` is a lasting one from a Battle Plan.
    """

    id: int
    side: Side
    name: str
    unit_name: str
    unit: Unit
    figure: int | None
    kind: str
    role: Role
    reactions: int
    single: bool
    left: int
    full: int
    suppression: int = 0
    overwatch: bool = False
    out: Out = ""
    marks: list[Mark] = field(default_factory=list)
    order: str = ""

    @property
    def short_name(self) -> str:
        """“Infantry 2” for “Infantry squad 2”, since chips and dropdowns have little room."""
        return re.sub(r" squad(?= \d|,)", "", self.name)

    @property
    def can_be_suppressed(self) -> bool:
        return self.kind != "vehicle" and not self.has("hero")

    def has(self, honor: Literal["hero", "leader"]) -> bool:
        return honor in (*self.unit.options, *self.unit.earned)

    def mark(self, name: Mark, on: bool = True) -> None:
        self.marks = sorted({*self.marks, name} if on else {*self.marks} - {name})

    def order_done(self) -> None:
        self.order = ""


@dataclass(frozen=True)
class Reserve:
    """How a unit is to arrive. `entry` names a deployment rule, and `delayed_to` is a round."""

    minute: int = 0
    linked_to: int | None = None
    entry: str = ""
    aboard: bool = False
    rolled_for: bool = False
    delayed_to: int = 0


@dataclass
class Entrance:
    """A unit's arrival, with those linked to it. `drift` is each dropped one's deviation."""

    pieces: list[int]
    entry: str = ""
    aboard: list[int] = field(default_factory=list)
    drift: dict[int, Throw] = field(default_factory=dict)
    delayed: bool = False
    hours: dict[int, Throw] = field(default_factory=dict)


def new_piece(
    tables: Tables, id: int, side: Side, name: str, found: Sheet, heads: int, figure: int | None
) -> Piece:
    full = figure_of(found, figure or 0).kp if heads == 1 else heads
    return Piece(
        id=id,
        side=side,
        name=name,
        unit_name=name,
        unit=found.unit,
        figure=figure,
        kind=found.kind,
        role=default_role(tables, found, figure),
        reactions=found.reactions if figure is None else figure_of(found, figure).reactions,
        single=heads == 1,
        left=full,
        full=full,
    )


def names(pieces: Iterable[Piece]) -> list[str]:
    return [piece.name for piece in pieces]


def whole_units(pieces: Iterable[Piece]) -> list[Unit]:
    """Each unit once, even where a Skirmish has split it into figures."""
    return [piece.unit for piece in pieces if not piece.figure]


def figure_of(found: Sheet, number: int) -> units.Figure:
    """A stronger squad's extra figure is like its last."""
    return found.figures[min(number, len(found.figures) - 1)]


def default_role(tables: Tables, found: Sheet, figure: int | None) -> Role:
    """How the AI plays it."""
    if found.kind == "vehicle":
        return "empty" if found.row.stats["capacity"] else "vehicle"
    if found.kind == "team":
        return "weapon_team"
    if found.row.name == "sharpshooter":
        return "sniper"
    armed = found.figures[-1] if figure is None else figure_of(found, figure)
    traits = [
        t for weapon in armed.weapons for t in tables.stat_row(weapon).stats.get("traits", ())
    ]
    melee = tables.full_id("trait-melee") in traits or "attack" in found.row.values
    return "melee" if melee else "infantry"
