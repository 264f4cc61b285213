"""Who wins a battle. The player reads the cards, dice and tokens, as the source lists none."""

from tableside import Dice, State, Tables, cards, view
from tableside.view import Action, Node

USES = (
    "battle-cards",
    "battle-dice",
    "bribing",
    "losing-a-battle",
    "player-battles",
    "ycu-alerts",
    "ycu-battles",
)
PLAYER, YCU = "player", "ycu"


def new_battle(against: str) -> State:
    return {"against": against, "attack": 0, "defense": 0, "alert": None}


def step(tables: Tables, battle: State, action: Action, dice: Dice) -> State:
    match action["do"]:
        case "alert":
            alert = dice.roll(f"1d{tables.values('ycu-alerts')['die_sides']}", "YCU alert")
            return new_battle(YCU) | {"alert": alert}
        case "next-battle":
            return new_battle(battle["against"])
    return battle | {action["name"]: action["value"], "alert": None}


def attacker_wins(tables: Tables, battle: State) -> bool:
    if battle["attack"] != battle["defense"]:
        return bool(battle["attack"] > battle["defense"])
    if battle["against"] == YCU:
        return bool(tables.values("ycu-battles")["player_wins_ties"])
    return not tables.values("player-battles")["defender_wins_ties"]


def shown(tables: Tables, battle: State, *, on_patrol: bool) -> Node:
    """In the patrol phase it is open, and only YCUs are fought."""
    ycu, alert = battle["against"] == YCU, battle["alert"]
    sides = ("Your total", "All YCUs there") if ycu else ("Attacker's total", "Defender's total")
    opponents = {PLAYER: "A player", YCU: "A YCU"}
    rules = ("battle-cards", "battle-dice", *(["bribing"] if ycu else []))
    entered = battle["attack"] or battle["defense"]
    lost = entered and not attacker_wins(tables, battle)
    against = view.choice("Against", battle["against"], opponents, _set("against"))
    roll_alert = view.button("YCU beaten: roll the alert", view.action("alert"))
    return view.group(
        "Battle",
        [
            None if on_patrol else against,
            view.row(
                view.counter(label, battle[name], _set(name))
                for name, label in zip(("attack", "defense"), sides, strict=True)
            ),
            _verdict(tables, battle) if entered else None,
            roll_alert if ycu and not lost else None,
            alert
            and view.card(
                f"Follow result {alert['value']} on the alert card",
                [view.roll(alert)],
                key="alert",
                reveal=True,
            ),
            cards.answer(tables.entry("ycu-battles" if ycu else "player-battles")),
            view.group(
                "Cards, dice and bribes" if ycu else "Cards and dice",
                [cards.answer(tables.entry(name)) for name in rules],
            ),
        ],
        folded=not on_patrol,
        key=f"battle {on_patrol}",
    )


def _set(name: str) -> Action:
    return view.action("battle", name=name)


def _verdict(tables: Tables, battle: State) -> Node:
    won = attacker_wins(tables, battle)
    note = "On a tie" if battle["attack"] == battle["defense"] else None
    if battle["against"] == YCU and won:
        bagged = view.text("Put that one YCU back in the bag.")
        return view.card("You win", [bagged], note=note, tone="good", key="verdict")
    loser = "The defender loses" if won else "The attacker loses"
    return view.card(
        "You lose" if battle["against"] == YCU else loser,
        [
            cards.answer(tables.entry("losing-a-battle")),
            view.button("Still contested? Fight again", view.action("next-battle")),
        ],
        note=note,
        tone="bad",
        key="verdict",
    )
