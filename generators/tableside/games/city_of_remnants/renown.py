"""The renown pool, each player's share of it, and the final ranking."""

from typing import TypedDict

from tableside import State, Tables, cards, view
from tableside.view import Action, Node

USES = ("award-renown", "buy-action", "game-end", "influence")


class Player(TypedDict):
    """`earned` is for the coming award. In the last, it is owed and no token moves."""

    name: str
    turns: int
    influence: int
    renown: int
    earned: int
    black_market: int


def new_player(tables: Tables, name: str) -> Player:
    influence = tables.values("influence")["start"]
    return Player(name=name, turns=0, influence=influence, renown=0, earned=0, black_market=0)


def pay(state: State, player: Player, amount: int) -> None:
    state["pool"] -= amount
    player["renown"] += amount


def owed(state: State) -> int:
    return sum(player["earned"] for player in state["players"])


def final_score(tables: Tables, player: Player) -> int:
    each: int = tables.values("game-end")["renown_per_black_market_card"]
    return player["renown"] + player["earned"] + player["black_market"] * each


def leaders(tables: Tables, state: State) -> list[str]:
    scores = {player["name"]: final_score(tables, player) for player in state["players"]}
    return [name for name, score in scores.items() if score == max(scores.values())]


def winners(tables: Tables, state: State) -> list[str]:
    tied = leaders(tables, state)
    return [state["richest"]] if state["richest"] in tied else tied


def _track(seat: int, name: str) -> Action:
    return view.action("track", seat=seat, name=name)


def buying(tables: Tables, state: State) -> Node:
    player, bought = state["players"][state["active"]], state["bought"]
    cost = tables.values("buy-action")["renown_cost"]
    label = (
        f"Buy renown: pay {bought * cost:,} ARCs" if bought else f"Buy renown, {cost:,} ARCs each"
    )
    most = max(bought, min(player["influence"], bought + state["pool"]))
    least = max(0, bought - player["renown"])
    return view.counter(label, bought, view.action("buy-renown"), low=least, high=most)


def award(tables: Tables, state: State) -> list[Node | None]:
    short = f"The pool has only {state['pool']}, so this ends the game. Everyone scores in full."
    return [
        *(
            view.counter(f"{p['name']} earns", p["earned"], _track(seat, "earned"), high=999)
            for seat, p in enumerate(state["players"])
        ),
        view.text(short, tone="warning") if owed(state) > state["pool"] else None,
    ]


def standings(tables: Tables, state: State) -> list[Node]:
    players, turns = state["players"], tables.values("player-turns")["turns"]
    rows = [
        [
            p["name"] + (" (first)" if seat == state["first"] else ""),
            f"{p['turns']} of {turns}",
            str(p["influence"]),
            str(p["renown"]),
        ]
        for seat, p in enumerate(players)
    ]
    lowest = tables.values("influence")["start"]
    controls = [
        view.row(
            [
                view.counter(
                    f"{p['name']}: influence", p["influence"], _track(seat, "influence"), low=lowest
                ),
                view.counter(
                    f"{p['name']}: renown",
                    p["renown"],
                    view.action("renown", seat=seat),
                    high=p["renown"] + state["pool"],
                ),
            ],
            key=str(seat),
        )
        for seat, p in enumerate(players)
    ]
    return [
        view.table(["Player", "Turns", "Influence", "Renown"], rows),
        view.text(f"{state['pool']} left", label="Renown pool"),
        view.group("Change influence or renown", controls),
    ]


def ending(tables: Tables, state: State) -> list[Node | None]:
    players, tied, won = state["players"], leaders(tables, state), winners(tables, state)
    ranked = sorted(players, key=lambda p: (-final_score(tables, p), p["name"] not in won))
    rows = [
        [p["name"], *map(str, (p["renown"], p["earned"], final_score(tables, p)))] for p in ranked
    ]
    richest = state["richest"] if state["richest"] in tied else ""
    choices = {"": "Still tied"} | {name: name for name in tied}
    tie_break = view.choice("Most ARCs", richest, choices, view.action("richest"))
    return [
        view.card(
            f"{won[0]} wins" if len(won) == 1 else f"{' and '.join(won)} are tied",
            [
                view.table(["Player", "Tokens", "Owed", "Total"], rows),
                tie_break if len(tied) > 1 else None,
            ],
            note=f"After round {state['round']}",
            tone="strong",
            key="phase",
        ),
        view.card(
            "Black market cards owned",
            [
                view.counter(p["name"], p["black_market"], _track(seat, "black_market"))
                for seat, p in enumerate(players)
            ],
            note="Unverified: leave at 0 to ignore",
            key="black-market",
        ),
        cards.answer(tables.entry("game-end")),
    ]
