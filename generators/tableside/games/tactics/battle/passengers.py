"""Boarding a transport and getting out of it (page 53)."""

from collections.abc import Iterator

from tableside import cards, move, view
from tableside.games.tactics.battle.moves import activations
from tableside.games.tactics.battle.rules import phases, seats
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import Piece
from tableside.view import Node

RULE = "transports"
USES = (RULE, seats.GUNS)


def board(battle: Battle, piece: Piece, transport: Piece, on: bool) -> None:
    battle.get_out(piece)
    if on:
        battle.put_aboard(piece, transport)


def dismount(battle: Battle, piece: Piece, on: bool) -> None:
    battle.dismounted = sorted({*battle.dismounted} - {piece.id}) + [piece.id] * on


def switches(battle: Battle, piece: Piece) -> Iterator[Node]:
    """One for each transport that has room for it."""
    if piece.out or piece.kind == "vehicle" or battle.squad_of(piece):
        return
    inside, transports = battle.transport_of(piece), seats.transports(battle.in_play(piece.side))
    if seats.is_cavalry(battle, piece) and not inside:
        on_foot, does = piece.id in battle.dismounted, move(dismount, battle, piece)
        yield view.toggle("Dismounted", on_foot, does)
    for one in transports:
        if one is inside or seats.has_room(battle, one, [piece, *battle.passengers(one)]):
            does = move(board, battle, piece, one).named("board", piece=piece.id, transport=one.id)
            yield view.toggle(f"Aboard {one.short_name}", one is inside, does)
    if inside and not seats.has_room(battle, inside, battle.passengers(inside)):
        yield view.text(f"{inside.short_name} cannot carry all who are aboard.", tone="warning")
    if inside:
        yield from rulings(battle, piece)


def rulings(battle: Battle, passenger: Piece) -> list[Node]:
    """Page 142 bars gun crews and cavalry, so it is our reading that either is aboard."""
    if passenger.kind == "team":
        return cards.rulings(battle.tables.entry(seats.GUNS).rulings)
    is_rider = seats.is_cavalry(battle, passenger)
    return cards.rulings(battle.tables.entry(RULE).rulings) if is_rider else []


def as_it_acts(battle: Battle, piece: Piece) -> Iterator[Node]:
    """For the active unit's card. A squad and its transport act as one (page 28)."""
    inside, rule = battle.transport_of(piece), battle.tables.entry(RULE)
    if inside and not inside.out:
        words = "It can take no action until it gets out."
        yield view.text([cards.link(rule), f": {words}"], tone="warning")
        if piece.kind == "team":
            yield cards.answer(battle.tables.entry(seats.GUNS))
        yield view.button("It gets out", move(battle.get_out, piece).named("get-out"))
    if battle.active and not battle.active.heroic:
        for one in phases.partners(battle, piece):
            if one is inside or battle.transport_of(one) is piece:
                does = move(activations.together, battle, one)
                yield view.button(f"Then {one.short_name}, with no die", does)
