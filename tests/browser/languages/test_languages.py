"""An English site with German, French, Spanish and Japanese games."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers.browsing import Server, roll, scrolls_sideways, without_python
from tests.support.sites import build, write_site

TITLES = {
    "en": ["Armour", "Straße"],
    "de": ["Rüstung", "Nahkampfwaffe", "Stoß", "Äxte", "Zauber", "Heldin", "Frust", "Feuer"],
    "fr": ["L’épée", "Chevaux", "Blessure", "Œil"],
    "es": ["Activación", "Arma", "Luz"],
    "ja": ["近接武器の攻撃", "防具"],
}
FILES = {
    **{f"tables/{code}/game.yml": f"language: {code}" for code in TITLES},
    **{
        f"tables/{code}/rules.yml": "entries:\n"
        + "".join(f"  e{at}: {{title: {title}, answer: x}}\n" for at, title in enumerate(titles))
        for code, titles in TITLES.items()
    },
    "tables/de/wetter.yml": "dice: d6\nrows: {1-3: Regen, 4-6: Sonne}",
    "languages/de.po": 'msgid "Journal"\nmsgstr "<b>Chronik"',
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    source = write_site(tmp_path_factory.mktemp("languages"), FILES)
    with Server(build(source, source / "site"), "/club/") as server:
        yield server


def test_each_game_has_its_own_buttons_there_and_back(page, server):
    without_python(page).goto(server.url)
    bar = page.locator(".ts-bar a")
    expect(bar).to_have_text(["Search", "Roll", "Dice", "Journal", "Games"])
    page.get_by_role("button", name="Settings").wait_for()
    page.locator("#ts-page").get_by_role("link", name="De", exact=True).tap()
    expect(bar).to_have_text(["Suche", "Würfeln", "Würfel", "<b>Chronik", "De"])
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.get_by_role("button", name="Einstellungen").wait_for()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.get_by_role("button", name="Settings").wait_for()


def test_a_roll_and_the_engines_refusal_are_german(page, server):
    page.goto(f"{server.url}de/wetter/")
    expect(page.get_by_test_id("roll")).to_have_text("D6 würfeln")
    expect(page.locator(".ts-chance").first).to_have_text("50\xa0%")
    expect(roll(page)).to_contain_text("Zeile")
    page.locator("[data-opens=dice]").tap()
    page.get_by_label("Würfelformel").fill("2w")
    page.get_by_role("dialog").get_by_role("button", name="Würfeln", exact=True).tap()
    expect(page.get_by_role("dialog")).to_contain_text("Ein Würfel braucht seine Seitenzahl")
    assert not scrolls_sideways(page)


def test_the_nearest_terms_keep_their_accents(page, server):
    without_python(page).goto(f"{server.url}de/?q=rxqtxng")
    expect(page.get_by_role("button", name="rüstung", exact=True)).to_be_visible()


def test_search_follows_each_games_language(page, server):
    without_python(page).goto(server.url)
    page.get_by_role("button", name="Settings").wait_for()
    wanted = {
        "de": {
            "Rüstungen": ["Rüstung"],
            "ruestung": ["Rüstung"],
            "waffe": ["Nahkampfwaffe"],
            "waffen": ["Nahkampfwaffe"],
            "kampf": ["Nahkampfwaffe"],
            "stoss": ["Stoß"],
            "aexte": ["Äxte"],
            "axt": ["Äxte"],
            "heldinnen": ["Heldin"],
            "feuers": ["Feuer"],
            "wie kann ich zaubern": ["Zauber"],
        },
        "fr": {
            "epees": ["L’épée"],
            "cheval": ["Chevaux"],
            "les blessures": ["Blessure"],
            "oeil": ["Œil"],
        },
        "es": {"activaciones": ["Activación"], "armas": ["Arma"], "luces": ["Luz"]},
        "ja": {"武器": ["近接武器の攻撃"], "攻撃の武器": ["近接武器の攻撃"]},
        "en": {"armor": ["Armour"], "strasse": ["Straße"]},
    }
    found = page.evaluate(
        """async (wanted) => {
            const { loadIndex, indexes } = await import("tableside/search/loading");
            for (const [game, queries] of Object.entries(wanted)) {
                await loadIndex(game);
                for (const query in queries) {
                    const hits = indexes.get(game).search(`${query} `);
                    const entries = hits.map((hit) => hit.document).filter(({ name }) => name);
                    queries[query] = entries.map(({ title }) => title);
                }
            }
            return wanted;
        }""",
        wanted,
    )
    assert found == wanted


def test_a_site_carries_only_its_own_languages(server, built):
    def stemmers(site):
        modules = (site / "assets/tableside/modules.js").read_text("utf-8")
        return sorted(re.findall(r'"tableside/vendor/stemmer-(\w+)":', modules))

    assert stemmers(server.folder) == ["de", "es", "fr"]
    assert stemmers(built) == []
    assert b'"languages"' in (server.folder / "assets/tableside/boot.js").read_bytes()
    assert b'"languages"' not in (built / "assets/tableside/boot.js").read_bytes()
