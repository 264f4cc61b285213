"""A random direction, as an hour on a clock face. It stands in for the book's D10 tip."""

from tableside import Dice, Throw

_HOURS = 12


def roll(dice: Dice, label: str = "Direction") -> Throw:
    return dice.roll(f"1d{_HOURS}", label)


def words(inches: Throw, hour: Throw) -> str:
    return f"{inches['value']}\" toward {hour['value']} o'clock, with 12 as the opponent's edge"
