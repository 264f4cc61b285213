"""Every file that a site needs besides its pages, by its path under the site's root."""

import json
from collections.abc import Mapping
from pathlib import Path

from tableside import limits
from tableside.language import speaking
from tableside.tables import Json
from tableside_site.languages.choosing import carried
from tableside_site.layout import Layout
from tableside_site.model import Game, ToolEntry
from tableside_site.output.libraries import library_modules
from tableside_site.output.licences import licences_page
from tableside_site.output.stemmers import FILES, stemmer_modules
from tableside_site.pages.entry_html import EntryHtml, diagram_path, image_path
from tableside_site.pages.links import Links
from tableside_site.runtime.bundle import runtime_files
from tableside_site.runtime.cache import digest
from tableside_site.search.documents import search_data

WEB = Path(__file__).parents[1] / "web"
FOLDER = "assets/tableside"

Assets = dict[str, bytes | Path]


def site_assets(entries: EntryHtml, storage_name: str | None) -> Assets:
    """With no `storage_name`, browsers keep saves under the site's address."""
    library = entries.site.library
    modules = {path.relative_to(WEB / "app").as_posix(): path for path in _files("app/**/*.js")}
    codes = {
        game.id: library.text_language(game).code.partition("-")[0]
        for game in library.games.values()
    }
    modules |= library_modules() | stemmer_modules(codes.values())
    if set(codes.values()) <= {"en"}:
        del modules["search/grammars.js"]
    runtime = runtime_files(library, entries.site.modules)
    own: Assets = {
        "boot.js": _boot(runtime["worker.js"], entries.links, storage_name),
        "modules.js": _joined(modules),
        "style.css": b"".join(path.read_bytes() for path in _files("styles/*.css")),
        "icon.svg": WEB / "icon.svg",
        "licences.md": licences_page(codes.values()).encode(),
        **{f"runtime/{name}": file for name, file in runtime.items()},
    }
    pictures: Assets = {}
    for game in library.games.values():
        own |= data_file(f"entries-{game.id}", _entries(game, entries))
        with speaking(library.text_language(game)):
            documents = search_data(game, entries.links)
        if (code := codes[game.id]) != "en":
            documents["language"] = [code, code in FILES]
        own |= data_file(f"search-{game.id}", documents)
        for file in (file for entry in game.entries.values() for file in entry.diagrams):
            pictures[diagram_path(game.id, file)] = game.diagram(file) or b""
        for file in (file for entry in game.entries.values() for file in entry.images.values()):
            found = (folder / file for folder in game.folders)
            pictures[image_path(game.id, file)] = next(path for path in found if path.is_file())
    return {f"{FOLDER}/{name}": contents for name, contents in own.items()} | pictures


def data_file(name: str, data: Json) -> Assets:
    """Data for the browser's `loadData`. It is a script because `file://` allows no `fetch`."""
    text = json.dumps(json.dumps(data, separators=(",", ":")))
    return {f"data/{name}.js": f"tableside.loaded({json.dumps(name)},{text});\n".encode()}


def contents_of(source: bytes | Path) -> bytes:
    return source.read_bytes() if isinstance(source, Path) else source


def _files(pattern: str) -> list[Path]:
    return sorted(WEB.glob(pattern))


def _joined(modules: Mapping[str, bytes | Path]) -> bytes:
    code = {
        f"tableside/{name.removesuffix('.js')}": contents_of(source).decode()
        for name, source in modules.items()
    }
    return f"window.tableside?.mapModules({json.dumps(code)});\n".encode()


def _boot(worker: bytes, links: Links, storage_name: str | None) -> bytes:
    games = [_game(game, links) for game in links.library.games.values()]
    hosting = {"directoryUrls": links.layout.directory_urls, "storageName": storage_name}
    facts = {"games": games, "largestSave": limits.SAVE_SIZE}
    if languages := carried(links.library, ".js"):
        facts["languages"] = languages
    built = json.dumps(facts | hosting | {"runtime": digest([worker])}, separators=(",", ":"))
    return f"window.tablesideBuild = {built};\n".encode() + (WEB / "boot.js").read_bytes()


def _game(game: Game, links: Links) -> Json:
    pages: dict[str, list[str]] = {}
    for entry in game.entries.values():
        pages.setdefault(links.layout.page_url(links.layout.homes[entry.id]), []).append(entry.name)
    home = links.layout.page_url(links.layout.game_home(game.id))
    details = {"id": game.id, "title": game.title, "short": game.short, "accent": game.accent}
    own_dice: Json = {"dice": list(game.dice), "tapDice": game.dice_in_text == "tappable"}
    details |= own_dice
    return details | {"url": home, "tools": _roll_menu(game, links.layout), "pages": pages}


def _roll_menu(game: Game, layout: Layout) -> Json:
    """What is in a group follows the groups and order of the pages."""
    in_order = (entry for page in layout.reading_order(game.id) for entry in page.entries)
    places = {entry.id: at for at, entry in enumerate(in_order) if entry.under}
    places |= dict.fromkeys(game.tool_order, -1)
    tools = game.rollable(layout.url)
    for tool in (tool for tool in tools if "under" in tool):
        page = layout.homes[tool["id"]]
        tool["under"] = [outer.title for outer in page.trail[: -1 if page.is_tool else None]]
    return sorted(tools, key=lambda tool: places.get(tool["id"], -1))


def _entries(game: Game, entries: EntryHtml) -> Json:
    """What opens in place: each entry's title and HTML."""
    return {
        entry.name: [entry.title, entries.inside(entry)]
        for entry in game.entries.values()
        if not isinstance(entry, ToolEntry)
    }
