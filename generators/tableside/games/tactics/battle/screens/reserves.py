"""A reserve unit's controls, and what became of the reserves as a round ended."""

from collections.abc import Iterator

from tableside import Throw, cards, move, view
from tableside.games.tactics.battle import passengers
from tableside.games.tactics.battle.moves import reserves
from tableside.games.tactics.battle.rules import directions
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import Entrance, Piece
from tableside.view import Node


def status(battle: Battle, piece: Piece) -> list[str]:
    own = reserves.terms(battle, piece)
    if lead := reserves.lead_of(battle, piece):
        return [f"with {lead.short_name}"]
    if own.delayed_to:
        return ["delayed"]
    return [f"minute {own.minute}"] if own.minute else ["rolling"] * (piece.id in battle.awaited)


def controls(battle: Battle, piece: Piece) -> Iterator[Node]:
    own, lead = reserves.terms(battle, piece), reserves.lead_of(battle, piece)
    if lead and lead.id == battle.joined.get(piece.id):
        yield view.text(f"It arrives with {lead.short_name}.")
        return
    is_rolled = piece.id in battle.awaited
    how = lead.id if lead else "clock" if own.minute else "roll" if is_rolled else "hand"
    if own.delayed_to:
        yield view.text(f"Delayed: it arrives as round {own.delayed_to} ends.")
    elif own.rolled_for or (lead and reserves.terms(battle, lead).rolled_for):
        yield view.text("Its rolls have begun, so they go on until it arrives.")
    else:
        does = move(reserves.arrives_by, battle, piece)
        yield view.choice("Arrives", how, _ways(battle, piece), does)
        if own.minute:
            does_minute = move(reserves.set_term, battle, piece, "minute")
            yield view.counter("At minute", own.minute, does_minute, low=1)
    yield from _aboard(battle, piece, reserves.with_linked(battle, lead or piece))
    if lead:
        return
    yield from _own_controls(battle, piece)
    if how == "hand":
        now = move(reserves.bring_on, battle, piece).named("return", piece=piece.id)
        yield view.button("It arrives now", now)


def _aboard(battle: Battle, piece: Piece, linked: list[Piece]) -> Iterator[Node]:
    """Offered only if nobody would lose a place to it."""
    now, with_it = reserves.riding(battle, linked), reserves.riding(battle, linked, piece)
    if (inside := with_it.get(piece.id)) and now.keys() <= with_it.keys():
        does = move(reserves.set_term, battle, piece, "aboard")
        yield view.toggle(f"Aboard {inside.short_name}", piece.id in now, does)
        yield from passengers.rulings(battle, piece) if piece.id in now else ()


def _ways(battle: Battle, piece: Piece) -> dict[str | int, str]:
    ways: dict[str | int, str] = {
        "hand": "When I say",
        "roll": "On a roll",
        "clock": "At a set minute",
    }
    if len(reserves.with_linked(battle, piece)) == 1:
        others = (one for one in reserves.leads(battle, piece.side) if one is not piece)
        ways |= {one.id: f"With {one.short_name}" for one in others}
    return ways


def _own_controls(battle: Battle, piece: Piece) -> Iterator[Node]:
    """Those of a unit that is not linked to another."""
    tables, own, side = battle.tables, reserves.terms(battle, piece), piece.side
    entries = {"": "At its entry point"} | {n: tables.entry(n).title for n in reserves.ENTRIES}
    yield view.choice("Enters", own.entry, entries, move(reserves.set_term, battle, piece, "entry"))
    if piece.id not in battle.awaited:
        return
    yield cards.answer(tables.entry(reserves.RULE))
    rolled = [id for id in battle.awaited if battle.pieces[id] in reserves.leads(battle, side)]
    if len(rolled) > 1:
        on, does = side in battle.piecemeal, move(reserves.piecemeal, battle, side)
        yield view.toggle("Piecemeal: one unit a round", on, does)
        if on:
            order = ", ".join(battle.pieces[id].short_name for id in rolled)
            yield view.text(order, label="Order of rolls")
        if on and rolled[0] != piece.id:
            yield view.button("Roll for it first", move(reserves.roll_first, battle, piece))


def brought_on(battle: Battle, piece: Piece) -> Iterator[Node]:
    """In the card of a unit that the player has just brought on."""
    if (made := battle.brought_on) and piece.id == made.pieces[0] and not piece.out:
        yield view.text("On the table.", label=_names(battle, made), tone="strong")
        yield from _placing(battle, made)
        yield from map(view.roll, _drops(made))
        yield from cards.rulings(battle.tables.entry(reserves.ACTIVE).rulings)


def report(battle: Battle) -> Iterator[Node]:
    rolls = battle.last_report.reinforcements
    for made in battle.entrances:
        lead = battle.pieces[made.pieces[0]]
        rolled = f"Rolled {rolls[lead.id]['value']}. " if lead.id in rolls else ""
        comes = f"Arrives, and can act in round {battle.last_report.round + 1}."
        said = "Delayed by Interdiction." if made.delayed else comes
        yield view.text(rolled + said, label=_names(battle, made), tone="warning")
        if made.delayed:
            yield from cards.rulings(battle.tables.entry(reserves.INTERDICTION).rulings)
            continue
        yield from _placing(battle, made)
        if rolled and len(made.pieces) > 1 and lead.side in battle.piecemeal:
            yield from cards.rulings(battle.tables.entry(reserves.RULE).rulings)
    for id, throw in rolls.items():
        if all(id not in made.pieces for made in battle.entrances):
            said = f"Rolled {throw['value']}. It does not arrive."
            yield view.text(said, label=battle.label(battle.pieces[id]))


def throws(battle: Battle) -> list[Throw]:
    drifts = (throw for made in battle.entrances for throw in _drops(made))
    return [*battle.last_report.reinforcements.values(), *drifts]


def _drops(made: Entrance) -> list[Throw]:
    return [*made.drift.values(), *made.hours.values()]


def _names(battle: Battle, made: Entrance) -> str:
    lead, *linked = (battle.pieces[id] for id in made.pieces)
    others = (one.name + " aboard" * (one.id in made.aboard) for one in linked)
    return ", with ".join(filter(None, [battle.label(lead), " and ".join(others)]))


def _placing(battle: Battle, made: Entrance) -> Iterator[Node]:
    if made.entry:
        tables = battle.tables
        radius = tables.values(reserves.DROP)["squad_radius"]
        gap = tables.values(reserves.TELEPORT)["clearance"]
        point = "pick a point for each unit, in sight of friendly troops"
        place = f'A squad goes within {radius}" of it, and a vehicle on it.'
        words = {
            reserves.FLEXIBLE: "it enters anywhere on a friendly edge.",
            reserves.DROP: f"{point}, and move it as rolled. {place} A figure that lands on an "
            "enemy is destroyed, and a vehicle that lands in terrain is stuck. Mark either "
            "on its line.",
            reserves.TELEPORT: f'{point}, out of terrain and over {gap}" from any unit. {place}',
        }
        yield view.text([cards.link(tables.entry(made.entry)), ": ", words[made.entry]])
    for id, throw in made.drift.items():
        hour = made.hours.get(id)  # An earlier save has none.
        way = directions.words(throw, hour) if hour else f'{throw["value"]}" in a random direction'
        yield view.text(f"Its point moves {way}.", label=battle.pieces[id].short_name)
