"""The installed copy heals itself, and is never called ready while it is known to be damaged."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers.browsing import Server, marked, roll, without_python
from tests.support.sites import build, write_site

# Gives the entry's address, and its bytes as they were.
DAMAGE = """async ([part, how]) => {
    const cache = await caches.open("tableside:/");
    const { url } = (await cache.keys()).find(({ url }) => url.includes(part));
    const kept = await cache.match(url);
    const bytes = new Uint8Array(await kept.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    const damaged = {
        cut: bytes.slice(0, bytes.length / 2),
        changed: bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte)),
        thinned: text.replace(/"g.weather.index.html":{.*?},/, ""),
    }[how];
    await cache.put(url, new Response(damaged, { headers: kept.headers }));
    return [url, text];
}"""
HEALED = """async ([url, text]) => {
    for (let tries = 0; tries < 300; tries++) {
        if ((await (await caches.match(url))?.text()) === text) return true;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


def version(root, table):
    return build(write_site(root, {"tables/g/weather.yml": table}), root / "site")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return version(tmp_path_factory.mktemp("rain"), "dice: d2\nrows:\n  1-2: Rain\n")


@pytest.fixture
def installed(new_page, folder):
    """A page, with Python only after `sessionStorage.python` is set, and its server."""
    page = without_python(new_page(service_workers="allow"))
    with Server(folder) as server:
        page.goto(f"{server.url}g/weather/")
        marked(page, "data-offline=ready")
        yield page, server


def header(page):
    return page.get_by_test_id("offline")


def test_any_entry_heals_whether_or_not_it_is_opened(installed):
    page, _ = installed
    for damage in [
        ("modules.js", "cut"),
        ("boot.js", "changed"),
        ("g/weather/index.html", "cut"),
        ("licences/index.html", "changed"),
        ("?installed", "cut"),
        ("?installed", "thinned"),
    ]:
        entry = page.evaluate(DAMAGE, damage)
        page.reload()
        assert page.evaluate(HEALED, entry), damage
        expect(header(page)).to_have_text("Ready offline")


@pytest.mark.parametrize("how", ["cut", "changed"])
def test_python_starts_from_a_damaged_copy_and_then_with_no_signal(installed, how):
    page, server = installed
    entry = page.evaluate(DAMAGE, ("site.bin", how))
    page.evaluate("sessionStorage.python = true")
    page.reload()
    assert page.evaluate(HEALED, entry)
    expect(roll(page)).to_contain_text("Rain")
    server.withheld = ["/g/", "/modules.js", "/runtime/"]
    page.reload()
    marked(page, "data-runtime=ready")


def test_with_no_signal_the_header_stops_saying_ready_until_there_is_one(installed):
    page, server = installed
    page.evaluate(DAMAGE, ("site.bin", "cut"))
    server.withheld = ["site.bin"]
    page.reload()
    expect(header(page)).to_have_text("Needs a signal")
    assert page.locator("html").get_attribute("data-offline") is None
    server.withheld = []
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(header(page)).to_have_text("Ready offline")


def test_a_script_that_the_host_no_longer_has_brings_the_new_version(installed, tmp_path):
    page, server = installed
    page.evaluate(DAMAGE, ("boot.js", "cut"))
    server.folder = version(tmp_path, "title: Sky\ndice: d2\nrows:\n  1-2: Snow\n")
    page.reload()
    marked(page, "data-offline=ready")
    page.reload()
    expect(page.get_by_role("row", name="Snow")).to_be_visible()
    expect(header(page)).to_have_text("Ready offline")
