"""An army's totals, and the whole list as plain text."""

from tableside.games.tactics import units
from tableside.games.tactics.army import organization
from tableside.games.tactics.army.organization import COMPANY
from tableside.games.tactics.units import Army, catalog
from tableside.games.tactics.units.sheets import type_title
from tableside.tables import Tables


def total(tables: Tables, army: Army) -> int:
    return sum(units.cost(tables, unit) for unit in army["units"])


def standing(tables: Tables, army: Army) -> str:
    limit = f" / {army['points']}" if army["points"] else ""
    return f"{total(tables, army)}{limit} pts"


def platoon_title(tables: Tables, army: Army, platoon: int) -> str:
    if platoon == COMPANY:
        return "Company"
    species = tables.entry(organization.faction(tables, army, platoon)).title
    number = f" {platoon}" * (organization.platoons(army) != [1])
    return f"{species}{' armored' * (platoon in army['armored'])} platoon{number}"


def as_text(tables: Tables, army: Army) -> str:
    name = army["name"] or f"{tables.entry(army['species']).title} army"
    count = units.unit_count(tables, army["units"])
    lines = [f"{name}: {standing(tables, army)}, unit count {count:g}"]
    titled = list(zip(army["units"], units.titles(tables, army["units"]), strict=True))
    for platoon in [*organization.platoons(army), COMPANY]:
        if organization.members(army, platoon):
            lines += ["", platoon_title(tables, army, platoon)]
        own = organization.faction(tables, army, platoon)
        for unit, title in titled:
            if unit["platoon"] == platoon:
                kit = unit_words(tables, unit, own)
                lines.append(f"- {title} ({units.cost(tables, unit)}): {kit}")
    return "\n".join(lines)


def unit_words(tables: Tables, unit: units.Unit, own: str) -> str:
    """Its kit, led by its type and species where its name and `own` faction do not tell."""
    words = [type_title(tables, unit)] if unit["name"].strip() else []
    if unit["species"] != own and not catalog.is_creature(tables, unit["type"]):
        words.append(tables.entry(unit["species"]).title)
    return " · ".join([*words, units.kit_line(tables, units.sheet(tables, unit))])
