"""The exact chances of a close assault between infantry."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from tableside.games.tactics.odds.dice.attack import Attack, Duel, Fighter, Guard, Harm, Used
from tableside.games.tactics.odds.dice.chances import Chances, hit_die, tally, wounds

STEPS = (((0,), False), ((1,), False), ((0, 1), True))
"""Which sides strike, the attacker being 0, and whether it is the last exchange."""
_One = TypeVar("_One")
_Fighters = tuple[tuple[int, ...], Used, tuple[int, ...]]
"""One side of a duel under way: its KP, its rerolls, and who is knocked out of contact."""
_Fight = tuple[_Fighters, _Fighters]
_Rerolls = tuple[Used, Used]


def pair_off(
    attackers: Sequence[_One], defenders: Sequence[_One], most: int
) -> list[tuple[tuple[_One, ...], tuple[_One, ...]]]:
    """One on one, and then the larger side's spare figures double up, to `most` on one."""
    count = min(len(attackers), len(defenders))
    return [
        (tuple(attackers[index::count][:most]), tuple(defenders[index::count][:most]))
        for index in range(count)
    ]


def losses(
    cases: Iterable[tuple[Sequence[Duel], float]], in_kp: tuple[bool, bool]
) -> tuple[Chances, Chances]:
    """The attackers' and the defenders' losses: figures, or KP for a side marked in `in_kp`.

    `cases` are the ways in which the figures may pair off, each with its chance.
    """
    start = tally(((tuple(duels), (Used(), Used())), p) for duels, p in cases)

    def of(side: int) -> Chances:
        # The losses so far, by the duels still to fight and the rerolls used.
        waiting: dict[tuple[tuple[Duel, ...], _Rerolls], Chances] = defaultdict(
            lambda: defaultdict(float),
            {case: defaultdict(float, {0: p}) for case, p in start.items()},
        )
        for count in range(max(len(duels) for duels, _ in start), 0, -1):
            for duels, used in [case for case in waiting if len(case[0]) == count]:
                so_far = waiting.pop((duels, used))
                for (lost, after), q in _lost(duels[0], used, in_kp)[side].items():
                    totals = waiting[duels[1:], after]
                    for before, p in so_far.items():
                        totals[before + lost] += p * q
        return tally(outcome for totals in waiting.values() for outcome in totals.items())

    return of(0), of(1)


def engaged(health: Sequence[int], pushed: Collection[int]) -> list[int]:
    return [index for index, kp in enumerate(health) if kp and index not in pushed]


def blows(side: Sequence[Fighter], able: list[int], *, last: bool) -> list[tuple[int, Attack]]:
    """Each attack of one step, with the index of who makes it."""
    return [(at, attack) for at in able for attack in (side[at].last if last else side[at].first)]


@lru_cache(maxsize=512)
def _lost(
    duel: Duel, used: _Rerolls, in_kp: tuple[bool, bool]
) -> list[dict[tuple[int, _Rerolls], float]]:
    """For each side: its losses, and the rerolls that later duels no longer have."""
    full = [tuple(fighter.guard.kp for fighter in side) for side in duel]
    fights: dict[_Fight, float] = {((full[0], used[0], ()), (full[1], used[1], ())): 1.0}
    for strikers, last in STEPS:
        fights = tally(
            (after, p * q)
            for fight, p in fights.items()
            for after, q in _step(duel, fight, strikers, last=last).items()
        )
    ends = tally((((a[0], b[0]), a[1].miss, b[1].miss), p) for (a, b), p in fights.items())
    return [
        tally(
            ((lost, (Used(ours), Used(theirs))), p)
            for (left, ours, theirs), p in ends.items()
            for lost in [sum(full[side]) - sum(left[side]) if in_kp[side] else left[side].count(0)]
        )
        for side in (0, 1)
    ]


def _step(
    duel: Duel, began: _Fight, strikers: tuple[int, ...], *, last: bool
) -> dict[_Fight, float]:
    """Every blow of one step goes at the first enemy who was in contact when it began."""
    able, fights = [engaged(health, pushed) for health, _, pushed in began], {began: 1.0}
    for side in strikers if all(able) else ():
        target = able[1 - side][0]
        for at, attack in blows(duel[side], able[side], last=last):
            guards = duel[side][at].guard, duel[1 - side][target].guard
            blow = {used: _blow(attack, *guards, used) for used in {f[side][1] for f in fights}}
            after: dict[_Fight, float] = defaultdict(float)
            for fight, p in fights.items():
                (ours, used, away), (theirs, their_used, pushed) = fight[side], fight[1 - side]
                for (lost, spiked, pushes, now), q in blow[used].items():
                    us = _less(ours, at, spiked) if spiked else ours, now, away
                    them = (
                        _less(theirs, target, lost) if lost else theirs,
                        their_used,
                        (*pushed, target) if pushes and not last else pushed,
                    )
                    after[(them, us) if side else (us, them)] += p * q
            fights = after
    return fights


def _less(health: tuple[int, ...], at: int, lost: int) -> tuple[int, ...]:
    return (*health[:at], max(0, health[at] - lost), *health[at + 1 :])


@lru_cache(maxsize=512)
def _blow(
    attack: Attack, own: Guard, guard: Guard, used: Used
) -> dict[tuple[int, int, bool, Used], float]:
    """The KP that `guard` loses, those that `own` loses to Spikes, and whether it pushes."""
    thrown, spikes = {(0, 0, used): 1.0}, Harm(damage=guard.spike_damage)
    for _ in range(attack.shots):
        thrown = tally(
            ((hits + attack.hits_on(face), spiked + (face == attack.spiked_on(guard)), now), p * q)
            for (hits, spiked, before), p in thrown.items()
            for (face, now), q in hit_die(attack, before, guard).items()
        )
    return tally(
        ((lost, own_lost, attack.pushes and unsaved > 0, now), p * q * r)
        for (hits, spiked, now), p in thrown.items()
        for (lost, unsaved), q in wounds(attack.harm, guard, guard.kp, hits).items()
        for (own_lost, _), r in wounds(spikes, own, own.kp, spiked).items()
    )
