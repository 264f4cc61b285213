"""What a skirmish remembers of a character, beyond its name and health."""

from typing import TypedDict

from tableside import State, Tables
from tableside.games.for_what_remains.skirmish.typed_cards import Cards, blank_cards
from tableside.games.for_what_remains.teams import Character, recruit


class Order(TypedDict):
    """`result` is None where the player rolled it. `skipped` counts orders that could not apply."""

    result: int | None
    skipped: int
    note: str


class Fighter(Character):
    """One who is not `fielded` stays on the roster and sits this skirmish out."""

    fielded: bool
    cards: Cards
    engaged: bool
    carrying: bool
    order: Order | None


def new_fighter(tables: Tables, side: str, number: int) -> Fighter:
    return {
        **recruit(side, number),
        "fielded": True,
        "cards": blank_cards(tables),
        "engaged": False,
        "carrying": False,
        "order": None,
    }


def heal(fighter: Fighter) -> None:
    fighter.update({"injuries": 0, "engaged": False, "carrying": False, "order": None})


def find(state: State, who: str) -> Fighter:
    return next(fighter for fighter in roster(state) if fighter["id"] == who)


def roster(state: State, side: str | None = None) -> list[Fighter]:
    return [fighter for fighter in state["characters"] if side in (None, fighter["side"])]


def fielded(state: State, side: str | None = None) -> list[Fighter]:
    return [fighter for fighter in roster(state, side) if fighter["fielded"]]
