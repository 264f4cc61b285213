"""Turns Markdown notes, read together, into topics of entries, tables and stat lists."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tableside_site.faults import Place
from tableside_site.importing.drafts import (
    Draft,
    DraftEntry,
    DraftStatList,
    DraftStatRow,
    DraftTopic,
    Found,
    Progress,
    escaped,
    link_mark,
)
from tableside_site.importing.formats.markdown.inline import from_markdown
from tableside_site.importing.formats.markdown.notes import Note, Section, field_line
from tableside_site.importing.formats.markdown.obsidian import note_ids, note_key
from tableside_site.importing.formats.markdown.stat_blocks import Sisters, find_stat_blocks
from tableside_site.importing.formats.markdown.tables import take_tables
from tableside_site.importing.repair.dice_names import without_dice
from tableside_site.reader.names import title_from

# What site generators and editors keep in front matter, which is no part of a game.
_PUBLISHING = re.compile(
    r"layout|(grand_)?parent|(nav|has|redirect|sidebar|search|last|toc|obsidian|banner).*|permalink"
    r"|slug|id|uid|uuid|css.*|publish(ed)?|draft|date.*|created.*|modified.*|updated.*|order|hide"
    r"|template|icon|sticker|colou?r|dg-.*|position|share|comments|lang|statblock|menu|section",
    re.IGNORECASE,
)
_LONGEST_LEAD = 40
_LONGEST_CARD = 500
_LONGEST_CHAPTER = 60
"""In entries."""


def read_markdown(text: str, file: str) -> list[Found]:
    """A file that is imported alone, and so is more likely meant as roll tables."""
    return read_notes([Note(text, file)], lambda *_: None, is_alone=True)


def read_notes(notes: Sequence[Note], progress: Progress, *, is_alone: bool = False) -> list[Found]:
    readers = {note: _NoteReader(note) for note in notes}
    called = {block_id for note in notes for block_id in note.calls}
    for done, note in enumerate(notes):
        progress("Finding tables", done, len(notes))
        take_tables(note, called, is_alone=is_alone)
    found: list[Found] = []
    for sisters in list(find_stat_blocks(notes)):
        stats = _stat_list(sisters, readers)
        found += [] if sisters.note else [stats]
    shared = Counter(title for note in notes for title in {s.title for s in note.sections[1:]})
    for done, (note, reader) in enumerate(readers.items()):
        progress("Converting text", done, len(notes))
        found += [*reader.topic(shared), *note.left_out]
    return found


def _stat_list(sisters: Sisters, readers: dict[Note, "_NoteReader"]) -> DraftStatList:
    first = sisters.blocks[0]
    stats = DraftStatList(Place(first.note.file, first.section.line))
    for block in sisters.blocks:
        place = Place(block.note.file, block.section.line)
        stats.rows.append(DraftStatRow(place, stats=block.take(sisters.columns)))
        readers[block.note].rows[block.section] = stats.rows[-1]
    if sisters.note:
        parents = {block.section.parent for block in sisters.blocks}
        above = (len(parents) == 1 and parents.pop()) or first.note.lead
        stats.title, is_all = above.title, not above.words
        stats.groups = [section.title for section in above.above]
        readers[sisters.note].lists |= dict.fromkeys(stats.rows, stats)
    else:
        folder = title_from(Path(first.note.file).resolve().parent.name)
        stats.title = folder if len(readers) > 1 else first.note.lead.title
        is_all = first.section is first.note.lead and len(sisters.blocks) > 1
    stats.title += "" if is_all else ": stats"
    stats.heading = next(iter(sisters.columns.values()), "")
    stats.note(f"Read as stat blocks, with the columns “{', '.join(sisters.columns.values())}”.")
    return stats


class _NoteReader:
    def __init__(self, note: Note) -> None:
        self.note = note
        self.rows: dict[Section, DraftStatRow] = {}
        self.lists: dict[DraftEntry, DraftStatList] = {}
        """The note's own stat lists, by their rows."""
        self.aliases = [a for text in note.take("aliases", "alias") for a in text.split(", ")]
        self.tags = [tag.strip("#").rpartition("/")[2] for tag in note.take("tags", "tag")]
        self.credit = note.parser.words(", ".join(note.take("author", "authors", "source", "url")))
        self.licence = ", ".join(note.take("licence", "license"))
        if description := note.take("description", "summary"):
            note.lead.lines[0] = "\n\n".join([*description, ""])
        if settings := [key for key in note.fields if _PUBLISHING.fullmatch(key)]:
            note.take(*map(str.lower, settings))
            note.leave_out(1, f"A site's or an editor's front matter: “{', '.join(settings)}”.")

    def topic(self, shared: Counter[str]) -> list[DraftTopic]:
        note, lead = self.note, self.note.lead
        subtitle = self._take_subtitle()
        self._keep_fields()
        self.children: dict[Section | None, list[Section]] = {s: [] for s in note.sections}
        for section in note.sections[1:]:
            self.children[section.parent].append(section)
        # Such a note is a card with parts, such as “Abilities”, that mean nothing alone.
        titles = [section.title for section in note.sections[1:] if section.words]
        is_card = sum(s.words for s in note.sections) < _LONGEST_CARD
        is_card = (
            is_card and not self.rows and 2 * sum(shared[t] > 3 for t in titles) >= len(titles) > 0
        )
        drafts = list(self._whole(lead) if is_card else self._drafts(lead))
        if not drafts:
            note.leave_out(1, "A note with no text.")
            return []
        first = drafts[0]
        first.label = first.label or subtitle
        first.ids += [*note_ids(note.file), *map(note_key, [*note.names, *self.aliases])]
        first.aliases += [a for a in dict.fromkeys([*self.aliases, *self.tags]) if a != first.title]
        for draft in drafts:
            if draft is first or isinstance(draft, Draft | DraftStatList):
                draft.credit, draft.licence = self.credit, self.licence
            if isinstance(draft, Draft):
                # A credit cannot be matched to one table, so every table gets all of them.
                lines = note.metadata.values()
                draft.about += [from_markdown(f) for f in lines if f[:5].lower() != "title"]
        placed = dict.fromkeys(self.lists.get(draft, draft) for draft in drafts)
        own = [draft for draft in placed if not isinstance(draft, DraftStatRow)]
        if len(own) > _LONGEST_CHAPTER:
            self._group_by_chapter(own)
        return [DraftTopic(Place(note.file), lead.title, own)]

    def _group_by_chapter(self, drafts: list[DraftEntry]) -> None:
        """A whole book in one note is found by its chapters, as a folder is by its notes."""
        lead = self.note.lead
        chapters = self.children[lead]
        if 1 < len(chapters) <= len(drafts) / 4:
            starts = [chapter.line for chapter in chapters]
            for draft in drafts:
                begun = chapters[: bisect(starts, draft.place.line)]
                draft.under = [lead.title, *(chapter.title for chapter in begun[-1:])]

    def _take_subtitle(self) -> str:
        """A heading directly under the title, with nothing under itself."""
        lead, *rest = self.note.sections
        if not rest or lead.words or lead.drafts or rest[0].words or rest[0].drafts:
            return ""
        if rest[0] in self.rows or (rest[1:] and rest[1].parent is rest[0]):
            return ""
        lead.keys += rest[0].keys
        return self.note.sections.pop(1).title

    def _keep_fields(self) -> None:
        """Front matter that is no column becomes lines of text."""
        note = self.note
        if not note.fields:
            return
        if note.is_only_tables:
            note.leave_out(1, f"Front matter of a roll table: “{', '.join(note.fields)}”.")
            return
        lines = [field_line(key, texts) for key, texts in note.fields.items()]
        note.lead.lines[max(note.lead.lines, default=0) + 1] = "\n\n".join(["", *lines])

    def _drafts(self, section: Section) -> Iterator[DraftEntry]:
        children = self.children[section]
        if section in self.rows and not any(s in self.rows for s in self._below(section)):
            yield from self._whole(section)
            return
        # A heading with nothing under it is a subtitle, or a blank to fill in.
        for child in list(children):
            if not (child.words or child.drafts or self.children[child] or child in self.rows):
                children.remove(child)
                section.lines[child.line] = f"\n**{escaped(child.title)}**\n"
                section.keys += child.keys
        below = [list(self._drafts(child)) for child in children]
        own = self._own(section)
        inner = [draft for drafts in below for draft in drafts]
        if not own and len(inner) == 1 and not isinstance(inner[0], DraftStatRow):
            only = inner[0]
            only.keys += section.keys
            if section is self.note.lead and isinstance(only, Draft):
                only.label = "" if only.title == section.title else only.title
                only.title, only.groups = without_dice(section.title), []
            elif section.title != only.title:
                only.label = " · ".join(filter(None, [section.title, only.label]))
        elif not own and inner and all(draft in self.lists for draft in inner):
            self.lists[inner[0]].keys += section.keys
            for row in inner if self.lists[inner[0]].title != section.title else ():
                row.label = row.label or section.title
        elif not own and inner:
            own = [self._entry(section, self._contents([drafts[0] for drafts in below if drafts]))]
        elif own:  # Its folder's stat list takes these away from their place.
            rows = [
                self.rows[c] for c in children if c in self.rows and self.rows[c] not in self.lists
            ]
            own[0].body = f"{own[0].body}\n\n{self._contents(list(rows))}".strip()
        yield from [*own, *inner]

    def _own(self, section: Section) -> list[DraftEntry]:
        """Its entry and its tables, or a table alone with its few words as its description."""
        is_short = section.words <= _LONGEST_LEAD and section not in self.rows
        if len(section.drafts) == 1 and is_short:
            [table] = section.drafts
            section.lines = {
                number: line
                for number, line in section.lines.items()
                if number not in section.links
                and not (number in self.note.metadata and isinstance(table, Draft))
                and str(line).strip("*: ") != table.title
            }
            table.body = self._body(section, table)
            table.keys += section.keys
            if table.title and table.title != without_dice(section.title):
                table.label = section.title
            return [table]
        entry = self._entry(section, "")
        entry.body = self._body(section, entry)
        is_bare = bool(section.drafts) and not section.words and section is self.note.lead
        if is_bare and not self.children[section]:
            return list(section.drafts)
        return [*[entry] * bool(entry.body or section in self.rows), *section.drafts]

    def _whole(self, section: Section) -> Iterator[DraftEntry]:
        """One entry for it and all below it, then their tables."""
        entry, below = self._entry(section, ""), self._below(section)
        parts = [self._body(section, entry)]
        for inner in below:
            entry.keys += inner.keys
            text = self._body(inner, entry)
            is_heading = text or self.children[inner]
            title = escaped(inner.title)
            parts += [f"### {title}" if is_heading else f"**{title}**", text]
        entry.body = "\n\n".join(filter(None, parts))
        yield entry
        for table in (table for inner in [section, *below] for table in inner.drafts):
            table.groups = table.groups or [section.title]
            yield table

    def _entry(self, section: Section, body: str) -> DraftEntry:
        entry = self.rows.get(section) or DraftEntry(Place(self.note.file, section.line))
        entry.title, entry.body = section.title, body
        entry.groups, entry.keys = [above.title for above in section.above], list(section.keys)
        return entry

    def _body(self, section: Section, draft: DraftEntry) -> str:
        self.note.parser.notes.clear()
        body = self.note.body(section)
        for words in self.note.parser.notes:
            draft.note(words)
        return body

    def _contents(self, drafts: list[DraftEntry]) -> str:
        """The text of a heading that has none, so that a link to it leads on to its parts."""
        links = []
        for draft in dict.fromkeys(self.lists.get(draft, draft) for draft in drafts):
            draft.keys.append(key := f"part {draft.place.line} {draft.title}".replace("|", ""))
            links.append(link_mark(key, draft.title))
        return " · ".join(links)

    def _below(self, section: Section) -> list[Section]:
        return [s for child in self.children[section] for s in [child, *self._below(child)]]
