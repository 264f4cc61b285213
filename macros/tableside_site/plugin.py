"""The MkDocs plugin: a thin adapter, so that the builder can outlive MkDocs."""

from codecs import BOM_UTF8
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from tableside_site.assets import FOLDER, WEB, site_assets
from tableside_site.faults import Faults, SiteError
from tableside_site.offline.installable import installing_assets, write_file_list
from tableside_site.offline.portable import portable_assets
from tableside_site.pages import material
from tableside_site.pages.entry_html import EntryHtml
from tableside_site.pages.fault_notice import show_faults
from tableside_site.pages.frame import frame
from tableside_site.pages.links import Links
from tableside_site.pages.macros import Macros
from tableside_site.reader.encoding import decode
from tableside_site.site import load_site


class Settings(base.Config):  # type: ignore[no-untyped-call]
    whole_site = config_options.Type(bool, default=False)
    """Give every page our frame. Otherwise pages with no part in a game stay plain Material."""
    portable = config_options.Type(bool, default=False)
    """Build a folder that opens with no server, as `tableside build --portable` does."""


class TablesidePlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    _live = False

    @property
    def _installable(self) -> bool:
        """Not under `serve`, where an installed copy would hide the author's edits."""
        return not (self._live or self.config.portable)

    def on_startup(self, *, command: str, **_: Any) -> None:
        self._live = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        if config.theme.name != "material":
            raise PluginError("Tableside needs Material. Write “theme: material” in mkdocs.yml.")
        self._root = Path(config.config_file_path or "mkdocs.yml").resolve().parent
        unbuilt = [config.exclude_docs, None if self._live else config.draft_docs]

        def left_out(page: str) -> bool:
            return page.startswith("templates/") or any(s and s.match_file(page) for s in unbuilt)

        try:
            self._site = load_site(self._root, Path(config.docs_dir), left_out)
        except SiteError as error:
            raise PluginError(str(error)) from None
        if self.config.portable:
            config.use_directory_urls = False
        self._links = Links(self._site.library, self._site.layout, config.use_directory_urls)
        self._macros = Macros(EntryHtml(self._site, self._links))
        extensions: list[Any] = config.markdown_extensions
        extensions.append(self._macros)
        config.theme.dirs.insert(0, str(WEB / "templates"))
        if self.config.whole_site:
            config.theme.dirs.insert(0, str(WEB / "templates" / "whole-site"))
        elif config.nav:
            config.nav += material.missing_from(config.nav, self._site)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        if self.config.whole_site:
            # Our frame uses Material's styles and none of its scripts.
            for file in list(files):
                theirs = not Path(file.src_dir or "").is_relative_to(config.docs_dir)
                if theirs and file.src_uri.startswith("assets/") and not file.is_css():
                    files.remove(file)
        for file in files.documentation_pages():
            _recode(file)
        for page in self._site.layout.pages.values():
            # Material's navigation lists each game's home, and our frame the rest.
            is_home = page.url() in ("", f"{page.folder}/")
            level = InclusionLevel.INCLUDED if is_home else InclusionLevel.NOT_IN_NAV
            text = page.source.read_text("utf-8") if page.source else page.markdown
            if text is not None:
                if left_out := files.get_file_from_path(page.path):
                    files.remove(left_out)
                files.append(File.generated(config, page.path, content=text, inclusion=level))
        try:
            assets = site_assets(self._macros.entries)
        except SiteError as error:
            raise PluginError(str(error)) from None
        if self.config.portable:
            assets = portable_assets(assets)
        if self._installable:
            home = "" if config.use_directory_urls else "index.html"
            assets |= installing_assets(config.site_name, config.site_description or "", home)
        for path, source in assets.items():
            if isinstance(source, Path):
                files.append(File.generated(config, path, abs_src_path=str(source)))
            else:
                unlisted = InclusionLevel.NOT_IN_NAV
                files.append(File.generated(config, path, content=source, inclusion=unlisted))
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, **_: Any) -> None:
        """Where MkDocs made the navigation, it named each game after its folder."""
        for game in () if config.nav else self._site.library.games.values():
            home = self._site.layout.game_home(game.id).path
            for page in nav.pages:
                if page.file.src_uri == home and page.parent:
                    page.parent.title = escape(game.title)

    def on_env(self, env: Environment, /, **_: Any) -> None:
        env.globals["tableside_installable"] = self._installable

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        ours = self._site.layout.pages.get(page.file.src_uri)
        self._macros.turn_to(ours)
        if ours and ours.markdown is not None:
            page.meta["title"] = escape(ours.title)
        in_a_game = ours and (ours.has_macros or ours.folder in self._site.library.games)
        if self.config.whole_site or in_a_game or page.file.src_uri.startswith(FOLDER):
            page.meta.setdefault("template", "tableside.html")

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> None:
        # MkDocs cannot see into what macros place, and would call links to it dead.
        if (ours := self._macros.page) and page.present_anchor_ids is not None:
            page.present_anchor_ids |= {entry.name for entry in ours.entries}

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        ours = self._site.layout.pages.get(page.file.src_uri)
        page.meta["tableside"] = frame(self._links, ours, page.content or "")

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        is_instant = "navigation.instant" in (config.theme.get("features") or ())
        if not is_instant or page.meta.get("template") == "tableside.html":
            return output
        games, pages = self._site.library.games, self._site.layout.pages.values()
        framed = [self._links.page_url(p) for p in pages if p.has_macros or p.folder in games]
        return material.with_way_out(output, "../" * page.url.count("/") or "./", framed)

    @event_priority(-1000)  # After any plugin that rewrites files.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self._installable:
            write_file_list(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        build = server.builder

        def watch() -> None:
            for folder in ("tables", "generators"):
                if (self._root / folder).is_dir():
                    server.watch(str(self._root / folder))

        def rebuild() -> None:
            # After a failed build, MkDocs would leave every request hanging.
            try:
                build()
            except MkDocsException as error:
                reported = isinstance(error.__context__, PluginError)
                faults = str(error.__context__) if reported else error.format_message()
                if not reported:
                    get_plugin_logger(__name__).error(faults)
                show_faults(Path(server.root), faults)
            watch()

        server.builder = rebuild
        watch()


def _recode(file: File) -> None:
    """MkDocs itself reads only clean UTF-8. A clean page keeps its file, for other plugins."""
    if file.abs_src_path:
        contents = file.content_bytes
        text = decode(contents, file.src_uri, Faults())
        if text.encode() != contents.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n"):
            file.content_string = text
