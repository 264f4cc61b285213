"""Which page everything stands on. What no page places gets a page of its own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tableside_site.faults import Faults, Place, suggest
from tableside_site.model import Entry, Game, Library, RollTable, StatList, StatRow, ToolEntry
from tableside_site.reader import nodes
from tableside_site.reader.encoding import decode
from tableside_site.reader.house_rules import BUNDLED
from tableside_site.reader.loading import load
from tableside_site.reader.names import title_from
from tableside_site.reader.references import find_or_fault

_MACRO = re.compile(r"\{\{\s*([\w-]+)(?:\s+(\S+?))?\s*\}\}\s*")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)

_PLACES: dict[str, tuple[type[Entry], ...]] = {
    "entry": (Entry,),
    "table": (RollTable, StatList),
    "generator": (ToolEntry,),
}
_OF_A_GAME = ("home", "index", "errata", "quick-reference")
_MACROS = (*_PLACES, "entries", *_OF_A_GAME, "games")
TOOLS_SECTION, LOOK_UP_SECTION = "Roll and play", "Look up"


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
    pages: dict[str, Page] = field(default_factory=dict)
    homes: dict[str, Page] = field(default_factory=dict)
    """Each entry's page, by id: the first that places it."""

    def url(self, entry: Entry, directory_urls: bool = True) -> str:
        """Relative to the site's root. A tool with a page to itself needs no anchor."""
        page = self.homes[entry.id]
        alone = isinstance(entry, ToolEntry) and page.markdown is not None
        return page.url(directory_urls) + ("" if alone else f"#{entry.name}")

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
            if name in _MACROS or "/" in target:
                yield index, name, target


def placed_by(library: Library, macro: str, target: str) -> list[Entry]:
    """The entries that a checked macro puts on its page."""
    if macro == "entries":
        game, _, topic = target.partition("/")
        return library.games[game].topics[topic].entries
    return [library[target]] if macro in _PLACES else []


def lay_out(library: Library, root: Path, docs: Path, faults: Faults) -> Layout:
    layout = Layout()
    for file in sorted(docs.glob("**/*.[mM][dD]")):
        path = file.relative_to(docs)
        if not any(part.startswith(".") for part in path.parts):
            shown = file.relative_to(root) if file.is_relative_to(root) else path
            text = decode(file.read_bytes(), shown.as_posix(), faults)
            if file.suffix == ".md":
                page = _read_page(path.as_posix(), text, shown.as_posix(), faults)
                _add_page(layout, library, page, text, shown.as_posix(), faults)
            elif any(macros_in(text.splitlines())):
                faults.add(Place(shown.as_posix()), f"A page ends in .md. Name it {file.stem}.md.")
    for game in library.games.values():
        if game.included_from:
            _add_included_pages(layout, library, game.included_from / "docs", game, faults)
        _add_missing_pages(layout, library, game, faults)
    if not any(page.url() == "" for page in layout.pages.values()):
        layout.pages["index.md"] = Page(
            "index.md", "Home", markdown="{{ games }}\n", has_macros=True
        )
    return layout


def _add_included_pages(
    layout: Layout, library: Library, docs: Path, game: Game, faults: Faults
) -> None:
    """A bundled game's pages, but for those whose address a page of the site's own has."""
    urls = {page.url() for page in layout.pages.values()}
    for file in sorted((docs / game.id).glob("**/*.md")):
        text = file.read_text("utf-8")
        page = _read_page(file.relative_to(docs).as_posix(), text, file.name, faults)
        if page.url() not in urls:
            page.source = file
            _add_page(layout, library, page, text, f"{BUNDLED}docs/{page.path}", faults)


def _read_page(path: str, text: str, shown: str, faults: Faults) -> Page:
    front = _FRONT_MATTER.match(text)
    found = load(f"\n{front[1]}".encode(), shown, noted := Faults()) if front else None
    # MkDocs would print faulty front matter as text. Pages with no macro are its own to judge.
    if found and any(macros_in(text.splitlines())):
        faults.found |= noted.found
    pairs = found.items() if isinstance(found, nodes.Pairs) else ()
    meta = {str(key): str(value) for key, value in pairs if isinstance(value, str)}
    heading = re.search(r"^# +(.+)", text[front.end() if front else 0 :], re.MULTILINE)
    title = meta.get("title") or (heading[1].strip() if heading else title_from(Path(path).stem))
    page = Page(path, title, meta.get("section", ""))
    if re.fullmatch(r"-?\d+(\.\d+)?", meta.get("order", "")):
        page.order = float(meta["order"])
    return page


def _add_page(
    layout: Layout, library: Library, page: Page, text: str, shown: str, faults: Faults
) -> None:
    layout.pages[page.path] = page
    anchors: set[str] = set()
    for index, macro, target in macros_in(text.splitlines()):
        place, page.has_macros = Place(shown, index + 1), True
        if not _check_macro(library, macro, target, place, faults):
            continue
        for entry in placed_by(library, macro, target):
            if entry.name in anchors:
                faults.add(place, f"“{entry.name}” is on this page already. Remove one.")
            anchors.add(entry.name)
            page.entries += [entry, *(entry.rows if isinstance(entry, StatList) else ())]
    for entry in page.entries:
        layout.homes.setdefault(entry.id, page)


def _check_macro(library: Library, macro: str, target: str, place: Place, faults: Faults) -> bool:
    game, _, name = target.partition("/")
    if macro not in _MACROS:
        problem = f"There is no macro “{macro}”. {suggest(macro, _MACROS, 'Use entry or table.')}"
    elif macro == "games":
        return True
    elif game not in library.games:
        remedy = suggest(game, library.games, "Write GAME/NAME, where GAME is a folder in tables/.")
        problem = f"“{target}” is in no game of this site. {remedy}"
    elif macro in _OF_A_GAME:
        problem = f"This macro takes a game alone. Write {{{{ {macro} {game} }}}}." if name else ""
    elif library.games[game].may_hide(name):
        return False
    elif macro == "entries":
        topics = library.games[game].topics
        remedy = "" if name in topics else suggest(name, topics, "Name a file that has “entries:”.")
        problem = remedy and f"{game} has no file of entries called “{name}”. {remedy}"
    elif entry := find_or_fault(library, target, game, place, faults):
        fits = isinstance(entry, _PLACES[macro])
        problem = "" if fits else f"{target} is no {macro}. Write {{{{ entry {target} }}}}."
    else:
        return False
    if problem:
        faults.add(place, problem)
    return not problem


def _add_missing_pages(layout: Layout, library: Library, game: Game, faults: Faults) -> None:
    urls = {page.url() for page in layout.pages.values()}

    def add(name: str, title: str, macros: list[str], section: str, order: float = 1e6) -> None:
        page = Page(f"{game.id}/{name}.md", title, section, order)
        while page.url() in urls:
            page.path = page.path.removesuffix(".md") + "-more.md"
        urls.add(page.url())
        page.markdown = "".join(f"{{{{ {macro} }}}}\n\n" for macro in macros)
        _add_page(layout, library, page, page.markdown, page.path, faults)

    def add_of_game(name: str, title: str, macro: str, order: float) -> None:
        if Page(f"{game.id}/{name}.md", title).url() not in urls:
            add(name, title, [f"{macro} {game.id}"], LOOK_UP_SECTION, order)

    add_of_game("index", game.title, "home", 0)
    add_of_game("a-z", "A–Z index", "index", 2e6 + 1)
    if game.quick_reference:
        add_of_game("quick-reference", "Quick reference", "quick-reference", 2e6)
    rows = [row for table in game.roll_tables for row in table.rows]
    if any(entry.rulings for entry in game.entries.values()) or any(row.rulings for row in rows):
        add_of_game("errata", "Errata and rulings", "errata", 2e6 + 2)
    for topic in game.topics.values():
        known = (entry for entry in topic.entries if game.entries.get(entry.name) is entry)
        if left := [f"entry {entry.id}" for entry in known if entry.id not in layout.homes]:
            add(topic.name, topic.title, left, "Rules")
    for entry in game.entries.values():
        if isinstance(entry, StatRow) or entry.id in layout.homes:
            continue
        if isinstance(entry, ToolEntry):
            add(entry.name, entry.title, [f"generator {entry.id}"], TOOLS_SECTION, -1)
        else:
            add(entry.name, entry.title, [f"entry {entry.id}"], "Tables")
