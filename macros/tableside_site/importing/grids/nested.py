"""Tables with two columns of dice, where the first picks a group and the second a row of it."""

from tableside_site.importing.drafts import Line, roll_mark
from tableside_site.importing.repair.dice_names import dice_in, is_dice
from tableside_site.importing.repair.ranges import is_blank, is_range


def split_nested(lines: list[Line]) -> list[tuple[str, list[Line]]]:
    """The outer table, then a table for each group with the key that calls it. Or nothing."""
    head, *body = lines
    if len(head.cells) != 3 or not body or not all(map(is_dice, head.cells[:2])):
        return []
    if {dice.removeprefix("1") for cell in head.cells[:2] for dice in dice_in(cell)} == {"d6"}:
        return []  # A D66.
    groups: list[list[Line]] = []
    for line in body:
        if not groups or line.cells[0] not in ("", groups[-1][0].cells[0]):
            groups.append([])
        groups[-1].append(line)
    if len(groups) == len(body) or not all(map(_is_group, groups)):
        return []
    outer, inner = [Line(head.number, [head.cells[0], "Result"])], []
    for group in groups:
        total, _, words = group[0].cells
        if not is_blank(group[0].cells[1]):
            key = f"group {group[0].number}"
            top = Line(group[0].number, [head.cells[1], f"{head.cells[0]} = {total}"])
            inner.append((key, [top, *(Line(row.number, row.cells[1:]) for row in group)]))
            words = roll_mark(key, head.cells[2])
        outer.append(Line(group[0].number, [total, words]))
    return [("", outer), *inner] if inner else []


def _is_group(group: list[Line]) -> bool:
    is_one_result = len(group) == 1 and is_blank(group[0].cells[1])
    are_rows = all(is_range(line.cells[1]) for line in group)
    return is_range(group[0].cells[0]) and (is_one_result or are_rows)
