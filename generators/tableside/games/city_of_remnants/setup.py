"""The two draws of setup: who starts, and which developments are in the game."""

import itertools

from tableside import Dice, Refusal, State, Tables, Throw, cards, view
from tableside.games.city_of_remnants.renown import new_player
from tableside.view import Node

_LAYING_OUT = ("table-setup", "player-setup", "entry-spaces")
USES = ("development-draft", "first-player", *_LAYING_OUT)
_LONGEST_NAME = 24


def seat(tables: Tables, state: State, count: int, dice: Dice) -> None:
    """Seat this many players, and roll for who starts."""
    players = state["players"]
    if count == len(players):
        return
    del players[count:]
    taken = {player["name"].casefold() for player in players}
    names = (f"Player {number}" for number in itertools.count(len(players) + 1))
    free = (name for name in names if name.casefold() not in taken)
    players += [new_player(tables, next(free)) for _ in range(count - len(players))]
    state["first"], state["roll_off"] = _roll_off(tables, count, dice)


def rename(state: State, seat: int, typed: str) -> None:
    name, players = " ".join(typed.split()), state["players"]
    others = [player["name"].casefold() for at, player in enumerate(players) if at != seat]
    if not name or name.casefold() in others:
        raise Refusal("Give each player a name of their own.")
    players[seat]["name"] = name


def _roll_off(tables: Tables, count: int, dice: Dice) -> tuple[int, list[Throw]]:
    """The first player's seat, and every throw. Those tied for highest roll again."""
    die = f"1d{tables.values('first-player')['die_sides']}"
    seats, throws = list(range(count)), list[Throw]()
    while len(seats) > 1:
        again = " again" if throws else ""
        rolled = {s: dice.roll(die, f"Seat {s + 1}{again}") for s in seats}
        throws += rolled.values()
        highest = max(throw["value"] for throw in rolled.values())
        seats = [seat for seat in seats if rolled[seat]["value"] == highest]
    return seats[0], throws


def draft(tables: Tables, dice: Dice) -> State:
    rule = tables.values("development-draft")
    even = rule["cards"] // len(rule["levels"])
    return {level: draft_level(tables, level, even, dice) for level in rule["levels"]}


def draft_level(tables: Tables, level: str, size: int, dice: Dice) -> State:
    """Places in a row of face-down cards, since the source names no development."""
    count = tables.values("development-draft")["per_level"]
    places, _ = dice.part(level).draw(range(1, size + 1), count, "Draft")
    return {"size": size, "places": sorted(places)}


def shown(tables: Tables, state: State) -> list[Node]:
    rule = tables.entry("development-draft")
    levels = state["draft"].items()
    sizes = [
        view.counter(
            f"{level} cards",
            pile["size"],
            view.action("draft-size", level=level),
            low=rule.values["per_level"],
            high=rule.values["cards"],
        )
        for level, pile in levels
    ]
    seats = tables.values("player-setup")
    players = [
        view.counter(
            "Players, clockwise",
            len(state["players"]),
            view.action("players"),
            low=seats["fewest_players"],
            high=seats["leaders"],
        ),
        *(
            view.field(
                f"Seat {at + 1}", p["name"], view.action("name", seat=at), longest=_LONGEST_NAME
            )
            for at, p in enumerate(state["players"])
        ),
    ]
    last = state.get("last_players")
    differ = last and last != [player["name"] for player in state["players"]]
    same = view.button("Same players as last game", view.action("same-players")) if differ else None
    return [
        view.card(
            f"{state['players'][state['first']]['name']} goes first",
            [same, *players, view.group("The dice", map(view.roll, state["roll_off"]))],
            tone="strong",
            key="phase",
        ),
        view.card(
            cards.link(rule),
            [
                view.text("Lay each level's cards face down in a row, and turn up these."),
                view.table(
                    ["Level", "Cards"],
                    (
                        [level, f"{', '.join(map(str, pile['places']))} of {pile['size']}"]
                        for level, pile in levels
                    ),
                ),
                view.group("Our guess: the piles are equal", sizes),
            ],
            key="draft",
        ),
        view.group(
            "Lay out the table",
            [
                view.items(
                    (cards.answer(tables.entry(n))["text"] for n in _LAYING_OUT), numbered=True
                )
            ],
        ),
    ]
