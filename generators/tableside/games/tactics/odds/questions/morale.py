"""A unit tests its Morale."""

from tableside import cards, view
from tableside.games.tactics.odds.dice import chances
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.display import outcomes, report
from tableside.games.tactics.odds.questions.question import Nodes, Question
from tableside.games.tactics.odds.rules.fear import morale_bonuses
from tableside.games.tactics.odds.wording import percent, signed
from tableside.tables import Json

MORALE_READINGS = (
    "The unit uses the best Training among its own figures, and its sergeant falls last.",
    "In a battle, a Leader or specialist who has joined it adds to its figures, but brings no "
    "Training or Morale bonus besides Inspiration.",
)
OWN_RULES = ("horde-uncaring", "clones-one-mind", "clones-group-tactics")


def bonus_switches(asked: Question) -> Nodes:
    objective = asked.unit.sheet.value("objective_morale_bonus")
    return [
        asked.switch("Leader near", "leader", not asked.unit.is_led),
        asked.switch("On an objective", "objective", objective),
    ]


class Morale(Question):
    title, verb = "Morale", "Roll the test"

    @property
    def parts(self) -> list[tuple[str, int]]:
        sheet, facts, tables = self.unit.sheet, self.facts, self.tables
        burned = facts.burned and not sheet.value("synthetic")
        return [
            ("Figures", len(self.unit.figures)),
            ("Training", sheet.training),
            *morale_bonuses(tables, self.unit, sheet, facts),
            ("Burn", -tables.values("trait-burn")["morale_penalty"] * burned),
            ("Other", facts.morale_modifier),
        ]

    @property
    def morale(self) -> int:
        return sum(amount for _, amount in self.parts)

    @property
    def can_roll(self) -> bool:
        safe = self.tables.values("morale")["safe_at"]
        return not self.unit.sheet.skips_morale and self.morale < safe

    def failure(self, morale: int) -> float:
        values = self.tables.values("morale")
        if self.unit.sheet.skips_morale or morale >= values["safe_at"]:
            return 0
        return float(chances.at_least(morale + 1) ** values["dice"])

    def nodes(self, rolled: view.Node | None) -> Nodes:
        sheet, morale, figures = self.unit.sheet, self.morale, len(self.unit.figures)
        if sheet.skips_morale:
            answer = report.headline("No test", "This unit never tests Morale.")
            return [answer, self.picker("Unit", "unit"), rolled, self.details("Unit", "unit")]
        if self.can_roll:
            title = f"Morale {morale}: fails if both dice are {max(1, morale + 1)}+"
            answer = report.headline(title, f"{percent(self.failure(morale))} to fail.")
        else:
            answer = report.headline(f"Morale {morale}: no roll", "The unit holds.")
        switches = [
            *bonus_switches(self),
            self.switch("Loss to Burn", "burned", not sheet.value("synthetic")),
        ]
        counters = [
            self.strength("", "unit") if len(sheet.figures) > 1 else None,
            self.modifier("morale_modifier"),
        ]
        sizes = range(figures, figures - len(self.unit.own_figures), -1)[-report.MOST_BARS :]
        risks = [(left, self.failure(morale - figures + left)) for left in sizes]
        return [
            answer,
            self.picker("Unit", "unit"),
            view.row(switches, key="switches"),
            view.row(counters, key="counters"),
            self.with_whom(self.unit),
            rolled,
            view.text(", ".join(signed(self.parts)), tone="muted"),
            *(cards.answer(rule) for rule in sheet.rules if rule.name in OWN_RULES),
            view.text("by figures left", label="Chance to fail"),
            view.bars((str(left), risk, percent(risk)) for left, risk in risks),
            cards.answer(self.tables.entry("leader-morale-reroll")),
            self.details("Unit", "unit"),
            view.group("How it is worked out", outcomes.readings(MORALE_READINGS)),
        ]

    def data(self) -> Json:
        return {"morale": self.morale, "fails": self.failure(self.morale)}

    def roll(self, roller: Roller) -> str:
        dice = self.tables.values("morale")["dice"]
        faces = roller.pool(dice, self.morale + 1, "Morale", "above it")
        return "The unit fails" if min(faces) > self.morale else "The unit holds"
