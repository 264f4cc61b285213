"""Sets the odds tool up through its controls, and works chances out by brute force."""

from collections import Counter
from fractions import Fraction
from math import prod

import pytest

from tests.support.playing import do, started


def ask(odds, unit, target="militia", seed="1", **situation):
    """Units are written as in an army code. The situation is set in the order given."""
    session = started(odds, seed, army=f"1.human_{unit}_1", enemy=f"1.human_{target}_1")
    for name, value in situation.items():
        if name in ("mode", "weapon", "range"):
            do(session, name, value=str(value))
        elif name == "markers":
            do(session, "markers", role="unit", value=value)
        elif name in ("firing", "standing"):
            do(session, "left", role="unit" if name == "firing" else "target", value=value)
        else:
            do(session, "set", fact=name, value=value)
    return session


def every_way(play):
    """The chance of each result of `play(roll)`, down every path of passes and failures.

    `roll` takes the face needed on a D6, or a chance as a Fraction, and says whether it passed.
    """
    results, waiting = Counter(), [()]
    while waiting:
        path, taken, weights = waiting.pop(), [], []

        def roll(need, path=path, taken=taken, weights=weights):
            chance = need if isinstance(need, Fraction) else Fraction(7 - need, 6)
            if not 0 < chance < 1:
                return chance >= 1
            if len(taken) >= len(path):
                waiting.append((*taken, False))
            taken.append(path[len(taken)] if len(taken) < len(path) else True)
            weights.append(float(chance if taken[-1] else 1 - chance))
            return taken[-1]

        result = play(roll)
        results[result] += prod(weights)
    return results


def assert_same(found, expected):
    wanted = {int(outcome): float(chance) for outcome, chance in expected.items() if chance}
    assert found == pytest.approx(wanted, abs=1e-12)


def answer(session):
    return session.tool.data(session.state)


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die}


def marginal(outcomes, index):
    found = Counter()
    for outcome, chance in outcomes.items():
        found[outcome[index]] += chance
    return found
