"""What the build packs for Python in the browser."""

import io
import os
import re
import sys
import zipfile
import zlib
from html import unescape

import pytest

from tableside_site.faults import Faults
from tableside_site.output.assets import WEB
from tableside_site.output.downloads import fetch
from tableside_site.runtime import cache, compiling
from tableside_site.runtime.imports import check_imports, engine_modules
from tableside_site.runtime.pyodide import PYODIDE
from tableside_site.runtime.pythons import find_python
from tableside_site.runtime.stdlib import cut_library
from tests.support.sites import tableside, write_site

WEATHER = {"tables/g/weather.yml": "title: Weather\ndice: d2\nrows:\n  1: Rain\n  2: Sun\n"}
MAGIC_OF_3_13 = (3571).to_bytes(2, "little") + b"\r\n"
needs_3_13 = pytest.mark.skipif(not find_python("3.13"), reason="no Python 3.13 here")


def opened(site, bundle):
    contents = (site / "assets/tableside/runtime" / bundle).read_bytes()
    return zipfile.ZipFile(io.BytesIO(zlib.decompress(contents)))


def names_in(site, bundle):
    return opened(site, bundle).namelist()


@needs_3_13
@pytest.mark.parametrize("bundle", ["python_stdlib.bin", "site.bin"])
def test_the_bundles_hold_bytecode_for_3_13_and_no_source(built, bundle):
    archive = opened(built, bundle)
    code = [name for name in archive.namelist() if not name.endswith(".json")]
    assert {name.rpartition(".")[2] for name in code} == {"pyc"}
    assert {archive.read(name)[:4] for name in code} == {MAGIC_OF_3_13}


def test_the_library_is_cut_to_what_is_imported(built):
    shipped = {name.split(".")[0].split("/")[0] for name in names_in(built, "python_stdlib.bin")}
    assert {"dataclasses", "hashlib", "pyodide"} <= shipped
    assert not {"asyncio", "email", "unittest", "pydoc", "xml", "http"} & shipped
    wider = cut_library(fetch(PYODIDE) / "python_stdlib.zip", ["statistics", "urllib.parse"])
    assert {"statistics.py", "fractions.py", "numbers.py", "urllib/__init__.py"} <= wider.keys()


def test_the_engine_imports_nothing_that_the_browser_lacks():
    faults = Faults()
    check_imports(engine_modules(), faults)
    assert not faults.found


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("import yaml", ":1: The browser cannot import “yaml”. Import only"),
        ("def f():\n    from sqlite3 import Row", ":2: The browser cannot import “sqlite3”. It is"),
        ("def f():\n    import tableside.dise", "Did you mean “tableside.dice”?"),
        ("def f():\n    from .near import x", "cannot import “.near”"),
        ("import importlib\nlate = lambda: importlib.import_module('ssl')", ":2: The browser"),
        ("try:\n    import yaml\nexcept ImportError:\n    yaml = None", None),
        ("import typing\nif typing.TYPE_CHECKING:\n    import yaml", None),
        ("def f():\n    import csv, tableside.dice.rolling, mine", None),
    ],
)
def test_check_names_an_import_that_the_browser_lacks(tmp_path, monkeypatch, source, fault):
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path / "cache"))
    ran = tableside("check", cwd=write_site(tmp_path, WEATHER | {"generators/mine.py": source}))
    assert ran.status == (1 if fault else 0)
    if fault:
        assert "generators/mine.py:" in ran.out + ran.err
        assert fault in ran.out + ran.err
    assert not (tmp_path / "cache").exists()


@pytest.fixture
def nothing_compiled(monkeypatch):
    kept = {}
    monkeypatch.setattr(compiling, "recall", kept.get)
    monkeypatch.setattr(compiling, "remember", kept.setdefault)
    compiling._compiler.cache_clear()
    yield
    compiling._compiler.cache_clear()


def test_without_3_13_a_strict_build_ships_source_and_says_so_once(
    tmp_path, monkeypatch, nothing_compiled
):
    monkeypatch.setattr(compiling, "find_python", lambda version: None)
    settings = "site_name: S\nstrict: true\ntheme: material\nplugins: [tableside]\n"
    write_site(tmp_path, WEATHER | {"mkdocs.yml": settings, "generators/mine.py": "import csv"})
    ran = tableside("build", cwd=tmp_path)
    assert ran.status == 0
    assert re.fullmatch(r"No Python 3\.13 .* first visits will be slower\.\n", ran.err)
    assert {"tableside/dice/rolling.py", "mine.py"} <= {*names_in(tmp_path / "site", "site.bin")}
    assert "csv.py" in names_in(tmp_path / "site", "python_stdlib.bin")
    assert "json/decoder.py" in names_in(tmp_path / "site", "python_stdlib.bin")


@needs_3_13
def test_a_3_13_without_pyodide_build_compiles_too_and_only_once(monkeypatch, nothing_compiled):
    monkeypatch.setattr(compiling, "output", lambda *command: "")
    first = compiling.packed("key", lambda: {"a/b.py": b"x = 1"})
    assert first["a/b.pyc"][:4] == MAGIC_OF_3_13
    assert compiling.packed("key", lambda: pytest.fail("compiled again")) == first


def test_the_cache_keeps_what_was_used_last(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "_KEPT", 2)
    for age, name in enumerate("ab"):
        cache.remember(name, name.encode())
        os.utime(tmp_path / "compiled" / f"{name}.kept", (age, age))
    assert cache.recall("a") == b"a"
    cache.remember("c", b"c")
    assert [cache.recall(name) for name in "abc"] == [b"a", None, b"c"]


@pytest.mark.parametrize(
    "damage",
    [lambda was: b"", lambda was: was[:-3], lambda was: was.replace(b"json", b"jsun")],
)
def test_a_damaged_entry_of_the_cache_is_made_again(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path))
    cache.remember("imports.txt", b"json random")
    (file,) = (tmp_path / "compiled").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.recall("imports.txt") is None


def test_the_cache_deletes_only_its_own_files(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_CACHE", str(write_site(tmp_path, {"compiled/mine": "Mine"})))
    monkeypatch.setattr(cache, "_KEPT", 1)
    os.utime(tmp_path / "compiled/mine", (0, 0))
    cache.remember("a", b"a")
    assert (tmp_path / "compiled/mine").read_text() == "Mine"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
@pytest.mark.parametrize("keeper", ["pyenv", "uv"])
def test_a_python_that_pyenv_or_uv_keeps_is_found(tmp_path, monkeypatch, keeper):
    python = tmp_path / "kept/versions/3.99.1/bin/python"
    answer = tmp_path / "kept" if keeper == "pyenv" else python
    scripts = {python: "3.99 final cpython", tmp_path / "bin" / keeper: answer}
    for script, says in scripts.items():
        write_site(script.parent, {script.name: f"#!/bin/sh\necho '{says}'\n"})
        script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert find_python("3.99") == str(python)


def test_every_page_links_to_the_licences(built):
    page = (built / "tactics/shooting/index.html").read_text("utf-8")
    assert 'href="../../assets/tableside/licences/"' in page
    notices = unescape((built / "assets/tableside/licences/index.html").read_text("utf-8"))
    for words in (
        "Mozilla Public License Version 2.0",
        f"github.com/pyodide/pyodide/tree/{PYODIDE.version}",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors",
        "Martin Donath",
        "Luca Ongaro",
    ):
        assert words in notices


def test_pyodide_logs_the_words_by_which_the_worker_knows_that_webassembly_failed():
    words = '"wasm instantiation failed!"'
    assert words in (WEB / "worker/worker.js").read_text("utf-8")
    assert f"console.warn({words})" in (fetch(PYODIDE) / "pyodide.js").read_text("utf-8")
