"""`build` and `serve`: MkDocs, with our defaults and our kind of messages."""

import argparse
import errno
import io
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tableside_site.cli.places import site_root
from tableside_site.faults import SiteError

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
    root = site_root()
    # The bundled site is read-only, so its output goes to the current folder.
    out = asked.out or (None if root == Path.cwd() else Path("site"))
    if out:
        _refuse_to_erase(out)
    for source in ("tables", "generators", "docs"):
        if out and out.resolve().is_relative_to(root / source):
            raise SiteError(
                f"{out} is among the site's own files, in {source}/. Choose another -o."
            )
    with _mkdocs(root) as settings:
        from mkdocs.commands.build import build

        config = _load(settings, out)
        _refuse_to_erase(Path(config.site_dir))
        config.plugins["tableside"].config["portable"] |= asked.portable
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    print(f"Built {config.site_dir}" + (". Open its index.html." if asked.portable else ""))


def _serve(asked: argparse.Namespace) -> None:
    with _mkdocs(site_root(), logging.INFO) as settings:
        from mkdocs.commands.serve import serve

        from tableside_site.cli import lan

        _load(settings)
        host = lan.EVERY_NETWORK if asked.lan else "127.0.0.1"
        try:
            with lan.inviting(asked.port) if asked.lan else nullcontext():
                serve(**settings, dev_addr=f"{host}:{asked.port}", livereload=True)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise SiteError(f"Port {asked.port} is in use. Choose another with --port.") from None


def _load(settings: dict[str, Any], out: Path | None = None) -> Any:
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    try:
        config = load_config(**settings, site_dir=out and str(out.resolve()))
    except MkDocsException as error:
        raise SiteError(
            f"mkdocs.yml: {error.format_message()}\n"
            f"Mend that file. This is all that it needs:\n{_DEFAULT_CONFIG.rstrip()}"
        ) from None
    if "tableside" not in config.plugins:
        raise SiteError("mkdocs.yml leaves the games out. Add “- tableside” under “plugins:”.")
    return config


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
        with TemporaryDirectory() as empty:
            # MkDocs insists on a folder of pages, but a site may be tables alone.
            docs = {"docs_dir": str(root / "docs") if (root / "docs").is_dir() else empty}
            if file and re.search(rb"docs_dir|INHERIT", file.read_bytes()):
                docs = {}
            yield {"config_file": str(file) if file else _Rereadable(_DEFAULT_CONFIG), **docs}
    except MkDocsException as error:
        raise SiteError(error.format_message()) from None
