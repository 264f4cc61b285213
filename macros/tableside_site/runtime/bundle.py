"""The runtime's files: Pyodide, its cut library, and one zip of generators and facts."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from tableside_site.faults import Faults
from tableside_site.languages.choosing import carried
from tableside_site.model import Library
from tableside_site.output.downloads import fetch
from tableside_site.output.engine_data import engine_files
from tableside_site.runtime import pyodide, stdlib
from tableside_site.runtime.cache import digest, recall, remember
from tableside_site.runtime.compiling import Files, bundled, packed
from tableside_site.runtime.imports import check_imports, engine_modules, imports_in

_WORKER = Path(__file__).parents[1] / "web" / "worker"
_WHOLE = "python_stdlib.zip"


def runtime_files(library: Library, own_modules: Mapping[str, Path]) -> dict[str, bytes]:
    """By name. `worker.js` knows the others' sizes, so that it can tell a cut download."""
    folder = fetch(pyodide.PYODIDE)
    # Packed apart, so that an edit to a site's own generator does not compile the engine again.
    engine, own = _Code(engine_modules()), _Code(own_modules)
    texts = engine_files(library) | language_files(library)
    facts = {name: text.encode() for name, text in texts.items()}
    own_code = own.packed() if own_modules else {}
    imported = sorted({*engine.standard_imports(), *own.standard_imports()})
    files = {name: (folder / name).read_bytes() for name in pyodide.PYODIDE.files if name != _WHOLE}
    # Not `.gz`, which some hosts would have the browser inflate by itself.
    files["python_stdlib.bin"] = bundled(_standard_library(folder / _WHOLE, imported))
    files["site.bin"] = bundled({**engine.packed(bare=True), **own_code, **facts})
    # The offline download asks for each by the same hash, and so finds it in the browser's cache.
    listed = {name: measure(data) for name, data in files.items()}
    script = b"".join((_WORKER / f"{n}.js").read_bytes() for n in ("files", "snapshot", "worker"))
    build_id = digest([json.dumps(listed).encode(), script])
    build = {"id": build_id, "abi": pyodide.ABI, "files": listed}
    return files | {"worker.js": f"const BUILD = {json.dumps(build)};\n".encode() + script}


def language_files(library: Library) -> dict[str, str]:
    """The engine's phrases, for `Bridge`. An English site has none."""
    codes = {game: language.code for game, language in library.languages.items()}
    spoken = {"games": codes, "catalogues": carried(library, ".py")}
    return {"languages.json": json.dumps(spoken)} if spoken["catalogues"] else {}


def measure(contents: bytes) -> dict[str, str | int]:
    """What lets a browser tell that a file came whole."""
    return {"hash": hashlib.sha256(contents).hexdigest()[:16], "size": len(contents)}


class _Code:
    """Modules, by the names that import them. What is worked out of them is cached."""

    def __init__(self, modules: Mapping[str, Path]) -> None:
        self.modules = modules
        self.sources = {_path(name, file): file.read_bytes() for name, file in modules.items()}
        self.key = digest([_method(), *map(str.encode, self.sources), *self.sources.values()])

    def packed(self, *, bare: bool = False) -> Files:
        return packed(self.key, lambda: self.sources, bare=bare)

    def standard_imports(self) -> list[str]:
        """Raises `SiteError` for an import that browsers lack."""
        listed = recall(f"{self.key}.txt")
        if listed is None:
            faults = Faults()
            check_imports(self.modules, faults)
            faults.stop_if_any()
            listed = remember(f"{self.key}.txt", " ".join(self._imports()).encode())
        return listed.decode().split()

    def _imports(self) -> Iterator[str]:
        for name, file in self.modules.items():
            for found in imports_in(name, file):
                if found.module.partition(".")[0] in pyodide.IMPORTABLE:
                    yield found.module
                    yield from (f"{found.module}.{member}" for member in found.names)


def _path(module: str, file: Path) -> str:
    return module.replace(".", "/") + ("/__init__.py" if file.name == "__init__.py" else ".py")


def _method() -> bytes:
    """Part of each key in the cache, so that a change in how we pack makes new bundles."""
    return b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))


def _standard_library(whole: Path, imported: list[str]) -> Files:
    key = digest([_method(), *map(str.encode, imported)])
    first = {"sitecustomize.py": pyodide.BEFORE_STARTING}
    return packed(key, lambda: stdlib.cut_library(whole, imported) | first, bare=True)
