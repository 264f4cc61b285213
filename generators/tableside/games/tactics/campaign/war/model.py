"""The state of the war, and the changes that every step makes in the same way."""

from collections.abc import Sequence
from typing import TypedDict

from tableside import Tables
from tableside.games.tactics.campaign.journal import Journal
from tableside.tables import Json

YOU, ENEMY = SIDES = (0, 1)
"""Every pair of numbers below is indexed by side."""


class Region(TypedDict):
    """`owner` stays while the region is fought over. `defense` is its Defense Quality."""

    name: str
    owner: int | None
    special: str
    defense: int
    borders: list[str]


class Zone(TypedDict):
    """`spend`, `extra` and `assault` are for its next combat. `cut_off` can overrule the map."""

    strength: list[int]
    pbp: list[float]
    spend: list[int]
    extra: list[int]
    assault: list[bool]
    cut_off: list[bool | None]


class Fight(TypedDict):
    """A combat still to be fought. A refight brings its `pools`; `shared` is the orders' bonus."""

    region: str
    pools: list[int] | None
    shared: bool


class Order(TypedDict):
    side: int
    key: str


class WarState(TypedDict):
    rules: dict[str, bool]
    names: list[str]
    cohesion: list[int]
    regions: dict[str, Region]
    zones: dict[str, Zone]
    focus: str | None
    committed: str | None
    turn: int
    stage: str
    wins: dict[str, list[float]]
    """PBP earned on the tabletop since the last tally, by Zone; "" before there are Zones."""
    fights: list[Fight]
    orders: list[Order]
    orders_due: list[int | None]
    """How many orders a story event gave each side for the coming step 4."""
    raids: dict[str, int]
    won: list[bool]
    cohesion_loss: list[int]
    """What step 9 will take; below 0 for a gain."""
    picks: dict[str, str]
    """The player's choices for the coming step."""
    editing: str


class War:
    """The state with the tables beside it. Changes are made in place."""

    def __init__(self, tables: Tables, state: WarState) -> None:
        self.tables, self.state = tables, state
        self.regions, self.zones, self.names = state["regions"], state["zones"], state["names"]

    def name(self, region: str) -> str:
        return self.regions[region]["name"]

    def strength(self, region: str, side: int) -> int:
        return self.zones[region]["strength"][side]

    def pair(self, numbers: Sequence[Json]) -> str:
        return ", ".join(f"{self.names[side]} {numbers[side]}" for side in SIDES)

    def borders_territory(self, region: str, side: int) -> bool:
        return any(self.regions[key]["owner"] == side for key in self.regions[region]["borders"])

    def cut_off(self, region: str, side: int) -> bool:
        said = self.zones[region]["cut_off"][side]
        return not self.borders_territory(region, side) if said is None else said

    def attackable(self, side: int) -> list[str]:
        return [
            key
            for key, region in self.regions.items()
            if region["owner"] != side and key not in self.zones
            if self.borders_territory(key, side)
        ]

    def with_strength(self, side: int, extreme: Json, among: Sequence[str]) -> list[str]:
        """Those of `among` where the side is at its `min` or `max`."""
        level = extreme((self.strength(key, side) for key in among), default=0)
        return [key for key in among if self.strength(key, side) == level]

    def capped(self, region: str, strength: int) -> int:
        if self.regions[region]["special"] == "inhospitable":
            strength = min(strength, self.tables.values("region-inhospitable")["max_strength"])
        return max(0, strength)

    def make_special(self, region: str, special: str) -> None:
        quality = self.tables.values("region-defensible")["defense_quality"]
        self.regions[region]["special"] = special
        self.regions[region]["defense"] = quality if special == "defensible" else 0
        if zone := self.zones.get(region):
            zone["strength"] = [self.capped(region, level) for level in zone["strength"]]

    def usual_pick(self, among: Sequence[str], side: int) -> str:
        """Your side acts where your force is, if it can. "" is at random."""
        committed = self.state["committed"]
        return committed if side == YOU and committed and committed in among else ""

    def choose(
        self, journal: Journal, pick: str, among: Sequence[str], label: str, usual: str = ""
    ) -> str | None:
        """The region that the player picked, if it still qualifies, or else a random one."""
        if not among:
            return None
        picked = self.state["picks"].get(pick, usual)
        if picked in among:
            return picked
        return journal.pick(pick, among, [self.name(key) for key in among], label)

    def open_zone(self, region: str, strengths: Sequence[int]) -> str:
        """Gives the armies in words."""
        self.zones[region] = Zone(
            strength=[self.capped(region, level) for level in strengths],
            pbp=[0, 0],
            spend=[0, 0],
            extra=[0, 0],
            assault=[False, False],
            cut_off=[None, None],
        )
        return f"Army Strength: {self.pair(self.zones[region]['strength'])}."

    def roll_armies(self, journal: Journal, region: str, dice: Sequence[str] = ()) -> str:
        """Open a Zone with each side's `dice`, or else with the usual roll."""
        usual, owner = self.tables.values("army-strength"), self.regions[region]["owner"]
        strengths = []
        for side in SIDES:
            near = owner == side or self.borders_territory(region, side)
            notation = dice[side] if dice else usual["connected_dice" if near else "cut_off_dice"]
            label = f"{self.name(region)} Army Strength, {self.names[side]}"
            strengths.append(journal.roll(f"strength-{region}-{side}", notation, label))
        return self.open_zone(region, strengths)

    def queue_fight(self, region: str, *, shared: bool = False) -> None:
        self.state["fights"].append(Fight(region=region, pools=None, shared=shared))

    def change(self, region: str, changes: Sequence[int]) -> str:
        """Alter both armies at once, and close the Zone if one falls. Gives it all in words."""
        zone = self.zones[region]
        before = zone["strength"]
        after = zone["strength"] = [self.capped(region, before[s] + changes[s]) for s in SIDES]
        moved = [
            f"{self.names[s]} {before[s]} → {after[s]}" for s in SIDES if before[s] != after[s]
        ]
        words = f"{', '.join(moved)}." if moved else "No change."
        return words if all(after) else f"{words} {self._fall(region, after)}"

    def change_one(self, region: str, side: int, by: int, enemy_by: int = 0) -> str:
        return self.change(region, [by, enemy_by] if side == YOU else [enemy_by, by])

    def close_zone(self, region: str) -> None:
        state = self.state
        del self.zones[region]
        state["fights"] = [fight for fight in state["fights"] if fight["region"] != region]
        state["wins"].pop(region, None)
        state["raids"] = {}
        if state["focus"] == region:
            state["focus"] = None
        if state["committed"] == region:
            state["committed"] = None

    def _fall(self, key: str, strengths: Sequence[int]) -> str:
        region, loss = self.regions[key], self.state["cohesion_loss"]
        owner, special = region["owner"], region["special"]
        winner = next((side for side in SIDES if strengths[side]), None)
        self.close_zone(key)
        for side in SIDES:
            if side != winner:
                loss[side] += self.tables.values("operational-adjust-cohesion")["loss_per_region"]
        if owner != winner:
            if owner is not None and special in ("urban", "critical"):
                loss[owner] += self.tables.values(f"region-{special}")["extra_cohesion_loss"]
            elif winner is not None and special == "critical":
                loss[winner] -= self.tables.values("region-critical")["capture_cohesion_gain"]
            if special == "critical":
                region["special"] = ""
        region["owner"] = winner
        if winner is None:
            return f"Both armies are destroyed, and {region['name']} is neutral."
        self.state["won"][winner] = True
        return f"The Zone closes. Held by: {self.names[winner]}."
