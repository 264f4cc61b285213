"""Each way of using a weapon: alone, with a shell or with a grenade."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tableside.games.tactics.units import catalog
from tableside.tables import Json, Tables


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


def weapon(tables: Tables, name: str, ammunition: str = "") -> Weapon:
    row = tables.stat_row(name)
    load = tables.stat_row(ammunition) if ammunition else row
    traits = [*row.stats.get("traits", ()), *load.stats.get("traits", ())]
    rolls: int = load.stats.get("multiplier", 1)
    launched = f"{load.title.split()[0]} launcher"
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


def guidance(tables: Tables, arm: Weapon) -> int:
    """What Targeting Guidance adds to its Hit roll."""
    helped = not arm.traits.keys().isdisjoint(("trait-lock-on", "trait-pin-point"))
    return int(tables.values("support-targeting-guidance")["hit_bonus"]) * helped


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


def _traits(tables: Tables, names: Iterable[str]) -> dict[str, Json]:
    return {catalog.bare(name): tables.values(name) for name in names}
