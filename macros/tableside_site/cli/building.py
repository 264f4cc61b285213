"""`build` and `serve`: MkDocs, with our defaults and our kind of messages."""

import argparse
import errno
import io
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tableside_site.faults import SiteError
from tableside_site.site import find_root

_DEFAULT_CONFIG = (
    "site_name: Tableside\ntheme: {name: material}\nplugins: [{tableside: {whole_site: true}}]\n"
)


class _Rereadable(io.StringIO):
    def close(self) -> None:
        """MkDocs closes its settings, and `serve` reads them again for each rebuild."""


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("build", help="build the site")
    parser.add_argument("-o", "--out", type=Path, help="the folder to write (default: site)")
    parser.add_argument(
        "--portable", action="store_true", help="make a folder that opens with no server"
    )
    parser.set_defaults(run=_build)

    parser = commands.add_parser("serve", help="serve the site, rebuilding on each change")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000")
    parser.add_argument(
        "--lan", action="store_true", help="let phones on your network in, and show a QR code"
    )
    parser.set_defaults(run=_serve)


def _port(written: str) -> int:
    if not written.isdecimal() or not 1 <= int(written) <= 65535:
        raise argparse.ArgumentTypeError(f"write a number from 1 to 65535, not “{written}”")
    return int(written)


def _build(asked: argparse.Namespace) -> None:
    root = find_root()
    # The bundled site is read-only, so its output goes to the current folder.
    out = asked.out or (None if root == Path.cwd() else Path("site"))
    with _mkdocs(root) as settings:
        from mkdocs.commands.build import build
        from mkdocs.config import load_config

        config = load_config(**settings, site_dir=out and str(out.resolve()))
        if "tableside" not in config.plugins:
            raise SiteError("mkdocs.yml leaves the games out. Add “- tableside” under “plugins:”.")
        _refuse_to_erase(Path(config.site_dir))
        config.plugins["tableside"].config["portable"] |= asked.portable
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    print(f"Built {config.site_dir}" + (". Open its index.html." if asked.portable else ""))


def _serve(asked: argparse.Namespace) -> None:
    with _mkdocs(find_root(), logging.INFO) as settings:
        from mkdocs.commands.serve import serve

        from tableside_site.cli import lan

        host = lan.EVERY_NETWORK if asked.lan else "127.0.0.1"
        try:
            with lan.inviting(asked.port) if asked.lan else nullcontext():
                serve(**settings, dev_addr=f"{host}:{asked.port}", livereload=True)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise SiteError(f"Port {asked.port} is in use. Choose another with --port.") from None


def _refuse_to_erase(out: Path) -> None:
    """MkDocs empties its output folder, so that must be empty or an earlier build."""
    built = (out / "sitemap.xml").is_file() or (out / "assets" / "tableside").is_dir()
    if out.exists() and not built and any(not p.name.startswith(".") for p in out.iterdir()):
        raise SiteError(f"{out} holds other files, which a build would erase. Choose another -o.")


@contextmanager
def _mkdocs(root: Path, level: int = logging.WARNING) -> Iterator[dict[str, Any]]:
    """Gives the arguments for the site's settings. MkDocs is slow, so is imported only now."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.exceptions import MkDocsException

    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(level)
    file = next((f for f in (root / "mkdocs.yml", root / "mkdocs.yaml") if f.is_file()), None)
    try:
        if file:
            yield {"config_file": str(file)}
        else:
            default = _Rereadable(_DEFAULT_CONFIG)
            with TemporaryDirectory() as empty:
                docs = root / "docs" if (root / "docs").is_dir() else empty
                yield {"config_file": default, "docs_dir": str(docs)}
    except MkDocsException as error:
        raise SiteError(error.format_message()) from None
