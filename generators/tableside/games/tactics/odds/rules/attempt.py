"""One figure's attempt at a task: the face that it needs, and its chance over several tries."""

from dataclasses import dataclass

from tableside.games.tactics.odds.dice import chances
from tableside.games.tactics.odds.dice.attack import FACES, SIDES
from tableside.games.tactics.odds.rules.facts import Facts, Score
from tableside.games.tactics.odds.rules.sides import Side, rule
from tableside.games.tactics.odds.wording import needed
from tableside.tables import Tables

TRIES_SHOWN = 4
SCORES: dict[Score, str] = {
    "savvy": "Savvy",
    "training": "Training",
    "combat_skill": "Combat Skill",
    "luck": "Luck",
    "fear": "Fear",
}
BY_TASK = {
    "technical": ("Technical task", "technical_bonus"),
    "communicating": ("Communicating", "communication_bonus"),
    "signalling": ("Radio or jamming", "communications_bonus"),
    "brute_force": ("Brute force", "brute_force_bonus"),
    "tracking": ("Tracking by scent", "tracking_bonus"),
}
"""By fact: its switch, and the name of the bonus in a rule's values."""


@dataclass(frozen=True)
class Attempt:
    """By the figure of `unit` that has the best score."""

    tables: Tables
    facts: Facts
    unit: Side

    @property
    def rolls(self) -> int:
        return int(self.unit.sheet.value("technology_rolls", 1)) if self.facts.technical else 1

    @property
    def task(self) -> str:
        """The usual one, if a house rule's has gone."""
        known = self.facts.task in self.tables.values("ability-tests")["targets"]
        return self.facts.task if known else "typical"

    @property
    def need(self) -> tuple[int, str]:
        score, sheet = self.facts.score, self.unit.sheet
        other = ("Other", self.facts.test_modifier)
        best = max(getattr(figure, score, 0) for figure in self.unit.figures)
        # Page 24 adds nothing to Luck, and brute force stands in for Savvy or Training.
        barred = {"luck": BY_TASK, "combat_skill": ["brute_force"]}.get(score, ())
        bonuses = [
            (one.title, one.values.get(name, 0))
            for fact, (_, name) in BY_TASK.items()
            if getattr(self.facts, fact) and fact not in barred
            for one in (sheet.row, *sheet.rules)
        ]
        target = self.tables.values("ability-tests")["targets"][self.task]
        return needed(target, [(SCORES[score], best), *bonuses, other])

    def counts_as(self, face: int) -> int:
        lifted = rule(self.unit.figures[0], "ystrik-rapid-analysis")
        applies = self.facts.score == "savvy" and face == lifted.get("natural_roll")
        return lifted["counts_as"] if applies else face

    def progress(self, face: int) -> int:
        """The successes that one die earns."""
        extended = self.tables.values("extended-tests")
        if self.facts.extended and self.counts_as(face) == extended["instant_natural"]:
            return int(extended["successes"])
        return int(self.counts_as(face) >= self.need[0])

    def passes(self) -> list[float]:
        """The chance of being done after each try."""
        wanted = self.tables.values("extended-tests")["successes"] if self.facts.extended else 1
        die, best = chances.tally((self.progress(face), 1 / SIDES) for face in FACES), {0: 1.0}
        for _ in range(self.rolls):
            best = chances.tally(
                (max(a, b), p * q) for a, p in best.items() for b, q in die.items()
            )
        once = self.facts.technical and not self.unit.sheet.value("retries_technical_tasks", True)
        going_on = {successes: p for successes, p in best.items() if successes or not once}
        trying, done, found = {0: 1.0}, 0.0, []
        for _ in range(TRIES_SHOWN):
            trying = chances.added(trying, going_on, wanted)
            done += trying.pop(wanted, 0)
            found.append(done)
        return found
