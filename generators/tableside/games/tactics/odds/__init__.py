"""Exact chances for shooting, close assault, Morale and tests.

`shooting` and `assault` read the rules into `Attack` and `Guard` values. From those alone,
`chances` and `duels` work out the odds and `rolling` throws the dice.
"""
