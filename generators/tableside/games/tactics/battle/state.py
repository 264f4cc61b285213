"""What a battle saves."""

from dataclasses import dataclass, field
from typing import ClassVar

from tableside import Dice, Throw, optional, track
from tableside.companions.state import Game, Report
from tableside.games.tactics.battle.parts import (
    NO_MARKERS,
    SIDES,
    Active,
    Markers,
    Phase,
    Rolled,
    RoundReport,
    Rules,
    ScoreSheet,
    Stage,
    Strike,
    Support,
    TwoPlayers,
    other,
)
from tableside.games.tactics.campaign.ticket import MOST_STORY_POINTS, Ticket
from tableside.games.tactics.picks import names_in
from tableside.games.tactics.scenarios import objectives
from tableside.games.tactics.scenarios.briefing import Briefing
from tableside.games.tactics.scenarios.objectives import Candidates, Objective
from tableside.games.tactics.solo import troops
from tableside.games.tactics.solo.arrivals import Arrival
from tableside.games.tactics.solo.enemy_table import Encounter
from tableside.games.tactics.solo.plans import Plan, PlanForces
from tableside.games.tactics.solo.troops import ENEMY, MINE, Entrance, Out, Piece, Reserve, Side
from tableside.games.tactics.units import Sheet, Unit
from tableside.tables import Json


@dataclass(kw_only=True)
class Battle(PlanForces):
    """`rolls` is the Enemy Table rolls in each round. `open` is the unit whose card is open.

    `joined` gives each Leader's or specialist's squad, and `no_sergeant` the squads that lost
    theirs, by id. `members` gives the roster id of each piece that came with a `ticket`.
    """

    game_id: str
    ticket: Ticket | None = None
    members: dict[int, int] = field(default_factory=dict)
    advantages_used: dict[str, int] = field(default_factory=dict)
    finesse: bool = False
    """Whether Battle Finesse is to be used as this round ends. It offers the `clock_dice`."""
    clock_dice: list[Throw] = field(default_factory=list)
    two: TwoPlayers | None = None
    briefing: Briefing
    characters: str
    rules: Rules
    rolls: int
    muster_rolls: list[Encounter] = field(default_factory=list)
    first_wave_sent: bool
    stage: Stage = "deploy"
    round: int = 0
    clock: int
    story_points: int = track(high=MOST_STORY_POINTS)
    story_points_brought: int
    heroic_used: int = 0
    no_sergeant: list[int] = field(default_factory=list)
    joined: dict[int, int] = field(default_factory=dict)
    wounds: dict[int, list[int]] = field(default_factory=dict)
    """The KP lost by a squad's last figures, its sergeant last of all."""
    markers: dict[int, Markers] = field(default_factory=dict)
    fired: dict[int, dict[str, int]] = field(default_factory=dict)
    """The uses that each piece has had of each weapon that has only a few."""
    awaited: list[int] = field(default_factory=list)
    """The units in reserve that are rolled for as each round ends, in that order."""
    reserves: dict[int, Reserve] = optional({})
    piecemeal: list[Side] = optional([])
    interdicted: dict[Side, int] = optional({})
    """The last round in which each side's reserves were held up."""
    entrances: list[Entrance] = optional([])
    """As the last round ended. `brought_on` is the latest that a player chose, since then."""
    brought_on: Entrance | None = optional()
    aboard: dict[int, int] = optional({})
    """Each passenger's transport, by id. `bailed_out` is from a wreck in this activation."""
    bailed_out: list[Rolled] = optional([])
    dismounted: list[int] = optional([])
    mine: Strike | None = optional()
    mined: list[int] = optional([])
    """The transports that a mine has wrecked in this phase."""
    components: list[str] = optional([])
    """Those in use. The scenario `tracker` plays them, and reports the last round's end."""
    tracker: Game | None = optional()
    tracker_report: Report | None = optional()
    began_with: dict[int, int] = field(default_factory=dict)
    """The figures or KP that each piece began this round with, once they have changed."""
    open: int | None = None
    phase: Phase | None = None
    active: Active | None = None
    report: RoundReport | None = None
    arrivals: list[Arrival] = field(default_factory=list)
    support: Support
    score: ScoreSheet = field(default_factory=ScoreSheet)
    tracks_losses: ClassVar[bool] = True

    @property
    def current_phase(self) -> Phase:
        assert self.phase
        return self.phase

    @property
    def last_report(self) -> RoundReport:
        assert self.report
        return self.report

    @property
    def objectives(self) -> list[Objective]:
        return self.briefing.objectives

    @property
    def mission(self) -> dict[str, Json]:
        """The values of a Battle Scenario's objective. Empty in any other scenario."""
        return self.objectives[0].values if self.briefing.kind == "battle" else {}

    @property
    def plan(self) -> Plan | None:
        """This round's, if it has one."""
        return self.plans[-1] if self.plans and self.plans[-1].round == self.round else None

    def is_ai(self, side: Side) -> bool:
        return side == ENEMY and not self.two

    def who(self, side: Side) -> str:
        return self.two.names[side] if self.two else SIDES[side]

    def whose(self, side: Side) -> str:
        if self.two:
            name = self.two.names[side]
            return f"{name}'" if name.endswith("s") else f"{name}'s"
        return "Your" if side == MINE else "Enemy"

    def label(self, piece: Piece) -> str:
        return f"{self.whose(piece.side)} {piece.name}"

    def both(self, mine: object, theirs: object) -> str:
        """Each side's name with its number."""
        first, second = map(self.who, SIDES) if self.two else ("you", "the enemy")
        return f"{first} {mine}, {second} {theirs}"

    def support_of(self, side: Side) -> Support:
        return self.two.support if self.two and side == ENEMY else self.support

    def objectives_of(self, side: Side) -> list[Objective]:
        """The first player's list also holds the one that both play for."""
        if side == MINE:
            return self.objectives
        return self.two.objectives if self.two else []

    def advantages(self, what: str) -> int:
        """How many of a campaign's battle advantages are still in hand."""
        brought = self.ticket.advantages.get(what, 0) if self.ticket else 0
        return brought - self.advantages_used.get(what, 0)

    def use_advantage(self, what: str) -> None:
        self.advantages_used[what] = self.advantages_used.get(what, 0) + 1

    def units(self, side: Side) -> list[Piece]:
        """Those on the table, less the Leaders and specialists who are part of another."""
        return [piece for piece in self.in_play(side) if not self.squad_of(piece)]

    def in_the_open(self, side: Side) -> list[Piece]:
        """The units that an attack can reach."""
        return [piece for piece in self.units(side) if not self.transport_of(piece)]

    def transport_of(self, piece: Piece) -> Piece | None:
        """It may be a wreck, until the passengers are rolled for."""
        if piece.id not in self.aboard or piece.out or self.squad_of(piece):
            return None
        found = self.pieces[self.aboard[piece.id]]
        carries = found.role == "loaded" and piece.kind != "vehicle"
        return found if carries and found.out in ("", "destroyed") else None

    def passengers(self, transport: Piece) -> list[Piece]:
        return [p for p in self.of(transport.side) if self.transport_of(p) is transport]

    def put_aboard(self, piece: Piece, transport: Piece) -> None:
        if transport.role != "loaded":  # The AI's card can empty it without naming anyone.
            self.aboard = {one: id for one, id in self.aboard.items() if id != transport.id}
        self.aboard[piece.id], piece.overwatch, transport.role = transport.id, False, "loaded"

    def get_out(self, piece: Piece) -> None:
        left = self.transport_of(piece)
        self.aboard.pop(piece.id, None)
        if left and not self.passengers(left):
            left.role = "empty"

    def ready(self, side: Side) -> list[Piece]:
        return [piece for piece in self.units(side) if "acted" not in piece.marks]

    def squad_of(self, leader: Piece) -> Piece | None:
        """The unit that a Leader has joined. He is free again once it is gone (page 47)."""
        id = self.joined.get(leader.id)
        return None if id is None or self.pieces[id].out else self.pieces[id]

    def joined_to(self, squad: Piece) -> list[Piece]:
        joined = (self.pieces[leader] for leader, id in self.joined.items() if id == squad.id)
        return [leader for leader in joined if not leader.out]

    def figures(self, piece: Piece) -> int:
        """With those who have joined it."""
        return sum(1 if one.single else one.left for one in (piece, *self.joined_to(piece)))

    def is_led(self, squad: Piece) -> bool:
        return any(one.has("leader") for one in self.joined_to(squad))

    def is_specialist(self, piece: Piece) -> bool:
        return bool(self.full_sheet(piece).row.values.get("element") == "specialist")

    def attached_to(self, piece: Piece) -> Piece | None:
        """A specialist's squad. Unlike a Leader, it is part of that all game (page 138)."""
        if piece.id not in self.joined or piece.has("leader"):
            return None
        return self.pieces[self.joined[piece.id]]

    def markers_on(self, piece: Piece) -> Markers:
        return self.markers.get(piece.id, NO_MARKERS)

    def set_markers(self, piece: Piece, markers: Markers) -> None:
        self.markers[piece.id] = markers
        if markers == NO_MARKERS:
            del self.markers[piece.id]

    def sheet(self, piece: Piece) -> Sheet:
        """Its sheet, less a sergeant who is marked as lost."""
        found = self.full_sheet(piece)
        lost = piece.id in self.no_sergeant and not piece.single
        return found.without_sergeant() if lost else found

    def candidates(self, side: Side = MINE) -> Candidates:
        foe, typed = other(side), self.characters.strip()
        mine, enemies, apart = self.in_play(side), self.in_play(foe), self.units(foe)
        named = [] if side == ENEMY or typed.isdecimal() else names_in(typed, "Character")
        return Candidates(
            characters=named or troops.names(p for p in mine if p.unit.type == "character"),
            figures=troops.names(mine),
            enemy_characters=troops.names(p for p in enemies if p.unit.type == "character"),
            enemy_independents=troops.names(p for p in apart if p.kind == "individual"),
            enemy_units=troops.names(apart),
            enemy_figures=troops.names(enemies),
            enemy_arrives=self.rolls > 0,
        )

    def objective_names(self) -> list[str]:
        if self.briefing.kind == "grand-battle":
            return ["A building or hill: pick one at random"]
        if self.mission.get("key") == "vital-ground":
            return ["The vital ground (of several features, one at random)"]
        if "markers" not in self.mission:
            return [one.name for one in self.objectives if one.place and not one.done]
        if self.objectives[0].found:
            return ["The target that was found"]
        return names_in(str(self.mission["markers"] - self.objectives[0].searched), "Marker")

    def names_each_objective(self) -> bool:
        several = self.mission.get("key") == "vital-ground" or "search_die" in self.mission
        return not (several or self.briefing.kind == "grand-battle")

    def join(self, leader: Piece, squad: Piece) -> None:
        """From here on, the unit's Suppression and Overwatch are his too."""
        self.get_out(leader)
        self.joined[leader.id] = squad.id
        leader.suppression, leader.overwatch, leader.order = 0, False, ""

    def take_off(self, piece: Piece, why: Out) -> None:
        """A Leader goes where his unit goes, and so do passengers, unless it is destroyed."""
        for one in self.passengers(piece) if why in ("reserve", "left") else ():
            self.take_off(one, why)
            if why == "reserve":
                self.reserves[one.id] = Reserve(linked_to=piece.id, aboard=True)
        if why in ("reserve", "left"):
            self.get_out(piece)
        for leader, squad in self.joined.items():
            is_with_it = squad == piece.id and self.pieces[leader].out == piece.out
            if is_with_it and "destroyed" not in (why, piece.out):
                self.pieces[leader].out = why
        piece.out = why
        if why != "reserve":
            held = self.reserves.items()
            self.reserves = {id: one for id, one in held if piece.id not in (id, one.linked_to)}
            self.awaited = [id for id in self.awaited if id != piece.id]

    def update_reactions(self, piece: Piece) -> None:
        """A placeholder keeps those that it had."""
        if not (found := self.sheet(piece)).missing:
            piece.reactions = found.reactions

    def rename_in_objectives(self, piece: Piece, old_name: str) -> None:
        for side in SIDES:
            for pick in (pick for one in self.objectives_of(side) for pick in one.picks):
                if pick.name == old_name and (pick.label == "Target") == (piece.side != side):
                    pick.name = piece.name

    def find_targets(self, new: list[Piece], dice: Dice) -> None:
        """Let objectives that lack a target find one among new arrivals."""
        enemies = [piece.id for piece in self.of(ENEMY)]
        for objective in self.objectives if new else ():
            for piece in new:
                deployed = enemies.index(piece.id) + 1
                objectives.find_target(self.tables, dice, objective, piece.name, deployed)
            objectives.retry_target(dice, objective, self.candidates())

    def swap(self, old: Piece, unit: Unit) -> Piece:
        """A join ends if either unit is swapped for one that could not have made it."""
        new = super().swap(old, unit)
        self.joined = {
            leader: squad
            for leader, squad in self.joined.items()
            if self.pieces[leader].has("leader") or self.is_specialist(self.pieces[leader])
            if not self.pieces[squad].single
        }
        if new.unit.type != old.unit.type:
            self.wounds.pop(old.id, None)
        self.update_reactions(new)
        self.rename_in_objectives(new, old.name)
        return new

    def remove(self, piece: Piece) -> None:
        super().remove(piece)
        if self.active:
            self.active.target = self.active.attack = None

    def after_plan(self, plan: Plan, dice: Dice) -> None:
        """A squad that is back at full strength has its sergeant again, and no wounds."""
        for id in plan.restored:
            self.wounds.pop(id, None)
            if plan.result["values"].get("replaces_squads"):
                self.markers.pop(id, None)
                self.fired.pop(id, None)
        for id in {*plan.restored} & {*self.no_sergeant}:
            self.no_sergeant.remove(id)
            self.update_reactions(self.pieces[id])
        self.find_targets([self.pieces[id] for id in plan.added], dice)
