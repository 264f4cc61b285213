"""Small sites written for one test, and the command line run on them."""

import contextlib
import io
import json
import textwrap
from dataclasses import dataclass
from pathlib import Path

from tableside_site.cli import main
from tableside_site.site import load_site

ROOT = Path(__file__).resolve().parents[2]


def write_site(folder, files):
    """`files` maps paths to text (dedented) or bytes."""
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(contents, str):
            contents = textwrap.dedent(contents).lstrip("\n").encode()
        path.write_bytes(contents)
    return folder


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def tableside(*arguments, cwd=ROOT):
    """Run the command in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.chdir(cwd), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stopped:
            status = stopped.code
    return Ran(status, out.getvalue(), err.getvalue())


def build(root, out, *options):
    ran = tableside("build", "-o", out, *options, cwd=root)
    assert ran.status == 0, ran.err
    return out


def small_site(folder, **tables):
    """Load a site whose one game, `g`, has these files."""
    files = {f"tables/g/{name}.yml": text for name, text in tables.items()}
    return load_site(write_site(folder, files))
