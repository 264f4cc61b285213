"""A whole site, read and checked: the one starting point for every command and the plugin."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tableside.toolbox import Toolbox
from tableside_site import engine_data
from tableside_site.faults import Faults
from tableside_site.model import Library
from tableside_site.own_modules import find_modules
from tableside_site.pages.layout import Layout
from tableside_site.pages.placing import lay_out
from tableside_site.reader.games import read_games
from tableside_site.reader.loops import check_loops
from tableside_site.reader.recipe_links import link_recipes
from tableside_site.reader.references import resolve
from tableside_site.runtime.imports import check_imports
from tableside_site.tools import add_tools
from tableside_site.trials import try_house_rules, try_tools


@dataclass(frozen=True)
class Site:
    root: Path
    library: Library
    layout: Layout
    toolbox: Toolbox
    modules: dict[str, Path]
    """The site's own Python in `generators/`: each file, by the name that imports it."""


def load_site(
    root: Path, docs: Path | None = None, left_out: Callable[[str], bool] = lambda page: False
) -> Site:
    """Raises `SiteError` with every fault in the site's tables and pages."""
    faults = Faults()
    library = read_games(root, bundled_root(), faults)
    modules = find_modules(root, faults)
    add_tools(library, modules, faults)
    if not faults.found:  # An import that failed just now is not reported twice.
        check_imports(modules, faults)
    resolve(library, faults)
    link_recipes(library, faults)
    check_loops(library, faults)
    layout = lay_out(library, root, docs or root / "docs", left_out, faults)
    faults.stop_if_any()
    toolbox = engine_data.toolbox(library)
    try_house_rules(library, faults)
    faults.stop_if_any()
    try_tools(library, toolbox, modules, faults)
    faults.stop_if_any()
    return Site(root, library, layout, toolbox, modules)


def is_site(folder: Path) -> bool:
    return (folder / "tables").is_dir()


def bundled_root() -> Path:
    """The four bundled games: beside this package in a wheel, or the checkout itself."""
    packages = Path(__file__).resolve().parent.parent
    in_wheel = packages / "tableside_bundled"
    return packages.parent if (packages.parent / "pyproject.toml").is_file() else in_wheel


def find_root() -> Path:
    """The site in the current folder, or else the bundled one."""
    return Path.cwd() if is_site(Path.cwd()) else bundled_root()
