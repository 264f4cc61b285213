"""The solo skirmish's three screens: setup, play and aftermath."""

from collections.abc import Sequence

from tableside import Dice, Options, State, Tool, view
from tableside.games.for_what_remains import bag as tokens
from tableside.games.for_what_remains import drawing
from tableside.games.for_what_remains.bag import Bag
from tableside.games.for_what_remains.skirmish import (
    activation,
    battleground,
    by_hand,
    campaign,
    roster,
    setup,
)
from tableside.games.for_what_remains.skirmish.activation import Activation
from tableside.games.for_what_remains.skirmish.battleground import KILL_THEM_ALL, bag_of
from tableside.games.for_what_remains.skirmish.fighters import fielded, find, new_fighter
from tableside.games.for_what_remains.teams import AI, YOU, Health, usual_size
from tableside.tables import Json
from tableside.view import Action, Node

_AT_HAND = {
    YOU: {
        "movement": "Move",
        "ranged-combat": "Shoot",
        "close-combat": "Close Combat",
        "abilities": "Ability",
    },
    AI: {
        "closest-character": "Closest",
        "weakest-character": "Weakest",
        "highest-value-character": "Highest Value",
    },
}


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
        *setup.USES,
        *_AT_HAND[YOU],
        *_AT_HAND[AI],
        "attack-roll",
        "skirmish-points",
    )

    def start(self, options: Options, dice: Dice) -> State:
        return {
            "phase": "setup",
            "characters": [
                new_fighter(self.tables, side, number + 1)
                for side in (YOU, AI)
                for number in range(usual_size(self.tables, side))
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
        """The teams, typed cards and settings, without what a campaign gave them."""
        kept = ("id", "name", "cards", *(() if state["campaign"] else ("level", "fielded")))
        recruits = [
            {**new_fighter(self.tables, old["side"], 0)} | {name: old[name] for name in kept}
            for old in state["characters"]
        ]
        settings = ("difficulty", "die", "real_bag", *(() if state["campaign"] else ("points",)))
        return {"characters": recruits} | {name: state[name] for name in settings}

    def step(self, state: State, action: Action, dice: Dice) -> State:
        do = action["do"]
        if do == "set":
            state[action["name"]] = action["value"]
            if action["name"] == "campaign" and action["value"]:
                # The campaign guide's scenarios have victory terms of their own.
                state["scenario"] = "other"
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
        return setup.shown(self.tables, state) if state["phase"] == "setup" else self._play(state)

    def data(self, state: State) -> Json:
        return {
            "phase": state["phase"],
            "round": state["tokens"]["round"] if state["phase"] == "play" else None,
            "experience": state["experience"],
            "won": [result["won"] for result in state["results"]],
        }

    def _play(self, state: State) -> list[Node | None]:
        bag, winner = bag_of(self.tables, state), battleground.winner(self.tables, state)
        if winner:
            title, tone = ("You have won", "good") if winner == YOU else ("The AI has won", "bad")
            finish = view.action("finish", result="won" if winner == YOU else "lost")
            lead: list[Node | None] = [
                view.card(title, [], tone=tone, key="winner", reveal=True),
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
            view.group("Settings", setup.settings(self.tables, state)),
            roster.card_editor(self.tables, state),
            None if winner else view.group("End the skirmish", [view.row(endings)]),
            *drawing.rulings(self.tables, (*tokens.USES, *activation.USES)),
        ]

    def _actor(self, state: State, bag: Bag) -> Node | None:
        if not bag.tokens["draws"]:
            return None
        token = bag.tokens["draws"][-1]["token"]
        side = bag.side_of(token)
        links = (view.link(self.tables.full_id(to), words) for to, words in _AT_HAND[side].items())
        rules = [span for link in links for span in (" · ", link)][1:]
        acting = [
            view.text(rules, label="One action" if side == YOU else "Targets"),
            # Beside the real bag's list of names, a second list would invite the wrong tap.
            *(() if state["real_bag"] else battleground.targets(self.tables, state, side)),
        ]
        if token == tokens.FACTION:
            return drawing.actor(bag, acting)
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
                *acting,
            ],
        )
