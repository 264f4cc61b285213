"""Tells a table of named rows, such as a price list or a bestiary, from a roll table."""

import re

from tableside_site.faults import Place
from tableside_site.importing.drafts import Draft, DraftStatList, DraftStatRow, without_marks
from tableside_site.importing.grids.headings import is_roll_heading
from tableside_site.importing.infer_dice import fitting_hint

_PRICE = re.compile(r"\b(price|cost|preis|kosten|prix|coût|precio)", re.IGNORECASE)
_AMOUNT = re.compile(r"[+–−$£€-]?\d[^,;]{0,24}|\d[\d,]*( ?\w+)?")
_LONGEST_NAME = 70
_LONGEST_STAT = 45


def as_stat_list(table: Draft, *, is_alone: bool, around: str = "") -> DraftStatList | None:
    """In a file that `is_alone`, a table that could be either stays a roll table."""
    keys = list(table.rows[0].cells) if table.rows else []
    if len(keys) < 2 or len(table.rows) < 2 or _is_rolled(table):
        return None
    keys.sort(key=lambda key: key != "title")
    headings = ["" if h.startswith("Column ") else h for h in map(table.columns.get, keys, keys)]
    lines = [(row.line, [row.cells[key] for key in keys]) for row in table.rows]
    width = _repeat_width(headings, [cells for _, cells in lines])
    starts = range(0, len(keys), width)
    parts = ((line, cells[at : at + width]) for at in starts for line, cells in lines)
    lines = [(line, cells) for line, cells in parts if any(cells)]
    unnamed = [(line, cells) for line, cells in lines if not cells[0].strip("-–—")]
    lines = [(line, cells) for line, cells in lines if cells[0].strip("-–—")]
    if len(lines) < max(2, 3 * len(unnamed)):
        return None
    names, *columns = zip(*(cells for _, cells in lines), strict=True)
    amounts = [_holds_amounts(column) for column in columns]
    is_headed = any(headings[1:width])
    is_priced = bool(_PRICE.search(" ".join([around, table.title, *table.about, *headings])))
    if is_alone:
        is_list = any(amounts) and (width > 2 or is_priced or not is_headed)
    else:
        is_list = len(lines) > 2 and (any(amounts) or (is_headed and _describes(columns)))
    if not is_list or not _are_names(names):
        return None
    shared = ("place", "title", "body", "label", "credit", "licence", "groups", "keys")
    stats = DraftStatList(**{name: getattr(table, name) for name in shared})
    stats.about = [*table.about, *(", ".join(filter(None, cells)) for _, cells in unnamed)]
    for line, _ in unnamed:
        stats.note(f"Line {line} has no name, so it is in the list's description.")
    stats.note("Read as a stat list, since its rows have names and no dice.")
    labels, is_text = headings[1:width], [_is_text(column) for column in columns]
    for at, label in enumerate(labels):
        if not label and not is_text[at]:
            guess = "Price" if is_priced and amounts[at] else "Value"
            labels[at] = guess if width == 2 else f"Column {at + 2}"
            stats.note(f"A column has no heading, so it is called “{labels[at]}”.")
    for line, (name, *cells) in lines:
        row = DraftStatRow(Place(table.place.file, line), name, groups=[table.title])
        texts = []
        for label, cell, is_long in zip(labels, cells, is_text, strict=True):
            if label == "text" or (is_long and (not label or sum(is_text) == 1)):
                texts.append(cell)
            else:
                row.stats[f"{label} 2" if label in row.stats else label] = cell
        row.about = list(filter(None, texts))
        stats.rows.append(row)
    return stats


def _is_rolled(table: Draft) -> bool:
    has_chances = table.is_weighted or any(row.range for row in table.rows)
    is_called = bool(table.keys) or any(map(is_roll_heading, list(table.columns.values())[:1]))
    is_called = is_called or table.each_column
    return has_chances or is_called or bool(table.dice or fitting_hint(table))


def _repeat_width(headings: list[str], rows: list[list[str]]) -> int:
    """A long list may be printed in several parts, side by side."""
    amounts = [_holds_amounts(column) for column in zip(*rows, strict=True)]
    marks = [(amount, at and headings[at]) for at, amount in enumerate(amounts)]
    for width in range(2, len(marks) // 2 + 1):
        same = (
            amounts[at] == amounts[at % width]
            and (not at % width or marks[at] == marks[at % width])
            for at in range(len(marks))
        )
        if len(marks) % width == 0 and any(amounts) and not amounts[0] and all(same):
            return width
    return len(marks)


def _holds_amounts(column: tuple[str, ...]) -> bool:
    filled = [words for cell in column if (words := without_marks(cell).strip("-–— "))]
    return 2 * sum(bool(_AMOUNT.fullmatch(cell)) for cell in filled) > len(filled)


def _is_text(column: tuple[str, ...]) -> bool:
    filled = [without_marks(cell) for cell in column if cell]
    return sum(map(len, filled)) > _LONGEST_STAT * len(filled)


def _describes(columns: list[tuple[str, ...]]) -> bool:
    """Columns of short words, none of them repeated, are more often lists to pick from."""
    return any(_is_text(column) or 2 * len(set(column)) <= len(column) for column in columns)


def _are_names(cells: tuple[str, ...]) -> bool:
    names = [without_marks(cell) for cell in cells]
    are_words = all(re.search(r"[^\W\d]", name) and len(name) <= _LONGEST_NAME for name in names)
    return are_words and not _holds_amounts(cells) and 4 * len(set(names)) >= 3 * len(names)
