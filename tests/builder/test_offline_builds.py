"""The builder's side of offline use. No test here listens or connects."""

import io
import json
import os
import subprocess
import sys
from unittest.mock import MagicMock

import pytest
import segno
from mkdocs.commands import serve
from mkdocs.livereload import LiveReloadServer

from tableside_site.cli import lan
from tests.support.sites import build, tableside, write_site

SITE = {
    "tables/g/weather.yml": "title: Weather\ndice: d2\nrows:\n  1: Rain\n  2: Sun\n",
    "tables/recon/game.yml": "bundled: true",
    "docs/index.md": "# Hello",
    "docs/CNAME": "rules.example",
    "mkdocs.yml": "site_name: S\ntheme: material\nplugins: [tableside]\n",
}


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {f.relative_to(folder): f.read_bytes() for f in files}


def test_mkdocs_builds_the_very_same_site_and_lists_what_hosts_will_serve(tmp_path):
    ours = build(write_site(tmp_path / "mine", SITE), tmp_path / "ours")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", tmp_path / "theirs"]
    other_order = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run(command, cwd=tmp_path / "mine", env=other_order, check=True)
    assert contents(tmp_path / "theirs") == contents(ours)

    files = json.loads((ours / "assets/tableside/offline.json").read_text())["files"]
    assert "CNAME" not in files
    assert files["index.html"]["plain"]
    assert "plain" not in files["g/index.html"]


@pytest.fixture
def bound(monkeypatch):
    """The addresses that `serve` would have listened on. It stops once it is up."""
    addresses = []
    monkeypatch.setattr(
        LiveReloadServer, "server_bind", lambda self: addresses.append(self.server_address)
    )
    for method in ("server_activate", "serve_forever", "_build_loop"):
        monkeypatch.setattr(LiveReloadServer, method, lambda *arguments: None)
    monkeypatch.setattr(LiveReloadServer, "shutdown", lambda self: self.observer.stop())
    monkeypatch.setattr(serve, "build", lambda config, **_: config.plugins.on_config(config))
    monkeypatch.setattr(lan, "own_address", lambda: "192.168.1.23")
    return addresses


def test_serve_keeps_to_loopback_unless_asked_and_then_shows_a_qr_code(tmp_path, bound):
    write_site(tmp_path, {"tables/g/weather.yml": SITE["tables/g/weather.yml"]})
    assert "192.168" not in tableside("serve", cwd=tmp_path).out
    shown = tableside("serve", "--lan", "--port", "8123", cwd=tmp_path).out
    assert bound == [("127.0.0.1", 8000), ("0.0.0.0", 8123)]
    code = io.StringIO()
    segno.make_qr("http://192.168.1.23:8123/").terminal(code, border=2)
    assert f"{code.getvalue()}On a phone on the same network: http://192.168.1.23:8123/" in shown


@pytest.mark.parametrize(
    ("routed", "named", "address"),
    [
        ([("10.0.0.5", 1)], [], "10.0.0.5"),
        (OSError(), ["127.0.1.1", "192.168.0.9"], "192.168.0.9"),
        (OSError(), ["127.0.1.1"], None),
    ],
)
def test_the_address_is_one_that_a_phone_can_reach(monkeypatch, routed, named, address):
    fake = MagicMock()
    fake.socket().__enter__().getsockname.side_effect = routed
    fake.socket().__exit__.return_value = False
    fake.gethostbyname_ex.return_value = ("laptop", [], named)
    monkeypatch.setattr(lan, "socket", fake)
    assert lan.own_address() == address
