"""The exact chances of a volley. Nothing is sampled."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import TypeVar

from tableside.games.tactics.odds.dice.attack import FACES, SIDES, Attack, Guard, Harm, Used, Volley

Outcome = TypeVar("Outcome", bound=Hashable)
Chances = dict[int, float]
Standing = str
"""The living figures, nearest first, each as its `_letter`. Text is far quicker to join and to
look up than tuples are, and that is most of the work."""
Struck = dict[tuple[Standing, int], float]
"""The chances of who is left, and of the markers gained before any come off for casualties."""
Load = tuple[tuple[int, ...], int]
"""The Hits on each figure, and which figure takes the next."""
Spare = tuple[bool, Used]
"""Whether a volley still has its late bonus, and the rerolls that it has used."""

_ALL_SPARE: Spare = (True, Used())
_KP_LIMIT = 10_000
SAFE = chr(1)
"""Stands for any survivor whom nothing more will Hit."""


@dataclass(frozen=True)
class Toll:
    """`losses` are KP for a lone target, and otherwise figures. The dead take no `markers`."""

    losses: Chances
    markers: Chances


def tally(outcomes: Iterable[tuple[Outcome, float]]) -> dict[Outcome, float]:
    """Add up the chances of like outcomes, and drop the impossible."""
    found: dict[Outcome, float] = defaultdict(float)
    for outcome, chance in outcomes:
        if chance:
            found[outcome] += chance
    return dict(found)


def added(first: Chances, second: Chances, most: int) -> Chances:
    return tally((min(a + b, most), p * q) for a, p in first.items() for b, q in second.items())


def mean(chances: Chances) -> float:
    return sum(number * chance for number, chance in chances.items())


def at_least(face: int | None) -> float:
    return 0 if face is None else min(SIDES, max(0, SIDES + 1 - face)) / SIDES


def die(reroll: int = 0) -> Chances:
    """Each face's chance, where the face `reroll` is thrown again once."""
    again = 1 / SIDES**2 if reroll else 0
    return {face: (face != reroll) / SIDES + again for face in FACES}


@lru_cache(maxsize=512)
def successes(attack: Attack) -> Chances:
    """How many Hits an attack scores, or for a blast, how many shells land."""
    return tally((hits, p) for (hits, _), p in _scored(attack, _ALL_SPARE).items())


def hit_die(
    attack: Attack, used: Used, guard: Guard | None = None
) -> dict[tuple[int, Used], float]:
    """The face that one Hit die ends on, and the rerolls used by then."""
    return tally(
        ((face, used.after(again)), p / SIDES)
        for shown in FACES
        for again in [attack.rerolls(shown, used, guard)]
        for face, p in (die().items() if again else [(shown, 1.0)])
    )


def _fires(attack: Attack) -> float:
    return at_least(attack.gate or 1) * (1 - (1 - at_least(attack.fear or 1)) ** attack.fear_dice)


@lru_cache(maxsize=512)
def _scored(attack: Attack, spare: Spare) -> dict[tuple[int, Spare], float]:
    """The `successes`, and what the volley has to spare afterward."""
    # Hits, whether a die has earned the bonus shot, and the two parts of `spare`.
    thrown = {(0, False, *spare): 1.0}
    for _ in range(attack.shots):
        outcomes = []
        dice = {used: hit_die(attack, used) for used in {state[-1] for state in thrown}}
        for (hits, bonus, late, used), chance in thrown.items():
            for (face, now), p in dice[used].items():
                earned = bonus or face == attack.bonus_on
                scored = hits + attack.hits_on(face, with_bonus=late)
                after = scored, earned, late and not attack.just_misses(face), now
                outcomes.append((after, chance * p))
        thrown = tally(outcomes)
    for _ in range(attack.bonus_shots):
        thrown = tally(
            ((hits + bonus * attack.hits_on(face), bonus, late, used), chance * p)
            for (hits, bonus, late, used), chance in thrown.items()
            for face, p in die().items()
        )
    fires = _fires(attack)
    fired = (((hits, (late, used)), fires * p) for (hits, _, late, used), p in thrown.items())
    return tally([((0, spare), 1 - fires), *fired])


@lru_cache(maxsize=4096)
def wounds(
    harm: Harm, guard: Guard, kp: int, hits: int, face: int = 1
) -> dict[tuple[int, int], float]:
    """The KP lost, at most `kp`, and the Hits left unsaved. Each Hit first needs `face`."""
    if not hits:
        return {(0, 0): 1.0}
    lands = at_least(face) * (1 - at_least(guard.shrug))
    lands *= 1 - at_least(guard.save if harm.saveable else None)
    lost = {0: 1.0}
    for _ in range(harm.rolls):
        lost = added(lost, _damage_die(harm, harm.need(guard), kp), kp)
    if guard.bleeds:
        lost = _after_bleeding(lost, guard, kp)
    one = [((0, 0), 1 - lands), *(((number, 1), lands * p) for number, p in lost.items())]
    return tally(
        ((min(kp, before + number), unsaved + more), p * q)
        for (before, unsaved), p in wounds(harm, guard, kp, hits - 1, face).items()
        for (number, more), q in one
    )


@lru_cache(maxsize=1024)
def kp_lost(attack: Attack, guard: Guard, kp: int) -> Chances:
    """What one attack takes from a figure that has all its Hits."""
    return tally(
        (lost, p * q)
        for hits, p in successes(attack).items()
        for (lost, _), q in wounds(attack.harm, guard, kp, hits, attack.blast or 1).items()
    )


def toll(volley: Volley) -> Toll:
    kinds = list(dict.fromkeys(volley.guards))
    figures, batches = len(volley.guards), volley.batches()
    start = "".join(_letter(kinds.index(guard), guard.kp) for guard in volley.guards)
    states: dict[Standing, Chances] = {start: {0: 1.0}}
    for index, batch in enumerate(batches):
        later = batches[index + 1 :]
        threat = _most_lost(later) * (1 + max(kind.bled_kp for kind in kinds))
        resolver = _Resolver(batch, kinds, None if figures == 1 else threat)
        after: dict[Standing, Chances] = defaultdict(lambda: defaultdict(float))
        for standing, marks in states.items():
            for (left, more), p in resolver.resolve(standing).items():
                totals = after[left]
                for before, q in marks.items():
                    totals[before + more] += p * q
        states = after
        if len(later) == 1 and later[0][0].blast:
            states = _in_any_order(states, later[0][0].caught)
    losses, markers = [], []
    for standing, marks in states.items():
        dead = figures - len(standing)
        lost = dead if figures > 1 else volley.guards[0].kp - _kind_and_kp(standing)[1]
        for number, p in marks.items():
            losses.append((min(lost, volley.most_kp or lost), p))
            markers.append((max(0, number - dead) + volley.extra_markers if standing else 0, p))
    if volley.extra_markers:
        unfired = prod(1 - _fires(attack) for attack in volley.attacks)
        markers += [(volley.extra_markers, -unfired), (0, unfired)]
    return Toll(tally(losses), tally(markers))


def _letter(kind: int, kp: int) -> Standing:
    """A figure, by which kind of guard it is and its KP. The dead have none."""
    return chr(kind * _KP_LIMIT + kp) if kp else ""


def _kind_and_kp(letter: Standing) -> tuple[int, int]:
    return divmod(ord(letter), _KP_LIMIT) if letter else (0, 0)


def _most_lost(batches: list[list[Attack]]) -> int:
    """A bound on the KP that these batches can take from any one figure of a squad."""
    most = 0
    for batch in batches:
        hits = [max(successes(attack)) for attack in batch]
        most += sum(hits) * batch[0].harm.rolls
    return most


def _in_any_order(states: dict[Standing, Chances], caught: int) -> dict[Standing, Chances]:
    """A last blast treats all whom it catches alike, so their order no longer matters."""
    merged: dict[Standing, Chances] = defaultdict(lambda: defaultdict(float))
    for standing, marks in states.items():
        totals = merged["".join(sorted(standing[:caught])) + SAFE * len(standing[caught:])]
        for number, chance in marks.items():
            totals[number] += chance
    return merged


def _after_bleeding(lost: Chances, guard: Guard, kp: int) -> Chances:
    bleeds = at_least(guard.bleeds)
    totals = [{0: 1.0}]
    for _ in range(max(lost)):
        totals.append(added(totals[-1], {1: 1 - bleeds, 1 + guard.bled_kp: bleeds}, kp))
    return tally((n, p * q) for number, p in lost.items() for n, q in totals[number].items())


def _damage_die(harm: Harm, need: int, kp: int) -> Chances:
    if kp <= 0:
        return {0: 1.0}
    outcomes = []
    for face, p in die(harm.reroll if harm.reroll < need else 0).items():
        if face >= need and face == harm.chain:
            outcomes += [(1 + more, p * q) for more, q in _damage_die(harm, need, kp - 1).items()]
        else:
            outcomes.append((int(face >= need), p))
    return tally(outcomes)


class _Resolver:
    """One batch of attacks, against whoever is still standing.

    Later batches can take at most `threat` KP from a figure. Survivors with more are all alike,
    which spares most of the work. It is None for a lone target, whose KP are the answer.
    """

    def __init__(self, batch: Sequence[Attack], kinds: list[Guard], threat: int | None) -> None:
        self.batch, self.kinds, self.threat = batch, kinds, threat
        self.harm, self.face = batch[0].harm, batch[0].blast or 1
        self._loads: dict[int, dict[tuple[int, ...], float]] = {}
        self._struck: dict[tuple[Standing, tuple[int, ...]], Struck] = {("", ()): {("", 0): 1.0}}
        self._fates: dict[tuple[Standing, int], Struck] = {}

    def resolve(self, standing: Standing) -> Struck:
        if not standing:
            return {("", 0): 1.0}
        if len(standing) not in self._loads:
            self._loads[len(standing)] = self._assigned(len(standing))
        found: Struck = defaultdict(float)
        for load, p in self._loads[len(standing)].items():
            for outcome, q in self._strike(standing, load).items():
                found[outcome] += p * q
        return found

    def _survivor(self, kind: int, kp: int) -> Standing:
        if self.threat is None or kp <= self.threat:
            return _letter(kind, kp)
        return _letter(kind, self.threat + 1) if self.threat else SAFE

    def _assigned(self, figures: int) -> dict[tuple[int, ...], float]:
        """The Hits on each figure: one each from the nearest back, and then round again."""
        loads = {(((0,) * figures, 0), _ALL_SPARE): 1.0}
        for attack in self.batch:
            loads = tally(
                ((assign(attack, hits, load, turn), still), p * q)
                for ((load, turn), spare), p in loads.items()
                for (hits, still), q in _scored(attack, spare).items()
            )
        return tally((load, p) for ((load, _), _), p in loads.items())

    def _strike(self, standing: Standing, load: tuple[int, ...]) -> Struck:
        found = self._struck.get((standing, load))
        if found is None:
            nearest = self._fate(standing[0], load[0])
            behind = self._strike(standing[1:], load[1:]).items()
            found = self._struck[standing, load] = defaultdict(float)
            for (first, marks), p in nearest.items():
                for (rest, more), q in behind:
                    found[first + rest, marks + more] += p * q
        return found

    def _fate(self, figure: Standing, hits: int) -> Struck:
        if (figure, hits) not in self._fates:
            kind, kp = _kind_and_kp(figure)
            harmed = wounds(self.harm, self.kinds[kind], kp, hits, self.face)
            self._fates[figure, hits] = tally(
                ((self._survivor(kind, kp - lost), unsaved * self.harm.markers), p)
                for (lost, unsaved), p in harmed.items()
            )
        return self._fates[figure, hits]


def assign(attack: Attack, hits: int, load: tuple[int, ...], turn: int) -> Load:
    """Add one attack's Hits to `load`. `turn` is the figure that takes the next."""
    new = list(load)
    if attack.blast:
        new[: attack.caught] = [already + hits for already in load[: attack.caught]]
    else:
        for bundle in [hits] if attack.focused and hits else [1] * hits:
            new[turn] += bundle
            turn = (turn + 1) % len(load)
    return tuple(new), turn
