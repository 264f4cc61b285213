"""Finds what may be stats in a section: a stat line, `Label: value` lines, or a small table."""

import re
from dataclasses import dataclass

from tableside_site.importing.formats.markdown.blocks import Block
from tableside_site.importing.formats.markdown.notes import Section

_LONGEST_VALUE = 80
_LABEL = r"[^\W\d][\w' ./-]{0,23}"
_BOLD = r"(?:\*\*|__)"
_LABELLED = re.compile(
    rf"{_BOLD}?(?P<a>{_LABEL})(?:{_BOLD}?::?(?:{_BOLD}|(?=\s))|(?<![. ]){_BOLD} )\s*(?P<b>\S.*)"
)
_SHORT_LABEL = r"[A-Z][A-Za-z]{0,11}(?: [A-Z][a-z]{1,9})?|hp|hd"
_NUMBER = r"[+–−-]?\d[\w/+'’%-]*(?: ?[(\[][^()\[\]]*[)\]])?"
_NUMBER_FIRST = re.compile(rf"(?P<b>[+-]?\d+) ?(?P<a>{_SHORT_LABEL})(?P<more> \([^()]*\))?\.?")
_NUMBER_LAST = re.compile(rf"(?P<a>{_SHORT_LABEL}):? ?(?P<b>{_NUMBER})\.?")
_PIECE = re.compile(r"(?:\([^()]*\)|\[\[.*?\]\]|,(?=\d{3})|[^,;|·•])+")
_NEXT_LABEL = re.compile(
    rf"\s*[,;|·•]?\s+(?=\*\*{_LABEL}(?::\*\*|\*\*:))|\s[|·•]\s(?={_LABEL}[:*])"
)
_MARKER = re.compile(r"[\s>\u200b]*(?:[-*+]\s+)?")


@dataclass
class Stat:
    """`written` is the text that it stands for, which stays in the body unless it gets a column."""

    label: str
    value: str
    line: int = 0
    written: str = ""
    is_sure: bool = False
    """Whether it is part of a stat line, which prose does not look like."""

    @property
    def key(self) -> str:
        return re.sub(r"[\W_]", "", self.label).casefold()


def find_stats(section: Section) -> list[Stat]:
    """Nothing where a label is repeated, as in a section with several creatures."""
    found: list[Stat] = []
    for number, line in sorted(section.lines.items()):
        if isinstance(line, Block):
            found += _in_table(line)
        elif "\n" not in line and len(line) < 1000:
            text = _MARKER.sub("", line, count=1).strip()
            found += _in_stat_line(text, number) or _labelled(text, number)
    return found if len({stat.key for stat in found}) == len(found) else []


def remove_stats(section: Section, stats: list[Stat]) -> None:
    for stat in stats:
        line = section.lines.get(stat.line)
        if isinstance(line, Block):
            del section.lines[stat.line]
        elif line is not None:
            rest = re.sub(rf"{re.escape(stat.written)}[\s,;|·•]*", "", line, count=1)
            words = _MARKER.sub("", rest, count=1).strip(" ,;|·•")
            words = words if words.count("**") % 2 == 0 else words.replace("**", "")
            section.lines[stat.line] = words if re.search(r"\w", words) else ""


def _in_stat_line(text: str, line: int) -> list[Stat]:
    """Such as `6 HP, 1 Armor, 16 STR, club (d10)` or `AC 7 | HD 2 | ML 8`."""
    pieces = [piece.strip() for piece in _PIECE.findall(text)]
    found = []
    for piece in pieces:
        bare = re.sub(r"[*_]", "", piece)
        if stat := _NUMBER_FIRST.fullmatch(bare) or _NUMBER_LAST.fullmatch(bare):
            value = stat["b"] + (stat.groupdict().get("more") or "")
            found.append(Stat(stat["a"], value, line, piece, is_sure=True))
    is_line = len(found) >= 2 and any(stat.label.isupper() for stat in found)
    # A numbered item that goes on to some numbers is one variant among several.
    opens = bool(found) and found[0].written in pieces[: 1 if re.match(r"\d+[.)] ", text) else 2]
    return found if opens and (is_line or len(found) >= max(3, len(pieces) - 1)) else []


def _labelled(text: str, line: int) -> list[Stat]:
    return [
        Stat(found["a"].strip(), found["b"], line, piece)
        for piece in _NEXT_LABEL.split(text)
        if (found := _LABELLED.fullmatch(piece)) and _is_stat(found["a"], found["b"])
    ]


def _is_stat(label: str, value: str) -> bool:
    is_sentence = value.endswith((".", ":")) and len(value.split()) > 6
    is_short = len(label.split()) <= 3 and len(value) <= _LONGEST_VALUE
    return is_short and not is_sentence and "](" not in value


def _in_table(table: Block) -> list[Stat]:
    """Labels along the top of one row, or down the side of one column."""
    rows = [row.cells for row in table.rows if row.filled]
    if len(rows) == 2 and len(rows[0]) > 2:
        rows = [list(pair) for pair in zip(*rows, strict=True)]
    pairs = [(cells[0].strip("*_: "), cells[-1]) for cells in rows if len(cells) == 2]
    fits = all(re.fullmatch(_LABEL, label) and _is_stat(label, value) for label, value in pairs)
    return [Stat(label, value, table.start) for label, value in pairs] if fits else []
