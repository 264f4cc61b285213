"""From a tap to its paint on each companion, late in a game, beside a tap on a roll table.

Run from the checkout: python -m benchmarks.companion_taps
"""

import random
import statistics
import tempfile
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tableside import Refusal, Session, Tool, controls, save
from tableside.screen import screen
from tableside_site.site import load_site
from tests.support.browsing import PHONE, Server, launch, roll, settled, visit
from tests.support.playing import main_action, random_action
from tests.support.sites import ROOT, build

MOVES, TAPS = 300, 40

# Undo reads, changes, draws and stores a save as any tap does, and suits every game.
TIME_TAPS = """async ([name, taps]) => {
    const tool = document.querySelector(".ts-tool");
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const times = [];
    for (let tap = 0; tap < taps; tap++) {
        await frame();
        const start = performance.now();
        tool.querySelector(`[data-testid=${name}]`).click();
        await new Promise((done) => {
            const watcher = new MutationObserver(() => tool.ariaBusy || done(watcher.disconnect()));
            watcher.observe(tool, { attributeFilter: ["aria-busy"] });
        });
        await frame();
        times.push(performance.now() - start);
    }
    return times;
}"""


def largest_save(tool: Tool) -> str:
    """The largest that a game of random moves reaches, once it has enough of them to undo."""
    session, chance, saves = Session(tool), random.Random(1), []
    session.start("1")
    for _ in range(MOVES):
        if not controls.controls(session.view()):
            session.start("2")
        main = main_action(session) if chance.random() < 0.3 else None
        with suppress(Refusal):
            session.do(main or random_action(session, chance))
        if len(session.history) > TAPS:
            saves.append(save.write(session, screen(session)))
    return max(saves, key=len)


def report(page: Page, name: str, button: str, size: str) -> None:
    before = processor_time(page)
    times = sorted(page.evaluate(TIME_TAPS, [button, TAPS]))
    used = (processor_time(page) - before) / TAPS
    figures = statistics.median(times), times[round(TAPS * 0.95) - 1], used
    print(f"| {name} | {size} |", *(f"{figure:.0f} ms |" for figure in figures))


def processor_time(page: Page) -> float:
    """Of the page and its worker, in ms. Other work on the machine does not count in it."""
    assert page.context.browser
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return 1000.0 * sum(p["cpuTime"] for p in found["processInfo"] if p["type"] == "renderer")


def main() -> None:
    site = load_site(ROOT)
    games = site.library.games.values()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(build(ROOT, Path(folder) / "site")) as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_context(**PHONE, service_workers="block").new_page()
        page.goto(server.url + site.layout.url(site.library["tactics/battle-plans"]))
        page.wait_for_selector("html[data-warm]", state="attached", timeout=120_000)
        roll(page)
        print("| Tool | Save | Median | 95th percentile | Processor |\n|---|---|---|---|---|")
        report(page, "A roll table (baseline)", "roll", "")
        for entry in (tool for game in games for tool in game.tools if tool.kind == "companion"):
            text = largest_save(site.toolbox[entry.id])
            file = Path(folder) / "game.json"
            file.write_text(text, "utf-8")
            visit(page, server.url + site.layout.url(entry))
            page.get_by_test_id("games").tap()
            page.get_by_label("Import a file").set_input_files(file)
            page.wait_for_selector("[data-seed]")
            settled(page)
            report(page, f"`{entry.id}`", "undo", f"{len(text) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
