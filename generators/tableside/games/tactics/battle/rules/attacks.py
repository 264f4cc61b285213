"""The battle as the odds see it, and the attack that the active unit's card offers."""

from dataclasses import replace

from tableside.games.tactics import units
from tableside.games.tactics.battle.parts import Attack
from tableside.games.tactics.battle.rules import figures, phases
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds import battlefield
from tableside.games.tactics.odds.battlefield import Battlefield, Details
from tableside.games.tactics.odds.questions import fear
from tableside.games.tactics.odds.questions.assault import Assault
from tableside.games.tactics.odds.questions.question import Question
from tableside.games.tactics.odds.questions.shooting import Shooting
from tableside.games.tactics.odds.rules import shooting
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.odds.rules.sides import Side
from tableside.games.tactics.odds.state import Situation
from tableside.games.tactics.solo.troops import Piece


def as_it_stands(battle: Battle) -> Battlefield:
    """The active unit attacks with the markers that it had before its activation took any off."""
    acting, pieces = battle.active, _known(battle)
    if acting:
        markers = phases.suppression_as_it_acts(battle, acting)
        pieces = [replace(p, suppression=markers) if p.id == acting.piece else p for p in pieces]
    found, picks = battlefield.gather(pieces, battle.no_sergeant), battlefield.picks_of(pieces)
    for id, pick in picks.items():
        if (details := _details(battle, battle.pieces[id], picks)) != Details():
            found.details[pick] = details
    if not acting:
        return found
    by = acting.attack.by if acting.attack else acting.piece
    target = "" if acting.target is None else picks.get(acting.target, "")
    return found._replace(acting=picks.get(by, ""), target=target)


def situation(battle: Battle, by: int, target: int | None, facts: Facts) -> Situation | None:
    """None if either unit is gone or not in the tables."""
    picks = battlefield.picks_of(_known(battle))
    if by not in picks or target not in picks:
        return None
    state = Situation.on(battle.tables, as_it_stands(battle))
    state.pick("unit", picks[by])
    state.pick("target", picks[target])
    state.facts = facts
    return state


def question(battle: Battle, attack: Attack) -> Shooting | Assault | None:
    """None once every figure has frozen. With nothing to fire, an active unit assaults."""
    target = battle.active.target if battle.active else None
    if not (state := situation(battle, attack.by, target, attack.facts)):
        return None
    asked = Shooting(state)
    if len(attack.frozen) >= len(asked.unit.figures):
        return None
    asked.unit = _disarmed(asked.unit, attack.frozen)
    if attack.assault or not (own := shooting.own_choices(battle.tables, asked.unit)):
        return None if attack.facts.overwatch else _assault(state, attack.frozen)
    # The odds would let any figure try a weapon whose carrier has fallen or frozen.
    state.weapon = attack.weapon if attack.weapon in own else ""
    return asked


def fear_faces(asked: Question) -> list[int | None]:
    """The face that each figure needs. Empty unless an assault or Overwatch calls for the test."""
    return fear.before_attack(asked) if isinstance(asked, Assault) or asked.facts.overwatch else []


def is_immobilized(battle: Battle, piece: Piece) -> bool:
    """A marker does not follow a vehicle that is swapped for infantry."""
    return piece.kind == "vehicle" and battle.markers_on(piece).immobilized


def bring_into_range(battle: Battle, attack: Attack) -> None:
    """Shorten the distance to the chosen weapon's longest range. With none, it is an assault."""
    asked = question(battle, attack)
    attack.assault |= isinstance(asked, Assault)
    if isinstance(asked, Shooting):
        attack.facts.distance = min(attack.facts.distance, asked.bands[-1])


def _assault(state: Situation, frozen: list[int]) -> Assault:
    """Its faces and dice leave out those who froze."""
    asked = Assault(state)
    asked.duels = asked.opponents.pairings(frozen)
    asked.volley = asked.opponents.against_vehicle(frozen)
    return asked


def _disarmed(unit: Side, frozen: list[int]) -> Side:
    """Any of a crew can fire its gun, so the gunner is the last to freeze."""
    if unit.sheet.kind == "team":
        crew = len(unit.own_figures)
        frozen = [*range(sum(n < crew for n in frozen)), *(n for n in frozen if n >= crew)]
    armed = (replace(one, weapons=()) if n in frozen else one for n, one in enumerate(unit.figures))
    return replace(unit, figures=tuple(armed))


def _known(battle: Battle) -> list[Piece]:
    return [piece for piece in battle.pieces if not units.missing(battle.tables, piece.unit)]


def _details(battle: Battle, piece: Piece, picks: dict[int, str]) -> Details:
    acting = battle.active
    is_active = acting and acting.piece == piece.id
    markers = acting.markers if acting and is_active else battle.markers_on(piece)
    return Details(
        joined=[picks[one.id] for one in battle.joined_to(piece) if one.id in picks],
        wounds=[] if piece.single else battle.wounds.get(piece.id, []),
        spent=figures.out_of_ammunition(battle, piece) if piece.id in battle.fired else [],
        stunned=markers.stunned if is_active else 0,
        overheated=markers.overheated,
        targeting=markers.targeting,
        immobilized=is_immobilized(battle, piece),
        dismounted=piece.id in battle.dismounted,
    )
