"""An attack and its victim, reduced to the numbers that the dice are read against."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

SIDES = 6
FACES = range(1, SIDES + 1)
Reroll = Literal["face", "miss", "parry"]


class Used(NamedTuple):
    """How often a side has rerolled a miss, and how often its Hits have been parried."""

    miss: int = 0
    parry: int = 0

    def after(self, reroll: Reroll | None) -> "Used":
        return Used(self.miss + (reroll == "miss"), self.parry + (reroll == "parry"))


@dataclass(frozen=True, kw_only=True)
class Guard:
    """A figure or vehicle under attack. `save` and `shrug` are faces that cancel a Hit.

    With `bleeds`, a die is thrown for each KP lost, and that face takes `bled_kp` more. In a close
    assault it has `parries` Hits rerolled, and a Melee die that shows `spikes` Hits its thrower.
    """

    toughness: int
    kp: int
    save: int | None = None
    shrug: int | None = None
    bleeds: int | None = None
    bled_kp: int = 0
    parries: int = 0
    spikes: int | None = None
    spike_damage: int = 0


@dataclass(frozen=True, kw_only=True)
class Harm:
    """What one Hit does: `rolls` dice, each taking 1 KP on `damage` + its face above Toughness.

    `face` is the face needed instead, whatever the Toughness. A damaging die that shows `chain`
    earns another. `markers` are for each unsaved Hit, before one comes off for a casualty.
    """

    damage: int | None
    rolls: int = 1
    face: int | None = None
    chain: int | None = None
    reroll: int = 0
    saveable: bool = True
    markers: int = 0

    def need(self, guard: Guard) -> int:
        """The lowest face that does damage, which may be more than a die has."""
        if self.damage is None:
            return SIDES + 1
        return self.face or max(1, guard.toughness - self.damage + 1)


@dataclass(frozen=True, kw_only=True)
class Attack:
    """One figure's use of one weapon: `shots` dice that succeed on the face `need`.

    A success is `hits` Hits, and one that shows `critical` is `critical_hits` times as many. With
    `blast`, it instead Hits each of `caught` figures on that face. `gate` is a face to roll before
    firing at all, and so is `fear`, on any of `fear_dice`. Dice that show `reroll` are thrown
    again, and so are its side's first `second_tries` misses. Any die that shows `bonus_on` earns
    `bonus_shots`, once. The first die of a volley that misses by no more than its `late_bonus` Hits
    after all. If it `pushes`, an unsaved Hit ends its victim's part in a close assault after that
    step. `why` explains `need`.
    """

    weapon: str
    title: str
    shots: int
    need: int
    why: str
    harm: Harm
    hits: int = 1
    critical: int | None = None
    critical_hits: int = 1
    focused: bool = False
    blast: int | None = None
    caught: int = 0
    gate: int | None = None
    reroll: int = 0
    second_tries: int = 0
    bonus_on: int | None = None
    bonus_shots: int = 0
    late_bonus: int = 0
    fear: int | None = None
    fear_dice: int = 1
    melee: bool = False
    pushes: bool = False

    def spiked_on(self, guard: Guard | None) -> int | None:
        return guard.spikes if guard and self.melee else None

    def rerolls(self, face: int, used: Used, guard: Guard | None = None) -> Reroll | None:
        """Why a die is thrown again, if it is. The second face always stands (page 23)."""
        if face == self.reroll and (face < self.need or face == self.spiked_on(guard)):
            return "face"
        if face < self.need:
            return "miss" if used.miss < self.second_tries else None
        return "parry" if guard and used.parry < guard.parries and self.need > 1 else None

    def just_misses(self, face: int) -> bool:
        return face < self.need <= face + self.late_bonus

    def hits_on(self, face: int, *, with_bonus: bool = False) -> int:
        if face + self.late_bonus * with_bonus < self.need:
            return 0
        return self.hits * (self.critical_hits if face == self.critical else 1)


@dataclass(frozen=True)
class Volley:
    """Attacks in the order they are resolved, on figures listed from the nearest.

    `extra_markers` come once, at the end, if anyone fired. No more than any `most_kp` is lost.
    """

    attacks: tuple[Attack, ...]
    guards: tuple[Guard, ...]
    extra_markers: int = 0
    most_kp: int | None = None

    def batches(self) -> list[list[Attack]]:
        """All the Hits of one type of weapon are assigned before any is resolved."""
        return [list(same) for _, same in groupby(self.attacks, lambda attack: attack.weapon)]


@dataclass(frozen=True, eq=False)
class Fighter:
    """A figure in a close assault. `first` are its attacks before the last exchange.

    Like figures share one, from `fighter`, since comparing them in full is slow.
    """

    guard: Guard
    first: tuple[Attack, ...]
    last: tuple[Attack, ...]


fighter = lru_cache(maxsize=256)(Fighter)
Duel = tuple[tuple[Fighter, ...], tuple[Fighter, ...]]
"""Attackers and defenders who fight only each other."""
