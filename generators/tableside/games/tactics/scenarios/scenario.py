"""A whole scenario in one tap."""

from collections.abc import Sequence

from tableside import Dice, Option, Options, State, Tool, view
from tableside.games.tactics import units
from tableside.games.tactics.scenarios import (
    briefing,
    characters,
    handoff,
    objective_cards,
    objectives,
)
from tableside.games.tactics.scenarios.objectives import Cast
from tableside.view import Node


class Scenario(Tool):
    id = "tactics/scenario"
    title = "Scenario"
    about = "Seed, type, deployment, objectives and victory terms on one card."
    aliases = ("scenario generator", "random mission", "set up a battle", "mission generator")
    uses = (*briefing.USES, *units.USES)
    main_table = "scenario-seeds"

    def also_uses(self) -> Sequence[str]:
        return units.also_uses(self.tables)

    def options(self) -> Sequence[Option]:
        return (
            *briefing.options(self.tables, "any"),
            *characters.OPTIONS,
            Option("deploy_first", "Fold the objective away until I have deployed", False),
        )

    def start(self, options: Options, dice: Dice) -> State:
        rolled = briefing.roll(self.tables, dice, options)
        cast = Cast(characters=characters.named(self.tables, options))
        briefing.open_objectives(self.tables, dice, rolled, cast, secondary=options["secondary"])
        return {"briefing": rolled, "options": options, "record": dice.record()}

    def step(self, state: State, action: view.Action, dice: Dice) -> State:
        rolled = state["briefing"]
        if action["do"] == "next-objective":
            briefing.next_skirmish_objective(self.tables, dice, rolled, Cast())
        else:
            objective_cards.step(self.tables, dice, rolled["objectives"], action, Cast())
        return state

    def view(self, state: State) -> Sequence[view.Node | None]:
        rolled = state["briefing"]
        goals = objective_cards.with_dice(self.tables, rolled["objectives"])
        if rolled["kind"] in ("battle", "skirmish") and state["options"]["deploy_first"]:
            key = f"objective {state['record']}"
            goals[0] = view.group("Deployed? Open the objective", goals[:1], key=key)
        due = briefing.next_objective_round(self.tables, rolled)
        later = due and f"Round {due} has ended: next objective"
        return [
            view.card(
                briefing.title(self.tables, rolled),
                [
                    *briefing.terms(self.tables, rolled),
                    view.group("Dice", map(view.roll, briefing.throws(rolled))),
                    *goals,
                    view.button(later, view.action("next-objective")) if later else None,
                ],
            ),
            view.row(self._onward(state)),
        ]

    def handoff(self, state: State) -> str:
        return handoff.write(state["options"], state["record"])

    def data(self, state: State) -> State:
        rolled = state["briefing"]
        return {
            "type": rolled["kind"],
            "seed": rolled["seed"]["throw"]["value"],
            "objectives": [*map(objectives.summary, rolled["objectives"])],
            **{name: rolled[name] for name in ("feet", "minutes", "rounds", "player_first")},
        }

    def _onward(self, state: State) -> list[Node]:
        rolled = state["briefing"]
        sent = {"scenario": self.handoff(state), "army": state["options"]["army"]}
        enemy = {
            "skirmish": rolled["kind"] == "skirmish",
            "objectives": briefing.enemy_has_objectives(rolled),
        }
        return [
            view.send("Roll its enemy", "tactics/enemy-force", sent | enemy),
            view.send("Play it", "tactics/battle", sent),
        ]
