"""What the builder takes for granted about MkDocs, Material and Python-Markdown."""

import re
from urllib.parse import unquote

import pytest
from mkdocs.config import load_config
from mkdocs.structure.files import File

from tableside_site.cli.settings import mkdocs_arguments
from tableside_site.layout import Page
from tableside_site.plugin import TablesidePlugin
from tests.support.markup import Parsed
from tests.support.sites import build, tableside, write_site

OWN = {
    "mkdocs.yml": """
        site_name: Own
        strict: true
        theme: material
        plugins: [tableside]
        exclude_docs: old.md
        draft_docs: /g/index.md
        markdown_extensions: [{toc: {permalink: true}}]
        validation: {anchors: warn}
        """,
    "tables/g/weather.yml": "rows: [Rain]",
    "tables/g/loot.yml": "rows: [Rope]",
    "docs/g/index.md": "# Unfinished",
    "docs/g/old.md": "# Old\n\n{{ table g/weather }}",
    "docs/g/camp.md": """
        # Camp

        ## Fire

        ## Food

        ## Loot

        [The table](camp.md#loot), and [another](weather.md#weather)

        {{ table g/loot }}

        ```
        {{ table g/weather }}
        ```
        """,
    "docs/g/cafe.md": "# Café".encode("cp1252"),
    "docs/club/news.md": "# News",
    "docs/club/loot.md": "# Our loot\n\n{{ table g/spoils }}",
    "tables/g/spoils.yml": "rows: [Gold]",
    "tables/g/game.yml": "tool_order: [zap, ask]",
    "tables/g/ask.yml": "parts: {A: a}",
    "tables/g/zap.yml": "parts: {A: a}",
}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    root = write_site(tmp_path_factory.mktemp("own"), OWN)
    return build(root, root / "site")


def read(site, page):
    return (site / page / "index.html").read_text("utf-8")


@pytest.mark.parametrize("directory_urls", [True, False])
@pytest.mark.parametrize("path", ["index.md", "g/README.md", "g/reindex.md", "g/a.b/c.d.md"])
def test_a_page_has_the_address_that_mkdocs_gives_it(path, directory_urls):
    theirs = File(path, "docs", "site", directory_urls).url
    assert Page(path, "").url(directory_urls) == theirs.removeprefix("./")


def test_a_page_that_mkdocs_leaves_out_holds_no_entry_and_has_no_link(own):
    assert "Rain" in read(own, "g/weather")
    home = read(own, "g")
    assert "Unfinished" not in home
    assert not [address for address in Parsed(home).values("href") if "old" in address]


def test_a_page_that_is_not_utf_8_is_read_without_the_hook_that_only_one_plugin_may_have(own):
    assert "Café" in read(own, "g/cafe")
    assert not hasattr(TablesidePlugin, "on_page_read_source")


def test_the_contents_leave_out_a_headings_permalink(own):
    contents = re.search(r'<details class="ts-contents">.*?</details>', read(own, "g/camp"), re.S)
    assert re.findall(r">([^<>]+)</a>", contents[0]) == ["Fire", "Food", "Loot", "Loot"]


def test_macros_run_before_fenced_code_and_take_anchors_after_headings_have_theirs(own):
    page = Parsed(read(own, "g/camp"))
    assert "Rope" in page.text
    assert "{{ table g/weather }}" in page.text
    assert [name for name in page.values("id") if "loot" in name] == ["loot-heading", "loot"]


def test_materials_container_holds_all_that_changes_from_page_to_page(own):
    inside = read(own, "g/camp").partition('data-md-component="container"')[2]
    assert all(mark in inside for mark in ('id="ts-page"', 'class="ts-side"', 'class="ts-bar"'))


@pytest.mark.parametrize("name", ["rules.MD", "rules.markdown", "rules.mkd"])
def test_macros_in_a_page_with_another_ending_are_reported(tmp_path, name):
    files = {"tables/g/loot.yml": "rows: [Rope]", f"docs/{name}": "{{ table g/loot }}"}
    assert "Name it rules.md" in tableside("check", cwd=write_site(tmp_path, files)).err


def test_a_site_with_no_settings_file_can_be_built_again_as_serve_does(tmp_path):
    with mkdocs_arguments(tmp_path) as settings:
        assert [load_config(**settings).site_name for _ in range(2)] == ["Tableside"] * 2


def side_links(html):
    side = re.search(r'<nav class="ts-side".*?</nav>', html, re.S)[0]
    return re.findall(r">([^<>]+)</a>", side)


def test_a_page_outside_the_games_keeps_the_sites_navigation_on_any_screen(own):
    page = read(own, "club/loot")
    assert side_links(page) == ["Home", "Our loot", "News", "G", "Café", "Camp"]
    assert "../news/" in Parsed(re.search("<details.*?</details>", page, re.S)[0]).values("href")
    assert "News" not in side_links(read(own, "g/camp"))


def test_the_side_list_has_a_games_tools_first_and_in_their_order(own):
    assert side_links(read(own, "g/camp"))[:3] == ["G", "Zap", "Ask"]


OTHER_ADDRESSES = {
    "mkdocs.yml": """
        site_name: Flat
        theme: {name: material, custom_dir: mine}
        docs_dir: pages
        exclude_docs: a.md
        use_directory_urls: false
        plugins: [{tableside: {whole_site: true}}]
        """,
    "mine/404.html": "Lost in the woods",
    "mine/assets/map.svg": "<svg/>",
    "tables/g/weather.yml": "rows: [Rain]",
    "tables/g/loot.yml": "rows: [Rope]",
    "pages/a.md": "{{ table g/weather }}\n{{ table g/gone }}",
    "pages/b #2.md": "{{ table g/loot }}",
}


def test_the_commands_follow_the_settings_and_the_sites_own_templates_win(tmp_path):
    out = build(write_site(tmp_path, OTHER_ADDRESSES), tmp_path / "out")
    urls = [item["url"] for item in tableside("list", "--json", cwd=tmp_path).json]
    assert urls == ["b%20%232.html#loot", "g/weather.html#weather"]
    for page, _, anchor in (url.partition("#") for url in urls):
        assert anchor in Parsed((out / unquote(page)).read_text("utf-8")).values("id")
    assert (out / "404.html").read_text("utf-8") == "Lost in the woods"
    assert (out / "assets/map.svg").is_file()

    assert tableside("check", cwd=tmp_path).status == 0
    (tmp_path / "pages/a.md").rename(tmp_path / "pages/c.md")
    assert tableside("check", cwd=tmp_path).err.startswith("pages/c.md:2: ")
    assert tableside("roll", "g/loot", cwd=tmp_path).status == 0


@pytest.mark.parametrize("plugins", ["tableside, offline", "tableside: {portable: true}"])
def test_addresses_follow_a_plugin_that_changes_them(tmp_path, plugins):
    settings = f"site_name: S\ntheme: material\nplugins: [{plugins}]"
    write_site(tmp_path, {"mkdocs.yml": settings, "tables/g/loot.yml": "rows: [Rope]"})
    assert tableside("list", "--json", cwd=tmp_path).json[0]["url"] == "g/loot.html#loot"
