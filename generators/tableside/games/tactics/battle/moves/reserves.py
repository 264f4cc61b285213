"""Units in reserve: the terms on which each arrives, and bringing it on (pages 118 and 128)."""

from dataclasses import replace

from tableside import Dice
from tableside.games.tactics.battle.parts import SIDES
from tableside.games.tactics.battle.rules import directions, seats
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import Entrance, Piece, Reserve, Side

RULE, INTERDICTION = "component-reinforcements", "support-interdiction"
FLEXIBLE, DROP, TELEPORT = "deployment-flexible-reserve", "deployment-drop", "deployment-teleport"
ENTRIES = (FLEXIBLE, DROP, TELEPORT)
ACTIVE, OPTIONS = "deployment-active-reserve", "battle-scenario-options"
USES = (RULE, INTERDICTION, *ENTRIES, ACTIVE, OPTIONS)


def terms(battle: Battle, piece: Piece) -> Reserve:
    return battle.reserves.get(piece.id, Reserve())


def lead_of(battle: Battle, piece: Piece) -> Piece | None:
    """The unit in reserve that it comes with: its own squad, or else the one it is linked to."""
    for id in (battle.joined.get(piece.id), terms(battle, piece).linked_to):
        if id is not None and battle.pieces[id].out == "reserve":
            return battle.pieces[id]
    return None


def leads(battle: Battle, side: Side) -> list[Piece]:
    return [p for p in battle.of(side) if p.out == "reserve" and not lead_of(battle, p)]


def with_linked(battle: Battle, lead: Piece) -> list[Piece]:
    """Leaders and specialists are left out, since they go where their squad goes."""
    others = (p for p in battle.of(lead.side) if p.out == "reserve" and lead_of(battle, p) is lead)
    return [lead, *(p for p in others if battle.joined.get(p.id) != lead.id)]


def riding(battle: Battle, pieces: list[Piece], also: Piece | None = None) -> dict[int, Piece]:
    """The transport of each of these linked units that is to arrive aboard one, by id."""
    riders = [piece for piece in pieces if terms(battle, piece).aboard or piece is also]
    return seats.assign(battle, riders, pieces)


def need_clock(battle: Battle) -> bool:
    return any(one.minute for one in battle.reserves.values())


def arrives_by(battle: Battle, piece: Piece, how: str | int) -> None:
    """`how` is hand, roll or clock, or the id of the unit to link it to."""
    usual = battle.tables.values(OPTIONS)["reserve_arrival_minutes"]
    battle.reserves[piece.id] = Reserve(
        minute=max(usual, battle.clock + 1) if how == "clock" else 0,
        linked_to=how if isinstance(how, int) else None,
        entry=terms(battle, piece).entry,
        aboard=terms(battle, piece).aboard,
    )
    battle.awaited = [id for id in battle.awaited if id != piece.id] + [piece.id] * (how == "roll")


def set_term(battle: Battle, piece: Piece, name: str, value: str | int) -> None:
    battle.reserves[piece.id] = replace(terms(battle, piece), **{name: value})  # type: ignore[arg-type]


def piecemeal(battle: Battle, side: Side, on: bool) -> None:
    battle.piecemeal = [one for one in battle.piecemeal if one != side] + [side] * on


def roll_first(battle: Battle, piece: Piece) -> None:
    battle.awaited.sort(key=lambda id: id != piece.id)


def bring_on(battle: Battle, piece: Piece, dice: Dice) -> None:
    battle.brought_on = _enter(battle, piece, dice)


def end_round(battle: Battle, dice: Dice) -> None:
    """After the Clock has moved."""
    battle.entrances, battle.brought_on = [], None
    for side in SIDES:
        waiting, has_had_one = leads(battle, side), False
        rolled = [piece for id in battle.awaited for piece in waiting if piece.id == id]
        # One that was delayed is this round's piecemeal arrival, so it goes before the rolls.
        rolled.sort(key=lambda piece: not terms(battle, piece).delayed_to)
        for piece in rolled:
            if not (has_had_one and side in battle.piecemeal) and _is_due(battle, piece, dice):
                has_had_one = True
                _enter_or_delay(battle, piece, dice)
        for piece in waiting:
            if terms(battle, piece).minute and _is_due(battle, piece, dice):
                _enter_or_delay(battle, piece, dice)


def _is_due(battle: Battle, piece: Piece, dice: Dice) -> bool:
    own, rule = terms(battle, piece), battle.tables.values(RULE)
    if own.delayed_to:
        return battle.round >= own.delayed_to
    if own.minute:
        return battle.clock >= own.minute
    label = f"{battle.label(piece)}: Arrival"
    throw = dice.part(f"reinforcements {piece.id}").roll(rule["die"], label)
    battle.last_report.reinforcements[piece.id] = throw
    set_term(battle, piece, "rolled_for", True)
    return bool(throw["value"] < battle.round + rule["arrives_on_equal"])


def _enter_or_delay(battle: Battle, piece: Piece, dice: Dice) -> None:
    if battle.interdicted.get(piece.side) == battle.round:
        delay = battle.tables.values(INTERDICTION)["delay"]
        set_term(battle, piece, "delayed_to", battle.round + delay)
        ids = [one.id for one in with_linked(battle, piece)]
        battle.entrances.append(Entrance(ids, delayed=True))
    else:
        battle.entrances.append(_enter(battle, piece, dice))


def _enter(battle: Battle, lead: Piece, dice: Dice) -> Entrance:
    pieces = with_linked(battle, lead)
    made = Entrance([piece.id for piece in pieces], terms(battle, lead).entry)
    rides = riding(battle, pieces)
    made.aboard = [*rides]
    # A Skirmish's figures of one squad come down on one point.
    outside = [piece for piece in reversed(pieces) if piece.id not in rides]
    points = {p.unit_name if p.figure is not None else p.id: p for p in outside}
    for piece in pieces:
        if made.entry == DROP and piece in points.values():
            notation, label = battle.tables.values(DROP)["deviation"], battle.label(piece)
            own = dice.part(f"drop {piece.id}")
            made.drift[piece.id] = own.roll(notation, f"{label}: Drop")
            made.hours[piece.id] = directions.roll(own, f"{label}: Direction")
        battle.take_off(piece, "")
    for id, transport in rides.items():
        battle.put_aboard(battle.pieces[id], transport)
    return made
