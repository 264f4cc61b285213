"""Adding a unit, and correcting one from its card in the roster."""

from tableside.games.tactics import units
from tableside.games.tactics.battle.moves import hits
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import Mark, Out, Piece, Side


def add(battle: Battle, side: Side, type: str) -> None:
    fielded = battle.of(side)
    species = fielded[0].unit.species if fielded else battle.terms.species
    species = units.species_to_offer(battle.tables, species)
    new = [units.new_unit(battle.tables, type, species)] if type else []
    battle.add(side, new, split=battle.terms.skirmish)


def open_card(battle: Battle, piece: Piece | None) -> None:
    battle.open = piece.id if piece else None


def mark(piece: Piece, name: Mark, on: bool) -> None:
    piece.mark(name, on)


def where(battle: Battle, piece: Piece, out: Out) -> None:
    battle.take_off(piece, out)
    if not piece.left:
        hits.wound(battle, piece, 1)
        piece.out = out


def put_back(battle: Battle, piece: Piece) -> None:
    where(battle, piece, "")


def attach(battle: Battle, piece: Piece, squad: int | None) -> None:
    battle.joined.pop(piece.id, None)
    if squad is not None:
        battle.join(piece, battle.pieces[squad])
        piece.out = battle.pieces[squad].out


def leave_squad(battle: Battle, leader: Piece) -> None:
    del battle.joined[leader.id]


def rename(battle: Battle, piece: Piece, name: str) -> None:
    old_name, piece.name = piece.name, name.strip() or piece.name
    battle.rename_in_objectives(piece, old_name)


def sergeant(battle: Battle, piece: Piece, lost: bool) -> None:
    if wounds := battle.wounds.get(piece.id):
        battle.wounds[piece.id] = wounds[:-1] if lost else [*wounds, 0]
    battle.no_sergeant = sorted({*battle.no_sergeant} - {piece.id}) + [piece.id] * lost
    battle.update_reactions(piece)
