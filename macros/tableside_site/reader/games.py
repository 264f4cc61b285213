"""Walks `tables/`: each folder is a game, and each file in it goes to the reader for its kind."""

import re
from pathlib import Path

from tableside_site.faults import Faults, Place
from tableside_site.model import Entry, Game, Library
from tableside_site.reader import nodes
from tableside_site.reader.entries import read_topic
from tableside_site.reader.fields import Fields, as_texts
from tableside_site.reader.names import name_from, title_from
from tableside_site.reader.recipes import read_recipe
from tableside_site.reader.roll_tables import read_roll_table
from tableside_site.reader.stat_lists import read_stat_list


def read_games(root: Path, faults: Faults) -> Library:
    """Read `root/tables`. References are left as written."""
    games: dict[str, Game] = {}
    for path in _visible(root / "tables", "*"):
        place, name = Place(path.relative_to(root).as_posix()), name_from(path.name)
        if not path.is_dir():
            if _is_yaml(path):
                faults.add(place, f"This is in no game. Move it to tables/mygame/{path.name}.")
        elif not name or name in games:
            faults.add(place, "This folder needs a name of its own, in letters. Rename it.")
        else:
            title = title_from(path.name)
            games[name] = game = Game(id=name, folder=path, title=title, short=title)
            for file in filter(_is_yaml, _visible(path, "**/*")):
                _read_file(game, file, file.relative_to(root).as_posix(), faults)
    return Library({game.id: game for game in sorted(games.values(), key=lambda game: game.order)})


def add_entry(game: Game, entry: Entry, faults: Faults) -> None:
    if other := game.entries.get(entry.name):
        faults.add(entry.place, f"“{entry.name}” is also named at {other.place}. Rename one.")
    else:
        game.entries[entry.name] = entry


def _visible(folder: Path, pattern: str) -> list[Path]:
    # Editors and macOS leave hidden files beside the real ones.
    found = folder.glob(pattern)
    return sorted(p for p in found if not any(n[0] in ".~" for n in p.relative_to(folder).parts))


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yml", ".yaml") and not path.is_dir()


def _read_file(game: Game, path: Path, shown: str, faults: Faults) -> None:
    name = name_from(path.stem)
    try:
        contents = path.read_bytes()
    except OSError as error:
        faults.add(Place(shown), f"This file cannot be opened: {error.strerror}. Check its access.")
        game.unreadable.add(name)
        return
    document = nodes.load(contents, shown, faults)
    if document is None:
        keys = re.findall(r"^ {1,4}([\w-]+):", contents.decode(errors="replace"), re.MULTILINE)
        game.unreadable |= {name, *keys}
        return
    fields = Fields(document, "This file", faults)
    if not isinstance(document, nodes.Pairs):
        game.unreadable.add(name)
    elif not name:
        faults.add(Place(shown), "This file's name has no letters. Rename it.")
    elif name == "game" and path.parent == game.folder:
        _read_details(game, fields, faults)
    elif "entries" in document:
        topic = read_topic(fields, game.id, name, faults)
        if other := game.topics.get(name):
            faults.add(topic.place, f"{other.place.file} has the same name. Rename one.")
        game.topics[name] = topic
        for entry in topic.entries:
            add_entry(game, entry, faults)
    elif "parts" in document:
        add_entry(game, read_recipe(fields, game.id, name, faults), faults)
    elif _is_stat_list(document):
        stats = read_stat_list(fields, game.id, name, faults)
        for entry in [stats, *stats.rows]:
            add_entry(game, entry, faults)
    elif table := read_roll_table(fields, game.id, name, faults):
        add_entry(game, table, faults)
    else:
        game.unreadable.add(name)


def _is_stat_list(document: dict[nodes.Text, nodes.Node]) -> bool:
    keys: dict[str, nodes.Node] = {str(key): value for key, value in document.items()}
    return "columns" in keys and "dice" not in keys and isinstance(keys.get("rows"), nodes.Pairs)


def _read_details(game: Game, fields: Fields, faults: Faults) -> None:
    def lists(name: str) -> dict[str, list[str]]:
        pairs = fields.pairs(name).items()
        return {str(key): as_texts(words, f"“{key}”", faults) for key, words in pairs}

    game.title = fields.text("title") or game.title
    game.short = fields.text("short") or game.title
    game.about, game.warning = fields.text("about"), fields.text("warning")
    game.designer, game.publisher = fields.text("designer"), fields.text("publisher")
    game.order = order if (order := fields.whole("order")) is not None else game.order
    game.bundled_tools = fields.switch("bundled_tools")
    game.synonyms, game.quick_reference = lists("synonyms"), lists("quick_reference")
    game.at_hand = fields.texts("at_hand")
    accent = fields.text("accent")
    if re.fullmatch(r"#[0-9a-fA-F]{6}", accent):
        game.accent = accent
    elif accent:
        faults.add(accent.place, f"“{accent}” is no colour. Write one like '#2f6fdd', in quotes.")
    fields.finish()
