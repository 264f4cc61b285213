"""A site that was written for release 83b51b5 still gives what it gave.

`site.json` has the files of that release's `tableside new`, with the tables, house rules and Python
tool of its manual, and a save. Under `printed` is what that release printed for them, without
`text`, whose words are not public.
"""

import json
from pathlib import Path

import pytest

from tests.support.sites import tableside, write_site

RELEASED = json.loads(Path(__file__).with_name("site.json").read_text("utf-8"))


def as_released(now, then):
    """Without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("released"), RELEASED["files"])


def test_it_has_no_faults(folder):
    ran = tableside("check", cwd=folder)
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize("command", RELEASED["printed"])
def test_a_command_prints_what_it_printed(folder, command):
    then = RELEASED["printed"][command]
    assert as_released(tableside(*command.split(), cwd=folder).json, then) == then
