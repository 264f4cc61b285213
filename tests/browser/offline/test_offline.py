"""No signal, three ways: installed, on a home network, and from a folder."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browsers.browsing import (
    PHONE,
    Server,
    launch_light,
    marked,
    ready,
    roll,
    visit,
    without_python,
)
from tests.support.sites import build, write_site

INSTALLS = {"service_workers": "allow"}
KEPT = "async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)"


def search_finds(page, words, title):
    page.locator("[data-opens=search]").tap()
    page.get_by_test_id("search-input").fill(words)
    expect(page.get_by_test_id("search-title").first).to_contain_text(title)


def test_after_one_visit_everything_works_with_the_server_gone(new_page, built, site):
    page = new_page(**INSTALLS)
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    with Server(built, "/club/rules/") as server:
        page.goto(f"{server.url}recon/card-list/")
        expect(page.get_by_test_id("offline")).to_contain_text("%", timeout=60_000)
        marked(page, "data-offline=ready")
        expect(page.get_by_test_id("offline")).to_have_text("Ready offline")
        assert page.evaluate("window.asked")
        visit(page, server.url)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], server.url)
        for icon in manifest["manifest"]["icons"]:
            png = page.request.get(icon["url"]).body()
            assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{server.url}tactics/shooting")
    expect(page).to_have_url(f"{server.url}tactics/shooting/")
    marked(page, "data-offline=ready")
    for game in site.library.games.values():
        for tool in [tool for tool in game.tools if tool.kind == "generator"][:2]:
            visit(page, server.url + site.layout.url(tool))
            assert roll(page).get_attribute("data-seed"), tool.id
    paths = [file.relative_to(built).as_posix() for file in built.glob("**/[!.]*.*")]
    fetch = "(urls) => Promise.all(urls.map((url) => fetch(url).then(() => null, () => url)))"
    lacking = page.evaluate(fetch, [server.url + p for p in paths if not p.endswith(".map")])
    assert {url.rpartition("/")[2] for url in lacking if url} == {
        *("404.html", "offline.json", "sitemap.xml", "sitemap.xml.gz", "tableside-worker.js")
    }
    page.goto(f"{server.url}nowhere/")
    page.get_by_role("link", name="home page").tap()
    search_finds(page, "suppression", "Suppress")
    assert [url for url in requests if not url.startswith((server.url, "blob:", "data:"))] == []


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    """One small site, before and after the weather changed."""

    def version(weather):
        root = tmp_path_factory.mktemp("version")
        table = f"title: Weather\ndice: d2\nrows:\n  1-2: {weather}\n"
        return build(write_site(root, {"tables/g/weather.yml": table}), root / "site")

    return version("Rain"), version("Snow")


def test_an_update_is_small_waits_for_a_yes_and_survives_failures(new_page, versions):
    def still_rains(status):
        page.reload()
        expect(page.get_by_test_id("offline")).to_have_text(status, timeout=60_000)
        marked(page, "data-offline=ready")
        expect(page.get_by_role("row", name="Rain")).to_be_visible()

    def limit_storage(**quota):
        origin = server.url.removesuffix("/")
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, **quota})

    page = new_page(**INSTALLS)
    devtools = page.context.new_cdp_session(page)
    with Server(versions[0]) as server:
        page.goto(f"{server.url}g/weather/")
        seed = roll(page).get_attribute("data-seed")
        marked(page, "data-offline=ready][data-warm")
        before = page.evaluate(KEPT, "tableside:/")

        without_python(page)
        server.folder, server.withheld = versions[1], ["site.bin"]
        still_rains("Download cut")
        server.withheld, server.cut = [], ["site.bin"]
        still_rains("Download failed")
        server.cut = []
        limit_storage(quotaSize=1000)
        still_rains("Storage full")
        assert page.evaluate(KEPT, "tableside:/") == before
        assert [found["name"] for found in page.evaluate("indexedDB.databases()")] == [
            "tableside:/"
        ]

        limit_storage()
        server.requests.clear()
        page.get_by_test_id("offline").tap()
        expect(page.get_by_role("dialog")).to_contain_text("still works offline")
        page.get_by_role("button", name="Retry").tap()
        expect(page.get_by_test_id("offline")).to_have_text("Update ready")
        assert not [path for path in server.requests if "pyodide" in path or "modules" in path]
        # Closing every tab is no yes.
        page.goto("about:blank")
        page.goto(f"{server.url}g/weather/")
        still_rains("Update ready")
        other = without_python(page.context.new_page())
        other.goto(f"{server.url}g/weather/")
        marked(other, "data-offline=ready")

    page.evaluate("sessionStorage.python = true")
    page.get_by_test_id("offline").tap()
    page.get_by_role("button", name="Switch now").tap()
    for tab in (page, other):
        expect(tab.get_by_role("row", name="Snow")).to_be_visible()
    expect(page.get_by_test_id("result")).to_have_attribute("data-seed", seed)
    expect(roll(page)).to_contain_text("Snow")
    page.evaluate("import('tableside/offline/space').then((space) => space.dropCaches())")
    after = page.evaluate(KEPT, "tableside:/")
    assert len(after) == len(before) and after != before


def test_a_site_inside_another_keeps_apart_and_ios_is_told_how_to_keep_it(
    new_page, versions, tmp_path
):
    shutil.copytree(versions[0], tmp_path / "host")
    shutil.copytree(versions[1], tmp_path / "host/inner")
    page = without_python(new_page(**INSTALLS))
    page.add_init_script(
        "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})"
    )
    with Server(tmp_path / "host") as server:
        for path in ("", "inner/"):
            page.goto(server.url + path)
            marked(page, "data-offline=ready")
    for path, weather in (("", "Rain"), ("inner/", "Snow")):
        page.goto(f"{server.url}{path}g/weather/")
        expect(page.get_by_role("row", name=weather)).to_be_visible()
    page.get_by_role("button", name="Ready offline").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")


def test_plain_http_lacks_only_the_installed_copy(playwright, server):
    flags = ("--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server")
    with launch_light(playwright, *flags) as browser:
        page, errors = browser.new_page(**PHONE), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(server.url.replace("127.0.0.1", "table.test") + "tactics/story-event/")
        secure = "[isSecureContext, navigator.serviceWorker, crypto.subtle, navigator.clipboard]"
        assert page.evaluate(f"{secure}.filter(Boolean)") == []
        expect(roll(page)).to_contain_text("Operational effect")
        page.get_by_role("button", name="Copy", exact=True).first.tap()
        expect(page.locator(".ts-toast")).to_contain_text("copied")
        expect(page.get_by_test_id("offline")).to_have_text("Online only")
        marked(page, "data-warm")
        page.reload()
        marked(page, "data-start=restored")
        # Search gets ready by itself, once the page is idle.
        page.wait_for_function(
            "performance.getEntries().some((e) => /search-tactics/.test(e.name))"
        )
        search_finds(page, "suppression", "Suppress")
        assert not errors


def test_a_portable_folder_reads_searches_and_rolls(page, portable):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto((portable / "index.html").as_uri())
    marked(page, "data-offline=ready")
    assert page.locator("html").get_attribute("data-runtime") is None
    search_finds(page, "scenario seed", "Scenario seed")
    page.goto((portable / "tactics/story-event.html").as_uri())
    ready(page)
    text = roll(page).text_content()
    assert "Operational effect" in text
    page.locator(".ts-brand").tap()
    expect(page).to_have_url((portable / "index.html").as_uri())
    page.go_back()
    expect(page.get_by_test_id("result")).to_have_text(text)
    assert [url for url in requests if not url.startswith(("file:", "blob:", "data:"))] == []


def test_a_portable_folder_keeps_a_move_and_the_scroll_when_a_link_is_followed(page, portable):
    page.goto((portable / "city-of-remnants/round.html").as_uri())
    roll(page)
    roll(page)
    page.evaluate("""() => {
        scrollTo(0, 300);
        document.querySelector("[data-testid=roll]").click();
        document.querySelector(".ts-brand").click();
    }""")
    expect(page).to_have_url((portable / "index.html").as_uri())
    page.go_back()
    expect(page.get_by_role("cell", name="1 of 4")).to_have_count(1)
    page.wait_for_function("scrollY === 300")
