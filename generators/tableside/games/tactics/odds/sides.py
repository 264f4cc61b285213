"""A unit as it stands on the table, and the weapons that it can use."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NotRequired, TypedDict

from tableside.games.tactics import units
from tableside.games.tactics.odds.attack import SIDES, Guard, Harm
from tableside.games.tactics.units import Figure, Sheet, Unit, catalog
from tableside.games.tactics.units.sheets import combined_save
from tableside.tables import Json, Tables

Facts = dict[str, Json]
"""The switches and counters that describe the situation."""


class Choice(TypedDict):
    """`pick` is where the unit came from. `lost` counts figures, or a lone figure's KP.

    `figure` picks one of the unit's figures, as a Skirmish fights with them singly.
    """

    pick: str
    unit: Unit
    lost: int
    markers: int
    figure: NotRequired[int]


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
    def suppressible(self) -> bool:
        return not self.is_vehicle and not self.sheet.has("hero")


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """A weapon with its shell or grenade, if it fires one. `traits` maps each to its values."""

    key: str
    title: str
    group: str
    range: int
    min_range: int = 0
    shots: int
    damage: int | None
    rolls: int
    vehicle_rolls: int
    cost: int = 0
    saveable: bool = True
    traits: dict[str, Json]


def full_strength(sheet: Sheet) -> int:
    return len(sheet.figures) if len(sheet.figures) > 1 else sheet.kp


def sheet_of(tables: Tables, choice: Choice, beside: Iterable[Unit] = ()) -> Sheet:
    sheet = units.sheet(tables, choice["unit"], beside)
    if "figure" not in choice:
        return sheet
    return replace(sheet, figures=(sheet.figures[min(choice["figure"], len(sheet.figures) - 1)],))


def side(tables: Tables, choice: Choice, beside: Iterable[Unit] = ()) -> Side:
    """Plain soldiers are taken to fall first, and the sergeant last."""
    sheet = sheet_of(tables, choice, beside)
    lost = min(choice["lost"], full_strength(sheet) - 1)
    kits = Counter(figure.weapons for figure in sheet.figures)
    figures = sorted(sheet.figures, key=lambda one: (one.role == "sergeant", -kits[one.weapons]))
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


def weapon(tables: Tables, name: str, ammunition: str = "") -> Weapon:
    row = tables.stat_row(name)
    load = tables.stat_row(ammunition) if ammunition else row
    traits = [*row.stats.get("traits", ()), *load.stats.get("traits", ())]
    rolls: int = load.stats.get("multiplier", 1)
    launched = f"{row.title} ({load.title.split()[0].lower()})"
    return Weapon(
        key=f"{name}/{ammunition}" if ammunition else name,
        title=launched if ammunition and "shells" not in row.values else load.title,
        group=row.stats["group"],
        range=row.stats.get("range", 0),
        min_range=row.stats.get("min_range", 0),
        shots=row.stats.get("shots", 1),
        damage=load.stats.get("damage"),
        rolls=rolls,
        vehicle_rolls=load.values.get("vehicle_multiplier", rolls),
        cost=row.stats["cost"],
        traits=_traits(tables, traits),
    )


@lru_cache(maxsize=128)
def arsenal(tables: Tables, carried: tuple[str, ...]) -> tuple[Weapon, ...]:
    """Each way of using these weapons. Fog harms nobody, so it is left out."""
    rows = [tables.stat_row(name) for name in carried]
    grenades = [row.name for row in rows if row.stats["group"] == "Grenade"]
    found = []
    for row in rows:
        launcher = "trait-launcher" in map(catalog.bare, row.stats.get("traits", ()))
        loads = grenades if launcher else row.values.get("shells", [""])
        found += [weapon(tables, row.name, load) for load in loads]
    return tuple(one for one in found if "trait-fog" not in one.traits)


def built_in(tables: Tables, title: str, attack: Json) -> Weapon:
    """Claws, fists or a basic attack."""
    return Weapon(
        key=title,
        title=title,
        group="Melee",
        range=0,
        shots=1,
        damage=attack["damage"],
        rolls=attack.get("multiplier", 1),
        vehicle_rolls=attack.get("multiplier", 1),
        saveable=not attack.get("ignores_saves"),
        traits=_traits(tables, attack.get("traits", ())),
    )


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


def needed(target: int, modifiers: Sequence[tuple[str, int]]) -> tuple[int, str]:
    """The face that reaches `target`, and the sum in words."""
    face = max(1, target - sum(amount for _, amount in modifiers))
    return face, ", ".join([f"{target}+", *signed(modifiers)])


def signed(modifiers: Iterable[tuple[str, int]]) -> list[str]:
    """Each modifier that counts, in words."""
    return [f"{name} {amount:+}".replace(" -", " −") for name, amount in modifiers if amount]


def _traits(tables: Tables, names: Iterable[str]) -> dict[str, Json]:
    return {catalog.bare(name): tables.values(name) for name in names}
