"""A unit as it stands on the table, and what it takes to harm it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NotRequired, TypedDict

from tableside.games.tactics import units
from tableside.games.tactics.odds.attack import SIDES, Guard, Harm
from tableside.games.tactics.odds.weapons import Weapon
from tableside.games.tactics.units import Figure, Sheet, Unit
from tableside.games.tactics.units.figures import first_to_fall
from tableside.games.tactics.units.sheets import combined_save
from tableside.tables import Json, Tables

Facts = dict[str, Json]
"""The switches and counters that describe the situation."""


class Choice(TypedDict):
    """`pick` is where the unit came from. `lost` counts figures, or a lone figure's KP.

    `figure` picks one of the unit's figures, as a Skirmish fights with them singly. `extra`
    soldiers make a squad stronger than its type.
    """

    pick: str
    unit: Unit
    lost: int
    markers: int
    figure: NotRequired[int]
    extra: NotRequired[int]
    no_sergeant: NotRequired[bool]


@dataclass(frozen=True)
class Side:
    """`figures` are those still standing, with plain soldiers first and the sergeant last."""

    sheet: Sheet
    figures: tuple[Figure, ...]
    markers: int

    @property
    def is_vehicle(self) -> bool:
        return self.sheet.kind == "vehicle"

    @property
    def is_light(self) -> bool:
        return bool(self.sheet.value("light"))

    @property
    def is_mounted(self) -> bool:
        return bool(self.sheet.value("mounted_speed"))

    @property
    def has_sergeant(self) -> bool:
        """With others beside him."""
        return len(self.figures) > 1 and self.figures[-1].role == "sergeant"

    @property
    def suppressible(self) -> bool:
        return not self.is_vehicle and not self.sheet.has("hero")


def full_strength(sheet: Sheet) -> int:
    return len(sheet.figures) if len(sheet.figures) > 1 else sheet.kp


def sheet_of(tables: Tables, choice: Choice, beside: Iterable[Unit] = ()) -> Sheet:
    sheet = units.sheet(tables, choice["unit"], beside)
    if "figure" in choice:
        figure = sheet.figures[min(choice["figure"], len(sheet.figures) - 1)]
        return replace(sheet, figures=(figure,))
    if choice.get("no_sergeant"):
        sheet = sheet.without_sergeant()
    extra = first_to_fall(tables, sheet.figures)[:1] * choice.get("extra", 0)
    return replace(sheet, figures=(*sheet.figures, *extra))


def side(tables: Tables, choice: Choice, beside: Iterable[Unit] = ()) -> Side:
    sheet = sheet_of(tables, choice, beside)
    lost = min(choice["lost"], full_strength(sheet) - 1)
    figures = first_to_fall(tables, sheet.figures)
    figures = figures[lost:] if len(figures) > 1 else [replace(figures[0], kp=sheet.kp - lost)]
    found = Side(sheet, tuple(figures), choice["markers"])
    return found if found.suppressible else replace(found, markers=0)


def rule(figure: Figure, name: str) -> Json:
    """The values of one of a figure's rules, or an empty mapping."""
    return next((one.values for one in figure.rules if one.name == name), {})


def guard(tables: Tables, figure: Figure, *, assault: bool) -> Guard:
    save = combined_save(tables, figure.assault_saves if assault else figure.saves)
    shrug = figure.value("ignore_hit_on")
    return Guard(toughness=figure.toughness, kp=figure.kp, save=save, shrug=shrug)


def vehicle_harm(tables: Tables, arm: Weapon, target: Side, bonus: int) -> Harm:
    if arm.damage is None or "trait-weak" in arm.traits:
        return Harm(damage=None)
    damage = (
        arm.damage + bonus + arm.traits.get("trait-piercing", {}).get("vehicle_damage_bonus", 0)
    )
    chain = tables.values("vehicle-critical-hits")["natural_roll"]
    exposed = tables.values("exposed-crew")["damage_roll"]
    if target.is_light and damage + SIDES <= target.figures[0].toughness:
        return Harm(damage=damage, face=exposed)
    return Harm(damage=damage, rolls=arm.vehicle_rolls, chain=chain)
