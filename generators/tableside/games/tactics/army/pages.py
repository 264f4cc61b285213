"""The army builder's screens: the list, the unit picker, one unit, and the cards."""

from tableside import cards, view
from tableside.games.tactics import units
from tableside.games.tactics.army import organization
from tableside.games.tactics.army.organization import COMPANY
from tableside.games.tactics.army.summary import as_text, platoon_title, standing, total, unit_words
from tableside.games.tactics.units import Army, editor
from tableside.games.tactics.units.sheets import cost_parts
from tableside.games.tactics.units.unit import LONGEST_NAME, MOST_PLATOONS, MOST_POINTS
from tableside.tables import Tables

Nodes = list[view.Node | None]
GAME_SIZES = ("small_game", "medium_game", "large_game")
RECEIVERS = {
    "tactics/scenario": "Scenario",
    "tactics/enemy-force": "Enemy force",
    "tactics/battle": "Battle",
    "tactics/campaign": "Campaign",
    "tactics/odds": "Odds",
}


def army_list(tables: Tables, army: Army, latest: int | None, *, rolled: bool) -> Nodes:
    """`latest` is the unit that was last open, which the page scrolls back to."""
    faults = organization.breaches(tables, army)
    titles = units.titles(tables, army["units"])
    nodes: Nodes = [_head(tables, army, faults, latest is None)]
    if not army["units"]:
        return [*nodes, *_setup(tables, army), _add_button(tables, army)]
    if rolled:
        again = view.button("Roll another", view.action("random"))
        nodes.append(view.card("Random army", [again], key="rolled", reveal=True))
    for platoon in [*organization.platoons(army), COMPANY]:
        listed = [(i, unit) for i, unit in enumerate(army["units"]) if unit["platoon"] == platoon]
        if listed:
            nodes.append(view.heading(platoon_title(tables, army, platoon)))
            nodes += [_warning(tables, fault) for fault in faults if fault.platoon == platoon]
            own = organization.faction(tables, army, platoon)
            nodes += [_line(tables, unit, own, i, titles[i], i == latest) for i, unit in listed]
            nodes.append(_armored_switch(tables, army, platoon))
    return [
        *nodes,
        view.group("Species, points and name", _setup(tables, army, rolled), key="setup"),
        *_handing_on(tables, army),
        _add_button(tables, army),
    ]


def picker(tables: Tables, army: Army, platoon: int) -> Nodes:
    species = organization.faction(tables, army, platoon)

    def buttons(stats: str) -> view.Node:
        offers = [units.new_unit(tables, name, species) for name in tables.stat_list(stats).rows]
        return view.row(
            view.button(
                f"{tables.entry(unit['type']).title} {units.cost(tables, unit)}",
                view.action("add", type=unit["type"]),
            )
            for unit in offers
        )

    where = view.choice("Add to", str(platoon), _places(army, platoon), view.action("platoon"))
    return [
        view.card(
            "Add a unit",
            [
                where if army["units"] else None,
                buttons("unit-types"),
                view.text("Vehicles", tone="muted"),
                buttons("vehicles"),
                view.group("Creatures", [buttons("creatures")]),
            ],
            note=tables.entry(species).title,
            key="picker",
            reveal=True,
        ),
        _back_button(tables, army, "Back"),
    ]


def one_unit(tables: Tables, army: Army, index: int) -> Nodes:
    unit, does = army["units"][index], view.action("change")
    row, places = tables.stat_row(unit["type"]), _places(army, unit["platoon"])
    parts = [[words, str(points)] for words, points in cost_parts(tables, unit)]
    more = [
        view.field("Name", unit["name"], {**does, "part": "name"}, longest=LONGEST_NAME),
        editor.species_control(tables, unit, does),
        view.choice("Serves in", str(unit["platoon"]), places, view.action("move")),
    ]
    veteran = editor.veteran_controls(tables, unit, does)
    card = view.card(
        units.titles(tables, army["units"])[index],
        [
            *editor.kit_controls(tables, unit, does),
            view.group("Armor and veteran skills", veteran, key="veteran") if veteran else None,
            view.group("Name, species and platoon", more, key="more"),
            *units.card_parts(tables, units.sheet(tables, unit, army["units"])),
            view.group(
                "How the cost adds up",
                [
                    view.table(["Item", "Points"], parts),
                    *cards.rulings(row.rulings if "members" in row.values else ()),
                ],
                key="cost",
            ),
            view.row(_copy_and_remove(index)),
        ],
        note=f"{units.cost(tables, unit)} pts",
        key=f"open {index}",
        reveal=True,
    )
    return [card, _back_button(tables, army, "Done")]


def unit_cards(tables: Tables, army: Army) -> Nodes:
    titles = units.titles(tables, army["units"])
    order = sorted(enumerate(army["units"]), key=lambda pair: pair[1]["platoon"])
    return [
        view.card(
            army["name"] or "Unit cards",
            [view.print_page()],
            note=standing(tables, army),
            key="cards",
            reveal=True,
        ),
        *(
            units.card(tables, unit, title=titles[index], beside=army["units"], key=str(index))
            for index, unit in order
        ),
        _back_button(tables, army, "Back"),
    ]


def _head(tables: Tables, army: Army, faults: list[organization.Breach], reveal: bool) -> view.Node:
    left = army["points"] - total(tables, army) if army["points"] else 0
    over = organization.Breach(None, f"{-left} points over.", "points-system")
    faults = [over] * (left < 0) + faults
    count = units.unit_count(tables, army["units"])
    verdict = f"{len(faults)} warning{'s' * (len(faults) > 1)}" if faults else "legal"
    facts: list[str | view.Node] = [view.link("tactics/unit-count", "Unit count"), f" {count:g}"]
    facts += [f" · {left} points left"] * (left > 0) + [f" · {verdict}"]
    return view.card(
        standing(tables, army),
        [
            view.text(facts, tone="muted") if army["units"] else None,
            *(_warning(tables, fault) for fault in faults if fault.platoon is None),
        ],
        note=army["name"] or f"{tables.entry(army['species']).title} army",
        tone="warning" if faults else "strong",
        key="total",
        reveal=reveal,
    )


def _warning(tables: Tables, fault: organization.Breach) -> view.Node:
    return view.text([f"{fault.words} ", cards.link(tables.entry(fault.rule))], tone="warning")


def _setup(tables: Tables, army: Army, rolled: bool = False) -> Nodes:
    sizes = [tables.values("points-system")[size] for size in GAME_SIZES]
    usual = {str(points): str(points or "Any") for points in sorted({*sizes, army["points"]})}
    replace = "Replace every unit? Undo can bring them back." if army["units"] else None
    return [
        view.choice(
            "Species", army["species"], units.species_choices(tables), view.action("species")
        ),
        view.choice("Points", str(army["points"]), usual, view.action("size")),
        view.counter("Other limit", army["points"], view.action("points"), high=MOST_POINTS),
        view.field("Name", army["name"], view.action("name"), longest=LONGEST_NAME),
        None if rolled else view.button("Random army", view.action("random"), confirm=replace),
    ]


def _line(
    tables: Tables, unit: units.Unit, own: str, index: int, title: str, reveal: bool
) -> view.Node:
    edit = view.button("Edit", view.action("open", unit=index))
    return view.card(
        title,
        [
            view.text(unit_words(tables, unit, own), tone="muted"),
            view.row([edit, *_copy_and_remove(index)]),
        ],
        note=f"{units.cost(tables, unit)} pts",
        key=f"unit {index}",
        reveal=reveal,
    )


def _copy_and_remove(index: int) -> list[view.Node]:
    return [
        view.button("Copy", view.action("copy", unit=index)),
        view.button("Remove", view.action("remove", unit=index), tone="bad"),
    ]


def _armored_switch(tables: Tables, army: Army, platoon: int) -> view.Node | None:
    """Offered only to a platoon with no character, or one that is armored already."""
    elements = {organization.element(tables, unit) for unit in organization.members(army, platoon)}
    armored = platoon in army["armored"]
    if armored or (platoon != COMPANY and "vehicle" in elements and "leader" not in elements):
        return view.toggle("Armored platoon", armored, view.action("armored", platoon=platoon))
    return None


def _places(army: Army, chosen: int) -> dict[str, str]:
    used = organization.platoons(army)
    free = [number for number in range(1, MOST_PLATOONS + 1) if number not in used]
    new = {chosen, *free[:1]} - {COMPANY, *used}
    places = {number: f"Platoon {number}{' (new)' * (number in new)}" for number in {*used, *new}}
    return {str(number): places[number] for number in sorted(places)} | {str(COMPANY): "Company"}


def _handing_on(tables: Tables, army: Army) -> Nodes:
    code = {"army": units.write_army(army)}
    return [
        view.row(
            [
                view.button("Unit cards", view.action("cards")),
                view.share("Share link", "tactics/army", code),
                view.copy("Copy list", as_text(tables, army)),
            ],
            key="share",
        ),
        view.text("Take this army to", tone="muted"),
        view.row([view.send(label, tool, code) for tool, label in RECEIVERS.items()], key="send"),
    ]


def _running(tables: Tables, army: Army) -> str:
    """The total, short enough for the main button, where it is always in sight."""
    return standing(tables, army).removesuffix(" pts").replace(" ", "")


def _add_button(tables: Tables, army: Army) -> view.Node:
    return view.button(f"Add unit · {_running(tables, army)}", view.action("pick"), main=True)


def _back_button(tables: Tables, army: Army, word: str) -> view.Node:
    return view.button(f"{word} · {_running(tables, army)}", view.action("list"), main=True)
