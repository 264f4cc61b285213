"""A game from setup to the last award: whose turn it is, and what each phase asks for."""

from collections.abc import Sequence

from tableside import Dice, Options, State, Tool, cards, view
from tableside.games.city_of_remnants import battle, renown, setup
from tableside.tables import Json
from tableside.view import Action, Node

SETUP, OVER = "setup", "over"
RESET, TURNS, PATROL, AWARD = "reset-phase", "player-turns", "yugai-patrol", "award-renown"


class Round(Tool):
    id = "city-of-remnants/round"
    title = "Round tracker"
    about = "Setup draws, phases, turns, battles and the renown pool, from first player to winner."
    aliases = ("whose turn", "score keeper", "renown counter", "roll the alert", "game tracker")
    kind = "companion"
    verb = "Set up"
    uses = (
        *setup.USES,
        *battle.USES,
        *renown.USES,
        *("round-phases", RESET, TURNS, PATROL, "actions", "not-in-our-source"),
        *("recruit-action", "produce-and-develop", "sell-action", "refresh-action", "move-action"),
    )

    def start(self, options: Options, dice: Dice) -> State:
        state: State = {
            "round": 0,
            "phase": SETUP,
            "players": [],
            "active": 0,
            "bought": 0,
            "richest": "",
            "pool": self.tables.values("table-setup")["renown_pool"],
            "draft": setup.draft(self.tables, dice),
            "battle": battle.new_battle(battle.PLAYER),
        }
        setup.seat(self.tables, state, self.tables.values("player-setup")["fewest_players"], dice)
        return state

    def carry(self, state: State) -> State:
        return {"last_players": [player["name"] for player in state["players"]]}

    def step(self, state: State, action: Action, dice: Dice) -> State:
        players, value = state["players"], action.get("value", 0)
        match action["do"]:
            case "next":
                self._go_on(state)
            case "players":
                setup.seat(self.tables, state, value, dice)
            case "same-players":
                setup.seat(self.tables, state, len(state["last_players"]), dice)
                for player, name in zip(players, state["last_players"], strict=True):
                    player["name"] = name
            case "name":
                setup.rename(state, action["seat"], value)
            case "draft-size":
                level = action["level"]
                state["draft"][level] = setup.draft_level(self.tables, level, value, dice)
            case "outbid":
                players[action["seat"]]["turns"] += 1
            case "buy-renown":
                renown.pay(state, players[state["active"]], value - state["bought"])
                state["bought"] = value
            case "renown":
                player = players[action["seat"]]
                renown.pay(state, player, value - player["renown"])
            case "track":
                players[action["seat"]][action["name"]] = value
            case "richest":
                state["richest"] = value
            case _:
                state["battle"] = battle.step(self.tables, state["battle"], action, dice)
        return state

    def _go_on(self, state: State) -> None:
        phase, players = state["phase"], state["players"]
        if phase == TURNS:
            players[state["active"]]["turns"] += 1
            state |= {"bought": 0, "battle": battle.new_battle(battle.PLAYER)}
            if waiting := self._with_turns_left(state):
                state["active"] = waiting[0]
                return
        if phase == AWARD:
            if renown.owed(state) > state["pool"]:
                state["phase"] = OVER
                return
            for player in players:
                renown.pay(state, player, player["earned"])
        phases = self.tables.values("round-phases")["phases"]
        if phase in (SETUP, phases[-1]):
            self._new_round(state)
        else:
            state["phase"] = phases[phases.index(phase) + 1]
        state["battle"] = battle.new_battle(
            battle.YCU if state["phase"] == PATROL else battle.PLAYER
        )

    def _new_round(self, state: State) -> None:
        state["round"] += 1
        resets = state["round"] >= self.tables.values(RESET)["first_round"]
        if resets:
            state["first"] = (state["first"] + 1) % len(state["players"])
        state |= {"phase": RESET if resets else TURNS, "active": state["first"]}
        for player in state["players"]:
            player["turns"] = 0

    def _with_turns_left(self, state: State) -> list[int]:
        """Seats clockwise from the active player's left, ending with their own."""
        players, turns = state["players"], self.tables.values(TURNS)["turns"]
        seats = [(state["active"] + step + 1) % len(players) for step in range(len(players))]
        return [seat for seat in seats if players[seat]["turns"] < turns]

    def view(self, state: State) -> Sequence[Node | None]:
        source = view.link(self.tables.full_id("not-in-our-source"), "our source")
        caution = view.text(["Unverified: ", source, " is a flawed retelling."], tone="muted")
        phase = state["phase"]
        if phase == OVER:
            return [*renown.ending(self.tables, state), caution]
        if phase == SETUP:
            return [*setup.shown(self.tables, state), caution, _next("Start round 1")]
        fights = battle.shown(self.tables, state["battle"], on_patrol=phase == PATROL)
        return [
            *(self._turn(state) if phase == TURNS else self._phase(state)),
            fights if phase in (TURNS, PATROL) else None,
            *renown.standings(self.tables, state),
            caution,
        ]

    def data(self, state: State) -> Json:
        return {
            "round": state["round"],
            "phase": state["phase"],
            "pool": state["pool"],
            "first_player": state["players"][state["first"]]["name"],
            "renown": {player["name"]: player["renown"] for player in state["players"]},
            "winners": renown.winners(self.tables, state) if state["phase"] == OVER else [],
        }

    def _turn(self, state: State) -> list[Node]:
        players, active = state["players"], state["active"]
        turns, names = self.tables.values(TURNS)["turns"], self.tables.values("actions")["actions"]
        actions = [self.tables.entry(name) for name in names]
        choices = [span for entry in actions for span in (" · ", cards.link(entry))][1:]
        bidders = [
            view.button(f"{players[seat]['name']} outbid you", view.action("outbid", seat=seat))
            for seat in self._with_turns_left(state)
            if seat != active
        ]
        outbid = view.text("That spends one of their turns. You pick again.", tone="muted")
        card = view.card(
            f"{players[active]['name']}: turn {players[active]['turns'] + 1} of {turns}",
            [
                view.text(choices, label="One action"),
                renown.buying(self.tables, state),
                *([view.row(bidders), outbid] if bidders else []),
            ],
            note=f"Round {state['round']}",
            tone="strong",
            key="phase",
        )
        return [card, _next("End turn")]

    def _phase(self, state: State) -> list[Node]:
        entry, players, first = self.tables.entry(state["phase"]), state["players"], state["first"]
        order = [player["name"] for player in players[first:] + players[:first]]
        steps: Sequence[Node | None]
        if state["phase"] == AWARD:
            steps, label = renown.award(self.tables, state), f"Award {renown.owed(state)} renown"
        elif state["phase"] == RESET:
            redraw = view.prose(self.tables.entry("refresh-action").answer)
            steps = [
                view.text(redraw, label="To redraw"),
                view.text(order[0], label="First player now"),
            ]
            label = "Begin the turns"
        else:
            steps = [view.text(", then ".join(order), label="Battle or bribe")]
            label = "Battles settled"
        note = f"Round {state['round']}"
        inside = [view.text(view.prose(entry.answer)), *steps]
        card = view.card(cards.link(entry), inside, note=note, tone="strong", key="phase")
        return [card, _next(label)]


def _next(label: str) -> Node:
    return view.button(label, view.action("next"), main=True)
