"""Puts what was found into topics, and those into the groups that their folders make."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import PurePath

from tableside_site.importing.drafts import (
    METADATA,
    Draft,
    DraftEntry,
    DraftStatList,
    DraftTopic,
    Found,
    LeftOut,
)
from tableside_site.importing.grids.column_tables import add_column_tables
from tableside_site.importing.sources import Sources
from tableside_site.importing.writing.files import plain_entries
from tableside_site.importing.writing.pictures import Pictures
from tableside_site.importing.writing.targets import Targets
from tableside_site.reader.names import title_from

_FEW_ENTRIES = 8


def arrange(found: Sequence[Found], sources: Sources) -> list[DraftTopic]:
    topics = [item for item in found if isinstance(item, DraftTopic)]
    loose = [item for item in found if isinstance(item, DraftEntry)]
    own = {draft: DraftTopic(draft.place, draft.title, [draft], draft.under) for draft in loose}
    topics += own.values()
    add_column_tables(topics, _finder(topics))
    _keep_order([own[i] if isinstance(i, DraftEntry) else i for i in found])
    tables = Counter(draft.place.file for draft in loose if isinstance(draft, Draft))
    outermost = [topic for topic in topics if not sources.folders(topic.place.file)]
    # Chapters stay together and in order, whether or not they have tables.
    are_chapters = not sources.is_alone and 2 * sum(map(_is_mixed, outermost)) > len(outermost)
    for topic in topics:
        file = topic.place.file
        outer = [_title(folder) for folder in sources.folders(file)]
        if not sources.is_alone and tables[file] > 1 and not topic.under:
            outer.append(_title(PurePath(file).stem))
        entries = len(plain_entries(topic))
        is_chapter = are_chapters and entries > 1 and not (outer or _has_groups(topic))
        if is_chapter or (_is_mixed(topic) and (not sources.is_alone or entries >= _FEW_ENTRIES)):
            # Its tables have files of their own, and still belong among its entries.
            topic.under = [*topic.under, topic.title]
            for order, draft in enumerate(topic.entries, 1):
                draft.order = order
        for draft in topic.entries:
            draft.under = _nested(outer, draft.under or topic.under)
            if isinstance(draft, Draft | DraftStatList):
                _move_metadata_to_fields(draft)
        topic.under = _nested(outer, topic.under)
    return topics


def _is_mixed(topic: DraftTopic) -> bool:
    return len(topic.entries) > max(len(plain_entries(topic)), 1) and not _has_groups(topic)


def _has_groups(topic: DraftTopic) -> bool:
    return any(draft.under for draft in topic.entries)


def _finder(topics: list[DraftTopic]) -> Callable[[str, str], DraftEntry | None]:
    """Finds what a call rolls, before anything has a name."""
    drafts = {f"/{at}": d for at, d in enumerate(d for topic in topics for d in topic.entries)}
    targets = Targets({draft: at for at, draft in drafts.items()}, (), {}, Pictures((), ()))
    return lambda key, file: drafts.get(targets.roll(key, file) or "")


def _nested(outer: list[str], inner: list[str]) -> list[str]:
    """A group that has the title of the one around it is the same group."""
    return [title for title, _ in groupby([*outer, *inner])]


def _keep_order(found: Sequence[DraftTopic | LeftOut]) -> None:
    """Where a format gives the groups itself, the files' names would lose its order."""
    counts = Counter[str]()
    for topic in (item for item in found if isinstance(item, DraftTopic)):
        for draft in topic.entries:
            if draft.under or topic.under:
                counts[draft.place.file] += 1
                draft.order = counts[draft.place.file]


def _title(name: str) -> str:
    """Authors number their folders to sort them."""
    return title_from(re.sub(r"^\d{1,2}[.)]?[ _-]+(?=\D)", "", name)) or name


def _move_metadata_to_fields(draft: DraftEntry) -> None:
    """Lines such as `Licence: CC-BY` go to their own fields."""
    metadata = [
        found for words in dict.fromkeys(draft.about) if (found := METADATA.fullmatch(words))
    ]
    draft.about = [words for words in draft.about if not METADATA.fullmatch(words)]
    for item in metadata:
        if item[1].lower() == "title":
            draft.about += [draft.title] if draft.title else []
            draft.title = item[2]
        elif item[1].lower().startswith("licen"):
            draft.licence = ", ".join(filter(None, [draft.licence, item[2]]))
        else:
            draft.credit = ", ".join(filter(None, [draft.credit, item[2]]))
