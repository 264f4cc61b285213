"""Choosing a unit's profile, options and armor, for a refit or a new unit."""

from collections.abc import Iterator
from contextlib import suppress

from tableside import Refusal, Tables, view
from tableside.games.tactics import units
from tableside.games.tactics.units import catalog
from tableside.games.tactics.units.unit import MOST_CREATURES, open_tiers
from tableside.view import Action, Node


def controls(tables: Tables, unit: units.Unit, *, fresh: bool) -> Iterator[Node]:
    """Only a `fresh` unit chooses who its figures are."""
    row = catalog.type_row(tables, unit["type"])
    infantry = "members" in row.values
    if fresh and infantry:
        yield view.choice(
            "Species", unit["species"], units.species_choices(tables), _does("species")
        )
    if fresh and len(tiers := open_tiers(tables, unit)) > 1:
        names = {tier: tier.capitalize() for tier in tiers}
        yield view.choice("Profile", unit["tier"], names, _does("tier"))
    if fresh and catalog.is_creature(tables, unit["type"]):
        yield view.counter("How many", unit["count"], _does("count"), low=1, high=MOST_CREATURES)
    for key, option in catalog.options_of(row).items():
        if option["grants"] and not fresh:  # Hero and Leader have a price of their own in CP.
            continue
        label, picks = f"{option['label']} ({option['cost']:+})", unit["options"].count(key)
        if option["max"] > 1:
            yield view.counter(label, picks, _does("option", key=key), high=option["max"])
        else:
            yield view.toggle(label, bool(picks), _does("option", key=key))
    if infantry:
        suits = {"": "None"} | units.type_choices(tables, "armor")
        yield view.choice("Armor", unit["armor"], suits, _does("armor"))


def changed(tables: Tables, unit: units.Unit, action: Action) -> units.Unit:
    new, value = unit.copy(), action["value"]
    match action["part"]:
        case "species":
            new["species"] = value
            if new["tier"] not in (tiers := open_tiers(tables, new) or [""]):
                new["tier"] = tiers[0]
        case "tier":
            new["tier"] = value
        case "count":
            new["count"] = value
        case "armor":
            new["armor"] = value
        case "option":
            offered, key = catalog.options_of(catalog.type_row(tables, unit["type"])), action["key"]
            others = [pick for pick in unit["options"] if pick != key]
            new["options"] = others + [key] * int(value)
            with suppress(Refusal):
                units.check_unit(tables, new)
                return new
            # The new pick takes the place of those that it cannot stand beside.
            pools = set(offered[key]["pools"])
            kept = [pick for pick in others if not pools & set(offered[pick]["pools"])]
            new["options"] = kept + [key] * int(value)
    units.check_unit(tables, new)
    return new


def _does(part: str, **details: str) -> Action:
    return view.action("outfit", part=part, **details)
