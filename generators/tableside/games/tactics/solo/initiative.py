"""A phase's initiative dice."""

from tableside import Dice, Tables, Throw


def roll(tables: Tables, dice: Dice) -> list[Throw]:
    """One throw a die, since each is read, and may be rerolled, on its own."""
    rule = tables.values("initiative")
    die = f"1d{rule['die']}"
    return [dice.roll(die, f"Initiative die {n}") for n in range(1, rule["dice"] + 1)]
