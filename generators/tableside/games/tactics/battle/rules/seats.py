"""Who can ride in a transport, and whether there is room (pages 48, 53 and 142)."""

from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import Piece

GUNS = "transporting-guns"


def transports(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.role in ("empty", "loaded")]


def is_cavalry(battle: Battle, piece: Piece) -> bool:
    found = battle.full_sheet(piece)
    return not found.missing and bool(found.value("mounted_speed"))


def has_room(battle: Battle, transport: Piece, load: list[Piece]) -> bool:
    for one in load:
        if one.kind == "vehicle" or (is_cavalry(battle, one) and one.id not in battle.dismounted):
            return False
    gun, found = battle.tables.values(GUNS)["gun_capacity"], battle.full_sheet(transport)
    taken = sum(_places(battle, one, gun) for one in load)
    return not found.missing and taken <= found.row.stats.get("capacity", 0)


def assign(battle: Battle, riders: list[Piece], among: list[Piece]) -> dict[int, Piece]:
    """Each rider's transport, by id: the first with room. A rider with none is left out."""
    found: dict[int, Piece] = {}
    for transport in transports(among):
        load: list[Piece] = []
        for rider in riders:
            if rider.id not in found and has_room(battle, transport, [*load, rider]):
                load.append(rider)
                found[rider.id] = transport
    return found


def _places(battle: Battle, piece: Piece, gun: int) -> int:
    """With those who have joined it, who may be in reserve with it."""
    joined = (battle.pieces[one] for one, squad in battle.joined.items() if squad == piece.id)
    whole = [piece, *(one for one in joined if one.out == piece.out)]
    return sum((1 if one.single else one.left) + gun * (one.kind == "team") for one in whole)
