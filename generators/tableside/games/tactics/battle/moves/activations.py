"""Activating units, and what the active unit can do besides attack."""

from dataclasses import replace

from tableside import Dice
from tableside.games.tactics.battle.parts import EXTRA, Activation, Active, Markers, Slot
from tableside.games.tactics.battle.rules import phases
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo import (
    ai,
)
from tableside.games.tactics.solo.troops import Piece


def activate(battle: Battle, piece: Piece, dice: Dice) -> None:
    """A unit that no die fits may still act, as a Leader can order it to."""
    slot = phases.slot_for(battle, piece)
    _activate(battle, piece, EXTRA if slot is None else slot, dice)


def together(battle: Battle, piece: Piece, dice: Dice) -> None:
    """Activate a unit along with the active one, using no die."""
    _activate(battle, piece, EXTRA, dice)


def command(battle: Battle, leader: Piece, piece: Piece, dice: Dice) -> None:
    battle.join(leader, piece)
    battle.active = None
    if "acted" not in piece.marks:
        _activate(battle, piece, EXTRA, dice)


def heroic(battle: Battle, piece: Piece, dice: Dice) -> None:
    """An extra activation, after which the unit is as Ready as it was."""
    marks, spent = piece.marks, battle.current_phase.spent
    _activate(battle, piece, EXTRA, dice).heroic = True
    spent.pop()
    for earlier in (one for one in spent if one.piece == piece.id):
        earlier.shed = 0  # Or those markers would hinder this activation too.
    battle.heroic_used += 1
    piece.marks = marks


def next_unit(battle: Battle) -> None:
    battle.active = None


def acted(battle: Battle, piece: Piece, has_acted: bool, dice: Dice) -> None:
    if has_acted:
        activate(battle, piece, dice)
    else:
        _take_back(battle, piece)


def overwatch(battle: Battle, piece: Piece, on: bool, dice: Dice) -> None:
    """Going on Overwatch in its own phase uses the unit's activation."""
    if on and battle.phase and piece in battle.ready(battle.phase.side):
        activate(battle, piece, dice)
    piece.overwatch = on


def delay(battle: Battle, piece: Piece) -> None:
    phase = battle.current_phase
    slot = next(spent.slot for spent in phase.spent if spent.piece == piece.id)
    _take_back(battle, piece)
    phase.spent.append(Activation(piece.id, slot))
    phase.delays += 1
    piece.mark("delayed")


def regroup(battle: Battle, piece: Piece, active: Active) -> None:
    each = battle.tables.values("action-regroup")["markers_per_figure"]
    removed = min(piece.suppression, each * battle.figures(piece))
    piece.suppression -= removed
    for spent in (one for one in battle.current_phase.spent if one.piece == piece.id):
        spent.shed, removed = spent.shed + removed, 0
    active.regrouped = True


def aboard(piece: Piece, loaded: bool) -> None:
    piece.role = "loaded" if loaded else "empty"


def _activate(battle: Battle, piece: Piece, slot: Slot, dice: Dice) -> Active:
    markers, battle.bailed_out = piece.suppression, []
    shed = min(markers, max(0, phases.training(battle, piece))) if markers else 0
    others = battle.markers_on(piece)
    battle.current_phase.spent.append(Activation(piece.id, slot, shed, others, piece.overwatch))
    piece.suppression, piece.overwatch = markers - shed, False
    battle.set_markers(piece, Markers(immobilized=others.immobilized))
    for one in (piece, *battle.joined_to(piece)):
        one.mark("acted")
    pinned = piece.kind != "vehicle" and markers >= battle.figures(piece)
    known = {"attacked": "attacked" in piece.marks, "at_risk": pinned}
    battle.active = Active(
        piece=piece.id,
        suppressed=markers,
        markers=others,
        facts=[fact for fact, true in known.items() if true],
        ai_roll=ai.roll(dice.part(f"unit {piece.id}")) if battle.is_ai(piece.side) else None,
    )
    return battle.active


def _take_back(battle: Battle, piece: Piece) -> None:
    """Make a unit Ready again, with the die and the markers that its activation took."""
    for one in (piece, *battle.joined_to(piece)):
        one.mark("acted", False)
    spent = battle.current_phase.spent
    for taken in (one for one in spent if one.piece == piece.id):
        now = battle.markers_on(piece)
        stunned = min(battle.figures(piece), taken.markers.stunned + now.stunned)
        battle.set_markers(
            piece, replace(taken.markers, stunned=stunned, immobilized=now.immobilized)
        )
        piece.suppression += taken.shed
        piece.overwatch = taken.overwatch
    spent[:] = [one for one in spent if one.piece != piece.id]
    if battle.active and battle.active.piece == piece.id:
        battle.active = None
