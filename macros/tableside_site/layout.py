"""Which page everything stands on, and the macros that put it there."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from tableside_site.model import Entry, Library, RollTable, StatList, ToolEntry

_MACRO = re.compile(r"\{\{\s*([\w-]+)(?:\s+(\S+?))?\s*\}\}\s*")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")

PLACES: dict[str, tuple[type[Entry], ...]] = {
    "entry": (Entry,),
    "table": (RollTable, StatList),
    "generator": (ToolEntry,),
}
OF_A_GAME = ("home", "index", "errata", "quick-reference")
MACROS = (*PLACES, "entries", *OF_A_GAME, "games")
TOOLS_SECTION, LOOK_UP_SECTION = "Roll and play", "Look up"


@dataclass(frozen=True)
class Docs:
    """What a site's settings say of its pages."""

    folder: Path
    directory_urls: bool = True
    is_excluded: Callable[[str], bool] = lambda page: False
    """Takes a page's path under the folder."""


@dataclass
class Page:
    """`path` is under the docs folder. `markdown` is set for a page that we generate."""

    path: str
    title: str
    section: str = ""
    order: float = 1e6
    markdown: str | None = None
    source: Path | None = None
    """The file of a page that comes with an included game."""
    has_macros: bool = False
    entries: list[Entry] = field(default_factory=list)
    """Those that it places, stat rows too."""

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0].partition("/")[0]

    def url(self, directory_urls: bool = True) -> str:
        stem = re.sub(r"(^|/)README$", r"\1index", self.path.removesuffix(".md"))
        if not directory_urls:
            return f"{stem}.html"
        return stem.removesuffix("index") if f"/{stem}".endswith("/index") else f"{stem}/"


@dataclass
class Layout:
    """Its addresses are those of the built site: quoted, and relative to the root."""

    directory_urls: bool
    pages: dict[str, Page] = field(default_factory=dict)
    homes: dict[str, Page] = field(default_factory=dict)
    """Each entry's page, by id: the first that places it."""

    def url(self, entry: Entry) -> str:
        """A tool with a page to itself needs no anchor."""
        page = self.homes[entry.id]
        alone = isinstance(entry, ToolEntry) and page.markdown is not None
        return self.page_url(page) + ("" if alone else f"#{quote(entry.name)}")

    def page_url(self, page: Page) -> str:
        return quote(page.url(self.directory_urls))

    def game_home(self, game: str) -> Page:
        return next(page for page in self.pages.values() if page.url() == f"{game}/")

    def sections(self, folder: str) -> dict[str, list[Page]]:
        """A folder's pages but its index, in order, under their sections."""
        pages = [p for p in self.pages.values() if p.folder == folder and p.url() != f"{folder}/"]
        sections: dict[str, list[Page]] = {}
        for page in sorted(pages, key=lambda page: (page.order, page.title)):
            sections.setdefault(page.section, []).append(page)
        return sections


def macros_in(lines: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """Each macro outside fenced code: its line's index, its name and its target."""
    fence = ""
    for index, line in enumerate(lines):
        if found := _FENCE.match(line):
            fence = ("" if found[1].startswith(fence) else fence) if fence else found[1]
        elif not fence and (macro := _MACRO.fullmatch(line)):
            name, target = macro[1], macro[2] or ""
            # Other plugins use these braces too.
            if name in MACROS or "/" in target:
                yield index, name, target


def placed_by(library: Library, macro: str, target: str) -> list[Entry]:
    """The entries that a checked macro puts on its page."""
    if macro == "entries":
        game, _, topic = target.partition("/")
        return library.games[game].topics[topic].entries
    return [library[target]] if macro in PLACES else []
