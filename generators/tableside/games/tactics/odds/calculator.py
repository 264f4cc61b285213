"""The odds tool: its options, and which question it shows."""

from collections.abc import Sequence
from dataclasses import replace

from tableside import Dice, Option, Options, Refusal, Tool, bind, move, view
from tableside.games.tactics import units
from tableside.games.tactics.odds import battlefield
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.questions.ability_test import AbilityTest
from tableside.games.tactics.odds.questions.assault import STEPS, Assault
from tableside.games.tactics.odds.questions.fear import Fear
from tableside.games.tactics.odds.questions.morale import Morale
from tableside.games.tactics.odds.questions.question import ARMIES, Question, placeholder_cards
from tableside.games.tactics.odds.questions.shooting import Shooting
from tableside.games.tactics.odds.state import Mode, Rolled, Situation
from tableside.games.tactics.units import Unit
from tableside.tables import Json
from tableside.view import Action, Node

QUESTIONS: dict[Mode, type[Question]] = {
    "shoot": Shooting,
    "assault": Assault,
    "morale": Morale,
    "test": AbilityTest,
}
LONGEST_OPEN_LOG = 6
USES = (
    *units.USES,
    *STEPS,
    *("rolling-to-hit", "suppressed-fire", "suppression", "flanking-fire", "grenades"),
    *("area-weapons", "indirect-fire", "area-weapons-against-vehicles", "exposed-crew"),
    *("vehicle-critical-hits", "target-the-tracks", "vulnerable-angles", "cavalry-rules"),
    *("assaulting-vehicles", "close-assault-suppression", "firing-at-vehicles"),
    *("linear-features", "volley-firing", "bonus-damage", "morale", "leader-inspiration"),
    *("leader-morale-reroll", "trait-burn", "ability-tests", "extended-tests", "fear"),
    *("area-weapons-indoors", "support-targeting-guidance"),
)


class Odds(Tool[Situation]):
    id = "tactics/odds"
    title = "Odds"
    about = "Faces needed and exact chances, for any attack or test."
    aliases = ("odds calculator", "probability", "mathhammer", "what do I need", "roll a volley")
    verb = "Show the odds"
    replaceable = True
    uses = USES

    def also_uses(self) -> Sequence[str]:
        return units.also_uses(self.tables)

    def options(self) -> Sequence[Option]:
        mine = replace(units.army_option("My army"), only_when={battlefield.OPTION.name: ""})
        return (battlefield.OPTION, mine, replace(mine, name="enemy", label="Enemy army"))

    def start(self, options: Options, dice: Dice) -> Situation:
        found = self._battlefield(options)
        armies, acting, target = found.armies, found.acting, found.target
        state = Situation.on(self.tables, found)
        other_side = "army" if acting.startswith("enemy") else "enemy"
        state.pick("unit", acting or self._first(armies, "army"))
        state.pick("target", target or self._first(armies, other_side))
        return _in_range(state)

    def step(self, state: Situation, action: Action, dice: Dice) -> Situation:
        state.rolled = None
        state = super().step(state, action, dice)
        # Those who have joined a unit have no Morale of their own.
        if state.mode == "morale" and (squad := state.squad_of(state.chosen["unit"].pick)):
            state.pick("unit", squad)
        return _in_range(state)

    def view(self, state: Situation) -> Sequence[Node | None]:
        if state.has_placeholder():
            return placeholder_cards(state)
        question = question_of(state)
        modes = {mode: kind.title for mode, kind in QUESTIONS.items()}
        return [
            view.text(view.link("tactics/battle", "Back to the battle")) if state.wear else None,
            view.choice("Odds of", bind(state, "mode"), modes),
            *question.nodes(_dice_card(state.rolled) if state.rolled else None),
            view.button(question.verb, move(roll, question), main=True),
        ]

    def data(self, state: Situation) -> Json:
        chances = {} if state.has_placeholder() else question_of(state).data()
        return {"mode": state.mode, "rolled": state.rolled and state.rolled.result, **chances}

    def _battlefield(self, options: Options) -> battlefield.Battlefield:
        if options["battle"].strip():
            return battlefield.read(self.tables, options["battle"])
        armies = {key: listed for key in ARMIES if (listed := self._army(key, options[key]))}
        return battlefield.Battlefield(armies, {}, [], {})

    def _army(self, option: str, code: str) -> list[Unit]:
        try:
            return units.read_army(self.tables, code).units if code.strip() else []
        except Refusal as refusal:
            raise Refusal(str(refusal), option=option) from None

    def _first(self, armies: dict[str, list[Unit]], key: str) -> str:
        """An army's first squad, or its first unit."""
        if key not in armies:
            return "infantry-squad"
        kinds = [units.sheet(self.tables, unit).kind for unit in armies[key]]
        return f"{key}-{kinds.index('squad') if 'squad' in kinds else 0}"


def question_of(state: Situation) -> Question:
    fear = state.mode == "test" and state.facts.score == "fear"
    return (Fear if fear else QUESTIONS[state.mode])(state)


def roll(question: Question, dice: Dice) -> None:
    roller = Roller(dice.part(question.state.mode))
    result = question.roll(roller) if question.can_roll else "There is nothing to roll"
    question.state.rolled = Rolled(result, roller.log)


def _in_range(state: Situation) -> Situation:
    """Shorten the distance to the chosen weapon's longest range."""
    if state.mode == "shoot" and not state.has_placeholder():
        state.facts.distance = min(state.facts.distance, Shooting(state).bands[-1])
    return state


def _dice_card(rolled: Rolled) -> Node:
    dice = [view.roll(line.throw, fixed=True, means=line.means) for line in rolled.log]
    if len(dice) > LONGEST_OPEN_LOG:
        dice = [view.group("The dice", dice)]
    return view.card(rolled.result, dice, tone="good", key="rolled", reveal=True)
