"""The runtime's files: Pyodide, and one zip of our package and the site's facts."""

import io
import zipfile
from pathlib import Path

import tableside
from tableside_site.downloads import Pinned, fetch
from tableside_site.engine_data import engine_files
from tableside_site.model import Library

PYODIDE = Pinned(
    "pyodide",
    "0.29.5",
    {
        "pyodide.js": "7f832a350240263d9946a9c3c877f7bcdab6c37d6dc65f72cd3be5905dca62dd",
        "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
        "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
        "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
        "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
    },
    ["https://cdn.jsdelivr.net/pyodide/v0.29.5/full/"],
)


def runtime_files(library: Library) -> dict[str, bytes | Path]:
    folder = fetch(PYODIDE)
    return {name: folder / name for name in PYODIDE.files} | {"site.zip": _site_zip(library)}


def _site_zip(library: Library) -> bytes:
    package = Path(tableside.__file__).parent
    sources = sorted(package.glob("**/*.py"))
    files = {p.relative_to(package.parent).as_posix(): p.read_text("utf-8") for p in sources}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in (files | engine_files(library)).items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
