"""A test of one of a unit's scores."""

from dataclasses import replace
from functools import cached_property

from tableside import cards, view
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.display import report
from tableside.games.tactics.odds.questions.question import Nodes, Question
from tableside.games.tactics.odds.rules.attempt import BY_TASK, SCORES, Attempt
from tableside.games.tactics.odds.wording import needs, percent
from tableside.tables import Json

COUNTED = ("hulker-short-tempered", "serian-tech-savvy", "ystrik-rapid-analysis", "clones-one-mind")


class AbilityTest(Question):
    """A test, made by the best figure of the unit or of those who have joined it."""

    title, verb = "Test", "Roll the test"

    @cached_property
    def tester(self) -> Attempt:
        own = replace(self.unit, figures=self.unit.own_figures, attached=())
        attempts = [Attempt(self.tables, self.facts, one) for one in (own, *self.unit.attached)]
        return max(attempts, key=Attempt.passes)

    def nodes(self, rolled: view.Node | None) -> Nodes:
        tester, parts = self.tester, [one.sheet for one in (self.unit, *self.unit.attached)]
        (need, why), passes, sheet = tester.need, tester.passes(), tester.unit.sheet
        targets = self.tables.values("ability-tests")["targets"]
        tasks = {name: f"{name.capitalize()} {target}+" for name, target in targets.items()}
        kinds = [
            self.switch(label, fact, fact == "technical" or any(one.value(name) for one in parts))
            for fact, (label, name) in BY_TASK.items()
        ]
        switches = [self.switch("Extended", "extended"), *kinds, self.modifier("test_modifier")]
        who = "" if sheet is self.unit.sheet else f" {sheet.title} does best."
        topic = "extended-tests" if self.facts.extended else "ability-tests"
        return [
            report.headline(needs(need), f"{percent(passes[0])} at the first try.{who}"),
            self.picker("Unit", "unit"),
            view.choice("Test of", self.fact("score"), SCORES),
            view.choice("Task", tester.task, tasks, self.fact("task")),
            view.row(switches, key="switches"),
            rolled,
            view.text(why, label="Target number", tone="muted"),
            view.bars((f"By try {n}", p, percent(p)) for n, p in enumerate(passes, 1)),
            cards.answer(self.tables.entry(topic)),
            *(cards.answer(one) for one in sheet.rules if one.name in COUNTED),
            self.details("Unit", "unit"),
        ]

    def data(self) -> Json:
        return {"needs": self.tester.need[0], "passes": self.tester.passes()}

    def roll(self, roller: Roller) -> str:
        tester = self.tester
        faces = roller.pool(tester.rolls, tester.need[0], SCORES[self.facts.score], "passed")
        best = max(map(tester.progress, faces))
        if self.facts.extended and best:
            return "Finished at once" if best > 1 else "One success"
        return "Passed" if best else "Failed"
