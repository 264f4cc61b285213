"""A unit's figures, and who carries what once its options are applied."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tableside.errors import Refusal
from tableside.games.tactics.units import catalog
from tableside.tables import Entry, Json, StatRow, Tables


@dataclass
class Carrier:
    """A figure or a vehicle's mount, with the keys of its weapons."""

    role: str
    weapons: list[str]
    picks: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Figure:
    """One figure, or a whole vehicle. Its scores include every lasting bonus.

    `weapons` are keys, a vehicle's in the order of its mounts. `rules` are those that apply to
    this figure. `saves` are its Saving Throws against shooting, and `assault_saves` the rest.
    """

    role: str
    profile: StatRow
    speed: int
    reactions: int
    combat_skill: int
    toughness: int
    kp: int
    savvy: int
    training: int
    weapons: tuple[str, ...]
    rules: tuple[Entry, ...]
    saves: tuple[int, ...]
    assault_saves: tuple[int, ...]

    def value(self, name: str, default: Json = None) -> Json:
        """What the first of its rules to mention `name` says."""
        return next((rule.values[name] for rule in self.rules if name in rule.values), default)


def carriers(row: StatRow, picks: Sequence[str]) -> list[Carrier]:
    """The type's members or mounts, with their picks. The order of the options has no effect."""
    roles = row.values.get("members") or row.values.get("mounts", {})
    found = [
        Carrier(role, list(member["weapons"]))
        for role, member in roles.items()
        for _ in range(member["count"])
    ]
    offered = catalog.options_of(row)
    # A whole unit's swap comes last, or it would take away the weapon that one figure trades in.
    for key in sorted(picks, key=lambda key: (offered[key]["whole_unit"], key)):
        option = offered[key]
        able = [
            carrier
            for role in option["who"]
            for carrier in found
            if carrier.role == role
            and key not in carrier.picks
            and set(option["removes"]) <= set(carrier.weapons)
        ]
        if option["who"] and not able:
            raise Refusal(f"{row.title} has nobody left to take “{option['label']}”.")
        for carrier in able if option["whole_unit"] else able[:1]:
            _equip(carrier, key, option)
    return found


def first_to_fall(tables: Tables, figures: Iterable[Figure]) -> list[Figure]:
    """From the most readily spared: the cheapest kit first, and the sergeant last."""
    return sorted(
        figures, key=lambda one: (one.role == "sergeant", kit_cost(tables, one.weapons), one.kp)
    )


def kit_cost(tables: Tables, weapons: Iterable[str]) -> int:
    return sum(tables.stat_row(weapon).stats["cost"] for weapon in weapons)


def _equip(carrier: Carrier, key: str, option: dict[str, Json]) -> None:
    kept = [weapon for weapon in carrier.weapons if weapon not in option["removes"]]
    added = [weapon for weapon in option["adds"] if weapon not in kept]
    carrier.weapons = added + kept if option["removes"] else kept + added
    carrier.picks.append(key)
