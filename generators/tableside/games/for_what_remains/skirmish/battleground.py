"""The characters in play: injuries, scavenge tokens and victory points."""

from tableside import State, Tables, view
from tableside.games.for_what_remains.bag import Bag
from tableside.games.for_what_remains.skirmish.activation import end_order, order_words
from tableside.games.for_what_remains.skirmish.fighters import Fighter, fielded, find
from tableside.games.for_what_remains.skirmish.roster import TEAMS
from tableside.games.for_what_remains.teams import AI, YOU, Health, labels
from tableside.view import Action, Node

ACTIONS = ("hit", "injuries", "engaged", "carrying", "victory-points")
KILL_THEM_ALL = "kill-them-all"
_OPPONENT = {YOU: AI, AI: YOU}


def bag_of(tables: Tables, state: State) -> Bag:
    """The bag of those who are fielded, under the names that they have on the roster."""
    bag = Bag(tables, {**state, "characters": fielded(state)})
    bag.names |= labels(state["characters"])
    return bag


def step(tables: Tables, state: State, action: Action) -> None:
    if action["do"] == "victory-points":
        state["victory_points"][action["side"]] = action["value"]
        return
    fighter = find(state, action["who"])
    match action["do"]:
        case "carrying":
            fighter["carrying"] = action["value"]
        case "engaged":
            fighter["engaged"] = action["value"]
            if fighter["engaged"]:
                end_order(state, fighter)
        case "injuries":
            _set_injuries(tables, state, fighter, action["value"])
        case "hit":
            dealt = tables.values("attack-roll")["injuries_per_attack"]
            _set_injuries(tables, state, fighter, fighter["injuries"] + dealt)


def _set_injuries(tables: Tables, state: State, fighter: Fighter, injuries: int) -> None:
    if injuries > fighter["injuries"]:
        end_order(state, fighter)
    fighter["injuries"] = injuries
    if Health(tables, fighter).defeated:
        fighter["carrying"] = False
        bag_of(tables, state).remove_defeated(fighter)


def targets(tables: Tables, state: State, side: str) -> list[Node]:
    """Whom `side` can injure, so that a hit needs no scrolling to the target's row."""
    names, buttons = labels(state["characters"]), []
    for fighter in fielded(state, _OPPONENT[side]):
        health = Health(tables, fighter)
        if not health.defeated:
            label = names[fighter["id"]] + (f": {health}" if fighter["injuries"] else "")
            buttons.append(view.button(label, view.action("hit", who=fighter["id"])))
    attack = view.link(tables.full_id("attack-roll"), "attack")
    asked = view.text(["Tap anyone its ", attack, " injures:"], tone="muted")
    return [asked, view.row(buttons, key="targets")] if buttons else []


def victory_points(tables: Tables, state: State, side: str) -> int:
    if state["scenario"] != KILL_THEM_ALL:
        return int(state["victory_points"][side])
    rule = tables.values(KILL_THEM_ALL)
    defeated = sum(Health(tables, f).defeated for f in fielded(state, _OPPONENT[side]))
    carried = sum(fighter["carrying"] for fighter in fielded(state, side))
    return int(defeated * rule["per_defeated"] + carried * rule["per_scavenge_token"])


def winner(tables: Tables, state: State) -> str | None:
    """Who has won Kill Them All. Other scenarios' terms are not in the rulebook."""
    if state["scenario"] != KILL_THEM_ALL:
        return None
    needed, bag = tables.values(KILL_THEM_ALL)["points_to_win"], bag_of(tables, state)
    for side, opponent in _OPPONENT.items():
        if victory_points(tables, state, side) >= needed or not bag.living(opponent):
            return side
    return None


def score(tables: Tables, state: State) -> str:
    return f"you {victory_points(tables, state, YOU)}, AI {victory_points(tables, state, AI)}"


def scoreboard(tables: Tables, state: State) -> Node:
    if state["scenario"] == KILL_THEM_ALL:
        needed = tables.values(KILL_THEM_ALL)["points_to_win"]
        return view.text(f"{score(tables, state)}; first to {needed}", label="Victory points")
    return view.row(
        view.counter(label, state["victory_points"][side], view.action("victory-points", side=side))
        for side, label in ((YOU, "Your victory points"), (AI, "AI victory points"))
    )


def team(tables: Tables, state: State, side: str) -> Node:
    rows = [_row(tables, state, fighter) for fighter in fielded(state, side)]
    return view.group(TEAMS[side], rows, folded=False, key=f"fielded {side}")


def profile(tables: Tables, fighter: Fighter) -> Node | None:
    """The attributes of its top counter, if the player typed them in."""
    health = Health(tables, fighter)
    typed = "" if health.defeated else fighter["cards"]["profiles"][health.level - 1]
    return view.table(tables.values("attributes")["headings"], [typed.split()]) if typed else None


def _row(tables: Tables, state: State, fighter: Fighter) -> Node:
    who, health = fighter["id"], Health(tables, fighter)
    name = labels(state["characters"])[who]
    if health.defeated:
        return view.card(name, [], note=str(health), tone="muted", key=who)
    wounded = view.action("injuries", who=who)
    controls = [view.counter("Injuries", fighter["injuries"], wounded, high=health.fatal_injuries)]
    if fighter["side"] == AI:
        controls.append(view.toggle("Engaged", fighter["engaged"], view.action("engaged", who=who)))
    order = fighter["order"]
    if order and not (order["result"] or order["note"]):
        order = None  # The player rolled it and made no note, so there is nothing to show.
    return view.card(
        name,
        [
            view.text(order_words(fighter, order), label="Order") if order else None,
            profile(tables, fighter),
            view.row(controls),
        ],
        note=str(health) + (", has a scavenge token" if fighter["carrying"] else ""),
        tone="warning" if health.injured else None,
        key=who,
    )


def scavenge_tokens(tables: Tables, state: State) -> Node:
    """A switch for each character who carries one, or could pick one up."""
    placed = tables.values(KILL_THEM_ALL)["tokens_per_player"] * len(TEAMS)
    carried = sum(fighter["carrying"] for fighter in fielded(state))
    free = state["scenario"] != KILL_THEM_ALL or carried < placed
    bag = bag_of(tables, state)
    switches = [
        view.toggle(bag.sided_name(f["id"]), f["carrying"], view.action("carrying", who=f["id"]))
        for f in fielded(state)
        if f["carrying"] or (free and not Health(tables, f).defeated)
    ]
    return view.group(f"Scavenge tokens: {carried} carried", [view.row(switches)], key="scavenge")
