"""A unit as it stands on the table, and what it takes to harm it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from tableside.games.tactics.odds.dice.attack import SIDES, Attack, Guard, Harm
from tableside.games.tactics.odds.rules.weapons import Weapon
from tableside.games.tactics.units import Figure, Sheet
from tableside.games.tactics.units.figures import first_to_fall
from tableside.games.tactics.units.sheets import combined_save
from tableside.tables import Json, Tables


@dataclass(frozen=True)
class Side:
    """`figures` are those still standing, with plain soldiers first and the sergeant last.

    After them come those of the Leaders and specialists who are `attached`. The first `stunned`
    figures cannot attack. `spent` has a weapon's key for each carrier that is out of ammunition.
    """

    sheet: Sheet
    figures: tuple[Figure, ...]
    markers: int
    attached: tuple["Side", ...] = ()
    stunned: int = 0
    spent: tuple[str, ...] = ()
    dismounted: bool = False

    @classmethod
    def after_losses(cls, tables: Tables, sheet: Sheet, lost: int, markers: int) -> Self:
        lost = min(lost, full_strength(sheet) - 1)
        figures = first_to_fall(tables, sheet.figures)
        figures = figures[lost:] if len(figures) > 1 else [replace(figures[0], kp=sheet.kp - lost)]
        side = cls(sheet, tuple(figures), markers)
        return side if side.suppressible else replace(side, markers=0)

    def wounded(self, wounds: Sequence[int]) -> Self:
        """`wounds` are the KP that its last figures have lost."""
        lost = [*[0] * len(self.figures), *wounds][-len(self.figures) :]
        pairs = zip(self.figures, lost, strict=True)
        return replace(self, figures=tuple(replace(one, kp=max(1, one.kp - n)) for one, n in pairs))

    def joined_by(self, others: Sequence["Side"]) -> Self:
        figures = (*self.figures, *(figure for other in others for figure in other.figures))
        return replace(self, figures=figures, attached=tuple(others))

    def empty_weapons(self) -> list[tuple[int, str]]:
        """Each that is `spent`, with the index of its figure or mount."""
        held = [one.weapons for one in self.sheet.mounts or self.own_figures]
        found = [
            (index, key)
            for key in {*self.spent}
            for index in [n for n, one in enumerate(held) if key in one][: self.spent.count(key)]
        ]
        start = len(held)
        for one in self.attached:
            found += [(start + index, key) for index, key in one.empty_weapons()]
            start += len(one.figures)
        return found

    @property
    def own_figures(self) -> tuple[Figure, ...]:
        return self.figures[: len(self.figures) - sum(len(one.figures) for one in self.attached)]

    @property
    def members(self) -> list[tuple[Sheet, Figure]]:
        """Each of its `figures`, with the sheet that it comes from."""
        own = [(self.sheet, figure) for figure in self.own_figures]
        return own + [member for one in self.attached for member in one.members]

    @property
    def is_led(self) -> bool:
        return any(one.sheet.has("leader") for one in self.attached)

    @property
    def is_last_of_crew(self) -> bool:
        return self.sheet.kind == "team" and len(self.own_figures) == 1

    @property
    def is_vehicle(self) -> bool:
        return self.sheet.kind == "vehicle"

    @property
    def is_light(self) -> bool:
        return bool(self.sheet.value("light"))

    @property
    def is_mounted(self) -> bool:
        return bool(self.sheet.value("mounted_speed")) and not self.dismounted

    @property
    def has_sergeant(self) -> bool:
        """With others beside him."""
        return len(self.figures) > 1 and self.own_figures[-1].role == "sergeant"

    @property
    def suppressible(self) -> bool:
        return not self.is_vehicle and not self.sheet.has("hero")


def full_strength(sheet: Sheet) -> int:
    return len(sheet.figures) if len(sheet.figures) > 1 else sheet.kp


def rule(figure: Figure, name: str) -> Json:
    """The values of one of a figure's rules, or an empty mapping."""
    return next((one.values for one in figure.rules if one.name == name), {})


def is_hero(figure: Figure) -> bool:
    """He cannot be picked for Suppression, even in a squad (page 47)."""
    return any(one.name == "hero" for one in figure.rules)


def guard(tables: Tables, figure: Figure, *, assault: bool) -> Guard:
    save = combined_save(tables, figure.assault_saves if assault else figure.saves)
    shrug = figure.value("ignore_hit_on")
    meat = rule(figure, "brute-lizard-made-of-meat")
    spikes = rule(figure, "razor-lizard-spikes")
    return Guard(
        toughness=figure.toughness,
        kp=figure.kp,
        save=save,
        shrug=shrug,
        bleeds=meat.get("roll"),
        bled_kp=meat.get("extra_kp", 0),
        parries=figure.value("forced_assault_rerolls", 0),
        spikes=spikes.get("natural_roll"),
        spike_damage=spikes.get("damage", 0),
    )


def with_one_drill(attacks: Sequence[Attack]) -> tuple[Attack, ...]:
    """In a volley, Gun drill's reroll is kept for the kind of weapon that throws the most dice."""
    dice = Counter(one.weapon for one in attacks if one.second_tries for _ in range(one.shots))
    most = max(dice, key=dice.__getitem__, default=None)
    return tuple(
        replace(one, second_tries=0) if one.second_tries and one.weapon != most else one
        for one in attacks
    )


def vehicle_harm(tables: Tables, arm: Weapon, target: Side, bonus: int) -> Harm:
    if arm.damage is None or "trait-weak" in arm.traits:
        return Harm(damage=None)
    damage = (
        arm.damage + bonus + arm.traits.get("trait-piercing", {}).get("vehicle_damage_bonus", 0)
    )
    chain = tables.values("vehicle-critical-hits")["natural_roll"]
    exposed = tables.values("exposed-crew")["damage_roll"]
    if target.is_light and damage + SIDES <= target.figures[0].toughness:
        return Harm(damage=damage, face=exposed)
    return Harm(damage=damage, rolls=arm.vehicle_rolls, chain=chain)
