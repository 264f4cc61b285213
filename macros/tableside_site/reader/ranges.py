"""A roll table's ranges: how they are written, and whether they cover the dice exactly once."""

import re
from collections.abc import Sequence

from tableside.notation import Formula, plain_dashes
from tableside_site.faults import Faults, Place
from tableside_site.model import Row

_NUMBER = r"([+-]?\d{1,9})"
_SPAN = re.compile(rf"{_NUMBER}(?:\s*(?:-|to|\.\.)\s*{_NUMBER})?")
_UPWARDS = re.compile(rf"{_NUMBER}\s*(?:\+|or more|or higher)")
_DOWNWARDS = re.compile(rf"{_NUMBER}\s*(?:or less|or lower)")


def read_range(written: str, formula: Formula) -> tuple[int, int] | None:
    """The lowest and highest totals of `3`, `96-00`, `-2--1` or `10+`; None if it is no range."""
    words = plain_dashes(written).strip().lower()

    def number(digits: str) -> int:
        return formula.number(digits) or 0

    if span := _SPAN.fullmatch(words):
        return number(span[1]), number(span[2] or span[1])
    if span := _UPWARDS.fullmatch(words):
        return number(span[1]), max(number(span[1]), formula.highest)
    if span := _DOWNWARDS.fullmatch(words):
        return min(number(span[1]), formula.lowest), number(span[1])
    return None


def read_ends(written: str) -> tuple[int | None, int | None] | None:
    """A range that belongs to no dice. An open end is None."""
    words = plain_dashes(written).strip().lower()
    if span := _SPAN.fullmatch(words):
        return int(span[1]), int(span[2] or span[1])
    if span := _UPWARDS.fullmatch(words):
        return int(span[1]), None
    return (None, int(span[1])) if (span := _DOWNWARDS.fullmatch(words)) else None


def show_range(low: int, high: int, formula: Formula) -> str:
    """As books print it: `01–05` and `96–00` on a D100, and `-2 to -1` below zero."""
    width = len(str(formula.zeros_mean or 10)) - 1
    ends = ["0" * width if n == formula.zeros_mean else f"{n:0{width}}" for n in (low, high)]
    return ends[0] if low == high else (" to " if low < 0 else "–").join(ends)


def check_cover(
    title: str, formula: Formula, rows: Sequence[Row], place: Place, faults: Faults
) -> None:
    """Note every gap and overlap. `rows` are in rising order."""

    def totals(low: int, high: int) -> str:
        ends = formula.ends_within(low, high)
        return show_range(*ends, formula) if ends else ""

    def note_gap(low: int, high: int, beside: Row) -> None:
        if gap := totals(low, high):
            wider = totals(min(low, beside.min), max(high, beside.max))
            remedy = f"Add one, or widen {beside.range} to {wider}."
            faults.add(beside.place, f"{title} has no row for {gap}. {remedy}")

    def note_overlap(first: Row, second: Row) -> None:
        if not (both := totals(second.min, min(first.max, second.max))):
            return
        # Rows that were imported from JSON have no lines of their own.
        where = f" on line {first.place.line}" if first.place != second.place else ""
        cuts = [(second, totals(first.max + 1, second.max))]
        cuts += [(first, totals(first.min, second.min - 1))] * (first.max <= second.max)
        changes = ", or ".join(f"{row.range} to {rest}" for row, rest in cuts if rest)
        remedy = f"Change {changes}." if changes else "Give one of them another range."
        message = f"{title} has two rows for {both}: this one and {first.range}{where}. {remedy}"
        faults.add(second.place, message)

    highest: Row | None = None
    for row in rows:
        reached = highest.max if highest else formula.lowest - 1
        if not totals(row.min, row.max) or row.min < formula.lowest or row.max > formula.highest:
            faults.add(
                row.place,
                f"{formula.text} cannot roll all of {row.range}: it gives "
                f"{formula.lowest} to {formula.highest}. Change the range, or the dice.",
            )
        if highest:
            note_overlap(highest, row)
        note_gap(reached + 1, row.min - 1, row)
        if not highest or row.max > highest.max:
            highest = row
    if highest:
        note_gap(highest.max + 1, formula.highest, highest)
    else:
        faults.add(place, f"{title} has no rows. Add lines such as “1-3: Rain” under “rows:”.")
