"""The text in which a battle under way hands its units to the odds."""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tableside import Option, Refusal, Tables
from tableside.games.tactics import units
from tableside.games.tactics.solo import troops
from tableside.games.tactics.solo.troops import ENEMY, MINE, Piece
from tableside.games.tactics.units import Unit
from tableside.games.tactics.units.unit import LONGEST_NAME, MOST_UNITS

OPTION = Option("battle", "Battle under way", "", source="tactics/battle")
_KEYS = {MINE: "army", ENEMY: "enemy"}

Wear = dict[str, list[int]]
"""By pick: figures or KP left, Suppression, and in a Skirmish which of its unit's figures it is."""


class Battlefield(NamedTuple):
    """`acting` is a pick such as `enemy-2`, or "" between activations.

    `no_sergeant` are the picks of the squads that have lost theirs.
    """

    armies: dict[str, list[Unit]]
    wear: Wear
    acting: str
    no_sergeant: list[str]


def write(pieces: Sequence[Piece], acting: int | None, no_sergeant: Collection[int] = ()) -> str:
    """`acting` and `no_sergeant` are ids of pieces."""
    codes, wear, chosen, leaderless = [], {}, "", []
    for side, key in _KEYS.items():
        standing = troops.in_play(pieces, side)[:MOST_UNITS]
        named: list[Unit] = [
            {**one["unit"], "name": one["name"][:LONGEST_NAME]} for one in standing
        ]
        codes.append(units.write_army(units.new_army(named)))
        for index, piece in enumerate(standing):
            figure = [] if piece["figure"] is None else [piece["figure"]]
            wear[f"{key}-{index}"] = [piece["left"], piece["suppression"], *figure]
            chosen = f"{key}-{index}" if piece["id"] == acting else chosen
            if piece["id"] in no_sergeant:
                leaderless.append(f"{key}-{index}")
    return json.dumps([*codes, wear, chosen, *leaderless], separators=(",", ":"))


def read(tables: Tables, code: str) -> Battlefield:
    try:
        match json.loads(code):
            case [str() as mine, str() as theirs, dict() as wear, str() as acting, *leaderless]:
                armies = {
                    key: listed
                    for key, army in zip(_KEYS.values(), (mine, theirs), strict=True)
                    if (listed := units.read_army(tables, army)["units"])
                }
                picks = {f"{key}-{n}" for key, listed in armies.items() for n in range(len(listed))}
                if (
                    {*wear} == picks
                    and acting in {*picks, ""}
                    and all(map(_is_wear, wear.values()))
                    and all(pick in wear for pick in map(str, leaderless))
                ):
                    return Battlefield(armies, wear, acting, leaderless)
    except (ValueError, RecursionError, Refusal):
        pass
    raise Refusal(
        "That is not a whole battle. Open the odds from the battle again, or choose None.",
        option=OPTION.name,
    )


def _is_wear(numbers: object) -> bool:
    if not isinstance(numbers, list) or len(numbers) not in (2, 3):
        return False
    return all(type(n) is int and n >= 0 for n in numbers)
