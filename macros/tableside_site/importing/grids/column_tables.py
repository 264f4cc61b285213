"""Gives a column its own table, where the columns are rolled one by one or a call picks one."""

import re
from collections.abc import Callable, Sequence
from dataclasses import fields, replace

from tableside_site.importing.drafts import (
    ROLL,
    Draft,
    DraftEntry,
    DraftGenerator,
    DraftRow,
    DraftTopic,
    roll_mark,
    verbatim,
    without_marks,
)
from tableside_site.reader.names import name_from

_COLUMN = "|column="
_ANY_CELL = "xy"
_EACH_COLUMN = re.compile(
    r"\b(roll\w*|pick|choose|one|once|\d*d\d+)\b(?:(?!read)[^.]){0,50}?"
    r"\b((for|on|from|in) (each|every)( of the)?( \w+)?|per) column"
    r"|\broll\w* (the |each |every |both |all )*columns?\b[^.]{0,20}(separate|independent)"
    r"|\b(separate|independent)\w* (rolls? )?(for|on) (the |both |all )*columns"
    r"|\broll each column|\b(pro|je|für jede) Spalte",
    re.IGNORECASE,
)
_JOINED = re.compile(r"\b(together|combin|join)", re.IGNORECASE)


def says_each_column(text: str) -> bool:
    return bool(_EACH_COLUMN.search(re.sub(r"[*_]", "", text)))


def with_column(key: str, heading: str) -> str:
    """A roll mark's target that means one column of a table."""
    return f"{key}{_COLUMN}{heading}"


def add_column_tables(topics: Sequence[DraftTopic], find: Callable[[str, str], object]) -> None:
    """`find` gives the draft that a key means in a file."""
    made: dict[Draft, dict[str, Draft]] = {}

    def column_mark(table: Draft, key: str) -> str:
        columns = made.setdefault(table, {})
        if key not in columns:
            columns[key] = _column_table(table, key)
        return roll_mark(columns[key].ids[0], columns[key].title)

    def with_columns_called(text: str, caller: DraftEntry) -> str:
        def call(mark: re.Match[str]) -> str:
            target, has_column, heading = mark[1].partition(_COLUMN)
            if has_column and isinstance(table := find(target, caller.place.file), Draft):
                keys = {name_from(words): key for key, words in table.headings.items()}
                if key := ({_ANY_CELL: _ANY_CELL} | keys).get(name_from(heading)):
                    return column_mark(table, key) if keys else roll_mark(target, mark[2])
                if keys:
                    caller.note(f"“{mark[2]}” has no column “{heading}”, so it gives a whole row.")
            return roll_mark(target, mark[2])

        return ROLL.sub(call, text) if _COLUMN in text else text

    drafts = [draft for topic in topics for draft in topic.entries]
    for draft in (inner for d in drafts for inner in (d, *getattr(d, "rows", ()))):
        if isinstance(draft, DraftEntry):
            draft.body = with_columns_called(draft.body, draft)
    for table in (draft for draft in drafts if isinstance(draft, Draft)):
        for row in table.rows:
            row.cells.update({c: with_columns_called(t, table) for c, t in row.cells.items()})
    for topic in topics:
        entries = []
        for draft in topic.entries:
            if not isinstance(draft, Draft):
                entries.append(draft)
                continue
            text = " ".join([draft.title, draft.body, *draft.about])
            is_split = len(draft.headings) > 1 and (draft.each_column or says_each_column(text))
            marks = {key: column_mark(draft, key) for key in draft.headings if is_split}
            entries.append(_generator(draft, marks, text) if is_split else draft)
            entries += made.get(draft, {}).values()
        topic.entries = entries


def _column_table(table: Draft, key: str) -> Draft:
    heading = table.headings.get(key, "Any cell")
    own = Draft(table.place, f"{table.title}: {heading}".removeprefix(": "))
    own.ids = [f"/column/{id(table)}/{key}"]
    own.under, own.groups, own.order = table.under, table.groups, table.order
    own.credit, own.licence, own.faults = table.credit, table.licence, table.faults
    if key not in table.headings:
        cells = ((row, cell) for row in table.rows for cell in row.cells.values() if cell)
        own.rows = [DraftRow(row.line, "", {"text": cell}) for row, cell in cells]
        return own
    own.rows = [replace(row, cells={"text": row.cells.get(key, "")}) for row in table.rows]
    own.dice, own.dice_hints = table.dice, table.dice_hints
    # A column that stops short is rolled on a smaller die.
    while own.rows[1:] and not own.rows[-1].cells["text"] and own.rows[0].range in ("", "1"):
        own.rows.pop()
        own.dice, own.dice_hints = "", []
    return own


def _generator(table: Draft, marks: dict[str, str], text: str) -> DraftGenerator:
    generator = DraftGenerator(**{f.name: getattr(table, f.name) for f in fields(DraftEntry)})
    generator.notes = [note for note in table.notes if "whole row" not in note]
    generator.note("Each column has a roll of its own, as the text says.")
    parts: dict[str, str] = {}
    for number, (key, mark) in enumerate(marks.items(), 1):
        heading = without_marks(table.headings[key])
        is_clear = re.match(r"[^\W\d_]{2}", heading) and name_from(heading) not in map(
            name_from, parts
        )
        parts[heading if is_clear else f"Column {number}"] = mark
    result = " ".join(verbatim(f"{{={name_from(heading)}}}") for heading in parts)
    later = [cell for row in table.rows for cell in list(row.cells.values())[1:]]
    are_sentences = 2 * sum(c[:1].isupper() and c.count(" ") > 1 for c in later) > len(later)
    is_joined = _JOINED.search(text) and not are_sentences
    generator.fields = {"parts": parts, "result": result if is_joined else ""}
    return generator
