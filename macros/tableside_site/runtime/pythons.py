"""Finds another Python on this machine. `dev.py` uses it before anything is installed."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path


def output(*command: str) -> str:
    """What a command prints, or nothing if it is absent or fails."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def find_python(version: str, having: str = "sys") -> str | None:
    """A final release of that version, such as `3.13`, which can import the module `having`."""
    ask = f"import sys, {having}; print('%d.%d %s %s' % (*sys.version_info[:2], "
    ask += "sys.version_info[3], sys.implementation.name))"
    wanted = f"{version} final cpython"
    return next((p for p in _candidates(version) if p and output(p, "-c", ask) == wanted), None)


def _candidates(version: str) -> Iterator[str]:
    yield from (sys.executable, f"python{version}")
    pyenv = output("pyenv", "root") or os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv"
    yield from map(str, sorted(Path(pyenv).glob(f"versions/{version}.*/bin/python"), reverse=True))
    yield output("uv", "python", "find", version)
    yield output("py", f"-{version}", "-c", "import sys; print(sys.executable)")
