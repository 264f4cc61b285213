"""Which enemy goes next, and what it does."""

from collections.abc import Sequence

from tableside import Dice, Options, State, Tool, view
from tableside.games.tactics.solo import ai, initiative


class AiActivation(Tool):
    id = "tactics/ai-activation"
    title = "AI activation"
    about = "Which enemy unit goes next, where it moves and what it shoots at."
    aliases = ("enemy turn", "run the ai", "solo opponent", "enemy orders")
    verb = "Enemy phase"
    uses = (*ai.USES, "initiative")
    main_table = "ai-roll"

    def start(self, options: Options, dice: Dice) -> State:
        return self._phase(dice)

    def step(self, state: State, action: view.Action, dice: Dice) -> State:
        match action["do"]:
            case "next-phase":
                return self._phase(dice)
            case "next-unit":
                return state | _unit(dice, state["activated"] + 1)
            case "role":
                return state | {"role": action["value"]}
        return state | {"facts": ai.answered(state["facts"], action["name"], true=action["value"])}

    def view(self, state: State) -> Sequence[view.Node | None]:
        advice = ai.advice(
            self.tables,
            state["role"],
            state["facts"],
            state["ai_roll"],
            lambda name: view.action("fact", name=name),
        )
        needs = ", ".join(f"{value}+" for value in sorted(t["value"] for t in state["dice"]))
        return [
            view.card(
                f"The Ready unit {ai.turn(self.tables, state['activated'])}",
                [
                    view.choice("It is", state["role"], ai.ROLES, view.action("role")),
                    *advice.orders,
                    *advice.close_call,
                    view.group("The rules behind it", advice.rules),
                ],
                note=f"Activation {state['activated'] + 1}",
            ),
            view.text(
                f"One unit is free. Then one more for each die, with Reactions {needs}.",
                label="This phase",
            ),
            view.group("Initiative dice", map(view.roll, state["dice"])),
            view.button("Next enemy phase", view.action("next-phase")),
            view.button("Next unit", view.action("next-unit"), main=True),
        ]

    def data(self, state: State) -> State:
        bold = state["ai_roll"]["values"]["acts"]
        return {
            "unit": ai.turn(self.tables, state["activated"]),
            "orders": ai.orders(self.tables, state["role"], state["facts"], bold=bold).line,
            "bold": bold,
            "initiative": [throw["value"] for throw in state["dice"]],
        }

    def _phase(self, dice: Dice) -> State:
        return {"dice": initiative.roll(self.tables, dice)} | _unit(dice, 0)


def _unit(dice: Dice, activated: int) -> State:
    return {"activated": activated, "role": "infantry", "facts": [], "ai_roll": ai.roll(dice)}
