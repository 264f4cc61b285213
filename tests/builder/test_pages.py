import re
from fractions import Fraction
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from tableside_site.pages import odds
from tableside_site.pages.entry_html import EntryHtml
from tableside_site.pages.links import Links
from tests.support.markup import Parsed
from tests.support.sites import build, small_site, write_site

TERMS = """
entries:
  cover: {title: Cover, terms: [Cover], answer: Cover helps.}
  hard-cover: {title: Hard Cover, terms: [Hard Cover]}
  rifle: {title: Rifle, terms: [rifle]}
"""


def rendered(site, entry_id):
    entries = EntryHtml(site, Links(site.library, site.layout))
    return Parsed(entries.section(site.library[entry_id]))


@pytest.mark.parametrize(
    ("body", "links"),
    [
        ("Cover, then Cover again", [("Cover", "g/cover")]),
        ("Hard Cover and Hard Cover", [("Hard Cover", "g/hard-cover")]),
        ("cover the Covered Cover-up, `Cover`, [[!Cover]]", []),
        ("Rifles, or a rifle", [("Rifles", "g/rifle")]),
        ("[[rifle|Cover gun]] or a rifle", [("Cover gun", "g/rifle")]),
        ("| A |\n|---|\n| [[cover|a wall]] |", [("a wall", "g/cover")]),
    ],
)
def test_terms_link_at_first_mention_by_longest_match(tmp_path, body, links):
    indented = body.replace("\n", "\n      ")
    site = small_site(tmp_path, rules=f"{TERMS}  x:\n    title: X\n    body: |\n      {indented}")
    assert rendered(site, "g/x").links == links
    assert rendered(site, "g/cover").links == []


def test_terms_stay_within_their_game(tmp_path):
    write_site(tmp_path, {"tables/other/rules.yml": TERMS})
    assert rendered(small_site(tmp_path, t="rows: [Take Cover]"), "g/t").links == []


def test_a_trait_lists_its_weapons(site):
    # Page 177.
    listed = {entry for _, entry in rendered(site, "tactics/trait-minimum-range").links}
    assert {"tactics/infantry-mortar", "tactics/anti-tank-missile"} <= listed
    assert "tactics/laser-cannon" not in listed


@pytest.mark.parametrize(
    ("dice", "rows", "chances"),
    [
        ("2d6", ["2-6", "7", "8+"], ["15/36", "6/36", "15/36"]),
        ("d66", ["11-16", "21-65", "66"], ["6/36", "29/36", "1/36"]),
        ("2d6kh1", ["1-5", "6"], ["25/36", "11/36"]),
        ("2d6kl1-3", ["-2", "-1-3"], ["11/36", "25/36"]),
    ],
)
def test_rows_have_their_exact_chances(tmp_path, dice, rows, chances):
    site = small_site(tmp_path, t=f"dice: {dice}\nrows:\n" + "".join(f"  {r}: x\n" for r in rows))
    assert odds.chances(site.library["g/t"]) == list(map(Fraction, chances))


def test_a_rounded_chance_shows_its_fraction_too(site):
    assert "83.3%5/6" in rendered(site, "tactics/rival-sees-their-chance").text


def test_users_text_stays_text(tmp_path):
    attack = "<img src=x onerror=alert(1)><script>alert(1)</script>"
    body = f"{attack} [a](javascript:alert(1)) ![b](https://example.com/b.png) [[t|{attack}]]"
    files = {
        "tables/g/game.yml": f"title: {attack}\nabout: {attack}\nwarning: {attack}",
        "tables/g/t.yml": f"title: {attack}\nanswer: {attack}\nbody: {body}\n"
        f"rows:\n  - {attack}\n  - title: {attack}\n    {attack}: x",
        "tables/g/s.yml": f"columns:\n  a: {attack}\nrows:\n  r:\n    name: {attack}\n    a: 1",
    }
    out = build(write_site(tmp_path / "source", files), tmp_path / "out")
    for file in out.glob("**/*.html"):
        page = Parsed(file.read_text("utf-8"))
        assert not page.values("onerror"), file
        assert not [a for a in page.values("href") + page.values("src") if "alert" in a], file
        assert "https://example.com/b.png" not in page.values("src")
        assert "<script>alert" not in file.read_text("utf-8"), file
    assert attack in Parsed((out / "g/t/index.html").read_text("utf-8")).text


@pytest.fixture(scope="module")
def attributes(built):
    """Each page's ids and addresses, by its path. A parser would take ten times as long."""
    pages = {}
    for file in built.glob("**/*.html"):
        tags = "".join(re.findall(r"<[a-z][^<>]*>", file.read_text("utf-8")))
        pages[file.relative_to(built).as_posix()] = {
            name: [unescape(value) for value in re.findall(rf' {name}="([^"]*)"', tags)]
            for name in ("id", "href", "src")
        }
    del pages["404.html"]
    return pages


def test_no_link_or_anchor_on_the_site_is_dead(built, attributes):
    links = {}
    for path, page in attributes.items():
        assert len(set(page["id"])) == len(page["id"]), f"{path} repeats an id"
        for address in {*page["href"], *page["src"]}:
            assert not address.startswith("/"), f"{path}: {address} fails under a path"
            links[urljoin(f"/{path}", address)] = path
    assert len(links) > 1000
    for address, source in links.items():
        if not (url := urlsplit(address)).scheme:
            path = unquote(url.path[1:]) + "index.html" * url.path.endswith("/")
            assert path in attributes or (built / path).is_file(), f"{source}: {address}"
            assert not url.fragment or unquote(url.fragment) in attributes[path]["id"], address


def test_every_entry_is_at_its_address(site, attributes):
    for entry in site.library.entries():
        page = site.layout.url(entry).partition("#")[0]
        assert entry.name in attributes[f"{page}index.html"]["id"]


def test_a_ruling_shows_beside_its_rule_and_on_the_errata_page(site, built):
    for url in (site.layout.url(site.library["tactics/swift-major"]), "tactics/errata/"):
        text = Parsed((built / url.partition("#")[0] / "index.html").read_text("utf-8")).text
        ruling = site.library["tactics/swift-major"].rulings[0]
        assert "32" in ruling.printed
        assert f"Printed: {ruling.printed}" in text


def test_each_quick_reference_shows_its_answers(built, site):
    for game in site.library.games.values():
        page = Parsed((built / game.id / "quick-reference/index.html").read_text("utf-8"))
        assert "{{" not in page.text
        wanted = [name for names in game.quick_reference.values() for name in names]
        assert wanted
        assert page.values("data-entry") == wanted
