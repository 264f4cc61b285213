"""Measures every speed target in one run, and prints the table for the manual."""

import argparse
import os
import platform
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.speed import sites
from benchmarks.speed.phone import Phone
from tests.support.browsing import Server, launch


def report(what: str, ours: str, baseline: str, target: str, holds: bool | None) -> None:
    verdict = {True: "yes", False: "**no**", None: ""}[holds]
    print(f"| {what} | {ours} | {baseline} | {target} | {verdict} |", flush=True)


def compare(what: str, ours: float, baseline: float, limit: float) -> None:
    ratio = ours / baseline
    ours_said = f"{ours:,.0f} ms ({ratio:.2f}×)"
    report(what, ours_said, f"{baseline:,.0f} ms", f"{limit:g}×", ratio <= limit)


def medians(runs: int, *trials: Callable[[], list[float]]) -> list[float]:
    """The trials take turns, so that a change in the machine's load touches all alike."""
    rounds = [[figure for trial in trials for figure in trial()] for _ in range(runs)]
    return [median(figures) for figures in zip(*rounds, strict=True)]


def measure(folder: Path, runs: int) -> None:
    sites.prepare(folder)
    with Server(folder) as server, sync_playwright() as playwright, launch(playwright) as browser:
        machine = f"{os.cpu_count()} cores, {platform.machine()}"
        print(f"Chromium {browser.version}, Python {platform.python_version()}, {machine}.\n")
        print("| What | Tableside | Baseline | Target | Holds |\n|---|---|---|---|---|")
        phone = Phone(browser, f"{server.url}ours/")

        stock, stock_again, first, again, _, source_again = medians(
            runs,
            lambda: phone.stock_starts(f"{server.url}pyodide/", sites.TOOL),
            lambda: phone.starts(f"{server.url}ours/{sites.TOOL}/"),
            lambda: phone.starts(f"{server.url}source/{sites.TOOL}/"),
        )
        compare("Runtime ready, first visit", first, stock, 0.55)
        compare("Runtime ready, returning visit", again, stock_again, 0.2)
        compare("The same, built without Python 3.13", source_again, stock_again, 0.2)

        tool, slowest = phone.slowest_tap()
        what = f"Tap to painted result, 95th percentile (`{tool}`)"
        report(what, f"{slowest:.0f} ms", "", "50 ms", slowest <= 50)
        tool, slowest = phone.slowest_first_answer()
        report(
            f"First answer of a tool not yet loaded (`{tool}`)", f"{slowest:.0f} ms", "", "", None
        )
        (tasks,) = medians(runs, lambda: [phone.long_tasks(sites.RULES)])
        report("Main-thread tasks over 50 ms", f"{tasks:g}", "", "0", not tasks)

        ours, material = medians(
            runs * 3,
            lambda: [phone.first_paint(f"{server.url}ours/{sites.RULES}")],
            lambda: [phone.first_paint(f"{server.url}material/site/{sites.RULES}")],
        )
        compare("A rules page's first paint", ours, material, 1)

        size = sites.download_size(folder / "ours") / 1e6
        report("The offline download, gzip", f"{size:.2f} MB", "", "6 MB", size <= 6)
        if platform.system() == "Linux":
            early, late = phone.memory(sites.TOOL)
            flat = late <= 150 and late <= early * 1.1
            what = "Private memory after 1,000 more rolls"
            report(what, f"{late:.0f} MB", f"{early:.0f} MB before", "150 MB, flat", flat)

    ours, material = medians(
        runs,
        lambda: [sites.build(sites.ROOT, folder / "ours")],
        lambda: [sites.build(folder / "material", folder / "material/site")],
    )
    compare("Build, with the runtime cached", ours, material, 1.5)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 26), metavar="1-25")
    runs = parser.parse_args().runs
    with TemporaryDirectory() as scratch:
        measure(Path(scratch), runs)
