"""Where a volley's Area shots come down, and what a blast or Stream does to a further unit."""

from collections.abc import Container
from dataclasses import replace
from functools import cached_property

from tableside import Dice
from tableside.games.tactics.battle.parts import SIDES, Blast, Caught
from tableside.games.tactics.battle.rules import attacks, directions
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.dice.attack import Attack, Volley
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.questions.shooting import Shooting
from tableside.games.tactics.odds.rules import shooting, sides
from tableside.games.tactics.odds.rules.shot import Shot
from tableside.games.tactics.odds.rules.weapons import Weapon, weapon
from tableside.games.tactics.solo.troops import Side


def may_catch(battle: Battle, done: Container[int], last: Side | None) -> dict[int | None, str]:
    """The units that a blast has yet to be rolled against, with the firer's side `last`."""
    return {
        one.id: f"{battle.whose(side)} {one.short_name}"
        for side in sorted(SIDES, key=lambda side: side == last)
        for one in battle.in_the_open(side)
        if one.id not in done and not battle.sheet(one).missing
    }


class BlastRoller(Roller):
    """Also notes each blast and Stream that is fired, and how far each miss would scatter.

    A second set of dice for the same shot is `cleared`, and makes no Indirect Fire test.
    """

    def __init__(self, dice: Dice, asked: Shooting, *, cleared: bool = False) -> None:
        super().__init__(dice)
        self.blasts: list[Blast] = []
        self.has_hit, self._cleared = False, cleared
        self._weapons = {shot.name: shot.arm.key for shot in asked.fire.taken if shot.is_blast}
        self._wild = asked.tables.values("area-weapon-scatter")["natural_one_distance"]
        self._fired: set[str] = set()
        self._attacks = asked.fire.volley.attacks

    def to_hit(self, attack: Attack, firers: int) -> list[int]:
        attack = replace(attack, gate=None) if self._cleared else attack
        if attack.weapon in self._weapons:
            self._fired.add(attack.weapon)
            hits = [self._fire(attack) for _ in range(firers)]
        else:
            hits = super().to_hit(attack, firers)
        self.has_hit |= any(hits)
        return hits

    def fire_the_rest(self) -> None:
        """A volley stops once its target is gone, but its last blasts can still catch others."""
        for attack in [
            one for one in self._attacks if one.weapon in {*self._weapons} - self._fired
        ]:
            self._fire(attack)

    def _fire(self, attack: Attack) -> int:
        hits, key = sum(super().to_hit(attack, 1)), self._weapons[attack.weapon]
        self.blasts += [Blast(key) for face in self.hit_faces if face >= attack.need]
        for face in (face for face in self.hit_faces if face < attack.need):
            hour = directions.roll(self.dice)["value"]
            self.blasts.append(Blast(key, self._wild if face == 1 else attack.need - face, hour))
        return hits


class InBlast(Shooting):
    """A shot that has already come down, so there is no targeting roll."""

    @cached_property
    def arm(self) -> Weapon:
        return weapon(self.tables, *self.state.weapon.split("/"))

    @cached_property
    def fire(self) -> shooting.Fire:
        tables, target = self.tables, self.target
        shot = Shot(tables, self.unit, target, self.facts, self.unit.figures[0], self.arm)
        attack = replace(shot.attack(), shots=1, need=1, critical=None, bonus_on=None)
        order = shooting.nearest_first(target, self.facts)
        guards = tuple(sides.guard(tables, target.figures[n], assault=False) for n in order)
        return shooting.Fire(Volley((attack,), guards), [shot], [shot])


def question(
    battle: Battle, fired: str, caught: Caught, kind: type[InBlast] = InBlast
) -> InBlast | None:
    """The firer plays no part by now, and may be dead, so the unit stands on both sides."""
    state = attacks.situation(battle, caught.piece, caught.piece, caught.facts)
    if not state:
        return None
    state.weapon = fired
    return kind(state)
