"""Cuts Pyodide's standard library to what it needs to start and what generators can reach."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path

from tableside_site.runtime.pyodide import STARTING

# Read by pattern, because a builder on 3.11 cannot parse 3.13. A false match only adds a module.
_IMPORT = re.compile(
    r"^( *)(?:from +([\w.]+) +)?import +(\([^)]*\)|(?:[\w., *]|\\\n)+)", re.MULTILINE
)
_SCRIPT = re.compile(r"^if __name__ *== *.__main__", re.MULTILINE)

# Imports that C code or a computed name hides.
_HIDDEN = {
    "datetime": ["_strptime"],
    "decimal": ["numbers"],
    "importlib.resources": ["importlib.readers"],
    "sysconfig": ["_sysconfigdata__emscripten_wasm32-emscripten"],
    "xml.dom": ["xml.dom.minidom"],
    "xml.sax": ["xml.sax.expatreader"],
    "concurrent.futures": ["concurrent.futures.thread"],
    "xml.etree.ElementTree": ["xml.etree.ElementPath"],
}
_ENCODINGS = "ascii cp437 cp1252 latin_1 unicode_escape raw_unicode_escape utf_8_sig utf_16 utf_32"
_ALWAYS = [
    *("_pylong", "warnings", "traceback", "random"),
    *(f"encodings.{name}" for name in f"{_ENCODINGS} utf_16_be utf_16_le".split()),
]

# Modules that import a large one only for a self-test, a debugging aid or a fallback for C code.
_SPARED = {
    "datetime": {"_pydatetime"},
    "logging": {"pickle"},
    "random": {"statistics"},
}
# The same, for any module that imports one of these in a function.
_TOOLING = {"argparse", "asyncio", "doctest", "getopt", "pdb", "py_compile", "pydoc", "tarfile"}
_TOOLING |= {"tracemalloc", "unittest"}
# Built into the interpreter, which never reads their copies in the zip.
_FROZEN = {"importlib._bootstrap", "importlib._bootstrap_external", "zipimport", "site", "abc"}
_FROZEN |= {"_collections_abc", "codecs", "genericpath", "io", "ntpath", "os", "posixpath", "stat"}


def cut_library(whole: Path, imported: Iterable[str]) -> dict[str, bytes]:
    """The source files to ship, by path. `imported` may hold names that are no modules."""
    with zipfile.ZipFile(whole) as archive:
        paths = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
            for path in archive.namelist()
            if path.endswith(".py")
        }
        reached = set(_FROZEN)
        waiting = [*imported, *_ALWAYS]
        # Half the library imports `time`, and none of it for `time.strptime`.
        waiting += ["_strptime"] * ("time" in waiting)
        while waiting:
            name = waiting.pop()
            if name in reached:
                continue
            reached.add(name)
            waiting += [name.rpartition(".")[0], *_HIDDEN.get(name, [])]
            if name in paths:
                waiting += _imports(name, paths[name], archive.read(paths[name]).decode("latin-1"))
        wanted = sorted((reached - _FROZEN | STARTING) & paths.keys())
        return {paths[name]: archive.read(paths[name]) for name in wanted}


def _imports(name: str, path: str, source: str) -> Iterator[str]:
    package = name if path.endswith("__init__.py") else name.rpartition(".")[0]
    for indent, origin, names in _IMPORT.findall(_SCRIPT.split(source)[0]):
        found = re.findall(r"[\w.]+", re.sub(r"#.*|\bas +\w+", "", names))
        if origin and (package or origin[0] != "."):
            found = [f"{resolve_name(origin, package)}.{member}" for member in ["*", *found]]
        for module in found:
            top = module.partition(".")[0]
            spared = top in _TOOLING or top in _SPARED.get(name, ())
            if not (indent and spared and top != name.partition(".")[0]):
                yield module
