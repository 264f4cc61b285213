"""The runtime's files: Pyodide, its cut library, and one zip of generators and facts."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from tableside_site.downloads import fetch
from tableside_site.engine_data import engine_files
from tableside_site.faults import Faults
from tableside_site.model import Library
from tableside_site.runtime import pyodide, stdlib
from tableside_site.runtime.cache import digest, recall, remember
from tableside_site.runtime.compiling import Files, packed, zipped
from tableside_site.runtime.imports import check_imports, engine_modules, imports_in

_WORKER = Path(__file__).parents[1] / "web" / "worker"

# Python runs this before Pyodide's own imports. They make no garbage, and looking for it is slow.
_FIRST = {"sitecustomize.py": b"import gc\ngc.disable()\n"}


def runtime_files(library: Library, own_modules: Mapping[str, Path]) -> dict[str, bytes]:
    """By name. `worker.js` knows the others' sizes, so that it can tell a cut download."""
    folder = fetch(pyodide.PYODIDE)
    modules = {**engine_modules(), **own_modules}
    sources = {_path(name, file): file.read_bytes() for name, file in modules.items()}
    code_key = digest([_method(), *map(str.encode, sources), *sources.values()])
    facts = {name: text.encode() for name, text in engine_files(library).items()}
    files = {name: (folder / name).read_bytes() for name in pyodide.PYODIDE.files} | {
        "python_stdlib.zip": _standard_library(folder / "python_stdlib.zip", modules, code_key),
        "site.zip": zipped(facts, onto=packed(code_key, lambda: sources)),
    }
    # The offline download asks for each by the same hash, and so finds it in the browser's cache.
    listed = {name: measure(data) for name, data in files.items()}
    script = b"".join((_WORKER / f"{n}.js").read_bytes() for n in ("files", "snapshot", "worker"))
    build_id = digest([json.dumps(listed).encode(), script])
    build = {"id": build_id, "abi": pyodide.ABI, "files": listed}
    return files | {"worker.js": f"const BUILD = {json.dumps(build)};\n".encode() + script}


def measure(contents: bytes) -> dict[str, str | int]:
    """What lets a browser tell that a file came whole."""
    return {"hash": hashlib.sha256(contents).hexdigest()[:16], "size": len(contents)}


def _path(module: str, file: Path) -> str:
    return module.replace(".", "/") + ("/__init__.py" if file.name == "__init__.py" else ".py")


def _method() -> bytes:
    """Part of each key in the cache, so that a change in how we pack makes new bundles."""
    return b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))


def _standard_library(whole: Path, modules: Mapping[str, Path], code_key: str) -> bytes:
    def sources() -> Files:
        faults = Faults()  # Reading a site checks only its own modules, and not the engine's.
        check_imports(modules, faults)
        faults.stop_if_any()
        return {**stdlib.cut_library(whole, imported.decode().split()), **_FIRST}

    imported = recall(f"{code_key}.txt") or remember(
        f"{code_key}.txt", " ".join(sorted(set(_standard_imports(modules)))).encode()
    )
    return packed(digest([_method(), imported]), sources, bare=True)


def _standard_imports(modules: Mapping[str, Path]) -> Iterator[str]:
    for name, file in modules.items():
        for found in imports_in(name, file):
            if found.module.partition(".")[0] not in modules:
                yield found.module
                yield from (f"{found.module}.{member}" for member in found.names)
