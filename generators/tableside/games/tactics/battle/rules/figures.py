"""A unit figure by figure: the KP that each has left, and the weapons that they carry."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from tableside import Tables
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.rules.weapons import Weapon, arsenal
from tableside.games.tactics.solo.troops import Piece, figure_of
from tableside.games.tactics.units import Figure
from tableside.games.tactics.units.figures import first_to_fall


def standing(battle: Battle, piece: Piece) -> list[Figure]:
    """Before any wounds, in the order of the odds: plain soldiers first and the sergeant last."""
    found = battle.sheet(piece)
    if found.missing or not piece.left:
        return []
    if piece.single:
        return [figure_of(found, piece.figure or 0)]
    listed = first_to_fall(battle.tables, found.figures)
    return (listed[:1] * piece.left + listed)[-piece.left :]


def health(battle: Battle, piece: Piece) -> list[int]:
    """The KP left to each figure that is standing."""
    if piece.single:
        return [piece.left]
    found = standing(battle, piece)
    lost = [*[0] * len(found), *battle.wounds.get(piece.id, ())][-len(found) :]
    return [max(1, figure.kp - wounds) for figure, wounds in zip(found, lost, strict=False)]


def wounded(battle: Battle, piece: Piece) -> int:
    """How many of a squad's figures have lost KP."""
    if piece.single or piece.id not in battle.wounds:
        return 0
    pairs = zip(standing(battle, piece), health(battle, piece), strict=True)
    return sum(kp < figure.kp for figure, kp in pairs)


def weapons(battle: Battle, piece: Piece, trait: str) -> list[tuple[Figure, Weapon]]:
    """Each weapon with a trait that the unit carries, and who has it."""
    return [
        (figure, arm)
        for one in (piece, *battle.joined_to(piece))
        for figure in standing(battle, one)
        for arm in arsenal(battle.tables, figure.weapons)
        if trait in arm.traits
    ]


def uses_left(battle: Battle, piece: Piece) -> dict[str, int]:
    """For each of its own weapons that has Limited Supply or is a Stream weapon.

    Like weapons are taken to fire together, so a fallen figure takes an even share with it.
    """
    fired, left = battle.fired.get(piece.id, {}), {}
    for weapon, (now, at_first) in _supply(battle, piece).items():
        unused = at_first - fired.get(weapon, 0)
        left[weapon] = max(0, ceil(unused * now / at_first) if now < at_first else unused)
    return left


def carried(battle: Battle, piece: Piece, weapon: str) -> int:
    return sum(figure.weapons.count(weapon) for figure in standing(battle, piece))


def out_of_ammunition(battle: Battle, piece: Piece) -> list[str]:
    """A weapon's key for each of its carriers that has no use left."""
    left = uses_left(battle, piece).items()
    return [weapon for weapon, uses in left for _ in range(carried(battle, piece, weapon) - uses)]


def uses_fired(battle: Battle, piece: Piece, weapon: str, left: int) -> int:
    """What the unit has fired, fallen figures included, if `left` uses remain."""
    now, at_first = _supply(battle, piece)[weapon]
    return at_first - (left * at_first // now if now < at_first else left)


def _supply(battle: Battle, piece: Piece) -> dict[str, tuple[int, int]]:
    """Each weapon's uses before any firing: for the figures standing, and at full strength."""
    now = _uses(battle.tables, standing(battle, piece))
    if piece.single or not now:
        return {weapon: (uses, uses) for weapon, uses in now.items()}
    at_first = now | _uses(battle.tables, battle.full_sheet(piece).figures)
    return {weapon: (uses, at_first[weapon]) for weapon, uses in now.items()}


def _uses(tables: Tables, carriers: Iterable[Figure]) -> Counter[str]:
    found = Counter[str]()
    for weapon in (weapon for figure in carriers for weapon in figure.weapons):
        traits = tables.stat_row(weapon).stats.get("traits", ())
        if tables.full_id("trait-limited-supply") in traits:
            found[weapon] += tables.values("trait-limited-supply")["uses"]
        elif tables.full_id("trait-stream") in traits:
            found[weapon] += tables.values("stream-weapons")["uses_per_battle"]
    return found
