"""A phase's screen, and the buttons that lead on from it."""

from collections.abc import Iterator

from tableside import Move, counted, move, view
from tableside.games.tactics.battle import wrecks
from tableside.games.tactics.battle.moves import activations, hits, rounds
from tableside.games.tactics.battle.rules import morale, phases
from tableside.games.tactics.battle.screens import (
    active_unit,
    phase_card,
    round_report,
    support,
)
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import ENEMY, MINE, Side
from tableside.view import Node

Nodes = Iterator[Node | None]


def screen(battle: Battle) -> Nodes:
    acting, shaken, beaten = active_unit.card(battle), morale.shaken(battle), _beaten(battle)
    if beaten:
        yield view.text(beaten, tone="warning")
    yield wrecks.card(battle)
    yield acting
    yield phase_card.card(battle)
    yield from support.calls(battle)
    yield round_report.morale_preview(battle, shaken)
    due = _next_step(battle, bool(acting), any(one.must_test for one in shaken))
    ends = move(rounds.end_battle, battle)
    if beaten and not battle.rolls and not wrecks.due(battle):
        yield view.button("End the battle", ends, main=True)
        yield view.row([view.button(*due), *_skips(battle)], key="ends")
        return
    is_last = not (phases.able(battle) or wrecks.due(battle) or _return_fire(battle))
    yield view.button(*due, main=True, confirm=support.reminder(battle) if is_last else None)
    question = "End the battle before its time? Morale is tested, and then it is scored."
    yield view.row(
        [*_skips(battle), view.button("End the battle", ends, confirm=question)], key="ends"
    )


def _beaten(battle: Battle) -> str:
    """A prompt to end, once a side has nobody on the table or in reserve."""
    for side in (ENEMY, MINE):
        words = "No enemy is left" if side == ENEMY else "You have no unit left"
        words = f"{battle.who(side)} has no unit left" if battle.two else words
        pieces = battle.of(side)
        if pieces and all(piece.out not in ("", "reserve") for piece in pieces):
            more = "more enemies may yet arrive" if battle.rolls else "objectives are still open"
            return f"{words}. End the battle, or play on if {more}."
    return ""


def _next_step(battle: Battle, acting: bool, testing: bool) -> tuple[str, Move[None]]:
    """What the book says comes next (page 26)."""
    able, side = phases.able(battle), phases.next_side(battle)
    if first := wrecks.due(battle) or _return_fire(battle):
        return first
    if acting and len(able) > 1:
        return "Next unit", move(activations.next_unit, battle)
    if able:
        does = move(activations.activate, battle, able[0]).named("activate-next", piece=able[0].id)
        return f"Activate {able[0].short_name}", does
    if side:
        return start_words(battle, side), move(rounds.next_phase, battle)
    return f"End round {battle.round}{': Morale' * testing}", move(rounds.end_round, battle)


def _return_fire(battle: Battle) -> tuple[str, Move[None]] | None:
    """A unit on Overwatch that was shot at has no choice (page 43)."""
    active = battle.active
    if not active or not (attack := active.attack) or active.target in (None, active.piece):
        return None
    target = battle.pieces[active.target or 0]
    if attack.assault or not attack.rolled or target.out or not target.overwatch:
        return None
    return f"{target.short_name} fires back", move(hits.overwatch_fire, battle, active, target)


def _skips(battle: Battle) -> Nodes:
    """Ways past units that have yet to act. Each asks first."""
    able, ready = phases.able(battle), [*battle.ready(MINE), *battle.ready(ENEMY)]
    if able and battle.current_phase.dice:
        question = (
            f"{counted(len(able), 'unit')} could still act in this phase. Skip the rest of it?"
        )
        yield view.button("Skip this phase", move(rounds.next_phase, battle), confirm=question)
    if ready:
        question = f"End the round with {counted(len(ready), 'unit')} still Ready?"
        does = move(rounds.end_round, battle)
        yield view.button(f"End round {battle.round}", does, confirm=question)


def start_words(battle: Battle, side: Side) -> str:
    solo = "yours" if side == MINE else "enemy"
    return f"Next phase: {battle.who(side) if battle.two else solo}"
