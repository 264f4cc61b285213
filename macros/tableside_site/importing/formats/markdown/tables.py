"""Finds the roll tables and stat lists among a note's tables and lists. The rest stay as text."""

import copy
import re
from bisect import bisect
from collections.abc import Collection

from tableside_site.faults import Faults
from tableside_site.importing.drafts import Draft, DraftEntry, Line, without_marks
from tableside_site.importing.formats.markdown.blocks import Block
from tableside_site.importing.formats.markdown.notes import Note, Section
from tableside_site.importing.formats.markdown.obsidian import ObsidianParser
from tableside_site.importing.formats.markdown.stat_fields import find_stats
from tableside_site.importing.formats.plain_list import read_list
from tableside_site.importing.grids.column_tables import says_each_column
from tableside_site.importing.grids.find_tables import read_grid
from tableside_site.importing.grids.headings import is_roll_heading
from tableside_site.importing.grids.named_rows import as_stat_list
from tableside_site.importing.infer_dice import fitting_hint
from tableside_site.importing.repair.dice_names import dice_in, without_dice
from tableside_site.importing.repair.loose_markdown import BOLD_HEADING
from tableside_site.importing.repair.ranges import is_range
from tableside_site.importing.validate import validate

_SCALES = re.compile(r"\b(level|lvl|score|rank|tier|age|year|day|round|step|stage|hd)s?\b", re.I)
_KEPT_DIE = re.compile(
    r"\b(?:(?P<count>[2-9])d(?P<sides>\d+)|1?d(?P<twice>\d+) twice),? \(?(?:and )?"
    r"(?:use|take|keep|pick|choose)(?: only)?(?: the)? (?:(?P<low>lowe(?:r|st))|highe(?:r|st))\b"
    r"(?! (?:two|three|\d))",
    re.IGNORECASE,
)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)


def take_tables(note: Note, called: Collection[str], *, is_alone: bool) -> None:
    """Moves them from each section's text to its drafts. `called` are the ids that are rolled."""
    starts = [section.line for section in note.sections[1:]]
    has_stats = any(stat.is_sure for section in note.sections for stat in find_stats(section))
    lists_roll = not has_stats and _is_only_lists(note, is_alone)
    opening = " ".join(line for line in note.lead.lines.values() if isinstance(line, str))[:500]
    for block in note.blocks:
        section = note.sections[bisect(starts, block.start)]
        block_id = block.block_id
        if not (is_alone or block_id in called or _are_results(block)):
            block.block_id = ""  # Notes give ids to what they link to or embed, too.
        if not (block.is_table or block.block_id or lists_roll or _may_roll(block)):
            continue
        tables = _read_block(block, note.parser)
        if block.is_table:
            around = " ".join([*block.headings, block.lead, opening])
            drafts = _from_table(block, tables, around, is_alone)
        elif block.block_id or lists_roll or all(_is_rolled_list(block, t) for t in tables):
            drafts = list(tables)
        else:
            continue
        is_meant = is_alone and (lists_roll or _names_dice(block))
        if drafts and (is_meant or _are_valid(drafts, note, block)):
            block.block_id = block_id
            _move(drafts, block, section)
            for draft in drafts if lists_roll and not is_alone else ():
                draft.note("Read as a roll table, since the note is only a list.")


def _move(drafts: list[DraftEntry], block: Block, section: Section) -> None:
    for draft in drafts:
        draft.groups = [above.title for above in section.above]
        draft.keys += [block.block_id] if block.block_id not in ("", *draft.keys) else []
    section.replace(block, drafts)


def _is_only_lists(note: Note, is_alone: bool) -> bool:
    """Rules are often lists too, but of sentences, or among paragraphs."""
    if any(block.is_table for block in note.blocks):
        return False
    items = [row.cells[1] for block in note.blocks for row in block.rows]
    are_results = 2 * sum(item.endswith((".", "!", "?")) for item in items) < len(items)
    listed = sum(len(re.findall(r"\w+", item)) for item in items)
    prose = sum(section.words for section in note.sections) - listed
    if is_alone:
        is_even = all(len(block.rows) in _USUAL_SIDES for block in note.blocks)
        return prose <= max(listed, 30) and (are_results or is_even or len(note.blocks) < 3)
    is_index = any(re.search(r"\]\]|\]\(|\*\*|:", item) for item in items)
    has_prose = prose > sum(row.cells[0][0].isdigit() for b in note.blocks for row in b.rows)
    return len(note.blocks) == 1 and len(items) > 3 and are_results and not (is_index or has_prose)


def _are_results(block: Block) -> bool:
    """Whether it is one column of short items."""
    is_narrow = not block.is_table or len(block.rows[0].cells) == 1
    are_short = all(len(row.cells[-1]) < 60 and row.cells[-1][-1:] != "." for row in block.rows)
    return is_narrow and are_short and len(block.rows) > 2


def _may_roll(block: Block) -> bool:
    is_numbered = block.rows[0].cells[0][0].isdigit()
    is_random = is_numbered and re.search(r"\brandom", f"{block.heading} {block.lead}", re.I)
    return len(block.rows) > 1 and bool(dice_in(block.heading) or dice_in(block.lead) or is_random)


def _is_rolled_list(block: Block, table: Draft) -> bool:
    """The dice in a heading such as `Sword (d8)` are not for its list."""
    if any(re.search(r"\d\D+\d", row.range) for row in table.rows):
        return True
    if table.rows and table.rows[0].range == "2":
        return bool(table.dice_hints)
    is_random = not table.dice_hints and len(table.rows) in _USUAL_SIDES
    return is_random or fitting_hint(table)


def _names_dice(block: Block) -> bool:
    headings = block.rows[0].cells if block.is_table else []
    is_headed = any(is_roll_heading(cell.strip("*`_ ")) for cell in headings)
    return bool(is_headed or block.block_id or dice_in(block.heading))


def _from_table(block: Block, tables: list[Draft], around: str, is_alone: bool) -> list[DraftEntry]:
    if len(tables) == 1 and (stats := as_stat_list(tables[0], is_alone=is_alone, around=around)):
        return [stats]
    corner, rows = block.rows[0].cells[0], [row for table in tables for row in table.rows]
    if all(row.range for row in rows):
        # A table of levels or of damage taken has numbers down its side too.
        counts = all(row.range.isdecimal() for row in rows) and (
            re.search(r"[^\W\d]", corner) or not _run_like_a_die([int(r.range) for r in rows])
        )
        is_told = any(t.dice_hints for t in tables) or re.search(r"\broll", block.lead, re.I)
        is_scale = _SCALES.search(corner) or (counts and not is_told and not is_alone)
        is_rolled = _names_dice(block) or (not is_scale and len(rows) > 1)
    else:
        is_rolled = any(t.is_weighted or t.each_column or fitting_hint(t) for t in tables)
        is_rolled = is_rolled or (is_alone and len(block.rows) > 2) or "dice:" in corner
    return list(tables) if is_rolled or block.block_id else []


def _run_like_a_die(numbers: list[int]) -> bool:
    """A scale may count down, or from 0. Only a d10 and a d100 have that face."""
    return numbers[0] == min(numbers) and (numbers[0] > 0 or max(numbers) in (9, 99))


def _are_valid(drafts: list[DraftEntry], note: Note, block: Block) -> bool:
    faults = Faults()
    for draft in drafts:
        if isinstance(draft, Draft):
            trial = copy.copy(draft)
            trial.title, trial.about, trial.notes = "It", [], []
            validate(trial, faults)
    for fault in sorted(faults.found)[:1]:
        why = re.sub(r"^It: |(, or g| G)ive the dice with --dice", "", without_marks(fault.message))
        why = why.replace("..", ".")
        note.leave_out(fault.place.line, f"The roll button of a table, which stays as text: {why}")
        note.has_dice = True
    return not faults.found


def _read_block(block: Block, parser: ObsidianParser) -> list[Draft]:
    parser.notes.clear()
    if block.is_table:
        lines = [Line(row.number, list(map(parser.plain_text, row.cells))) for row in block.rows]
        head = lines[0]
        if "dice:" in (roll := block.rows[0].cells[0]):
            head.cells[0] = roll.strip("` ")
        headed = bool(head.filled) and not is_range(head.cells[0])
        drafts = read_grid(lines, parser.file, headed=headed)
    else:
        items = [(row.number, row.cells[0], parser.plain_text(row.cells[1])) for row in block.rows]
        lines = [Line(number, [f"{marker} {text}"]) for number, marker, text in items if text]
        drafts = read_list(lines, parser.file)
    heading = parser.words(block.heading)
    for draft in drafts:
        draft.title = draft.title or without_dice(heading).rstrip(": ")
        draft.dice_hints += dice_in(heading) + dice_in(block.lead)
        draft.each_column |= says_each_column(f"{heading}. {block.lead}")
        draft.keys += [block.block_id] if block.block_id else []
        draft.notes += dict.fromkeys(parser.notes)
        _keep_one_die(draft, f"{heading}. {block.lead}")
        _note_bold_rows(draft, block)
    return drafts


def _keep_one_die(draft: Draft, above: str) -> None:
    """A table headed `d6` is not rolled evenly under “Roll 2d6 and use the lowest”."""
    if not (said := _KEPT_DIE.search(re.sub(r"[*_]", "", above))):
        return
    die = f"d{said['sides'] or said['twice']}"
    if draft.dice.removeprefix("1") == die or (not draft.dice and len(draft.rows) == int(die[1:])):
        draft.dice = f"{said['count'] or 2}{die}k{'l' if said['low'] else 'h'}1"
        draft.note(f"The dice are {draft.dice}, since the text says “{said[0]}”.")


def _note_bold_rows(draft: Draft, block: Block) -> None:
    """A rule may refer to them, as in “highlighted weather”."""
    bold = {row.number for row in block.rows if BOLD_HEADING.fullmatch(row.cells[-1].strip())}
    marked = [row.range or str(at) for at, row in enumerate(draft.rows, 1) if row.line in bold]
    if 0 < len(marked) < len(draft.rows):
        draft.about.append(f"In bold: {', '.join(marked)}")
        draft.note("Rows are plain text, so its description says which were in bold.")
