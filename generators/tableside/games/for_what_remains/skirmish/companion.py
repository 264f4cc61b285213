"""The solo skirmish's three screens: setup, play and aftermath."""

from collections.abc import Sequence

from tableside import Dice, Options, State, Tool, cards, view
from tableside.games.for_what_remains import bag as tokens
from tableside.games.for_what_remains import drawing
from tableside.games.for_what_remains.bag import Bag
from tableside.games.for_what_remains.skirmish import (
    activation,
    battleground,
    by_hand,
    campaign,
    roster,
)
from tableside.games.for_what_remains.skirmish.activation import Activation
from tableside.games.for_what_remains.skirmish.battleground import KILL_THEM_ALL, bag_of
from tableside.games.for_what_remains.skirmish.fighters import fielded, find, new_fighter
from tableside.games.for_what_remains.teams import AI, USUAL_SIZE, YOU, Health
from tableside.tables import Json
from tableside.view import Action, Node

_DICE = {"": "I roll my own"} | {str(sides): f"D{sides}" for sides in (4, 6, 8, 10, 12, 20)}


class Skirmish(Tool):
    id = "for-what-remains/skirmish"
    title = "Solo skirmish"
    about = (
        "Runs the bag and the AI for a whole game, with injuries, victory points and experience."
    )
    aliases = ("solo companion", "play solitaire", "game tracker", "campaign tracker")
    kind = "companion"
    verb = "Set up"
    uses = (
        *tokens.USES,
        *activation.USES,
        *roster.USES,
        *campaign.USES,
        KILL_THEM_ALL,
        "setup-steps",
        "skirmish-points",
    )

    def start(self, options: Options, dice: Dice) -> State:
        return {
            "phase": "setup",
            "characters": [
                new_fighter(self.tables, side, number + 1)
                for side, size in USUAL_SIZE.items()
                for number in range(size)
            ],
            "difficulty": "moderate",
            "die": "",
            "real_bag": False,
            "scenario": KILL_THEM_ALL,
            "points": self.tables.values("skirmish-points")["sizes"]["first_game"],
            "editing": "",
            "tokens": None,
            "turn": None,
            "victory_points": {YOU: 0, AI: 0},
            "campaign": False,
            "scenario_number": 1,
            "experience": 0,
            "promoted": [],
            "results": [],
        }

    def carry(self, state: State) -> State:
        """The teams and their typed cards, without what a campaign gave them."""
        recruits = [
            {**new_fighter(self.tables, old["side"], 0)}
            | {kept: old[kept] for kept in ("id", "name", "cards")}
            for old in state["characters"]
        ]
        return {"characters": recruits, "die": state["die"], "real_bag": state["real_bag"]}

    def step(self, state: State, action: Action, dice: Dice) -> State:
        do = action["do"]
        if do == "set":
            state[action["name"]] = action["value"]
        elif do == "begin":
            state["tokens"] = tokens.new_tokens(self.tables, [*fielded(state)])
            state |= {"phase": "play", "victory_points": {YOU: 0, AI: 0}}
        elif do in roster.ACTIONS:
            roster.step(self.tables, state, action)
        elif do in battleground.ACTIONS:
            battleground.step(self.tables, state, action)
        elif do in campaign.ACTIONS:
            campaign.step(self.tables, state, action)
        elif do in activation.ACTIONS:
            Activation(self.tables, state).step(action)
        else:
            self._work_the_bag(state, action, dice)
        if state["turn"]:
            Activation(self.tables, state).resolve(dice)
        return state

    def _work_the_bag(self, state: State, action: Action, dice: Dice) -> None:
        bag = bag_of(self.tables, state)
        match action["do"]:
            case "add-token":
                bag.add(action["token"])
            case "fill":
                bag.fill(dice)
                state["turn"] = None
            case "empty":
                bag.empty()
                state["turn"] = None
            case "drew":
                bag.take(action["token"])
            case _:
                drawing.step(bag, action, dice)
        if action["do"] in ("draw", "drew"):
            token = bag.tokens["draws"][-1]["token"]
            acts = token in bag.living(AI)
            state["turn"] = activation.begin(self.tables, find(state, token)) if acts else None

    def view(self, state: State) -> Sequence[Node | None]:
        if state["phase"] == "over":
            return campaign.aftermath(self.tables, state)
        return self._setup(state) if state["phase"] == "setup" else self._play(state)

    def data(self, state: State) -> Json:
        return {
            "phase": state["phase"],
            "round": state["tokens"]["round"] if state["phase"] == "play" else None,
            "experience": state["experience"],
            "won": [result["won"] for result in state["results"]],
        }

    def _setup(self, state: State) -> list[Node | None]:
        scenarios = {KILL_THEM_ALL: self.tables.entry(KILL_THEM_ALL).title, "other": "Another"}
        progress = f"scenario {state['scenario_number']}, {state['experience']} experience saved"
        return [
            view.heading("Set up the skirmish"),
            roster.team(self.tables, state, YOU),
            roster.team(self.tables, state, AI),
            *roster.warnings(self.tables, state),
            *self._settings(state),
            view.choice("Scenario", state["scenario"], scenarios, _set("scenario")),
            view.counter("Skirmish points", state["points"], _set("points"), low=1),
            view.toggle("Campaign: earn experience", state["campaign"], _set("campaign")),
            view.text(progress, label="Campaign") if state["campaign"] else None,
            roster.card_editor(self.tables, state),
            campaign.record(state),
            cards.answer(self.tables.entry("setup-steps")),
            view.button("Begin the skirmish", view.action("begin"), main=True),
        ]

    def _settings(self, state: State) -> list[Node]:
        levels = drawing.difficulties(self.tables)
        return [
            view.choice("Difficulty", state["difficulty"], levels, _set("difficulty")),
            view.choice("The die in your box", state["die"], _DICE, _set("die")),
            view.toggle("I draw from the real bag", state["real_bag"], _set("real_bag")),
        ]

    def _play(self, state: State) -> list[Node | None]:
        bag, winner = bag_of(self.tables, state), battleground.winner(self.tables, state)
        if winner:
            title, tone = ("You have won", "good") if winner == YOU else ("The AI has won", "bad")
            finish = view.action("finish", result="won" if winner == YOU else "lost")
            lead: list[Node | None] = [
                view.card(title, [], tone=tone, key="actor"),
                view.button("Finish the skirmish", finish, main=True),
            ]
        else:
            lead = [
                self._actor(state, bag),
                drawing.progress(bag),
                drawing.selection(bag),
                *(by_hand.real_bag(bag) if state["real_bag"] else [drawing.draw_button(bag)]),
            ]
        endings = [
            view.button(f"I {result}", view.action("finish", result=result), tone=tone)
            for result, tone in (("won", "good"), ("lost", "bad"))
        ]
        return [
            *lead,
            battleground.scoreboard(self.tables, state),
            battleground.scavenge_tokens(self.tables, state),
            battleground.team(self.tables, state, AI),
            battleground.team(self.tables, state, YOU),
            drawing.drawn_so_far(bag),
            by_hand.extra_token(bag),
            view.group("Settings", self._settings(state)),
            roster.card_editor(self.tables, state),
            None if winner else view.group("End the skirmish", [view.row(endings)]),
            drawing.rulings(self.tables, (*tokens.USES, *activation.USES)),
        ]

    def _actor(self, state: State, bag: Bag) -> Node | None:
        token = bag.tokens["draws"][-1]["token"] if bag.tokens["draws"] else None
        if token is None or token == tokens.FACTION:
            return drawing.actor(bag)
        fighter = find(state, token)
        health = Health(self.tables, fighter)
        return drawing.actor(
            bag,
            [
                view.text(str(health), tone="muted"),
                *(
                    Activation(self.tables, state).view()
                    if state["turn"] and not health.defeated
                    else ()
                ),
                battleground.profile(self.tables, fighter),
            ],
        )


def _set(name: str) -> Action:
    return view.action("set", name=name)
