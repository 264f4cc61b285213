"""Ranges as other tools write them, and as spreadsheets spoil them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache

from tableside.notation import looks_like_dice, plain_dashes
from tableside_site.reader.ranges import read_ends

Ends = tuple[int | None, int | None]

# English, German, French and Spanish, as far as they are needed to tell the months apart.
_MONTHS = (
    *("jan|ene", "feb|fév|fev", "mar|mär|mrz", "apr|avr|abr", "may|mai", "jun|juin", "jul|juil"),
    *("aug|aoû|aou|ago", "sep", "oct|okt", "nov", "dec|dez|déc|dic"),
)
_SERIAL_DATES = range(36526, 73051)
_ROLL_HEADINGS = re.compile(r"(die |dice )?(roll|range|total)s?|dice(:.*)?|die|#|no\.?", re.I)
_DICE = re.compile(r"(?<![\w+-])\d*d(?:\d+%?|%|f\b)(?:k[hl]?\d+)?(?:[+-]\d+(?:d\d+)?)*(?!\w)", re.I)


@lru_cache(maxsize=100_000)  # Each guess at a sheet's layout asks again.
def ends_of(written: str) -> Ends | None:
    """The ends of a range; an open end is None. `00` is left as 0."""
    words = plain_dashes(written).strip().lstrip("='").strip('"').strip().lower()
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
    return len(written) < 40 and bool(ends_of(first) or date_readings(written))


def separate_ranges(written: str) -> list[str]:
    """On two dice read as digits, `1-2;4-6` is 14-16 and 24-26."""
    found = re.fullmatch(r"(\d)-(\d);(\d(?:-\d)?)", plain_dashes(written))
    if not found or ends_of(written) or found[1] > found[2]:
        return [written]
    return [f"{tens};{found[3]}" for tens in range(int(found[1]), int(found[2]) + 1)]


def follows_on(before: str, after: str) -> bool:
    """Whether one range starts where another ends, as 21 does after 16 on a D66."""
    one, other = ends_of(before), ends_of(after)
    if not one or not other or one[1] is None or other[0] is None:
        return False
    high, low = one[1], other[0]
    on_d66 = high > 10 and high % 10 == 6 and low == high + 5
    return low == high + 1 or on_d66 or (low == 0 and high in (9, 99))


def is_roll_heading(cell: str) -> bool:
    return bool(_ROLL_HEADINGS.fullmatch(cell) or (len(cell) < 30 and dice_in(cell)))


def date_readings(written: str) -> list[tuple[int, int]]:
    """The ranges that a spreadsheet might have turned into this date: `5-Jan` was 1-5."""
    words = written.strip().lower()
    if words.isdecimal() and len(words) == 5 and int(words) in _SERIAL_DATES:
        words = (date(1899, 12, 30) + timedelta(int(words))).isoformat()
    words = re.sub(r"[ t]\d\d?:\d\d(:\d\d)?$", "", words)
    parts = re.split(r"[-/., ]+", words.strip("."))
    named = [n for n, month in enumerate(_MONTHS, 1) for p in parts if re.match(month, p)]
    numbers = [int(part) for part in parts if part.isdecimal() and len(part) <= 4]
    if len(named) > 1 or len(named) + len(numbers) != len(parts) or len(parts) not in (2, 3):
        return []
    if len(parts) == 2:
        first, second = (named[0], numbers[0] % 100) if named else (0, 0)
        return [(min(first, second), max(first, second))] if first and second else []
    year = numbers.pop(0 if len(parts[0]) == 4 and parts[0].isdecimal() else -1) % 100
    low, high = sorted([*named, *numbers])
    # `11-20` may also have become the first of November 2020.
    readings = [(low, high), *([(high, year)] if low == 1 and year > high else [])]
    return readings if 1 <= low <= 12 and high <= 31 else []


def undo_dates(written: Sequence[str]) -> list[Ends | None]:
    """Each range. A date is read as the one range that fits between its neighbours, if any."""
    plain = [ends_of(words) for words in written]
    small = any(ends and (ends[0] or 0) < _SERIAL_DATES.start for ends in plain)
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


def dice_in(words: str) -> list[str]:
    """The dice that a heading names, in our notation."""
    words = plain_dashes(words).lower().strip()
    if digits := re.search(r"1?d(\d)(?:;|\)?\s*\*\s*10\)?\s*\+\s*\(?)1?d\1(?!\d)", words):
        return [f"d{digits[1] * 2}"]
    if looks_like_dice(words):
        words = re.sub(r"^1(?=d(66+|44+|88+)%)|(?<=\d)%", "", words)
        return [words]
    found = (re.sub(r"^1(?=d\d+%)|(?<=\d)%", "", dice) for dice in _DICE.findall(words))
    return list(found)


def without_dice(title: str) -> str:
    """`d100 Places` and `Places (d100)` are both Places."""
    edge = rf"^\(?{_DICE.pattern}\)?[\s:-]+|[\s:-]+[(\[]{_DICE.pattern}[)\]]$"
    return re.sub(edge, "", title, flags=re.IGNORECASE)
