"""Each figure of a unit tests for Fear."""

from collections.abc import Sequence
from functools import cached_property

from tableside import cards, counted, view
from tableside.games.tactics.odds.dice import chances
from tableside.games.tactics.odds.dice.chances import Chances
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.display import outcomes, report
from tableside.games.tactics.odds.questions import morale
from tableside.games.tactics.odds.questions.ability_test import AbilityTest
from tableside.games.tactics.odds.questions.question import Nodes, Question
from tableside.games.tactics.odds.rules import fear
from tableside.games.tactics.odds.rules.attempt import SCORES
from tableside.games.tactics.odds.rules.sides import Side
from tableside.games.tactics.odds.wording import needs, percent
from tableside.tables import Json

FEAR_READINGS = (
    "A Leader's Inspiration counts as a Morale bonus, and so does a Hakshan's objective.",
    "A Leader or lone specialist who has joined the unit still tests as an individual.",
)


def before_attack(asked: Question) -> list[int | None]:
    """The face that each figure has yet to roll. Empty if none has."""
    if asked.facts.fear_tested or not fear.must_test(asked.unit, asked.target):
        return []
    return fear.needs(asked.tables, asked.unit, asked.facts, asked.target)


def attack_controls(asked: Question) -> Nodes:
    """For an assault or Overwatch shot, if its target causes Fear."""
    if not fear.must_test(asked.unit, asked.target):
        return []
    switches = [asked.switch("Fear already tested", "fear_tested")]
    words = ": count only the figures that passed."
    if faces := before_attack(asked):
        switches += morale.bonus_switches(asked)
        testing = counted(sum(map(bool, faces)), "figure")
        words = f": {testing} must first roll {_either(faces)}, or freeze. The odds count this."
    return [
        view.text([cards.link(asked.tables.entry("fear")), words], tone="warning"),
        view.row(switches, key="fear"),
    ]


def frozen_words(frozen: Sequence[int]) -> str:
    return counted(len(frozen), "figure freezes", "figures freeze") if frozen else "Nobody freezes"


def _either(faces: Sequence[int | None]) -> str:
    return " or ".join(f"{face}+" for face in dict.fromkeys(faces) if face)


class Fear(Question):
    """Chosen among the scores of an `AbilityTest`."""

    title, verb = AbilityTest.title, AbilityTest.verb

    @cached_property
    def faces(self) -> list[int | None]:
        return fear.needs(self.tables, self.unit, self.facts, other=self.facts.test_modifier)

    @property
    def can_roll(self) -> bool:
        return any(self.faces)

    @property
    def need(self) -> tuple[int, str]:
        """For the unit's own figures."""
        return self._need(self.unit)

    def frozen(self) -> Chances:
        found = fear.who_freezes(self.unit, self.faces)
        return chances.tally((len(frozen), p) for frozen, p in found.items())

    def nodes(self, rolled: view.Node | None) -> Nodes:
        unit, sheet = self.unit, self.unit.sheet
        asked = [self.picker("Unit", "unit"), view.choice("Test of", self.fact("score"), SCORES)]
        strength = self.strength("", "unit") if len(sheet.figures) > 1 else None
        if not self.can_roll:
            answer = report.headline("No test", "It ignores Fear.")
            return [answer, *asked, strength, rolled, self.details("Unit", "unit")]
        own = self.faces[: len(unit.own_figures)]
        lines = [f"{percent(self._passes)} for each figure."]
        if not any(own):
            lines = ["The unit's own figures ignore Fear."]
        elif not all(own):
            lines = [f"{percent(self._passes)} for each soldier. The veteran sergeant is Fearless."]
        for one in unit.attached:
            tests = not fear.is_fearless(one.figures[0])
            face = needs(self._need(one)[0]).lower() if tests else "ignores Fear"
            lines.append(f"{one.sheet.title} {face}.")
        other = self.modifier("test_modifier")
        return [
            report.headline(needs(self._first), *lines),
            *asked,
            view.row(morale.bonus_switches(self), key="switches"),
            view.row([strength, other], key="counters"),
            rolled,
            view.text(self.need[1], label="Target number", tone="muted") if any(own) else None,
            *(report.chart("Figures that freeze", self.frozen()) if len(self.faces) > 1 else ()),
            cards.answer(self.tables.entry("fear")),
            *(cards.answer(one) for one in sheet.rules if "fears_higher_kp" in one.values),
            self.details("Unit", "unit"),
            view.group("How it is worked out", outcomes.readings(FEAR_READINGS)),
        ]

    def data(self) -> Json:
        return {"needs": self._first, "passes": [self._passes], "frozen": self.frozen()}

    def roll(self, roller: Roller) -> str:
        return frozen_words(roller.frozen(self.faces))

    @property
    def _first(self) -> int:
        """The face for the first figure that tests."""
        return next(filter(None, self.faces), self.need[0])

    @property
    def _passes(self) -> float:
        return chances.at_least(self._first) if self.can_roll else 1

    def _need(self, part: Side) -> tuple[int, str]:
        return fear.need(self.tables, self.unit, part.sheet, self.facts, self.facts.test_modifier)
