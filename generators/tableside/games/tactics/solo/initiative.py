"""A phase's initiative dice."""

from tableside import Dice, Tables, Throw


def roll(tables: Tables, dice: Dice) -> list[Throw]:
    """One throw a die, since each is read, and may be rerolled, on its own."""
    count = tables.values("initiative")["dice"]
    return [dice.roll("1d6", f"Initiative die {n}") for n in range(1, count + 1)]
