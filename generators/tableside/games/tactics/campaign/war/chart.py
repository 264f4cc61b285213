"""The map as a diagram, and the controls that make it match the player's own."""

from collections.abc import Iterator

from tableside import Refusal, view
from tableside.games.tactics.campaign.journal import one_line
from tableside.games.tactics.campaign.war import setup
from tableside.games.tactics.campaign.war.model import ENEMY, SIDES, YOU, War
from tableside.tables import Json
from tableside.view import Action, Node

SPECIALS = ("defensible", "critical", "urban", "resource", "inhospitable")
MOST_REGIONS = 45
LONGEST_NAME = 24
_TONES: dict[int | None, str] = {YOU: "good", ENEMY: "bad"}


def overview(war: War) -> Node:
    state = war.state
    joins = [(a, b) for a, region in war.regions.items() for b in region["borders"] if a < b]
    rows = [[_zone_name(war, key), *(_army(war, key, side) for side in SIDES)] for key in war.zones]
    rows.append(["Cohesion", *map(str, state["cohesion"])])
    return view.group(
        f"The war: turn {state['turn']}",
        [
            view.table(["", *war.names], rows),
            view.diagram("Campaign map", [_place(war, key) for key in war.regions], joins),
            view.group("Change the map", _region_editor(war)),
            view.group("Factions and optional rules", _faction_editor(war)),
        ],
        folded=False,
        key="war",
    )


def edit(war: War, action: Action) -> None:
    state, value, side = war.state, action.get("value"), action.get("side", YOU)
    key = state["editing"]
    region = war.regions[key]
    match action["what"]:
        case "region":
            state["editing"] = action["value"]
        case "add-region":
            state["editing"] = setup.add_region(war)
        case "name":
            others = [other["name"] for other in war.regions.values() if other is not region]
            region["name"] = _name(action["value"], others)
        case "faction":
            war.names[side] = _name(action["value"], [war.names[1 - side]])
        case "owner":
            region["owner"] = int(value) if value else None
        case "special":
            war.make_special(key, action["value"])
        case "defense":
            region["defense"] = action["value"]
        case "border":
            for here, there in ((key, action["other"]), (action["other"], key)):
                others = [other for other in war.regions[here]["borders"] if other != there]
                war.regions[here]["borders"] = [*others, there] if value else others
            state["raids"] = {}
        case "zone" if value and key not in war.zones:
            level = war.tables.values("army-strength")["pool_per_zone"]
            war.open_zone(key, [level for _ in SIDES])
        case "zone" if not value and key in war.zones:
            war.close_zone(key)
        case "strength":
            war.zones[key]["strength"][side] = action["value"]
        case "pbp":
            zone, most = war.zones[key], war.tables.values("player-battle-points")["max_held"]
            zone["pbp"][side] = min(most, action["value"] + zone["pbp"][side] % 1)
            zone["spend"][side] = min(zone["spend"][side], action["value"])
            state["raids"] = {}
        case "cohesion":
            state["cohesion"][side] = action["value"]
        case "rule":
            state["rules"][action["name"]] = action["value"]


def _name(typed: str, taken: list[str]) -> str:
    if not (name := one_line(typed)):
        raise Refusal("A name cannot be empty. Type one.")
    if name in taken:
        raise Refusal(f"“{name}” is in use already. Choose another name.")
    return name


def _does(what: str, **details: Json) -> Action:
    return view.action("map", what=what, **details)


def _zone_name(war: War, key: str) -> str:
    state = war.state
    marks = ["Focus"] * (key == state["focus"]) + ["your force"] * (key == state["committed"])
    return war.name(key) + (f" ({', '.join(marks)})" if marks else "")


def _army(war: War, key: str, side: int) -> str:
    points = war.zones[key]["pbp"][side]
    return f"{war.strength(key, side)}" + (f" ({points:g} PBP)" if points else "")


def _place(war: War, key: str) -> dict[str, Json]:
    region, (column, line) = war.regions[key], setup.place(key)
    label, owner = region["name"], region["owner"]
    notes = ["Neutral" if owner is None else war.names[owner], region["special"].title()]
    if region["special"] == "defensible":
        notes[-1] += f" {region['defense']}"
    tone = _TONES.get(owner)
    if zone := war.zones.get(key):
        notes = notes[owner is None :]
        notes.append("Zone\u00a0{}–{}".format(*zone["strength"]))
        label, tone = label + " ★" * (key == war.state["focus"]), "warning"
    note = " · ".join(filter(None, notes))
    return {"key": key, "label": label, "note": note, "tone": tone, "column": column, "line": line}


def _region_editor(war: War) -> Iterator[Node]:
    key = war.state["editing"]
    region, names = war.regions[key], {k: r["name"] for k, r in war.regions.items()}
    owners = {str(side): war.names[side] for side in SIDES} | {"": "Neutral"}
    specials = {"": "Ordinary"} | {name: name.title() for name in SPECIALS}
    owner = "" if region["owner"] is None else str(region["owner"])
    yield view.choice("Region", key, names, _does("region"))
    yield view.field("Name", region["name"], _does("name"), longest=LONGEST_NAME)
    yield view.choice("Held by", owner, owners, _does("owner"))
    yield view.choice("Type", region["special"], specials, _does("special"))
    if region["special"] == "defensible":
        yield view.counter("Defense Quality", region["defense"], _does("defense"))
    yield view.toggle("A Zone", key in war.zones, _does("zone"))
    if zone := war.zones.get(key):
        most, cap = war.tables.values("player-battle-points")["max_held"], war.capped(key, 99)
        for side, name in enumerate(war.names):
            level, points = zone["strength"][side], int(zone["pbp"][side])
            counters = [
                view.counter(
                    f"{name}: strength", level, _does("strength", side=side), low=1, high=cap
                ),
                view.counter(f"{name}: PBP", points, _does("pbp", side=side), high=most),
            ]
            yield view.row(counters, key=f"army {side}")
    yield view.text(f"Which regions border {region['name']}?", tone="muted")
    yield view.row(
        view.toggle(name, other in region["borders"], _does("border", other=other))
        for other, name in names.items()
        if other != key
    )
    if len(names) < MOST_REGIONS:
        yield view.button("Add a region", _does("add-region"))


def _faction_editor(war: War) -> Iterator[Node]:
    for side, label in ((YOU, "Your faction"), (ENEMY, "Enemy faction")):
        yield view.field(label, war.names[side], _does("faction", side=side), longest=LONGEST_NAME)
    yield view.row(
        view.counter(f"{war.names[side]}: Cohesion", score, _does("cohesion", side=side))
        for side, score in enumerate(war.state["cohesion"])
    )
    for name, label in setup.RULES.items():
        yield view.toggle(label, war.state["rules"][name], _does("rule", name=name))
