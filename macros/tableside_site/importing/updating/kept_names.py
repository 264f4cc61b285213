"""Names drafts as the last import did, so that links and players' pins still lead to them."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tableside_site.faults import Faults
from tableside_site.importing.drafts import (
    Draft,
    DraftEntry,
    DraftStatList,
    DraftTopic,
    without_marks,
)
from tableside_site.importing.sources import Sources
from tableside_site.importing.updating.existing import Existing
from tableside_site.importing.updating.record import Named, key_of
from tableside_site.importing.writing.files import plain_entries
from tableside_site.importing.writing.naming import (
    Names,
    all_drafts,
    give_labels,
    give_names,
    give_titles,
    has_file,
    with_rows,
)
from tableside_site.importing.writing.targets import calls_of
from tableside_site.reader.names import name_from


class KeptNames:
    """What the author has deleted stays so, unless they cleared it all to start again."""

    def __init__(
        self, topics: Sequence[DraftTopic], sources: Sources, existing: Existing, *, force: bool
    ) -> None:
        self._topics, self._sources, self._existing = topics, sources, existing
        drafts = all_drafts(topics)
        self._identities = dict(_identities([*drafts, *topics]))
        earlier = {
            item: name
            for item, identity in self._identities.items()
            if (name := existing.earlier_name(key_of(item.place.file), identity))
        }
        self._paths = {t: path for t, path in earlier.items() if isinstance(t, DraftTopic)}
        self.of = {draft: name for draft, name in earlier.items() if isinstance(draft, DraftEntry)}
        self._deleted = {draft for draft, name in self.of.items() if existing.has_lost(name)}
        if force or existing.is_cleared:
            self.of = {d: name for d, name in self.of.items() if name not in existing.other_names}
            self._deleted.clear()
        self.faulty = set[DraftEntry]()
        """Each stays as it was last imported."""
        give_titles(drafts, is_alone=sources.is_alone)
        give_labels(drafts)
        taken = {*existing.other_names, *existing.other_yaml}
        if sources.is_alone:  # Its tables are meant to replace those with their names.
            replaceable = taken if existing.is_bundled else existing.other_yaml.keys()
            taken = taken - ({name_from(d.title) for d in drafts if has_file(d)} & replaceable)
        taken |= {*self.of.values(), *(() if force else existing.edited_names)}
        stems = {Path(path).stem for path in self._paths.values()}
        self.of |= give_names([d for d in drafts if d not in self.of], Names(taken), stems)
        files = (name for draft, name in self.of.items() if has_file(draft))
        self._file_names = Names([*existing.other_yaml, *files, *stems])

    def writable(self, faults: Faults) -> Iterator[DraftEntry]:
        for draft, name in self.of.items():
            try:
                os.fsencode(name if has_file(draft) else "")
            except UnicodeEncodeError:
                remedy = "Set PYTHONUTF8=1, or use a UTF-8 locale."
                faults.add(draft.place, f"This locale cannot name a file “{name}”. {remedy}")
                self.faulty.add(draft)
            else:
                yield draft

    def drop_unwritten(self) -> None:
        """Takes them out of their topics. Those that the game still has can be linked to."""
        dropped = set(with_rows(self._deleted | self.faulty))
        for topic in self._topics:
            for stats in (draft for draft in topic.entries if isinstance(draft, DraftStatList)):
                stats.rows = [row for row in stats.rows if row not in dropped]
                dropped |= set() if stats.rows else {stats}
            topic.entries = [draft for draft in topic.entries if draft not in dropped]
        there = self._existing.names
        self.linkable = {
            d: name for d, name in self.of.items() if d not in dropped or name in there
        }

    def path_of(self, topic: DraftTopic) -> str:
        """That of its file of entries, or of its folder if it has none."""
        folders = [name_from(name) or "notes" for name in self._sources.folders(topic.place.file)]
        if topic not in self._paths and plain_entries(topic):
            title = without_marks(topic.title)
            # Authors number their notes to sort them, and pages follow the files' names.
            number = re.match(r"\d{1,3}(?=[.)_ -]+\D)", Path(topic.place.file).stem)
            if number and not title.startswith(number[0]):
                title = f"{number[0]} {title}"
            name = self._file_names.take(title, f"{title} rules", " ".join([*folders[-1:], title]))
            self._paths[topic] = "/".join([*folders, f"{name}.yml"])
        return self._paths.get(topic, "/".join([*folders, ""]))

    def for_record(self) -> Iterator[Named]:
        for topic, path in self._paths.items():
            yield Named(topic.place.file, self._identities[topic], path, [])
        for draft, name in self.of.items():
            if draft not in self.faulty or draft in self.linkable:
                calls = list(calls_of(draft)) if isinstance(draft, Draft) else []
                yield Named(draft.place.file, self._identities[draft], name, calls)


def _identities(
    items: Sequence[DraftEntry | DraftTopic],
) -> Iterator[tuple[DraftEntry | DraftTopic, str]]:
    """What tells each from the others in its file, and stays the same when its text changes."""
    seen = Counter[tuple[str, str]]()
    for item in items:
        titles = [*item.groups[1:], item.title] if isinstance(item, DraftEntry) else []
        words = without_marks("/".join([type(item).__name__.removeprefix("Draft"), *titles]))
        seen[item.place.file, words] += 1
        yield item, f"{words} {seen[item.place.file, words]}"
