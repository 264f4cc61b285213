"""What a skirmish saves."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tableside import Tables, Throw, optional
from tableside.games.for_what_remains.bag import Bag, Tokens
from tableside.games.for_what_remains.skirmish.typed_cards import Cards, Section, blank_cards
from tableside.games.for_what_remains.teams import (
    AI,
    RIVAL,
    YOU,
    Character,
    Side,
    labels,
    usual_size,
)

KILL_THEM_ALL = "kill-them-all"


@dataclass
class Order:
    """`result` is None where the player rolled it. `skipped` counts orders that could not apply."""

    result: int | None = None
    skipped: int = 0
    note: str = ""


@dataclass(kw_only=True)
class Fighter(Character):
    """One who is not `fielded` stays on the roster and sits this skirmish out.

    `own_cards` are those that it had before it took the name, and so the cards, of another.
    """

    fielded: bool = True
    cards: Cards = field(default_factory=Cards)
    own_cards: Cards | None = optional()
    engaged: bool = False
    carrying: bool = False
    order: Order | None = None

    def __post_init__(self) -> None:
        if not self.cards.sections:
            self.cards = blank_cards(self.tables)

    def heal(self) -> None:
        self.injuries, self.engaged, self.carrying, self.order = 0, False, False, None


@dataclass
class Turn:
    """An AI activation. It keeps its rolls and `standing` order, in case an answer is changed."""

    who: str
    engaged: bool
    injured: bool
    standing: Order | None
    fresh: Order = field(default_factory=Order)
    rolls: dict[Section, Throw] = field(default_factory=dict)
    passed: list[Section] = field(default_factory=list)
    order_ended: bool = False


@dataclass
class Outcome:
    """For two players, `won` means by the first."""

    won: bool
    score: str
    earned: int
    drawn: bool = optional(False)


@dataclass(kw_only=True)
class Skirmish:
    """`die` is its number of sides, or empty. `editing` is whose cards are being typed in.

    `left_campaign` says that the game before this one was a campaign, whose gains are not carried.
    With two players, `looking` is the one whose secrets are on screen, and those who are `ready`
    have made the secret choice that is due. The team that is not playing stays in `characters`.
    `struck` is the latest target that the acting character has injured.
    """

    tables: Tables
    phase: Literal["setup", "play", "over"] = "setup"
    characters: list[Fighter]
    difficulty: str = "moderate"
    die: str = ""
    real_bag: bool = False
    scenario: str = KILL_THEM_ALL
    points: int
    editing: str = ""
    tokens: Tokens | None = None
    turn: Turn | None = None
    victory_points: dict[Side, int] = field(default_factory=lambda: {YOU: 0, AI: 0})
    campaign: bool = False
    scenario_number: int = 1
    experience: int = 0
    promoted: list[str] = field(default_factory=list)
    results: list[Outcome] = field(default_factory=list)
    left_campaign: bool = optional(False)
    two_players: bool = optional(False)
    player_names: dict[Side, str] = optional({YOU: "Player 1", RIVAL: "Player 2"})
    looking: Side | None = optional()
    ready: list[Side] = optional([])
    rival_experience: int = optional(0)
    struck: str = optional("")

    def __post_init__(self) -> None:
        """Also on loading, since the game that the teams were carried from may have lacked one."""
        for side in self.sides:
            if not self.roster(side):
                numbers = range(1, usual_size(self.tables, side) + 1)
                self.characters += [Fighter.recruit(self.tables, side, n) for n in numbers]

    @property
    def sides(self) -> tuple[Side, Side]:
        return YOU, RIVAL if self.two_players else AI

    @property
    def players(self) -> list[Side]:
        return [side for side in self.sides if side != AI]

    @property
    def uses_real_bag(self) -> bool:
        """Two players with the real bag choose real tokens, which the phone must not learn."""
        return self.real_bag and not self.two_players

    def opponent(self, side: Side) -> Side:
        return self.sides[side == YOU]

    def whose(self, side: Side) -> str:
        if self.two_players:
            return f"{self.player_names[side]}'s"
        return "AI" if side == AI else "Your"

    def experience_of(self, side: Side) -> int:
        return self.rival_experience if side == RIVAL else self.experience

    def gain(self, side: Side, experience: int) -> None:
        if side == RIVAL:
            self.rival_experience += experience
        else:
            self.experience += experience

    @cached_property
    def names(self) -> dict[str, str]:
        return labels(self.characters)

    @cached_property
    def bag(self) -> Bag:
        """The bag of those who are fielded, under the names that they have on the roster."""
        assert self.tokens
        players = self.player_names if self.two_players else {}
        bag = Bag(self.tables, self.difficulty, [*self.fielded()], self.tokens, players=players)
        bag.names |= self.names
        return bag

    def find(self, who: str) -> Fighter:
        return next(fighter for fighter in self.characters if fighter.id == who)

    def roster(self, side: Side) -> list[Fighter]:
        return [fighter for fighter in self.characters if fighter.side == side]

    def fielded(self, side: Side | None = None) -> list[Fighter]:
        sides = [side] if side else self.sides
        return [f for f in self.characters if f.fielded and f.side in sides]

    def copies(self, fighter: Fighter) -> list[Fighter]:
        """Everyone of its type, itself included."""
        return [other for other in self.characters if fighter.same_type(other)]

    def share_cards(self, fighter: Fighter) -> None:
        for copy in self.copies(fighter):
            copy.cards = fighter.cards

    def end_order(self, fighter: Fighter) -> None:
        fighter.order = None
        if self.turn and self.turn.who == fighter.id:
            self.turn.order_ended = True
