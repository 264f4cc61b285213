"""A stat list's columns, typed from their cells so that numbers sort as numbers."""

import re
from collections.abc import Sequence

from tableside.tables import Json
from tableside_site.importing.drafts import DraftStatRow, without_marks
from tableside_site.importing.repair.plain_text import tidy
from tableside_site.reader.kinds.stat_lists import StatRowFields
from tableside_site.reader.names import name_from

_NUMBER = re.compile(r"([$£€]?)([+–−-]?(?:[1-9]\d{0,2}(?:,\d{3}){1,2}|[1-9]\d{0,8}|0))(?!\d)(.*)")
_DECIMAL_COMMA = re.compile(r"\d,\d\d?(?!\d)|(?<![\d,])0,\d")
"""Beside `2,5`, the number `1,125` is not a thousand."""
_UNIT = re.compile(r" ?[^\d\s{}]{1,8}")
_REMARK = re.compile(r"( ?\(.*)?")

Cells = dict[DraftStatRow, str]


def typed_columns(rows: Sequence[DraftStatRow]) -> dict[str, tuple[Json, Cells]]:
    """By its key, each column as YAML has it, and its cells."""
    written: dict[str, Cells] = {}
    for row in rows:
        for heading, cell in row.stats.items():
            if (words := tidy(without_marks(cell))).strip("-–—"):
                written.setdefault(tidy(without_marks(heading)), {})[row] = _as_typed(words)
    columns: dict[str, tuple[Json, Cells]] = {}
    for title, cells in written.items():
        key = name_from(title) or "column"
        while key in (*StatRowFields.declared, "id", "title", *columns):
            key = f"{key}-stat"
        column, cells, remarks = _column(title, cells)
        columns[key] = column if len(column) > 1 else title, cells
        if remarks:
            columns[f"{key}--note"] = {"joins": key, "type": "text", "format": " {}"}, remarks
    return columns


def _as_typed(cell: str) -> str:
    """A spreadsheet may save 4 as `4.0` or `4E+00`."""
    is_whole = (
        re.fullmatch(r"-?\d{1,9}(\.0{1,2}|(\.\d+)?E\+0\d)?", cell) and float(cell).is_integer()
    )
    return str(int(float(cell))) if is_whole and not re.match(r"0\d", cell) else cell


def _column(title: str, cells: Cells) -> tuple[dict[str, str], Cells, Cells]:
    """The column, its cells, and what shows beside its numbers, as in `12 (natural armour)`."""
    found = {row: parts for row, cell in cells.items() if (parts := _NUMBER.fullmatch(cell))}
    if any(_DECIMAL_COMMA.search(cell) for cell in cells.values()):
        found = {row: parts for row, parts in found.items() if "," not in parts[2]}
    column = {"title": title}
    units = {(parts[1], parts[3]) for parts in found.values()}
    before, after = units.pop() if len(units) == 1 else ("", "")
    if (before or after) and len(found) == len(cells) and (not after or _UNIT.fullmatch(after)):
        column["format"] = f"{before}{{}}{after}"
        remarks = {}
    else:
        found = {
            r: parts for r, parts in found.items() if not parts[1] and _REMARK.fullmatch(parts[3])
        }
        remarks = {r: found[r][3].strip() if r in found else cell for r, cell in cells.items()}
    if 3 * len(found) < 2 * len(cells):
        return {"title": title, "type": "text"}, cells, {}
    if any(parts[2][0] == "+" for parts in found.values()):
        column["signed"] = "true"
    numbers = {r: re.sub("[–−]", "-", parts[2].replace(",", "")) for r, parts in found.items()}
    return column, numbers, {row: remark for row, remark in remarks.items() if remark}
