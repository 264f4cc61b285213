"""Finds a site's generators and companions, and checks that each works with the tables as read."""

import importlib
import inspect
import pkgutil
from collections.abc import Iterator
from pathlib import Path

from tableside import share
from tableside.errors import Refusal
from tableside.screen import screen
from tableside.session import Session
from tableside.tool import Tool
from tableside.toolbox import Toolbox
from tableside_site.faults import Faults, Place, suggest
from tableside_site.model import Library, ToolEntry
from tableside_site.reader.games import add_entry


def add_tools(library: Library, faults: Faults) -> None:
    """Enter each tool in its game, so that links and pages can name it."""
    for game in library.games.values():
        found = (
            _tools_in(f"tableside.games.{game.id.replace('-', '_')}") if game.bundled_tools else ()
        )
        for tool in found:
            entry = ToolEntry(
                game=game.id,
                name=tool.id.partition("/")[2],
                place=_place(tool),
                title=tool.title,
                answer=tool.about,
                label=tool.kind.capitalize(),
                aliases=list(tool.aliases),
                kind=tool.kind,
                source=f"{tool.__module__}:{tool.__name__}",
            )
            add_entry(game, entry, faults)
            for name in tool.uses:
                if not library.find(name, game.id) and not game.may_hide(name):
                    remedy = suggest(name, game.entries, "Restore that name in the tables.")
                    faults.add(entry.place, f"{tool.id} uses “{name}”, which is gone. {remedy}")


def try_tools(library: Library, toolbox: Toolbox, faults: Faults) -> None:
    """Press each tool's button once, so that a broken one fails the build and not the player."""
    for entry in (tool for game in library.games.values() for tool in game.tools):
        try:
            session = Session(toolbox[entry.id])
            for option in session.tool.options():
                if option.name in share.RESERVED:
                    raise Refusal(f"Links use the name “{option.name}”, so no option can.")
            session.start("check")
            screen(session)
        except Exception as fault:
            reason = str(fault) if isinstance(fault, Refusal) else f"{fault!r}."
            faults.add(
                entry.place,
                f"{entry.id} fails with its default options: {reason} "
                "Check the tables and values that it reads.",
            )


def _tools_in(package: str) -> Iterator[type[Tool]]:
    try:
        folders = importlib.import_module(package).__path__
    except ModuleNotFoundError:
        return
    for info in pkgutil.walk_packages(folders, f"{package}."):
        for value in vars(importlib.import_module(info.name)).values():
            is_tool = inspect.isclass(value) and issubclass(value, Tool)
            if is_tool and value.__module__ == info.name and "id" in vars(value):
                yield value


def _place(tool: type[Tool]) -> Place:
    lines = Path(inspect.getfile(tool)).read_text("utf-8").splitlines()
    line = next((n for n, text in enumerate(lines, 1) if f"class {tool.__name__}(" in text), 1)
    return Place(f"generators/{tool.__module__.replace('.', '/')}.py", line)
