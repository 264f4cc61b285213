"""The army builder's controls and warnings, as far as a refit or a new unit may use them."""

from collections.abc import Iterable, Iterator

from tableside import Tables, cards, view
from tableside.games.tactics import units
from tableside.games.tactics.army import organization
from tableside.games.tactics.units import catalog, editor
from tableside.games.tactics.units.unit import MOST_PLATOONS
from tableside.view import Node

DOES = view.action("outfit")


def for_refit(tables: Tables, unit: units.Unit) -> Iterator[Node | None]:
    """The figures stay who they are, and Hero and Leader have their own price in CP."""
    offered = catalog.options_of(catalog.type_row(tables, unit["type"]))
    for node in editor.kit_controls(tables, unit, DOES):
        if node and node["type"] == "row":
            kit = [one for one in node["children"] if not offered[one["action"]["key"]]["grants"]]
            yield view.row(kit, key="options")
    yield from _armor(tables, unit)


def for_recruit(tables: Tables, unit: units.Unit, army: units.Army) -> Iterator[Node | None]:
    """`army` is the roster without the recruit, or the unit that it replaces."""
    yield editor.species_control(tables, unit, DOES)
    yield from editor.kit_controls(tables, unit, DOES)
    yield from _armor(tables, unit)
    existing = organization.platoons(army)
    platoons = {number: f"Platoon {number}" for number in existing}
    if (fresh := max(existing, default=0) + 1) <= MOST_PLATOONS:
        platoons[fresh] = "New platoon"
    platoons[organization.COMPANY] = "Company"
    platoons.setdefault(unit["platoon"], f"Platoon {unit['platoon']}")
    choices = {str(number): words for number, words in platoons.items()}
    yield view.choice("Joins", str(unit["platoon"]), choices, view.action("order", what="platoon"))
    if unit["platoon"] in existing:
        before = organization.platoon_breaches(tables, army, unit["platoon"])
        joined: units.Army = {**army, "units": [*army["units"], unit]}
        after = organization.platoon_breaches(tables, joined, unit["platoon"])
        for breach in after if len(after) > len(before) else ():
            rule = cards.link(tables.entry(breach.rule))
            yield view.text([f"{breach.words} ", rule], label="That platoon", tone="warning")


def _armor(tables: Tables, unit: units.Unit) -> Iterable[Node]:
    offered = editor.veteran_controls(tables, unit, DOES)
    return [node for node in offered if node["action"]["part"] == "armor"]
