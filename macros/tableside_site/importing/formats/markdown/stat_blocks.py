"""Decides which notes and sections are stat blocks, from the labels that sisters share."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from tableside_site.importing.formats.markdown.notes import Note, Section, field_label
from tableside_site.importing.formats.markdown.stat_fields import Stat, find_stats, remove_stats

_STATS_HEADING = re.compile(r"stat(s|istics| ?block)?|attributes|profile|properties", re.IGNORECASE)
_MOST_COLUMNS = 24
_FEW = 6


@dataclass(eq=False)
class StatBlock:
    """A whole note if its `section` is the note's first."""

    note: Note
    section: Section
    found: dict[Section | None, list[Stat]]
    """By the section that holds them, or None for the front matter."""

    def __post_init__(self) -> None:
        self.stats = {stat.key: stat for stats in self.found.values() for stat in stats}

    def take(self, columns: dict[str, str]) -> dict[str, str]:
        """Its cells by their headings, which then leave its text."""
        for section, stats in self.found.items():
            # A table leaves whole, or not at all.
            stay = {stat.line for stat in stats if not stat.written and stat.key not in columns}
            taken = [s for s in stats if s.key in columns and s.value == self.stats[s.key].value]
            if section:
                remove_stats(section, [stat for stat in taken if stat.line not in stay])
            else:
                self.note.take(*(stat.written.lower() for stat in taken))
        values = {head: self.stats[key].value for key, head in columns.items() if key in self.stats}
        return {head: self.note.parser.words(value) for head, value in values.items()}


@dataclass
class Sisters:
    """Stat blocks that make one list. `note` holds them all, unless they are a folder's."""

    blocks: list[StatBlock]
    columns: dict[str, str]
    note: Note | None


def find_stat_blocks(notes: Sequence[Note]) -> Iterator[Sisters]:
    by_folder = defaultdict[PurePath, list[StatBlock]](list)
    for note in notes:
        found = {section: find_stats(section) for section in note.sections}
        own: dict[Section | None, list[Stat]] = {None: _in_front_matter(note)}
        for section in note.sections:
            is_part = section.parent is note.lead and _STATS_HEADING.fullmatch(section.title)
            if section is note.lead or is_part:
                own[section] = found.pop(section)
        inner = [StatBlock(note, s, {s: stats}) for s, stats in found.items() if len(stats) > 1]
        folder = by_folder[PurePath(note.file).parent]
        whole = StatBlock(note, note.lead, own)
        holders = {block.section for block in inner}
        parts = sum(
            bool(s.words) for s in note.sections if s in holders or not holders & {*s.above}
        )
        if len(inner) > 1 and 2 * len(inner) >= parts:
            yield from (Sisters(blocks, columns, note) for blocks, columns in _alike(inner))
        elif len(whole.stats) > 1 and len(inner) < 2:
            folder.append(whole)
        else:
            folder += [block for block in inner if _is_sure(block) or len(block.stats) > 2]
    for candidates in by_folder.values():
        for blocks, columns in _alike(candidates):
            if not _are_asides(blocks):
                yield Sisters(blocks, columns, None)


def _are_asides(blocks: list[StatBlock]) -> bool:
    """A few sections of long chapters are rules that give numbers, and belong where they are."""
    are_inner = all(block.section is not block.note.lead for block in blocks)
    return are_inner and len(blocks) < _FEW and all(len(b.note.sections) > _FEW for b in blocks)


def _in_front_matter(note: Note) -> list[Stat]:
    if note.is_only_tables:
        return []  # Its fields are some plugin's settings.
    values = {key: ", ".join(texts) for key, texts in note.fields.items()}
    return [
        Stat(field_label(key), value, 0, key)
        for key, value in values.items()
        if len(value) <= 80 and not value.startswith("**")
    ]


def _is_sure(block: StatBlock) -> bool:
    stats = block.stats.values()
    numbers = sum(bool(re.fullmatch(r"[+-]?\d+", stat.value)) for stat in stats if stat.line)
    return numbers >= 3 or any(stat.is_sure for stat in stats)


def _alike(blocks: list[StatBlock]) -> Iterator[tuple[list[StatBlock], dict[str, str]]]:
    """Each set of blocks with much the same labels, and the headings of its columns by key."""
    having = defaultdict[str, list[StatBlock]](list)
    for block in blocks:
        for key in block.stats:
            having[key].append(block)
    left = {block: at for at, block in enumerate(blocks)}
    for key in sorted(having, key=lambda key: -len(having[key])):
        holders = [block for block in having[key] if block in left]
        counts = Counter(key for block in holders for key in block.stats)
        usual = {key for key, count in counts.items() if 2 * count > len(holders)}
        least = max(2, len(usual) / 2)
        core = [b for b in holders if b.stats[key].is_sure or len(usual & b.stats.keys()) >= least]
        if len(core) > 1 or any(map(_is_sure, core)):
            # A block may leave out most of the usual labels, as for a creature's average scores.
            known = _columns(core).keys() | {k for b in core for k in _sure_keys(b)}
            near = {block for key in known for block in having[key] if block in left}
            members = {*core, *(block for block in near if _fits(block, known))}
            ordered = sorted(members, key=left.pop)
            yield ordered, _columns(ordered)


def _sure_keys(block: StatBlock) -> set[str]:
    return {key for key, stat in block.stats.items() if stat.is_sure}


def _fits(block: StatBlock, known: set[str]) -> bool:
    shared = len(known & block.stats.keys())
    return bool(known & _sure_keys(block)) or shared >= max(2, 2 * len(block.stats) / 3)


def _columns(members: list[StatBlock]) -> dict[str, str]:
    """The numbers of stat lines, and the labels that a fifth of the blocks share."""
    counts = Counter(key for block in members for key in block.stats)
    sure = {key for block in members for key in _sure_keys(block)}
    least = max(min(2, len(members)), len(members) / (2 if sure else 5))
    shared = {
        key
        for key, count in counts.most_common(_MOST_COLUMNS)
        if count >= (len(members) / 20 if key in sure else least)
    }
    columns: dict[str, str] = {}
    # The fullest block has the columns in their usual order.
    for block in sorted(members, key=lambda block: -len(shared & block.stats.keys())):
        columns |= {k: s.label for k, s in block.stats.items() if k in shared and k not in columns}
    return columns
