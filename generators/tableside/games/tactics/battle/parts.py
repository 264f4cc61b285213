"""The parts of a battle's state: its sides, phases, reports, Support and score."""

from dataclasses import dataclass, field
from typing import Final, Literal

from tableside import Result, Throw, optional, track
from tableside.games.tactics.odds.dice.rolling import Line
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.scenarios.objectives import Objective
from tableside.games.tactics.solo.troops import ENEMY, MINE, Side

Stage = Literal["deploy", "report", "phase", "clock", "morale", "losses", "over"]
"""Each round is a `report`, then phases. As it ends, the next three may ask a question."""
Slot = Literal["free", "extra"] | int
"""What paid for an activation: the free one, a rule that needs no die, or a die's index."""
Verdict = Literal["victory", "draw", "defeat"]
FREE: Final = "free"
EXTRA: Final = "extra"
SIDES: dict[Side, str] = {MINE: "You", ENEMY: "The enemy"}


def other(side: Side) -> Side:
    return ENEMY if side == MINE else MINE


@dataclass(frozen=True)
class Markers:
    """All but `immobilized` last until a unit's next activation. `stunned` counts figures."""

    stunned: int = 0
    overheated: bool = False
    targeting: bool = False
    immobilized: bool = optional(False)


NO_MARKERS = Markers()


@dataclass
class Activation:
    """`shed`, `markers` and `overwatch` are what it took off the unit."""

    piece: int
    slot: Slot
    shed: int = 0
    markers: Markers = optional(NO_MARKERS)
    overwatch: bool = optional(False)


@dataclass
class Phase:
    """It has no `dice` when the other side has no Ready unit."""

    side: Side
    dice: list[Throw]
    spent: list[Activation] = field(default_factory=list)
    delays: int = 0
    calls: int = 0


@dataclass
class Rolled:
    """An attack or test that the phone rolled for the active unit."""

    words: str
    log: list[Line]


@dataclass
class Blast:
    """An Area shot or a Stream. A miss scatters by `inches` toward the `hour` of a clock face.

    `rolled` is what it did to each further unit, by id.
    """

    weapon: str
    inches: int = 0
    hour: int = 0
    rolled: dict[int, Rolled] = field(default_factory=dict)


@dataclass
class Caught:
    """A further unit in one of an attack's blasts, which is yet to be rolled for."""

    blast: int
    piece: int
    facts: Facts


@dataclass(kw_only=True)
class Attack:
    """The unit `by` attacks the active unit's `target`. It is another only from Overwatch.

    `frozen` are the indexes of its figures that failed the `fear` test.
    """

    by: int
    assault: bool = False
    weapon: str = ""
    facts: Facts
    rolled: Rolled | None = None
    fear: Rolled | None = optional()
    frozen: list[int] = field(default_factory=list)
    blasts: list[Blast] = field(default_factory=list)
    caught: Caught | None = optional()


@dataclass(kw_only=True)
class Active:
    """The unit activated last. `suppressed` and `markers` are what it had as it began.

    `target` is the unit that is taking hits, which may be this one. A `task` has used its action.
    """

    piece: int
    suppressed: int
    facts: list[str]
    ai_roll: Result | None
    regrouped: bool = False
    target: int | None = None
    markers: Markers = optional(NO_MARKERS)
    attack: Attack | None = None
    test: Rolled | None = None
    repair: Rolled | None = optional()
    heroic: bool = optional(False)
    has_attacked: bool = optional(False)
    task: Literal["", "scan", "savvy"] = optional("")


@dataclass
class MoraleTest:
    """`outcome` follows the word "it". `leader` names who had it rerolled."""

    piece: int
    morale: int
    throws: list[Throw]
    failed: bool
    outcome: str = "holds"
    leader: str = ""


@dataclass
class RoundReport:
    """How a round ended. `ending` says why it was the last, if it was."""

    round: int
    tests: list[MoraleTest]
    ending: str
    clock: Throw | None = None
    new_objective: int | None = None
    reinforcements: dict[int, Throw] = field(default_factory=dict)


@dataclass
class SupportSlot:
    """`failed_in` is the last round in which a call for it failed."""

    target: int
    option: str = ""
    failed_in: int = 0
    strike: str = optional("")


@dataclass
class Strike:
    """Fire Support or a mine, and what it did to each unit, by id."""

    kind: str
    caught: Caught | None = None
    rolled: dict[int, Rolled] = field(default_factory=dict)


@dataclass
class SupportCall:
    option: str
    arrives: bool
    said: str
    throws: list[Throw]
    strike: Strike | None = optional()


@dataclass
class Support:
    slots: list[SupportSlot]
    savvy: int = track(low=-9, high=9)
    scrambled_in: int = 0
    """The last round in which the other side jammed its calls."""
    call: SupportCall | None = None


@dataclass
class SideScore:
    extra: int = 0
    ground: int = 0
    home: bool = False
    commander: bool = False


@dataclass
class ScoreSheet:
    """What the player enters towards the score. `markers` says who holds each."""

    mine: SideScore = field(default_factory=SideScore)
    enemy: SideScore = field(default_factory=SideScore)
    markers: dict[int, Literal[Side, ""]] = field(default_factory=dict)
    verdict: Literal[Verdict, "scored"] = "scored"

    def of(self, side: Side) -> SideScore:
        return self.mine if side == MINE else self.enemy


@dataclass
class Rules:
    """What can be switched at any time in a battle."""

    plans: bool = True
    morale_cap: bool = False
    heroic: bool = False
    free_targeting: bool = False
    free_first: bool = False
    scatter: bool = optional(False)


@dataclass(kw_only=True)
class TwoPlayers:
    """What a battle adds when a second player runs the side `ENEMY`, whose own are the last two."""

    names: dict[Side, str]
    notes: dict[Side, str]
    support: Support
    objectives: list[Objective] = field(default_factory=list)
