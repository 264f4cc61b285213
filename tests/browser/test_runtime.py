"""Starting Python: what happens when files fail, and the snapshot that later visits start from."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsers.browsing import Server, marked, ready, roll, settled
from tests.support.sites import build, write_site

PROBE = """
    from tableside import Tool, view

    class Probe(Tool):
        id = "g/probe"
        title = "Probe"

        def start(self, options, dice):
            import asyncio, importlib.resources, json, random, statistics, sys
            from datetime import datetime

            # Pyodide starts with placeholders for these two.
            assert asyncio.Queue().empty() and importlib.resources.files("json").is_dir()
            year = datetime.strptime("2031", "%Y").year
            found = [statistics.median([1, 9, 4]), year, sys.version[:4], random.random()]
            return {"found": json.dumps(found)}

        def view(self, state):
            return [view.text(state["found"])]
"""
CHANGE_SNAPSHOT = """async (change) => {
    const { SNAPSHOT_STORE } = await import("tableside/offline/space");
    const done = (asked) => new Promise((give) => (asked.onsuccess = () => give(asked.result)));
    const database = await done(indexedDB.open(SNAPSHOT_STORE));
    const store = () => database.transaction("kept", "readwrite").objectStore("kept");
    const kept = await done(store().get("snapshot"));
    const changed = change === "cut"
        ? { memory: kept.memory.slice(0, 1 << 20) }
        // Whole by its checksum, which for zeros and a length of 2 is 2, but no snapshot.
        : { memory: new Blob([new Uint8Array(2)]), sum: 2 };
    await done(store().put({ ...kept, ...changed }, "snapshot"));
    database.close();
}"""


@pytest.fixture(scope="module")
def probing(tmp_path_factory):
    root = tmp_path_factory.mktemp("probing")
    write_site(root, {"tables/g/game.yml": "title: G", "generators/probe.py": PROBE})
    return build(root, root / "site")


def test_a_withheld_or_cut_file_is_named_at_once_and_a_retry_keeps_the_tap(page, probing):
    with Server(probing) as server:
        names = sorted(file.name for file in (probing / "assets/tableside/runtime").iterdir())
        server.withheld = [names[0]]
        page.goto(f"{server.url}g/probe/")
        page.get_by_test_id("roll").tap()
        alert, again = page.get_by_role("alert"), page.get_by_role("button", name="Try again")
        expect(alert).to_contain_text("could not start")
        for name in names:
            server.withheld, server.cut = [name], []
            again.tap()
            expect(alert).to_contain_text(name)
            if name != "worker.js":
                server.withheld, server.cut = [], [name]
                again.tap()
                expect(alert).to_contain_text(f"{name}: it came incomplete")
        server.withheld, server.cut = [], []
        again.tap()
        settled(page)
        expect(page.get_by_test_id("result")).to_contain_text("2031")


def test_later_visits_restore_a_snapshot_or_fall_back_and_never_repeat_a_roll(page, probing):
    def visit_again():
        page.goto(f"{server.url}g/probe/")
        ready(page)
        result = roll(page)
        *found, chance = json.loads(result.inner_text())
        assert found == [4, 2031, "3.13"]
        chances.extend([chance, result.get_attribute("data-seed")])
        marked(page, "data-warm")
        return page.locator("html").get_attribute("data-start")

    chances = []
    with Server(probing) as server:
        assert [visit_again() for _ in range(3)] == ["plain", "restored", "restored"]
        page.evaluate(CHANGE_SNAPSHOT, "cut")
        assert [visit_again(), visit_again()] == ["plain", "restored"]
        page.evaluate(CHANGE_SNAPSHOT, "spoilt")
        assert visit_again() == "plain"
    assert len(set(chances)) == len(chances)


def test_an_ipad_gets_pyodides_guard_and_still_restores_a_snapshot(page, probing):
    # An iPad says that it is a Mac, and only its touch screen tells them apart.
    as_mac = 'Object.defineProperty(navigator, "platform", { value: "MacIntel" });'
    script = (probing / "assets/tableside/runtime/worker.js").read_text("utf-8")
    # Without the guard, Pyodide compiles this module of its own, which crashes iPadOS 18.
    watch = """const compile = WebAssembly.compile;
        WebAssembly.compile = (code) => ((self.unguarded = true), compile(code));"""
    page.context.route(
        "**/runtime/worker.js",
        lambda route: route.fulfill(body=as_mac + watch + script, content_type="text/javascript"),
    )
    with Server(probing) as server:
        for touch_points, start in [(5, "plain"), (5, "restored"), (0, "restored")]:
            touch = f'"maxTouchPoints", {{ value: {touch_points}, configurable: true }}'
            page.add_init_script(f"Object.defineProperty(navigator, {touch})")
            page.goto(f"{server.url}g/probe/")
            expect(roll(page)).to_contain_text("2031")
            marked(page, f"data-warm][data-start={start}")
            assert page.workers[-1].evaluate("!self.unguarded") == bool(touch_points)
