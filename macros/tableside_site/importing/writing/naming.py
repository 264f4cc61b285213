"""Gives each draft a title and a name that nothing else in the game has."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import PurePath

from tableside.dice.notation import looks_like_dice
from tableside_site.importing.drafts import (
    Draft,
    DraftEntry,
    DraftGenerator,
    DraftStatList,
    DraftStatRow,
    DraftTopic,
    without_marks,
)
from tableside_site.importing.repair.plain_text import tidy
from tableside_site.reader.names import name_from, title_from

_LONGEST_NAME = 60
_RESERVED = ("game", "index", "a-z", "errata", "quick-reference")


class Names:
    def __init__(self, taken: Collection[str] = ()) -> None:
        self.taken = {*_RESERVED, *taken}
        self._numbers = Counter[str]()

    def take(self, *choices: str, avoid: Collection[str] = ()) -> str:
        """The name of the first of these titles that is free, or else the last with a number."""
        for words in choices:
            name = stem = _stem(words)
            if name not in self.taken and name not in avoid:
                break
        while name in self.taken or name in avoid:
            self._numbers[stem] += 1
            name = f"{stem}-{self._numbers[stem] + 1}"
        self.taken.add(name)
        return name


def _stem(words: str) -> str:
    name = name_from(words)[:_LONGEST_NAME].strip("-") or "table"
    return f"{name}-table" if looks_like_dice(name) else name


def has_file(draft: DraftEntry) -> bool:
    """Other drafts are written inside a topic or a stat list."""
    return isinstance(draft, Draft | DraftStatList | DraftGenerator)


def with_rows(drafts: Iterable[DraftEntry]) -> Iterator[DraftEntry]:
    for draft in drafts:
        yield draft
        yield from draft.rows if isinstance(draft, DraftStatList) else ()


def all_drafts(topics: Iterable[DraftTopic]) -> list[DraftEntry]:
    return list(with_rows(draft for topic in topics for draft in topic.entries))


def give_titles(drafts: Sequence[DraftEntry], *, is_alone: bool) -> None:
    """Tables with the same title gain what tells them apart: their note, headings or folder."""
    in_file = Counter(draft.place.file for draft in drafts)
    for draft in drafts:
        untitled = draft.heading if in_file[draft.place.file] > 1 else ""
        draft.title = tidy(without_marks(draft.title or untitled)) or _file_title(draft)
    plain = {draft: draft.title for draft in drafts}
    short: dict[DraftEntry, str] = {}
    prefixes: dict[DraftEntry, list[str]] = {}
    for draft in filter(has_file, drafts):
        near = [*draft.groups[::-1], draft.heading]
        note = draft.groups[:1] or draft.under[-1:] or [_file_title(draft)]
        far = [*draft.under[::-1], _file_title(draft)]
        prefixes[draft] = (
            [*near, *far[:-1][:1]] if is_alone else [*note, draft.heading, *far, *near]
        )
    while alike := _alike(prefixes):
        prefixes = {draft: prefixes[draft] for drafts in alike for draft in drafts}
        for same in alike:
            if not any(prefixes[draft] for draft in same):
                for number, draft in enumerate(same[1:], 2):
                    draft.title += f" ({number})"
                continue
            words = {d: tidy(without_marks(prefixes[d].pop(0))) for d in same if prefixes[d]}
            is_telling = len(words) < len(same) or len(set(words.values())) > 1
            for draft, prefix in words.items() if is_alone or is_telling else ():
                if f"-{name_from(prefix)}-" not in f"-{name_from(draft.title)}-" and name_from(
                    prefix
                ):
                    draft.title = f"{prefix}: {draft.title}"
                    short[draft] = f"{prefix}: {plain[draft]}"
    # The last prefix is often enough, as in “Spring: Weather”.
    uses = Counter(name for d in drafts for name in {*map(name_from, [d.title, short.get(d, "")])})
    for draft, title in short.items():
        draft.title = title if uses[name_from(title)] == 1 else draft.title


def give_labels(drafts: Sequence[DraftEntry]) -> None:
    """Entries with the same title keep it, and have their note as a label."""
    shared = Counter(name_from(draft.title) for draft in drafts)
    for draft in drafts:
        is_entry = not has_file(draft) and not isinstance(draft, DraftStatRow)
        is_inner = draft.groups and draft.groups[0] != draft.title
        if is_entry and is_inner and shared[name_from(draft.title)] > 1:
            draft.label = draft.label or without_marks(draft.groups[0])


def _alike(drafts: Iterable[DraftEntry]) -> list[list[DraftEntry]]:
    """A generator may have the title of the table that it rolls on."""
    by_title = defaultdict[tuple[type, str], list[DraftEntry]](list)
    for draft in drafts:
        by_title[type(draft), name_from(draft.title)].append(draft)
    return [same for same in by_title.values() if len(same) > 1]


def give_names(
    drafts: Sequence[DraftEntry], names: Names, files: Collection[str]
) -> dict[DraftEntry, str]:
    """Tables come first, since rows roll them by name, and then what heads a note.

    No draft that has a file gets a name in `files`.
    """
    shared = Counter(name_from(draft.title) for draft in drafts)
    found = {}
    for draft in sorted(drafts, key=lambda draft: (not has_file(draft), len(draft.groups))):
        title = draft.title
        is_clear = has_file(draft) or not draft.groups or shared[name_from(title)] == 1
        outer = [] if has_file(draft) else [*draft.groups[:1], *draft.under[:-3:-1]]
        choices = [f"{group} {title}" for group in outer if name_from(group) != name_from(title)]
        found[draft] = names.take(
            *[title] * (is_clear or not choices), *choices, avoid=files if has_file(draft) else ()
        )
    return found


def _file_title(draft: DraftEntry) -> str:
    return title_from(PurePath(draft.place.file).stem)
