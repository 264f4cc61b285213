"""A test of one of a unit's scores, or against Fear."""

from tableside import cards, view
from tableside.games.tactics.odds import chances, report
from tableside.games.tactics.odds.attack import FACES, SIDES
from tableside.games.tactics.odds.questions.situation import MOST_MODIFIER, Nodes, Question
from tableside.games.tactics.odds.report import percent
from tableside.games.tactics.odds.rolling import Roller, face_words
from tableside.games.tactics.odds.sides import needed, rule
from tableside.tables import Json

TRIES_SHOWN = 4
SCORES = {
    "savvy": "Savvy",
    "training": "Training",
    "combat_skill": "Combat Skill",
    "luck": "Luck",
    "fear": "Fear",
}


class Trial(Question):
    """A test, made by the unit's best figure."""

    title, verb = "Test", "Roll the test"

    @property
    def is_fear(self) -> bool:
        return bool(self.facts["score"] == "fear")

    @property
    def is_extended(self) -> bool:
        return self.facts["extended"] and not self.is_fear

    @property
    def can_roll(self) -> bool:
        sheet = self.unit.sheet
        return not (self.is_fear and (sheet.value("synthetic") or sheet.value("fearless")))

    @property
    def rolls(self) -> int:
        technical = self.facts["technical"] and not self.is_fear
        return int(self.unit.sheet.value("technology_rolls", 1)) if technical else 1

    @property
    def need(self) -> tuple[int, str]:
        score, sheet = self.facts["score"], self.unit.sheet
        other = ("Other", self.facts["test_modifier"])
        if self.is_fear:
            fear = self.tables.values("fear")
            alone = ("Individual", fear["individual_bonus"] * (sheet.kind == "individual"))
            steady = ("Morale bonus", fear["morale_bonus"] * (sheet.morale_bonus > 0))
            return needed(fear["target"], [alone, steady, other])
        best = max(getattr(figure, score, 0) for figure in self.unit.figures)
        tech = ("Tech", sheet.value("technical_bonus", 0) * self.facts["technical"])
        target = self.tables.values("ability-tests")["targets"][self.facts["task"]]
        return needed(target, [(SCORES[score], best), tech, other])

    def counts_as(self, face: int) -> int:
        lifted = rule(self.unit.figures[0], "ystrik-rapid-analysis")
        applies = self.facts["score"] == "savvy" and face == lifted.get("natural_roll")
        return lifted["counts_as"] if applies else face

    def progress(self, face: int) -> int:
        """The successes that one die earns."""
        extended = self.tables.values("extended-tests")
        if self.is_extended and self.counts_as(face) == extended["instant_natural"]:
            return int(extended["successes"])
        return int(self.counts_as(face) >= self.need[0])

    def passes(self) -> list[float]:
        """The chance of being done after each try."""
        if not self.can_roll:
            return [1.0]
        wanted = self.tables.values("extended-tests")["successes"] if self.is_extended else 1
        die, best = chances.tally((self.progress(face), 1 / SIDES) for face in FACES), {0: 1.0}
        for _ in range(self.rolls):
            best = chances.tally(
                (max(a, b), p * q) for a, p in best.items() for b, q in die.items()
            )
        once = self.facts["technical"] and not self.unit.sheet.value(
            "retries_technical_tasks", True
        )
        going_on = {successes: p for successes, p in best.items() if successes or not once}
        trying, done, found = {0: 1.0}, 0.0, []
        for _ in range(1 if self.is_fear else TRIES_SHOWN):
            trying = chances.added(trying, going_on, wanted)
            done += trying.pop(wanted, 0)
            found.append(done)
        return found

    def nodes(self, rolled: view.Node | None) -> Nodes:
        (need, why), passes, sheet = self.need, self.passes(), self.unit.sheet
        targets = self.tables.values("ability-tests")["targets"]
        tasks = {name: f"{name.capitalize()} {target}+" for name, target in targets.items()}
        title = f"Needs {need}+" if 1 < need <= SIDES else f"Passes {face_words(need)}"
        words = f"{percent(passes[0])} " + (
            "for each figure." if self.is_fear else "at the first try."
        )
        keys = {"technology_rolls", "retries_technical_tasks", "natural_roll", "brute_force_bonus"}
        keys |= {"tracking_bonus", "communication_bonus"}
        switches = [
            self.switch("Extended", "extended", not self.is_fear),
            self.switch("Technical task", "technical", not self.is_fear),
            self.counter("Other modifier", "test_modifier", -MOST_MODIFIER, MOST_MODIFIER),
        ]
        topic = (
            "fear" if self.is_fear else "extended-tests" if self.is_extended else "ability-tests"
        )
        return [
            report.headline(title, words)
            if self.can_roll
            else report.headline("No test", "It ignores Fear."),
            self.picker("Unit", "unit"),
            self.choice("Test of", "score", SCORES),
            None if self.is_fear else self.choice("Task", "task", tasks),
            view.row(switches, key="switches"),
            rolled,
            view.text(why, tone="muted"),
            view.bars((f"By try {n}", p, percent(p)) for n, p in enumerate(passes, 1))
            if len(passes) > 1
            else None,
            cards.answer(self.tables.entry(topic)),
            *(
                cards.answer(own)
                for own in sheet.rules
                if own.values.keys() & keys and not self.is_fear
            ),
            self.details("Unit", "unit"),
        ]

    def data(self) -> Json:
        return {"needs": self.need[0], "passes": self.passes()}

    def roll(self, roller: Roller) -> str:
        faces = roller.pool(self.rolls, self.need[0], SCORES[self.facts["score"]], "passed")
        best = max(map(self.progress, faces))
        if self.is_extended and best:
            return "Finished at once" if best > 1 else "One success"
        return "Passed" if best else "Failed"
