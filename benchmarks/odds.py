"""From a tap to its paint in the Tactics odds, beside a tap on a roll table.

Run from the checkout: python -m benchmarks.odds
"""

import statistics
import tempfile
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Page, sync_playwright

from tableside_site.site import load_site
from tests.support.browsing import PHONE, Server, launch, roll, visit
from tests.support.sites import ROOT, build

TAPS = 30
HULKERS = "infantry-squad.Shulker.Abreach-armor.Vdie-hards.Vsurvivor"
# Each case is a shooter, a target, what to set, and the switch that is tapped.
CASES = {
    "Infantry squad at infantry": ("infantry-squad", "infantry-squad", [], "Cover"),
    "Heavy tank at heavy tank": ("heavy-tank.Vgunnery", "heavy-tank", [], "Cover"),
    "Close assault, storm squad on Hulkers": (
        "storm-squad.Shulker.powered-claw",
        HULKERS,
        ["mode value=assault"],
        "Across an obstacle",
    ),
    "Slowest found: two flamers, shotguns and a grenade at armored Hulkers": (
        "storm-squad.flame-projector.flame-projector",
        HULKERS,
        ["weapon value=all+frag-grenade", "range value=6", "set fact=caught value=5"],
        "Moved",
    ),
}

TIME_TAPS = """async (control, taps) => {
    const tool = control.closest(".ts-tool");
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const times = [];
    for (let tap = 0; tap < taps; tap++) {
        await frame();
        const start = performance.now();
        control.click();
        await new Promise((done) => {
            const watcher = new MutationObserver(() => tool.ariaBusy || done(watcher.disconnect()));
            watcher.observe(tool, { attributeFilter: ["aria-busy"] });
        });
        await frame();
        times.push(performance.now() - start);
    }
    return times;
}"""


def report(name: str, times: list[float]) -> None:
    slow = sorted(times)[round(TAPS * 0.95) - 1]
    print(f"| {name} | {statistics.median(times):.0f} ms | {slow:.0f} ms |")


def open_case(page: Page, url: str, unit: str, target: str, actions: list[str]) -> None:
    armies = [("army", f"1.human_{unit}_1"), ("enemy", f"1.human_{target}_1")]
    visit(page, f"{url}tactics/odds/?{urlencode(armies + [('do', done) for done in actions])}")
    page.wait_for_selector("[data-seed]")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(build(ROOT, Path(folder) / "site")) as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_context(**PHONE, service_workers="block").new_page()
        site = load_site(ROOT)
        page.goto(server.url + site.layout.url(site.library["tactics/battle-plans"]))
        page.wait_for_selector("html[data-warm]", state="attached", timeout=120_000)
        roll(page)
        print("| Question | Median | 95th percentile |\n|---|---|---|")
        report("A roll table (baseline)", page.get_by_test_id("roll").evaluate(TIME_TAPS, TAPS))
        for name, (unit, target, actions, switch) in CASES.items():
            open_case(page, server.url, unit, target, actions)
            report(name, page.get_by_label(switch, exact=True).evaluate(TIME_TAPS, TAPS))


if __name__ == "__main__":
    main()
