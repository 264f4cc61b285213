"""The text that carries the units of a battle under way to the odds tool."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tableside import Option, Refusal, Tables, optional
from tableside.games.tactics import units
from tableside.games.tactics.solo.troops import ENEMY, MINE, Piece
from tableside.games.tactics.units import Unit
from tableside.games.tactics.units.unit import LONGEST_NAME, MOST_UNITS

OPTION = Option("battle", "Battle under way", "", source="tactics/battle")
_KEYS = {MINE: "army", ENEMY: "enemy"}

Wear = dict[str, list[int]]
"""By pick: figures or KP left, Suppression, and in a Skirmish which of its unit's figures it is."""


@dataclass
class Details:
    """What else a unit brings to an attack. `joined` are picks, and `spent` weapons' keys.

    `wounds` are the KP lost by its last figures, the sergeant last of all.
    """

    joined: list[str] = field(default_factory=list)
    wounds: list[int] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)
    stunned: int = 0
    overheated: bool = False
    targeting: bool = False
    immobilized: bool = optional(False)
    dismounted: bool = optional(False)


class Battlefield(NamedTuple):
    """`acting` and its `target` are picks such as `enemy-2`, or "" where there is none.

    `no_sergeant` are the picks of the squads that have lost theirs.
    """

    armies: dict[str, list[Unit]]
    wear: Wear
    no_sergeant: list[str]
    details: dict[str, Details]
    acting: str = ""
    target: str = ""


def picks_of(pieces: Sequence[Piece]) -> dict[int, str]:
    """By id, for those on the table."""
    return {
        piece.id: f"{key}-{index}"
        for side, key in _KEYS.items()
        for index, piece in enumerate(
            [p for p in pieces if p.side == side and not p.out][:MOST_UNITS]
        )
    }


def gather(pieces: Sequence[Piece], no_sergeant: Collection[int]) -> Battlefield:
    """With no details, and nobody acting."""
    found, picks = Battlefield({}, {}, [], {}), picks_of(pieces)
    for piece in (piece for piece in pieces if piece.id in picks):
        named = replace(piece.unit, name=piece.name[:LONGEST_NAME], member=0)
        found.armies.setdefault(_KEYS[piece.side], []).append(named)
        figure = [] if piece.figure is None else [piece.figure]
        found.wear[picks[piece.id]] = [piece.left, piece.suppression, *figure]
    found.no_sergeant.extend(picks[id] for id in no_sergeant if id in picks)
    return found


def write(found: Battlefield) -> str:
    codes = [units.write_army(units.new_army(found.armies.get(key, ()))) for key in _KEYS.values()]
    details = [{pick: vars(one) for pick, one in found.details.items()}] if found.details else []
    parts = [*codes, found.wear, found.acting, found.target, *found.no_sergeant, *details]
    return json.dumps(parts, separators=(",", ":"))


def read(tables: Tables, code: str) -> Battlefield:
    try:
        match json.loads(code):
            case [str() as mine, str() as theirs, dict() as wear, acting, target, *leaderless]:
                more = leaderless.pop() if leaderless and isinstance(leaderless[-1], dict) else {}
                details = {pick: Details(**one) for pick, one in more.items()}
                armies = {
                    key: listed
                    for key, army in zip(_KEYS.values(), (mine, theirs), strict=True)
                    if (listed := units.read_army(tables, army).units)
                }
                picks = {f"{key}-{n}" for key, listed in armies.items() for n in range(len(listed))}
                if (
                    {*wear} == picks
                    and all(pick in (*picks, "") for pick in (acting, target))
                    and all(map(_is_wear, wear.values()))
                    and all(pick in wear for pick in map(str, leaderless))
                    and all(_is_sound(one, picks) for one in details.values())
                ):
                    return Battlefield(armies, wear, leaderless, details, acting, target)
    except (ValueError, TypeError, RecursionError, Refusal):
        pass
    raise Refusal(
        "That is not a whole battle. Open the odds from the battle again, or choose None.",
        option=OPTION.name,
    )


def _is_sound(one: Details, picks: set[str]) -> bool:
    return (
        all(isinstance(part, list) for part in (one.joined, one.wounds, one.spent))
        and {*one.joined} <= picks
        and all(type(n) is int and n >= 0 for n in (*one.wounds, one.stunned))
        and all(
            isinstance(flag, bool)
            for flag in (one.overheated, one.targeting, one.immobilized, one.dismounted)
        )
    )


def _is_wear(numbers: object) -> bool:
    if not isinstance(numbers, list) or len(numbers) not in (2, 3):
        return False
    return all(type(n) is int and n >= 0 for n in numbers)
