"""Finds tables in rows of cells, whether from a spreadsheet, a Markdown table or a list."""

import itertools
import re

from tableside.notation import looks_like_dice
from tableside_site.faults import Place
from tableside_site.importing.drafts import FACT, Draft, DraftRow, Line
from tableside_site.importing.layouts import untangled
from tableside_site.importing.spans import (
    dice_in,
    ends_of,
    is_range,
    is_roll_heading,
    separate_ranges,
    without_dice,
)
from tableside_site.reader.names import name_from

_RESULT_HEADINGS = ("result", "results", "text", "description", "outcome", "entry")
_NAME_HEADINGS = ("name", "title")
_WEIGHT_HEADINGS = ("weight", "chance", "probability", "%")
_AMOUNT_HEADINGS = ("qty", "quantity", "count", "cost", "price")
_INDEXES = ("#", "no", "no.")
_NOT_COLUMNS = ("values", "rulings", "aliases")


def read_grid(lines: list[Line], file: str, *, headed: bool | None = None) -> list[Draft]:
    """`headed` says whether the first line holds headings, where the format knows."""
    lines = _upright(_trimmed(lines))
    if not lines:
        return []
    tables = (_trimmed(table) for table in untangled(lines))
    return [draft for table in tables for draft in _read_table(table, file, headed)]


def _read_table(lines: list[Line], file: str, headed: bool | None) -> list[Draft]:
    column = _range_column(lines)
    if column is None:
        return [_unranged(lines, file, headed)]
    for line in lines:
        line.cells.insert(0, line.cells.pop(column))
    return [_ranged(block, file) for block in _blocks(lines)]


def _trimmed(lines: list[Line]) -> list[Line]:
    """Without empty rows and columns, and all of one width."""
    lines = [Line(line.number, [cell.strip() for cell in line.cells]) for line in lines]
    used = sorted({at for line in lines for at, cell in enumerate(line.cells) if cell})
    return [
        Line(line.number, [line.cells[at] if at < len(line.cells) else "" for at in used])
        for line in lines
        if line.filled
    ]


def _upright(lines: list[Line]) -> list[Line]:
    """A table whose ranges run along the top is turned."""
    top = next((at for at, line in enumerate(lines) if len(line.filled) > 1), 0)
    body = lines[top:]
    if len(body) < 2 or not all(map(is_range, body[0].cells[1:] or [""])):
        return lines
    if any(is_range(line.cells[0]) for line in body[1:]):
        return lines
    if len(body[0].cells) == 2 and all(is_range(line.cells[1]) for line in body):
        return lines
    columns = zip(*(line.cells for line in body), strict=True)
    return _trimmed([*lines[:top], *(Line(body[0].number, list(cells)) for cells in columns)])


def _range_column(lines: list[Line]) -> int | None:
    wide = [line for line in lines if len(line.filled) > 1 and not _is_fact(line)]
    headings = enumerate(wide[0].cells if wide else ())
    # Further right, numbers are more often prices or weights, so a heading has to say so.
    named = [at for at, cell in headings if is_roll_heading(cell) and cell.lower() not in _INDEXES]
    for column in [*named, 0]:
        if wide and wide[0].cells[column].lower() in (*_WEIGHT_HEADINGS[:-1], *_AMOUNT_HEADINGS):
            continue
        ranges = sum(is_range(line.cells[column]) for line in wide)
        if (ranges and 2 * ranges >= len(wide) - 1) or _has_only_headings(wide, column):
            return column
    return None


def _has_only_headings(wide: list[Line], column: int) -> bool:
    return len(wide) == 1 and is_roll_heading(wide[0].cells[column])


def _is_fact(line: Line) -> bool:
    return len(line.filled) <= 2 and bool(FACT.fullmatch(" ".join(line.filled)))


def _is_row(line: Line) -> bool:
    return is_range(line.cells[0])


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """A new table starts where words are followed by ranges that begin again."""
    blocks: list[list[Line]] = [[]]
    first = None
    runs = [list(run) for _, run in itertools.groupby(lines, _is_row)]
    for run, following in itertools.zip_longest(runs, runs[1:]):
        start = ends_of(following[0].cells[0]) if following else None
        if _is_row(run[0]):
            first = first or ends_of(run[0].cells[0])
        elif first and start and _begins_again(start[0] or 0, first[0] or 0, run):
            # Above a title and headings, a sentence is a note on the last table.
            while run[2:] and len(run[0].filled) == 1 and run[0].filled[0].endswith("."):
                blocks[-1].append(run.pop(0))
            blocks.append([])
            first = None
        blocks[-1] += run
    return blocks


def _begins_again(start: int, first: int, words: list[Line]) -> bool:
    # Under a heading, 2 or 3 may be the lowest total of other dice. A 0 is usually the top row.
    headed = any(is_roll_heading(line.cells[0]) for line in words)
    return start != 0 and (start <= first or (headed and start <= 3))


def _ranged(lines: list[Line], file: str) -> Draft:
    top = next((at for at, line in enumerate(lines) if _is_row(line)), len(lines))
    above, heading = lines[:top], None
    if (
        above
        and not _is_fact(above[-1])
        and (any(above[-1].cells[1:]) or looks_like_dice(above[-1].cells[0]))
    ):
        heading = above.pop()
    draft = Draft(Place(file, lines[0].number))
    _read_lines_above(draft, above)
    headings = heading.cells if heading else [""] * len(lines[0].cells)
    named = dice_in(headings[0].removeprefix("dice:"))
    draft.dice, draft.dice_hints = (named[0], []) if len(named) == 1 else (draft.dice, named)
    rows: list[Line] = []
    for before, line in itertools.pairwise([lines[0], *lines[top:]]):
        if (
            rows
            and not line.cells[0]
            and line.number == before.number + 1
            and (before is rows[-1] or not before.cells[0])
        ):
            more = zip(rows[-1].cells, line.cells, strict=True)
            rows[-1].cells = [a if a == b else f"{a} {b}".strip() for a, b in more]
            draft.note(f"Line {line.number} has no range, so it goes on from the row above.")
        elif _is_fact(line):
            draft.about.append(" ".join(line.filled))
        elif not _is_row(line) and len(line.filled) == 1:
            draft.about.append(line.filled[0])
            draft.note(f"Line {line.number} has no range, so it is in the table's description.")
        elif line.cells != headings:
            rows.append(line)
    headings, rows = _unfolded(headings, rows)
    used = [at for at in range(1, len(headings)) if any(line.cells[at] for line in rows)]
    keys = _name_columns(draft, [headings[at] for at in used])
    for line in rows:
        cells = {key: line.cells[at] for key, at in zip(keys, used, strict=True)}
        ranges = separate_ranges(line.cells[0] or "?")
        draft.rows += [DraftRow(line.number, written, cells) for written in ranges]
    return draft


def _unfolded(headings: list[str], rows: list[Line]) -> tuple[list[str], list[Line]]:
    """A long table printed in halves, side by side under the same headings, is joined up."""
    width = headings.index(headings[0], 1) if headings[0] in filter(None, headings[1:]) else 0
    if not width or headings != headings[:width] * (len(headings) // width):
        return headings, rows
    starts = range(0, len(headings), width)
    parts = (Line(row.number, row.cells[at : at + width]) for at in starts for row in rows)
    return headings[:width], [part for part in parts if part.filled]


def _unranged(lines: list[Line], file: str, headed: bool | None) -> Draft:
    draft = Draft(Place(file, lines[0].number))
    top = next((at for at, line in enumerate(lines) if len(line.filled) > 1), 0)
    _read_lines_above(draft, lines[:top])
    first, *rows = lines[top:]
    if headed is None:
        generic = first.cells[0].lower() in (*_RESULT_HEADINGS, *_NAME_HEADINGS)
        headed = bool(rows) and (generic or len(first.cells) > 1)
        if headed:
            draft.note(f"Took line {first.number} for headings.")
        else:
            draft.note(f"Took line {first.number}, “{first.cells[0]}”, for a row, not a heading.")
    headings = first.cells if headed else [""] * len(first.cells)
    weights = next(
        (at for at, name in enumerate(headings) if name.lower() in _WEIGHT_HEADINGS), None
    )
    rows = rows if headed else [first, *rows]
    if weights is not None and not all(
        re.fullmatch(r"[1-9]\d{0,5}%?", r.cells[weights]) for r in rows
    ):
        weights = None
    if weights is not None:
        draft.note(f"Took the {headings[weights].lower()} column for how likely each row is.")
    used = [at for at in range(len(headings)) if at != weights]
    keys = _name_columns(draft, [headings[at] for at in used])
    for line in rows:
        cells = {key: line.cells[at] for key, at in zip(keys, used, strict=True)}
        weight = 1 if weights is None else int(line.cells[weights].rstrip("%"))
        draft.rows.append(DraftRow(line.number, "", cells, weight))
    return draft


def _read_lines_above(draft: Draft, lines: list[Line]) -> None:
    words = [" ".join(line.filled).lstrip("# ") for line in lines]
    facts = [line for line in words if FACT.fullmatch(line)]
    words = [line for line in words if line not in facts]
    if words and looks_like_dice(words[0]):
        draft.dice = words.pop(0)
    if words:
        title = without_dice(words[0])
        named = dice_in(words[0])
        draft.dice = draft.dice or (named[0] if title != words[0] and len(named) == 1 else "")
        draft.title, draft.about = "" if title.lower() in _RESULT_HEADINGS else title, words[1:]
    draft.about += facts


def _name_columns(draft: Draft, headings: list[str]) -> list[str]:
    """Each column's key. A lone column is the row's text, and its heading may be the title."""
    if len(headings) == 1:
        if headings[0].lower() not in (*_RESULT_HEADINGS, *_NAME_HEADINGS):
            draft.heading = headings[0]
        return ["text"]
    keys: list[str] = []
    kinds = [name_from(heading) for heading in headings]
    # Beside a description, the first column is what it describes.
    described = set(kinds[1:]) & set(_RESULT_HEADINGS) and not set(kinds) & set(_NAME_HEADINGS)
    for at, heading in enumerate(headings, 1):
        key = name_from(heading)
        if key in _NAME_HEADINGS or (at == 1 and described):
            key = "title"
        elif key in _RESULT_HEADINGS or (at == 1 and not heading):
            key = "text"
        if key in keys:
            key = name_from(heading)
        while not key or key in keys or key in _NOT_COLUMNS:
            key = f"{key or 'column'}-{at}"
        if key not in ("title", "text"):
            draft.columns[key] = heading or f"Column {at}"
        keys.append(key)
    return keys
