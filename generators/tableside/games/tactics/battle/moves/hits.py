"""Choosing the active unit's target, and marking any unit's losses, wounds and markers."""

from dataclasses import replace

from tableside.games.tactics.battle.parts import Active, Attack, Markers
from tableside.games.tactics.battle.rules import attacks, figures
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.solo.troops import Piece


def aim(battle: Battle, active: Active, target: int | None) -> None:
    """Even a miss turns an enemy's focus to its attacker (page 57)."""
    active.target, active.attack = target, None
    if target is not None:
        battle.pieces[target].mark("attacked")
    if target not in (None, active.piece):
        _prepare(battle, active, battle.pieces[active.piece], active.markers)


def target(battle: Battle, active: Active, piece: Piece, chosen: bool) -> None:
    aim(battle, active, piece.id if chosen else None)


def no_target(active: Active) -> None:
    active.target = active.attack = None


def overwatch_fire(battle: Battle, active: Active, piece: Piece) -> None:
    piece.overwatch = False
    aim(battle, active, active.piece)
    _prepare(battle, active, piece, battle.markers_on(piece))


def suppression(battle: Battle, piece: Piece, markers: int) -> None:
    if battle.stage == "phase" and markers > piece.suppression:
        piece.mark("attacked")
    piece.suppression = markers


def wound(battle: Battle, piece: Piece, left: int) -> None:
    """Set its figures or KP. Only losses in a phase count as an attack."""
    unit, was = battle.squad_of(piece) or piece, piece.left
    if battle.stage == "phase":
        battle.began_with.setdefault(piece.id, was)
    piece.left, piece.out = left, "" if left else "destroyed"
    if left > was and not _lost_a_figure(battle, unit):
        unit.mark("lost", False)
    if left < was and battle.stage == "phase":
        unit.mark("attacked")
        if _is_short(battle, piece) and not unit.single:
            unit.mark("lost")


def set_health(battle: Battle, piece: Piece, health: list[int]) -> None:
    """Give each standing figure its KP, and take off those that have none."""
    if piece.single:
        wound(battle, piece, health[0])
        return
    pairs = list(zip(figures.standing(battle, piece), health, strict=True))
    if pairs[-1][0].role == "sergeant" and not health[-1] and any(health):
        battle.no_sergeant = sorted({*battle.no_sergeant, piece.id})
        battle.update_reactions(piece)
    battle.wounds[piece.id] = wounds = [figure.kp - kp for figure, kp in pairs if kp]
    if not any(wounds):
        del battle.wounds[piece.id]
    wound(battle, piece, len(wounds))


def figure_kp(battle: Battle, piece: Piece, figure: int, kp: int) -> None:
    health = figures.health(battle, piece)
    if kp < health[figure] and battle.stage == "phase":
        (battle.squad_of(piece) or piece).mark("attacked")
    health[figure] = kp
    set_health(battle, piece, health)


def stun(battle: Battle, piece: Piece, count: int) -> None:
    battle.set_markers(piece, replace(battle.markers_on(piece), stunned=count))


def overheat(battle: Battle, piece: Piece, on: bool) -> None:
    battle.set_markers(piece, replace(battle.markers_on(piece), overheated=on))


def targeting(battle: Battle, piece: Piece, on: bool) -> None:
    battle.set_markers(piece, replace(battle.markers_on(piece), targeting=on))


def immobilize(battle: Battle, piece: Piece, on: bool) -> None:
    battle.set_markers(piece, replace(battle.markers_on(piece), immobilized=on))


def ammo(battle: Battle, piece: Piece, weapon: str, left: int) -> None:
    battle.fired.setdefault(piece.id, {})[weapon] = figures.uses_fired(battle, piece, weapon, left)


def _prepare(battle: Battle, active: Active, by: Piece, markers: Markers) -> None:
    facts = Facts(
        overwatch=by.id != active.piece,
        overheated=markers.overheated,
        targeted=markers.targeting,
        scatter=battle.rules.scatter,
    )
    active.attack = Attack(by=by.id, facts=facts)
    attacks.bring_into_range(battle, active.attack)


def _lost_a_figure(battle: Battle, unit: Piece) -> bool:
    joined = (battle.pieces[one] for one, squad in battle.joined.items() if squad == unit.id)
    return any(_is_short(battle, one) for one in (unit, *joined))


def _is_short(battle: Battle, piece: Piece) -> bool:
    """Whether it has fewer figures than it began the round with."""
    began = battle.began_with.get(piece.id, piece.left)
    return piece.left < (min(1, began) if piece.single else began)
