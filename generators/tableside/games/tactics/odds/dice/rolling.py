"""Throws the dice of a volley or a close assault, and keeps a log of what they meant."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from tableside import Refusal
from tableside.dice.rolling import Dice, Throw
from tableside.games.tactics.odds.dice import chances, duels
from tableside.games.tactics.odds.dice.attack import (
    SIDES,
    Attack,
    Duel,
    Guard,
    Harm,
    Reroll,
    Used,
    Volley,
)

_REROLLS: dict[Reroll, str] = {"face": "Reroll", "miss": "Reroll", "parry": "Parry"}


@dataclass
class Line:
    throw: Throw
    means: str


@dataclass
class Effects:
    """The weapons that killed, and how many figures lived through each one's unsaved Hits."""

    killers: set[str] = field(default_factory=set)
    survivors: Counter[str] = field(default_factory=Counter)

    def count_survivors(self, struck: set[tuple[str, int]], health: list[int]) -> None:
        """`struck` pairs each weapon with the index of a figure that it Hit."""
        self.survivors.update(weapon for weapon, index in struck if health[index])


def faces_of(throw: Throw) -> list[int]:
    """A single die that was typed in has only a total."""
    return [face["value"] for face in throw["faces"]] or [throw["value"]]


class Roller:
    """`effects` are those of the attacker's weapons, and of the defender's.

    `hit_faces` are the dice that stood in the latest roll `to_hit`.
    """

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.log: list[Line] = []
        self.effects = (Effects(), Effects())
        self.hit_faces: list[int] = []
        self.failed_indirect_fire = False
        self._has_bonus = True
        self._used = [Used(), Used()]

    def volley(self, volley: Volley) -> tuple[list[int], int]:
        """Gives the KP left to each figure, and the markers gained."""
        health, marks = [guard.kp for guard in volley.guards], 0
        hit: set[tuple[str, int]] = set()
        fired = False
        for batch in volley.batches():
            living = [index for index, kp in enumerate(health) if kp]
            if not living:
                break
            load, turn = (0,) * len(living), 0
            for attack, same in groupby(batch):
                for hits in self.to_hit(attack, len(list(same))):
                    load, turn = chances.assign(attack, hits, load, turn)
                    fired = True
            struck = [index for index, hits in zip(living, load, strict=True) for _ in range(hits)]
            if (blast := batch[0].blast) and blast > 1:
                faces = self.pool(len(struck), blast, "In the blast", "hit")
                struck = [index for index, face in zip(struck, faces, strict=True) if face >= blast]
            unsaved = self._wound(batch[0], volley.guards, struck, health)
            marks += len(unsaved) * batch[0].harm.markers
            hit |= {(batch[0].weapon, index) for index in unsaved}
        self.effects[0].count_survivors(hit, health)
        if volley.most_kp:
            health[0] = max(health[0], volley.guards[0].kp - volley.most_kp)
        markers = max(0, marks - health.count(0)) + volley.extra_markers * fired
        return health, markers if any(health) else 0

    def duel(self, duel: Duel) -> tuple[list[int], list[int]]:
        """Gives the KP left to each attacker and each defender."""
        health = [[fighter.guard.kp for fighter in side] for side in duel]
        hit: list[set[tuple[str, int]]] = [set(), set()]
        pushed: list[set[int]] = [set(), set()]
        guards = [[fighter.guard for fighter in side] for side in duel]
        for strikers, last in duels.STEPS:
            able = [*map(duels.engaged, health, pushed)]
            for side in strikers if all(able) else ():
                foe, target = 1 - side, able[1 - side][0]
                guard, who = guards[foe][target], "Defender: " if side else "Attacker: "
                for at, attack in duels.blows(duel[side], able[side], last=last):
                    spiked_on = attack.spiked_on(guard)
                    # A step's dice fall together, but those at a dead figure seldom matter.
                    if not (health[foe][target] or spiked_on or attack.second_tries):
                        continue
                    faces = self._hit_dice(attack, 1, who, side, guard)
                    hits = sum(map(attack.hits_on, faces)) if health[foe][target] else 0
                    if self._wound(attack, guards[foe], [target] * hits, health[foe], side):
                        hit[side].add((attack.weapon, target))
                        pushed[foe] |= {target} if attack.pushes else set()
                    spikes = replace(attack, weapon="Spikes", harm=Harm(damage=guard.spike_damage))
                    struck = [at for face in faces if face == spiked_on]
                    self._wound(spikes, guards[side], struck, health[side], foe, "Spikes")
        for side, effects in enumerate(self.effects):
            effects.count_survivors(hit[side], health[1 - side])
        return health[0], health[1]

    def pool(self, count: int, need: int, label: str, verb: str, reroll: int = 0) -> list[int]:
        """Throw dice that are read one by one. Gives their faces, after any reroll."""
        if not count:
            return []
        throw = self.dice.roll(f"{count}d{SIDES}", label)
        faces = faces_of(throw)
        if len(faces) != count:
            raise Refusal(f"Enter each of the {count} dice, with spaces between them.")
        passed = f"{sum(face >= need for face in faces)} {verb}"
        self.log.append(Line(throw, f"Needs {need}+: {passed}"))
        if 0 < reroll < need and reroll in faces:
            again = iter(self.pool(faces.count(reroll), need, "Reroll", verb))
            faces = [next(again) if face == reroll else face for face in faces]
        return faces

    def frozen(self, needs: Sequence[int | None]) -> tuple[int, ...]:
        """Test Fear for each figure that needs a face. Gives the indexes of those that fail."""
        testing = [index for index, need in enumerate(needs) if need]
        return tuple(self._cancel(testing, needs, "Fear", "passed"))

    def to_hit(self, attack: Attack, firers: int) -> list[int]:
        """The Hits of each of several like firers."""
        if attack.fear:
            tests = self.pool(firers * attack.fear_dice, attack.fear, "Fear", "passed")
            firers = min(firers, sum(face >= attack.fear for face in tests))
        if attack.gate:
            tests = self.pool(firers, attack.gate, "Indirect Fire test", "passed")
            firers = sum(face >= attack.gate for face in tests)
            self.failed_indirect_fire |= not firers
        faces, verb = self._hit_dice(attack, firers), "landed" if attack.blast else "hit"
        found, line, self.hit_faces = [], len(self.log) - 1, []
        for firer in range(firers):
            own = faces[firer * attack.shots :][: attack.shots]
            if attack.bonus_on in own:
                own += self.pool(attack.bonus_shots, attack.need, "Extra shot", verb)
            self.hit_faces += own
            found.append(sum(map(attack.hits_on, own)))
            if self._has_bonus and (near := next(filter(attack.just_misses, own), 0)):
                self._has_bonus = False
                found[-1] += attack.hits_on(near, with_bonus=True)
                self.log[line].means += f", and a {near} with +{attack.late_bonus}"
        return found

    def _hit_dice(
        self, attack: Attack, firers: int, who: str = "", side: int = 0, guard: Guard | None = None
    ) -> list[int]:
        """Their faces, after any reroll. Dice that cannot miss or do more are not thrown."""
        count, verb = firers * attack.shots, "landed" if attack.blast else "hit"
        if attack.need <= 1 and not (attack.critical or attack.bonus_on or attack.spiked_on(guard)):
            return [SIDES] * count
        faces, reasons = self.pool(count, attack.need, f"{who}{attack.title}", verb), []
        for face in faces:
            reasons.append(attack.rerolls(face, self._used[side], guard))
            self._used[side] = self._used[side].after(reasons[-1])
        for reason, label in _REROLLS.items():
            again = iter(self.pool(reasons.count(reason), attack.need, label, verb))
            pairs = zip(faces, reasons, strict=True)
            faces = [next(again) if why == reason else face for face, why in pairs]
        return faces

    def _wound(
        self,
        attack: Attack,
        guards: Sequence[Guard],
        struck: list[int],
        health: list[int],
        side: int = 0,
        name: str = "Damage",
    ) -> list[int]:
        """Save and damage the Hits on the figures in `struck`. Gives those left unsaved."""
        harm, fallen = attack.harm, health.count(0)
        struck = self._cancel(struck, [guard.shrug for guard in guards], "Ignore the Hit")
        if harm.saveable:
            struck = self._cancel(struck, [guard.save for guard in guards], "Saving Throw")
        for need, same in groupby(struck, lambda index: harm.need(guards[index])):
            dice = [index for index in same for _ in range(harm.rolls)] if need <= SIDES else []
            label = name
            while dice:
                faces = self.pool(len(dice), need, label, "damaged", harm.reroll)
                hurt = [pair for pair in zip(dice, faces, strict=True) if pair[1] >= need]
                for index, _ in hurt:
                    health[index] = max(0, health[index] - 1)
                self._bleed([index for index, _ in hurt], guards, health)
                dice = [index for index, face in hurt if face == harm.chain and health[index]]
                label = "Critical Hit"
        if health.count(0) > fallen:
            self.effects[side].killers.add(attack.weapon)
        return struck

    def _bleed(self, hurt: list[int], guards: Sequence[Guard], health: list[int]) -> None:
        for index, same in groupby(hurt):
            if health[index] and (need := guards[index].bleeds):
                faces = self.pool(len(list(same)), need, "Made of Meat", "bled")
                more = guards[index].bled_kp * sum(face >= need for face in faces)
                health[index] = max(0, health[index] - more)

    def _cancel(
        self, struck: list[int], needs: Sequence[int | None], label: str, verb: str = "saved"
    ) -> list[int]:
        """Those of `struck` that fail their roll, or have none."""
        left = []
        for need, same in groupby(struck, needs.__getitem__):
            hits = list(same)
            if need:
                faces = self.pool(len(hits), need, label, verb)
                hits = [index for index, face in zip(hits, faces, strict=True) if face < need]
            left += hits
        return left
