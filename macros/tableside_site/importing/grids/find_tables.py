"""Finds tables in rows of cells, whether from a spreadsheet, a Markdown table or a list."""

import itertools
import re

from tableside_site.faults import Place
from tableside_site.importing.drafts import METADATA, Draft, DraftRow, Line
from tableside_site.importing.grids.column_tables import says_each_column
from tableside_site.importing.grids.headings import is_roll_heading, name_columns, read_lines_above
from tableside_site.importing.grids.nested import split_nested
from tableside_site.importing.grids.split_columns import split_columns
from tableside_site.importing.grids.two_way import read_two_way
from tableside_site.importing.grids.unranged import WEIGHT_HEADINGS, read_unranged
from tableside_site.importing.repair.dice_names import dice_in, is_dice
from tableside_site.importing.repair.ranges import is_blank, is_range, parse_range, separate_ranges

_AMOUNT_HEADINGS = ("qty", "quantity", "count", "cost", "price")
_INDEXES = ("#", "no", "no.")
_TOTALS = ("total", "totals", "grand total", "sum", "summe", "gesamt", "somme", "suma")


def read_grid(lines: list[Line], file: str, *, headed: bool | None = None) -> list[Draft]:
    """`headed` says whether the first line holds headings, where the format knows."""
    lines, notes = _trimmed(lines), []
    if not lines:
        return []
    if len(lines) > 2 and _is_total(lines[-1]):
        notes.append(f"Left out line {lines.pop().number}, as a row of totals.")
    if nested := split_nested(lines):
        return _nested_tables(nested, file, notes)
    if rearranged := read_two_way(lines) or _transposed(lines):
        lines = _trimmed(rearranged[0])
        notes.append(rearranged[1])
    tables = (_trimmed(table) for table in split_columns(lines))
    drafts = [draft for table in tables for draft in _read_table(table, file, headed)]
    drafts[-1].notes += notes
    return drafts


def _nested_tables(
    nested: list[tuple[str, list[Line]]], file: str, notes: list[str]
) -> list[Draft]:
    drafts = [_ranged(lines, file) for _, lines in nested]
    for draft, (key, _) in zip(drafts[1:], nested[1:], strict=True):
        draft.keys.append(key)
    drafts[0].notes += [*notes, "Its first die picks a group, which has a table for the second."]
    return drafts


def _read_table(lines: list[Line], file: str, headed: bool | None) -> list[Draft]:
    column = _range_column(lines)
    if column is None:
        return [read_unranged(lines, file, headed)]
    for line in lines:
        line.cells.insert(0, line.cells.pop(column))
    return [_ranged(block, file) for block in _stacked_tables(lines)]


def _trimmed(lines: list[Line]) -> list[Line]:
    """Without empty rows and columns, and all of one width."""
    lines = [Line(line.number, [cell.strip() for cell in line.cells]) for line in lines]
    used = sorted({at for line in lines for at, cell in enumerate(line.cells) if cell})
    return [
        Line(line.number, [line.cells[at] if at < len(line.cells) else "" for at in used])
        for line in lines
        if line.filled
    ]


def _transposed(lines: list[Line]) -> tuple[list[Line], str] | None:
    """If the ranges run along the top: the table transposed, and a note that says so."""
    top = next((at for at, line in enumerate(lines) if len(line.filled) > 1), 0)
    body = lines[top:]
    if len(body) < 2 or not all(map(is_range, body[0].cells[1:] or [""])):
        return None
    if any(is_range(line.cells[0]) for line in body[1:]):
        return None
    if len(body[0].cells) == 2 and all(is_range(line.cells[1]) for line in body):
        return None
    columns = zip(*(line.cells for line in body), strict=True)
    turned = [*lines[:top], *(Line(body[0].number, list(cells)) for cells in columns)]
    return turned, f"The ranges run along line {body[0].number}, so each column is a row."


def _range_column(lines: list[Line]) -> int | None:
    wide = [line for line in lines if len(line.filled) > 1 and not _is_metadata(line)]
    headings = enumerate(wide[0].cells if wide else ())
    # Further right, numbers are more often prices or weights, so a heading has to say so.
    named = [at for at, cell in headings if is_roll_heading(cell) and cell.lower() not in _INDEXES]
    for column in [*named, 0]:
        if wide and wide[0].cells[column].lower() in (*WEIGHT_HEADINGS, *_AMOUNT_HEADINGS):
            continue
        ranges = sum(is_range(line.cells[column]) for line in wide)
        if (ranges and 2 * ranges >= len(wide) - 1) or _has_only_headings(wide, column):
            return column
    return None


def _has_only_headings(wide: list[Line], column: int) -> bool:
    return len(wide) == 1 and is_roll_heading(wide[0].cells[column])


def _is_total(line: Line) -> bool:
    label, *sums = line.filled
    are_sums = all(re.fullmatch(r"[-\d.,%\s]+|=.+", cell) for cell in sums)
    return label.lower().rstrip(":") in _TOTALS and bool(sums) and are_sums


def _is_metadata(line: Line) -> bool:
    return len(line.filled) <= 2 and bool(METADATA.fullmatch(" ".join(line.filled)))


def _is_row(line: Line) -> bool:
    return is_range(line.cells[0])


def _is_remark(line: Line) -> bool:
    return not _is_row(line) and len(line.filled) == 1


def _stacked_tables(lines: list[Line]) -> list[list[Line]]:
    """A new table starts where words are followed by ranges that begin again."""
    blocks: list[list[Line]] = [[]]
    first = None
    runs = [list(run) for _, run in itertools.groupby(lines, _is_row)]
    for run, following in itertools.zip_longest(runs, runs[1:]):
        start = parse_range(following[0].cells[0]) if following else None
        if _is_row(run[0]):
            first = first or parse_range(run[0].cells[0])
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
    draft = Draft(Place(file, lines[0].number))
    top = next((at for at, line in enumerate(lines) if _is_row(line)), len(lines))
    headings = _read_headings(draft, lines[:top]) or [""] * len(lines[0].cells)
    named = dice_in(headings[0].removeprefix("dice:"))
    draft.dice = named[0] if len(named) == 1 else draft.dice
    draft.dice_hints[:0] = named
    headings, rows = _with_halves_joined(
        headings, _with_wrapped_rows_joined(draft, lines[top:], headings)
    )
    used = [at for at in range(1, len(headings)) if any(line.cells[at] for line in rows)]
    keys = name_columns(draft, [headings[at] for at in used])
    draft.each_column |= says_each_column(headings[0])
    if len(keys) > 1 and not {"title", "text"} & set(keys):
        draft.note("A roll gives a whole row, with all its columns.")
    for line in rows:
        cells = {key: line.cells[at] for key, at in zip(keys, used, strict=True)}
        ranges = separate_ranges(line.cells[0] or "?")
        draft.rows += [DraftRow(line.number, written, cells) for written in ranges]
    return draft


def _read_headings(draft: Draft, above: list[Line]) -> list[str]:
    """The columns' headings, if any. The other lines above the rows go into the draft."""
    wide = [at for at, line in enumerate(above) if any(line.cells[1:]) and not _is_metadata(line)]
    named = [at for at in wide if above[at].cells[0] and is_roll_heading(above[at].cells[0])]
    last = len(above) - 1
    if above and is_dice(above[last].cells[0]):
        top = last
    elif named or last in wide:
        top = named[-1] if named else last
    else:
        read_lines_above(draft, above)
        return []
    read_lines_above(draft, above[:top])
    for line in above[top + 1 :]:
        _describe(draft, line)
    return above[top].cells


def _with_wrapped_rows_joined(draft: Draft, lines: list[Line], headings: list[str]) -> list[Line]:
    """With wrapped rows joined. Other lines go into the draft's description."""
    rows = lines[:1]
    for before, line in itertools.pairwise(lines):
        is_next = line.number == before.number + 1 and (before is rows[-1] or not before.cells[0])
        if is_next and not line.cells[0]:
            more = zip(rows[-1].cells, line.cells, strict=True)
            rows[-1].cells = [a if a == b else f"{a} {b}".strip() for a, b in more]
            draft.note(f"Line {line.number} has no range, so it continues the row above.")
        elif _is_metadata(line) or is_blank(line.cells[0] or "?") or _is_remark(line):
            _describe(draft, line)
        elif line.cells != headings:
            rows.append(line)
    return rows


def _describe(draft: Draft, line: Line) -> None:
    draft.about.append(" ".join(line.filled))
    if not _is_metadata(line):
        draft.note(f"Line {line.number} has no range, so it is in the table's description.")


def _with_halves_joined(headings: list[str], rows: list[Line]) -> tuple[list[str], list[Line]]:
    """A long table printed in halves, side by side under the same headings, is joined up."""
    width = headings.index(headings[0], 1) if headings[0] in filter(None, headings[1:]) else 0
    if not width or headings != headings[:width] * (len(headings) // width):
        return headings, rows
    starts = range(0, len(headings), width)
    parts = (Line(row.number, row.cells[at : at + width]) for at in starts for row in rows)
    return headings[:width], [part for part in parts if part.filled]
