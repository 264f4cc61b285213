"""Whose phase it is, and which units its dice can activate."""

from tableside.games.tactics.battle.parts import EXTRA, FREE, Active, Slot, other
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo import troops
from tableside.games.tactics.solo.troops import ENEMY, MINE, Piece, Side


def next_side(battle: Battle) -> Side | None:
    """Whose phase comes next, or None when every unit has acted."""
    first: Side = MINE if battle.briefing.player_first else ENEMY
    side = other(battle.phase.side) if battle.phase else first
    return next((one for one in (side, other(side)) if battle.ready(one)), None)


def free_left(battle: Battle) -> int:
    taken = sum(spent.slot == FREE for spent in battle.current_phase.spent)
    return int(battle.tables.values("initiative")["free_activations"] - taken)


def dice_left(battle: Battle) -> dict[int, int]:
    """Each unused die's index and value."""
    phase = battle.current_phase
    used = [spent.slot for spent in phase.spent]
    return {n: throw["value"] for n, throw in enumerate(phase.dice) if n not in used}


def slot_for(battle: Battle, piece: Piece) -> Slot | None:
    """What would activate a Ready unit now. The highest die that fits is used first."""
    phase = battle.current_phase
    if piece.side != phase.side or any(s.piece == piece.id for s in phase.spent):
        return None
    if "delayed" in piece.marks:
        return EXTRA
    if not phase.dice or free_left(battle) > 0:
        return FREE
    fitting = {n: value for n, value in dice_left(battle).items() if value <= piece.reactions}
    return max(fitting, key=fitting.__getitem__, default=None)


def able(battle: Battle) -> list[Piece]:
    ready = battle.ready(battle.current_phase.side)
    return [piece for piece in ready if slot_for(battle, piece) is not None]


def may_delay(battle: Battle, piece: Piece) -> bool:
    phase = battle.current_phase
    by_die = any(s.piece == piece.id and isinstance(s.slot, int) for s in phase.spent)
    room = phase.delays < battle.tables.values("delaying")["units_per_phase"]
    return not battle.is_ai(piece.side) and by_die and room and "delayed" not in piece.marks


def partners(battle: Battle, piece: Piece) -> list[Piece]:
    """The Ready transports that could activate with this squad, or squads with this transport."""

    def pairs(squad: Piece, vehicle: Piece) -> bool:
        return squad.kind == "squad" and vehicle.role in ("loaded", "empty")

    if battle.current_phase.spent[-1].slot == EXTRA:
        return []
    return [one for one in battle.ready(piece.side) if pairs(piece, one) or pairs(one, piece)]


def commandable(battle: Battle, piece: Piece) -> list[Piece]:
    """The units that this one, if it is a Leader, could join by Direct Command."""
    units = battle.units(piece.side) if piece.has("leader") else []
    return [one for one in units if not one.single]


def training(battle: Battle, piece: Piece) -> int:
    """The markers that it sheds. A placeholder's are left to the player."""
    found = battle.sheet(piece)
    if found.missing:
        return 0
    if piece.figure is None:
        return found.training
    return troops.figure_of(found, piece.figure).training


def suppression_as_it_acts(battle: Battle, acting: Active) -> int:
    """With any from Overwatch fire, and before Training takes some off as its activation ends."""
    piece = battle.pieces[acting.piece]
    shed = sum(one.shed for one in battle.current_phase.spent if one.piece == piece.id)
    return max(acting.suppressed, piece.suppression + shed)
