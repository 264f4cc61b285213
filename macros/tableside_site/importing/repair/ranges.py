"""Ranges as other tools write them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tableside.dice.notation import plain_dashes
from tableside.dice.ranges import read_ends
from tableside_site.importing.repair.dates import SERIAL_DATES, date_readings

Ends = tuple[int | None, int | None]

_FOREIGN = {
    r"(?<=\d) (bis|à|al?) (?=-?\d)": " to ",
    r"(?<=\d) (oder|ou|o) (?=\d)": " or ",
    r"(?<=\d) (oder|und|ou|et|o|y) (mehr|höher|plus|más)$": "+",
    r"(?<=\d) (oder|und|ou|et|o|y) (weniger|niedriger|moins|menos)$": " or less",
}
"""Ranges in words, in the other languages that Tableside has."""


@lru_cache(maxsize=100_000)  # Each guess at a sheet's layout asks again.
def parse_range(written: str) -> Ends | None:
    """The ends of a range; an open end is None. `00` is left as 0."""
    words = plain_dashes(written).strip().lstrip("='").strip('"').strip().lower()
    for foreign, english in _FOREIGN.items():
        words = re.sub(foreign, english, words)
    words = re.sub(r"^(\d+)(?:[.,]0+|[.):])$", r"\1", words)
    words = re.sub(r"^(?:<=|≤)\s*(\S+)$|^(\d+)-$", r"\1\2 or less", words)
    words = re.sub(r"^(?:>=|≥)\s*(\S+)$", r"\1+", words)
    words = re.sub(r"^<\s*(\d{1,9})$", lambda m: f"{int(m[1]) - 1} or less", words)
    words = re.sub(r"^>\s*(\d{1,9})$", lambda m: f"{int(m[1]) + 1}+", words)
    words = re.sub(r"^(\d+)%?\s*-\s*(\d+)%$", r"\1-\2", words)
    if digits := re.fullmatch(r"(\d)(?:-(\d))?;(\d)(?:-(\d))?", words):
        tens, last_tens, ones, last_ones = digits.groups()
        if last_tens and (ones, last_ones) != ("1", "6"):
            return None  # 1-3;1-3 is three ranges: see `separate_ranges`.
        return int(tens + ones), int((last_tens or tens) + (last_ones or ones))
    if re.fullmatch(r"\d{1,9}(\s*(,|/|or)\s*\d{1,9})+", words):
        listed = [int(number) for number in re.findall(r"\d+", words)]
        in_a_run = listed == list(range(listed[0], listed[0] + len(listed)))
        return (listed[0], listed[-1]) if in_a_run and not words.count("/") > 1 else None
    return read_ends(words)


@lru_cache(maxsize=100_000)
def is_range(written: str) -> bool:
    first = separate_ranges(written)[0]
    return len(written) < 40 and bool(parse_range(first) or date_readings(written))


def is_blank(cell: str) -> bool:
    """Whether it says that there is no range here: nothing, dashes, a cross or "n/a"."""
    return bool(re.fullmatch(r"[-_.·•/x×✗ ]*|n[/.]?a\.?|none|nil", plain_dashes(cell).lower()))


def separate_ranges(written: str) -> list[str]:
    """On two dice read as digits, `1-2;4-6` is 14-16 and 24-26."""
    found = re.fullmatch(r"(\d)-(\d);(\d(?:-\d)?)", plain_dashes(written))
    if not found or parse_range(written) or found[1] > found[2]:
        return [written]
    return [f"{tens};{found[3]}" for tens in range(int(found[1]), int(found[2]) + 1)]


def follows_on(before: str, after: str) -> bool:
    """Whether one range starts where another ends, as 21 does after 16 on a D66."""
    one, other = parse_range(before), parse_range(after)
    if not one or not other or one[1] is None or other[0] is None:
        return False
    high, low = one[1], other[0]
    on_d66 = high > 10 and high % 10 == 6 and low == high + 5
    return low == high + 1 or on_d66 or (low == 0 and high in (9, 99))


def undo_dates(written: Sequence[str]) -> list[Ends | None]:
    """Each range. A date is read as the one range that fits between its neighbours, if any."""
    plain = [parse_range(words) for words in written]
    small = any(ends and (ends[0] or 0) < SERIAL_DATES.start for ends in plain)
    readings: list[list[Ends]] = []
    for words, ends in zip(written, plain, strict=True):
        dates: list[Ends] = list(date_readings(words)) if small or not ends else []
        readings.append(dates or ([ends] if ends else []))
    found: list[Ends | None] = []
    for at, choices in enumerate(readings):
        if len(choices) > 1:
            before = found[-1] if found else None
            after = [ends[0] for later in readings[at + 1 : at + 2] for ends in later]
            choices = [c for c in choices if not before or c[0] == (before[1] or 0) + 1]
            choices = [c for c in choices if not after or (c[1] or 0) + 1 in after]
        found.append(choices[0] if len(choices) == 1 else None)
    return found
