"""Splits a sheet with several columns of ranges into tables that have one each."""

import itertools

from tableside_site.importing.drafts import Line
from tableside_site.importing.grids.headings import is_roll_heading
from tableside_site.importing.repair.dice_names import dice_in
from tableside_site.importing.repair.ranges import follows_on, is_blank, is_range, parse_range

_END_HEADINGS = ("min max", "from to", "low high", "von bis", "de à", "de a", "desde hasta")


def split_columns(lines: list[Line]) -> list[list[Line]]:
    """The lines of each table. The given lines all have the same width."""
    lines = _with_pairs_joined(lines)
    width = len(lines[0].cells)
    ranged: list[int] = []
    for at in range(width):
        if _counts_up(lines, at) and (
            at == 0
            or is_roll_heading(_heading(lines, at))
            or (
                _has_spans(lines, at)
                and not any(is_roll_heading(_heading(lines, n)) for n in ranged)
            )
            or (ranged and _is_second_half(lines, ranged[-1], at))
        ):
            ranged.append(at)
    others = [at for at in range(width) if at not in ranged]
    if not ranged or not others or ranged == [0]:
        return [lines]
    if len(ranged) == 1:
        taken = any(is_range(line.cells[0]) for line in lines)
        return [lines if taken else _only(lines, [*ranged, *others])]
    if ranged[-1] - ranged[0] == len(ranged) - 1:
        shared = all(_has_spans(lines, at) for at in ranged)
        return [_for_column(lines, at, ranged, others) for at in ranged] if shared else [lines]
    edges = list(itertools.pairwise([*ranged, width]))
    if ranged[0] or any(end - start < 2 for start, end in edges):
        return [lines]
    tables: list[list[Line]] = []
    for before, (start, end) in zip([None, *ranged], edges, strict=False):
        panel = _only(lines, list(range(start, end)))
        if before is not None and _is_second_half(lines, before, start):
            tables[-1] += itertools.dropwhile(lambda line: not is_range(line.cells[0]), panel)
        else:
            tables.append(panel)
    return tables


def _only(lines: list[Line], columns: list[int]) -> list[Line]:
    return [Line(line.number, [line.cells[at] for at in columns]) for line in lines]


def _for_column(lines: list[Line], at: int, ranged: list[int], others: list[int]) -> list[Line]:
    """One of several columns of ranges, such as Forest and Hills, that share their results."""
    # A row that no column can roll stays, to go in the description.
    kept = (
        line
        for line in lines
        if not is_blank(line.cells[at] or "?") or all(is_blank(line.cells[n]) for n in ranged)
    )
    own = _only(list(kept), [at, *others])
    own = [line for line in own if line.cells[0] or len(line.filled) < len(others)]
    return [Line(lines[0].number, [_heading(lines, at)]), *own]


def _ranges(lines: list[Line], at: int) -> list[str]:
    return [line.cells[at] for line in lines if is_range(line.cells[at])]


def _heading(lines: list[Line], at: int) -> str:
    above = list(itertools.takewhile(lambda line: not is_range(line.cells[at]), lines))
    return next((line.cells[at] for line in above[::-1] if not is_blank(line.cells[at])), "")


def _counts_up(lines: list[Line], at: int) -> bool:
    """Whether the column's ranges are consecutive, which prices and amounts are not."""
    cells = [line.cells[at] for line in lines if not is_blank(line.cells[at])]
    pairs = [(a, b) for a, b in itertools.pairwise(cells) if parse_range(a) and parse_range(b)]
    ranges = len(_ranges(lines, at))
    return 2 * ranges >= max(len(cells) - 1, 1) and all(follows_on(a, b) for a, b in pairs)


def _has_spans(lines: list[Line], at: int) -> bool:
    ends = [found for cell in _ranges(lines, at) if (found := parse_range(cell))]
    return len(ends) > 1 and (ends[0][0] or 0) <= 3 and any(low != high for low, high in ends)


def _is_second_half(lines: list[Line], first: int, second: int) -> bool:
    same = _heading(lines, second) in ("", _heading(lines, first))
    return same and follows_on(_ranges(lines, first)[-1], _ranges(lines, second)[0])


def _with_pairs_joined(lines: list[Line]) -> list[Line]:
    """Columns for the lowest and highest totals, or for two D6, become one of ranges."""
    top = next((line for line in lines if len(line.filled) > 1), lines[0])
    body = [line for line in lines if line.number > top.number and len(line.filled) > 1]
    for at, pair in enumerate(itertools.pairwise(cell.lower() for cell in top.cells)):
        numbers = bool(body) and all(parse_range(line.cells[at + 1]) for line in body)
        if numbers and all(dice_in(cell) in (["d6"], ["1d6"]) for cell in pair):
            if _counts_up(body, at + 1):
                continue
            first = ""
            for line in body:
                first = line.cells[at] = line.cells[at] or first
            return _joined(lines, top, at, "d66", ";")
        spread = numbers and is_roll_heading(pair[0]) and not pair[1] and at + 2 < len(top.cells)
        if spread and follows_on(body[0].cells[at + 1], body[min(1, len(body) - 1)].cells[at]):
            return _joined(lines, top, at, pair[0], " to ")
        if " ".join(pair) in _END_HEADINGS:
            return _joined(lines, top, at, "Roll", " to ")
    return lines


def _joined(lines: list[Line], top: Line, at: int, heading: str, between: str) -> list[Line]:
    for line in lines:
        both = between.join(cell for cell in line.cells[at : at + 2] if cell)
        line.cells[at : at + 2] = [heading if line is top else both]
    return lines
