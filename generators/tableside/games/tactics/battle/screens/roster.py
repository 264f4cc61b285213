"""One line for each unit, which opens into a card with all its controls."""

from collections.abc import Iterator

from tableside import move, view
from tableside.games.tactics import units
from tableside.games.tactics.battle import passengers
from tableside.games.tactics.battle.moves import activations, edit_units
from tableside.games.tactics.battle.rules import figures
from tableside.games.tactics.battle.screens import hits, reserves
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo import plan_cards, swaps
from tableside.games.tactics.solo.troops import Out, Piece, Side
from tableside.games.tactics.units.unit import LONGEST_NAME, MOST_UNITS
from tableside.view import Node

WHERE: dict[Out, str] = {
    "": "On the table",
    "reserve": "In reserve",
    "destroyed": "Destroyed",
    "broken": "Broken",
    "left": "Left safely",
}


def army(battle: Battle, side: Side) -> Node:
    pieces = battle.of(side)
    title = "The enemy" if battle.is_ai(side) else f"{battle.whose(side)} army"
    if battle.stage == "phase":
        title += f": {len(battle.ready(side))} of {len(battle.units(side))} Ready"
    rows = [node for piece in pieces for node in _row(battle, piece)]
    if battle.stage == "deploy" and pieces:
        rows.insert(0, view.text("Tap a unit to name, swap or equip it.", tone="muted"))
    if len(pieces) < MOST_UNITS:
        types = {"": "Choose one"} | swaps.types(battle, None)
        rows.append(view.choice("Add a unit", "", types, move(edit_units.add, battle, side)))
    return view.group(title, rows, folded=False, key=side)


def _row(battle: Battle, piece: Piece) -> Iterator[Node]:
    """Only the open unit has controls, since every tap builds and saves the whole view."""
    if battle.open == piece.id:
        note = f"Reactions {piece.reactions}"
        inside = _controls(battle, piece)
        yield view.card(piece.name, inside, note=note, key=str(piece.id), reveal=True)
        return
    spent = piece.out or "acted" in piece.marks
    yield view.button(
        " · ".join([piece.short_name, *_status(battle, piece)]),
        move(edit_units.open_card, battle, piece).named("open", piece=piece.id),
        tone="muted" if spent else None,
    )
    if battle.stage == "deploy" and not piece.figure:
        kit = units.kit_line(battle.tables, units.sheet(battle.tables, piece.unit))
        yield view.text(kit, tone="muted")


def _status(battle: Battle, piece: Piece) -> list[str]:
    if piece.out:
        return [WHERE[piece.out], *(reserves.status(battle, piece) * (piece.out == "reserve"))]
    marks, squad, markers = piece.marks, battle.squad_of(piece), battle.markers_on(piece)
    order = "await-orders" if "await-orders" in marks else piece.order
    words = [
        f"{piece.left}/{piece.full}" + " KP" * piece.single,
        squad and f"in {squad.short_name}",
        (transport := battle.transport_of(piece)) and f"aboard {transport.short_name}",
        piece.suppression and f"Suppression {piece.suppression}",
        (wounded := figures.wounded(battle, piece)) and f"{wounded} wounded",
        markers.immobilized and piece.kind == "vehicle" and "Immobilized",
        markers.stunned and f"Stun {markers.stunned}",
        markers.overheated and "Overheat",
        markers.targeting and "Targeting",
        piece.overwatch and "Overwatch",
        order and plan_cards.order_title(battle.tables, order),
        "acted" if "acted" in marks else "delayed" in marks and "Delayed",
    ]
    return [word for word in words if isinstance(word, str) and word]


def _controls(battle: Battle, piece: Piece) -> Iterator[Node | None]:
    tables, id = battle.tables, piece.id
    found = battle.full_sheet(piece)
    yield from reserves.brought_on(battle, piece)
    if piece.out == "reserve":
        yield from reserves.controls(battle, piece)
    elif piece.out:
        back = move(edit_units.put_back, battle, piece).named("return", piece=id)
        yield view.button("Put it back", back)
    elif battle.stage != "deploy":
        if "await-orders" in piece.marks:
            yield plan_cards.order_text(tables, "await-orders")
        yield from plan_cards.lasting_order(tables, piece)
        yield hits.counters(battle, piece)
        yield view.row(_chips(battle, piece, found), key="chips")
        yield hits.wounds_and_markers(battle, piece)
    elif battle.is_specialist(piece) and not battle.terms.skirmish:
        yield _attachment(battle, piece)
    yield from passengers.switches(battle, piece)
    yield view.choice("It is", piece.out, WHERE, move(edit_units.where, battle, piece))
    yield view.group("Profile and weapons", units.card_parts(tables, found))
    name = view.field(
        "Name", piece.name, move(edit_units.rename, battle, piece), longest=LONGEST_NAME
    )
    offered = [] if found.missing else swaps.controls(battle, piece)
    title = "Name, swap or equip it" if offered else "Name it"
    yield view.group(title, [name, *offered], folded=battle.stage != "deploy")
    yield view.button(
        "Close", move(edit_units.open_card, battle, None).named("close", piece=id), tone="muted"
    )


def _attachment(battle: Battle, piece: Piece) -> Node:
    """To a squad that has room for a specialist (page 138)."""
    most = battle.tables.values("specialist-attachment")["attachments_per_squad"]
    squads: dict[int | None, str] = {
        squad.id: squad.short_name
        for squad in battle.of(piece.side)
        if squad.kind == "squad" and not squad.single and not battle.is_specialist(squad)
        if sum(one != piece.id and to == squad.id for one, to in battle.joined.items()) < most
    }
    to, does = battle.joined.get(piece.id), move(edit_units.attach, battle, piece)
    return view.choice("Attached to", to if to in squads else None, {None: "None"} | squads, does)


def _chips(battle: Battle, piece: Piece, found: units.Sheet) -> Iterator[Node]:
    marks, id, playing = piece.marks, piece.id, battle.stage == "phase"
    if squad := battle.squad_of(piece):
        leave = move(edit_units.leave_squad, battle, piece).named("part", piece=id)
        yield view.button(f"Undo joining {squad.short_name}", leave)
        return
    if playing:
        yield view.toggle("Acted", "acted" in marks, move(activations.acted, battle, piece))
        if battle.is_ai(piece.side):  # Only the AI's focus depends on it.
            yield view.toggle(
                "Attacked", "attacked" in marks, move(edit_units.mark, piece, "attacked")
            )
    yield view.toggle("Overwatch", piece.overwatch, move(activations.overwatch, battle, piece))
    if piece.single:
        return
    if playing and (piece.left < piece.full or "lost" in marks):
        yield view.toggle(
            "Lost a figure this round", "lost" in marks, move(edit_units.mark, piece, "lost")
        )
    if any(figure.role == "sergeant" for figure in found.figures):
        yield view.toggle(
            "Sergeant lost", id in battle.no_sergeant, move(edit_units.sergeant, battle, piece)
        )
