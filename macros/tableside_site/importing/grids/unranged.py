"""A table with no ranges, whose rows are equally likely unless a column gives their weights."""

import math
import re
import unicodedata
from fractions import Fraction

from tableside_site.faults import Place
from tableside_site.importing.drafts import Draft, DraftRow, Line
from tableside_site.importing.grids.headings import is_generic, name_columns, read_lines_above
from tableside_site.importing.repair.dice_names import dice_in

WEIGHT_HEADINGS = (
    "weight",
    "chance",
    "probability",
    "gewichtung",
    "wahrscheinlichkeit",
    "probabilité",
    "probabilidad",
)

# `1,200` is ambiguous, so it does not count as a number.
_NUMBER = re.compile(r"0,\d{3,20}|\d{1,6}(/[1-9]\d{0,5}|(\.\d{1,20}|,\d\d?)?(e[+-]?0?\d)?)")


def read_unranged(lines: list[Line], file: str, headed: bool | None) -> Draft:
    draft = Draft(Place(file, lines[0].number))
    wide = [at for at, line in enumerate(lines) if len(line.filled) > 1] or [0]
    top = next((at for at in wide[:3] if _weight_column(lines[at].cells) is not None), wide[0])
    read_lines_above(draft, lines[:top])
    first, *rows = lines[top:]
    if headed is None:
        is_wide, is_labelled = len(first.cells) > 1, is_generic(first.cells[0])
        headed = (is_wide or is_labelled) if rows else (is_wide and is_labelled)
        if headed:
            draft.note(f"Took line {first.number} as headings.")
        else:
            draft.note(f"Took line {first.number}, “{first.cells[0]}”, as a row, not a heading.")
    elif not headed and _heads_numbers(first, rows):
        headed = True
        draft.note(f"Took line {first.number} as headings.")
    headings = first.cells if headed else [""] * len(first.cells)
    # A long table repeats its headings on each page.
    rows = [r for r in rows if r.cells != headings] if headed else [first, *rows]
    for row in rows if dice_in(headings[0]) else ():
        if re.fullmatch(r"\d+ \D{1,12} \d+", row.cells[0]):
            draft.faults[row.number] = f"“{row.cells[0]}” is not a range. Write one like 1-4."
    column = _weight_column(headings)
    column = _share_column(rows) if column is None else column
    if column is not None and _is_load(headings, column):
        column = None
        draft.note("Kept “Weight” as a column, since it is beside a price or damage.")
    weights = None if column is None else _weights(draft, headings[column], column, rows)
    draft.is_weighted = bool(weights)
    used = [at for at in range(len(headings)) if at != column or not weights]
    if len(used) > 1:
        draft.note("A roll gives a whole row, with all its columns.")
    keys = name_columns(draft, [headings[at] for at in used])
    for line, weight in zip(rows, weights or [1] * len(rows), strict=True):
        cells = {key: line.cells[at] for key, at in zip(keys, used, strict=True)}
        if weight:
            draft.rows.append(DraftRow(line.number, "", cells, weight))
        else:
            draft.about.append(f"Not rolled: {'; '.join(filter(None, cells.values()))}")
            draft.note(f"Line {line.number} has no chance, so it is in the table's description.")
    return draft


def _heads_numbers(first: Line, rows: list[Line]) -> bool:
    """Whether it is all words, over a column of numbers or in words that only head columns."""
    rows = [row for row in rows if row.cells != first.cells]
    if len(rows) < 2 or re.search(r"\d", "".join(first.cells)):
        return False
    columns = zip(first.cells, *(row.cells for row in rows), strict=True)
    return any(
        is_generic(top) or (top.isalpha() and all(cell[:1].isdecimal() for cell in cells))
        for top, *cells in columns
    )


def _weight_column(headings: list[str]) -> int | None:
    names = (heading.lower().removesuffix("%").removesuffix("(%)").strip() for heading in headings)
    found = (at for at, name in enumerate(names) if name in WEIGHT_HEADINGS or headings[at] == "%")
    return next(found, None) if len(headings) > 1 else None


def _share_column(rows: list[Line]) -> int | None:
    """Percentages that add up to 100 are chances, whatever their heading."""
    columns = list(zip(*(row.cells for row in rows), strict=True))
    found = [
        at
        for at, cells in enumerate(columns)
        if all(cell.endswith("%") for cell in cells) and sum(_number(c) or 0 for c in cells) == 100
    ]
    return found[0] if len(found) == 1 and len(columns) > 1 else None


def _is_load(headings: list[str], column: int) -> bool:
    is_gear = any(re.match("cost|price|damage", heading.lower()) for heading in headings)
    return is_gear and headings[column].lower() == "weight"


def _weights(draft: Draft, heading: str, column: int, rows: list[Line]) -> list[int] | None:
    """As whole numbers, or None where the column holds something else, such as pounds."""
    numbers = [_number(row.cells[column]) for row in rows]
    known = [number for number in numbers if number is not None]
    are_shares = sum(known) == 1 or any(row.cells[column].endswith("%") for row in rows)
    is_mass = heading.lower() == "weight" and not are_shares and any(n % 1 for n in known)
    if is_mass or 2 * len(known) <= len(rows):
        draft.note(f"Kept “{heading}” as a column, so the rows are equally likely.")
        return None
    for row, number in zip(rows, numbers, strict=True):
        if number is None:
            draft.faults[row.number] = (
                f"“{row.cells[column]}” under “{heading}” is not a number. Write one, or give the "
                "column another heading if it is not how likely each row is."
            )
    draft.note(f"Took the {heading.lower()} column as how likely each row is.")
    scale = math.lcm(*(number.denominator for number in known))
    weights = [int((number or 0) * scale) for number in numbers]
    # Nobody owns the d200 that 37.5% asks for.
    common = math.gcd(*weights) if scale > 1 and sum(weights) > 100 else 1
    return [weight // common for weight in weights]


def _number(cell: str) -> Fraction | None:
    digits = unicodedata.normalize("NFKC", cell).lower().removesuffix("%").strip()
    if not _NUMBER.fullmatch(digits):
        return None
    exact = Fraction(digits.replace(",", "."))
    return exact.limit_denominator(10_000) or exact  # A spreadsheet's third is 0.333333333333333.
