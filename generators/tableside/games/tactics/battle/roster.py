"""One row for each unit, and what a tap on a row does."""

from collections.abc import Iterator

from tableside import Dice, view
from tableside.games.tactics import units
from tableside.games.tactics.battle import phases
from tableside.games.tactics.battle.model import Battle
from tableside.games.tactics.solo import plan_cards, swaps, troops
from tableside.games.tactics.solo.troops import ENEMY, Piece
from tableside.games.tactics.units.unit import LONGEST_NAME, MOST_UNITS
from tableside.view import Node

WHERE = {
    "": "On the table",
    "reserve": "In reserve",
    "destroyed": "Destroyed",
    "broken": "Broken",
    "left": "Left safely",
}
ACTIONS = (
    *("left", "suppression", "acted", "mark", "morale-mark", "overwatch", "open", "where"),
    *("return", "rename", "sergeant", "order-done", "add", *swaps.ACTIONS),
)


def step(battle: Battle, action: view.Action, dice: Dice) -> None:
    state, value = battle.state, action.get("value")
    if action["do"] == "add":
        return _add(battle, action["side"], str(value))
    piece = battle.pieces[action["piece"] if "piece" in action else state["active"]["piece"]]
    playing, was = state["stage"] == "phase", piece["name"]
    match action["do"]:
        case "left":
            _wound(piece, action["value"], by_enemy=playing)
        case "suppression":
            if playing and action["value"] > piece["suppression"]:
                troops.mark(piece, "attacked")
            piece["suppression"] = action["value"]
        case "acted" if value:
            phases.activate(battle, dice, piece)
        case "acted":
            phases.take_back(battle, piece)
        case "mark" | "morale-mark":
            troops.mark(piece, action["name"], action["value"])
        case "overwatch":
            its_turn = playing and piece in battle.ready(phases.current(battle)["side"])
            if value and its_turn:
                phases.activate(battle, dice, piece)
            piece["overwatch"] = action["value"]
        case "open":
            state["open"] = piece["id"] if value else None
        case "where" | "return":
            piece["out"], piece["left"] = str(value or ""), max(1, piece["left"])
        case "rename":
            piece["name"] = action["value"].strip() or was
        case "sergeant":
            state["no_sergeant"] = sorted({*state["no_sergeant"]} - {piece["id"]})
            state["no_sergeant"] += [piece["id"]] if value else []
            piece["reactions"] = battle.sheet(piece).reactions
        case "order-done":
            piece["order"] = ""
        case _:
            piece = swaps.step(battle.tables, battle.pieces, action, battle.terms)
    _follow_name(battle, piece, was)
    return None


def army(battle: Battle, side: str) -> Node:
    pieces = troops.of(battle.pieces, side)
    on_table = troops.in_play(pieces, side)
    title = "The enemy" if side == ENEMY else "Your army"
    if battle.state["stage"] == "phase":
        title += f": {len(battle.ready(side))} of {len(on_table)} Ready"
    rows = [_row(battle, piece) for piece in on_table]
    rows += [_off_table(piece) for piece in pieces if piece["out"]]
    if len(pieces) < MOST_UNITS:
        types = {"": "Choose one"} | swaps.types(battle.tables, battle.terms, None)
        rows.append(view.choice("Add a unit", "", types, view.action("add", side=side)))
    return view.group(title, rows, folded=False, key=side)


def _wound(piece: Piece, left: int, *, by_enemy: bool) -> None:
    if by_enemy and left < piece["left"]:
        troops.mark(piece, "attacked")
        troops.mark(piece, "lost", not piece["single"])
    if left >= piece["full"] > piece["left"]:
        troops.mark(piece, "lost", False)
    piece["left"], piece["out"] = left, "" if left else "destroyed"


def _add(battle: Battle, side: str, kind: str) -> None:
    fielded = troops.of(battle.pieces, side)
    species = fielded[0]["unit"]["species"] if fielded else battle.terms["species"]
    new = [units.new_unit(battle.tables, kind, species)] if kind else []
    split = battle.terms["skirmish"]
    troops.field(battle.tables, battle.pieces, side, new, battle.terms, split=split)


def _follow_name(battle: Battle, piece: Piece, was: str) -> None:
    """An objective keeps its unit through a swap or a new name."""
    for found in (pick for objective in battle.objectives for pick in objective["picks"]):
        if found["name"] == was and (found["label"] == "Target") == (piece["side"] == ENEMY):
            found["name"] = piece["name"]


def _row(battle: Battle, piece: Piece) -> Node:
    stage, marks, id = battle.state["stage"], piece["marks"], piece["id"]
    opened = battle.state["open"] == id

    def chip(label: str, value: bool, do: str, **details: str) -> Node:
        return view.toggle(label, value, view.action(do, piece=id, **details))

    chips = [chip("Card", opened, "open")]
    if stage != "deploy":
        chips.insert(0, chip("Overwatch", piece["overwatch"], "overwatch"))
    if stage == "phase":
        if piece["side"] == ENEMY:  # Only the AI's focus turns on it.
            chips.insert(0, chip("Attacked", "attacked" in marks, "mark", name="attacked"))
        chips.insert(0, chip("Acted", "acted" in marks, "acted"))
        if not piece["single"] and (piece["left"] < piece["full"] or "lost" in marks):
            chips.append(chip("Lost a figure this round", "lost" in marks, "mark", name="lost"))
    kit = (
        units.kit_line(battle.tables, units.sheet(battle.tables, piece["unit"]))
        if stage == "deploy"
        else ""
    )
    states = [word for mark, word in (("delayed", "Delayed"), ("acted", "acted")) if mark in marks]
    return view.card(
        piece["name"],
        [
            view.text(kit, tone="muted") if kit and not piece["figure"] and not opened else None,
            plan_cards.order_text(battle.tables, "await-orders")
            if "await-orders" in marks
            else None,
            *plan_cards.lasting_order(battle.tables, piece),
            view.row(_counters(piece), key="counters") if stage != "deploy" else None,
            view.row(chips, key="chips"),
            *(_details(battle, piece) if opened else ()),
        ],
        note=" · ".join([*states[-1:], f"Reactions {piece['reactions']}"]),
        tone="muted" if "acted" in marks else "bad" if piece["side"] == ENEMY else None,
        key=str(id),
    )


def _counters(piece: Piece) -> Iterator[Node]:
    label = f"{'KP' if piece['single'] else 'Figures'}, of {piece['full']}"
    yield view.counter(label, piece["left"], view.action("left", piece=piece["id"]))
    if piece["kind"] != "vehicle" and not troops.has(piece, "hero"):
        does = view.action("suppression", piece=piece["id"])
        yield view.counter("Suppression", piece["suppression"], does)


def _details(battle: Battle, piece: Piece) -> Iterator[Node]:
    found, id = troops.sheet(battle.tables, battle.pieces, piece), piece["id"]
    yield from units.card_parts(battle.tables, found)
    yield view.choice("It is", piece["out"], WHERE, view.action("where", piece=id))
    if not piece["single"] and any(figure.role == "sergeant" for figure in found.figures):
        lost = id in battle.state["no_sergeant"]
        yield view.toggle("Its sergeant is lost", lost, view.action("sergeant", piece=id))
    yield view.field("Name", piece["name"], view.action("rename", piece=id), longest=LONGEST_NAME)
    if offered := swaps.controls(battle.tables, piece, battle.terms):
        yield view.group("Swap it for what you own", offered)


def _off_table(piece: Piece) -> Node:
    back = "It arrives" if piece["out"] == "reserve" else "Put it back"
    return view.card(
        piece["name"],
        [view.button(back, view.action("return", piece=piece["id"]))],
        note=WHERE[piece["out"]],
        tone="muted",
        key=str(piece["id"]),
    )
