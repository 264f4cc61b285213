"""What every question has: its two units, and the controls that describe them and the table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from tableside import Bound, bind, gone, move, view
from tableside.games.tactics import units
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.rules.sides import Side, full_strength
from tableside.games.tactics.odds.rules.weapons import Weapon, guidance
from tableside.games.tactics.odds.state import MOST_MARKERS, Role, Situation
from tableside.tables import Json
from tableside.view import Node

Nodes = list[Node | None]
ARMIES = {"army": "mine", "enemy": "enemy"}
MOST_MODIFIER = 6


class Outcome(NamedTuple):
    """A rolled attack: the KP left to each figure of each side, and the target's new markers."""

    words: str
    unit: list[int]
    target: list[int]
    markers: int = 0


class Question(ABC):
    """One thing that the tool can be asked, about one situation."""

    title: str
    verb: str

    def __init__(self, state: Situation) -> None:
        self.tables, self.state, self.facts = state.tables, state, state.facts
        self.unit, self.target = state.side("unit"), state.side("target")

    @abstractmethod
    def nodes(self, rolled: Node | None) -> Nodes:
        """The answer first. The dice, if `rolled`, go below the controls, so those do not move."""

    @abstractmethod
    def data(self) -> Json:
        """The chances as numbers."""

    @abstractmethod
    def roll(self, roller: Roller) -> str:
        """Throw the dice, and say how it ends."""

    @property
    def can_roll(self) -> bool:
        return True

    def fact(self, name: str) -> Bound:
        return bind(self.facts, name).named("set", fact=name)

    def switch(self, label: str, fact: str, shown: object = True) -> Node | None:
        return view.toggle(label, self.fact(fact)) if shown else None

    def guidance_switch(self, arms: Iterable[Weapon]) -> Node | None:
        helped = any(guidance(self.tables, arm) for arm in arms)
        return self.switch("Targeting Guidance", "guided", helped)

    def modifier(self, fact: str) -> Node:
        most = MOST_MODIFIER
        return view.counter("Other modifier", self.fact(fact), low=-most, high=most)

    def picker(self, label: str, role: Role) -> Node:
        return picker(self.state, label, role)

    def with_whom(self, *sides: Side) -> Node | None:
        names = [one.sheet.title for side in sides for one in side.attached]
        return view.text(", ".join(names), label="Also counted", tone="muted") if names else None

    def strength(self, label: str, role: Role) -> Node | None:
        sheet, choice = (
            (self.unit if role == "unit" else self.target).sheet,
            self.state.chosen[role],
        )
        if (full := full_strength(sheet)) <= 1:
            return None
        label = f"{label} {'figures' if len(sheet.figures) > 1 else 'KP'}".strip()
        label = label[0].upper() + label[1:]
        left = move(choice.left, role=role)
        return view.counter(label, full - choice.lost, left, low=1, high=full)

    def markers(self, label: str, role: Role) -> Node | None:
        if not (self.unit if role == "unit" else self.target).suppressible:
            return None
        markers = bind(self.state.chosen[role], "markers", role=role)
        return view.counter(label, markers, high=MOST_MARKERS)

    def details(self, label: str, role: Role) -> Node:
        """The chosen unit's species, kit, armor and skills."""
        choice, editor = self.state.chosen[role], _editor(self.state, role)
        people = self.tables.values(choice.unit.type).get("members", {})
        species = f"{self.tables.entry(choice.unit.species).title}, " if people else ""
        lost = bool(choice.no_sergeant)
        return view.group(
            f"{label}: {species}{'no sergeant, ' * lost}kit and skills",
            [
                view.toggle("Its sergeant is lost", lost, move(choice.sergeant, role=role))
                if "sergeant" in people and choice.figure is None
                else None,
                editor.species() if people else None,
                *editor.kit(),
                *editor.veteran(),
            ],
            key=role,
        )


def picker(state: Situation, label: str, role: Role) -> Node:
    """Units of the saved armies come first, and then every type."""
    tables, pick, choices = state.tables, state.chosen[role].pick, {}
    for key, listed in state.armies.items():
        for index, title in enumerate(units.titles(tables, listed)):
            # A phone shows about twenty characters, and the number at the end must be among them.
            kind = gone.title(tables, listed[index].type)
            short = title.replace(kind, kind.removesuffix(" squad"), 1)
            choices[f"{key}-{index}"] = f"{short} · {ARMIES[key]}"
    choices |= units.type_choices(tables)
    choices.setdefault(pick, gone.label(pick))
    return view.choice(label, pick, choices, move(state.pick, role))


def placeholder_cards(state: Situation) -> list[Node]:
    """Shown in place of a question, which cannot be answered without both units."""
    return [
        view.card(
            units.sheet(state.tables, choice.unit).title,
            [
                gone.warning(lost, "Choose another unit to see the odds."),
                picker(state, role.capitalize(), role),
                *_editor(state, role).repairs(),
            ],
            tone="warning",
            key=role,
        )
        for role, choice in state.chosen.items()
        if (lost := units.missing(state.tables, choice.unit))
    ]


def _editor(state: Situation, role: Role) -> units.Editor:
    choice = state.chosen[role]
    return units.Editor(state.tables, choice.unit, move(choice.change, role=role))
