"""The site under one thumb: within everyone's reach, in either theme, with settings."""

import json

from playwright.sync_api import expect

from tests.support.auditing import cut_off, moving, small_targets, spoken, violations
from tests.support.browsers.browsing import (
    ZOOMED,
    ready,
    roll,
    scrolls_sideways,
    tap,
    visit,
    without_python,
)

PAPER = {"light": "rgb(247, 244, 237)", "dark": "rgb(20, 23, 29)"}
PAGES = {
    "home": "",
    "game home": "tactics/",
    "rules": "for-what-remains/combat/",
    "stat list": "tactics/creatures/",
    "index": "city-of-remnants/a-z/",
    "errata": "recon/errata/",
    "quick reference": "recon/quick-reference/",
    "manual": "manual/command-line/",
}
GAMES = {
    "secret tokens": ("for-what-remains/skirmish/?players=2", 6),
    "scoring pad": ("recon/scoring-pad/?seed=1", 0),
    "auction": ("city-of-remnants/round/?seed=1", 1),
    "scenario tracker": ("tactics/scenario-tracker/?seed=1", 0),
}
"""Each one's link, and how many taps of the main button reach the screen."""
# Headless Chromium has no screen to keep awake.
WAKE_LOCK = """
    window.locks = [];
    Object.defineProperty(navigator, "wakeLock", { value: { async request() {
        if (window.saving) throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    } } });
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def close_sheets(page):
    page.evaluate("import('tableside/sheet').then((sheets) => sheets.closeSheets())")
    expect(page.locator("dialog")).to_have_count(0)


def each_kind_of_screen(page, server, site):
    """Shows them in turn, and yields each one's name."""
    for name, path in PAGES.items():
        visit(page, server.url + path)
        yield name
    for name, (path, taps) in GAMES.items():
        visit(page, server.url + path)
        expect(page.locator(".ts-result[data-seed]")).to_be_visible()
        for _ in range(taps):
            roll(page)
        if name == "auction":
            tap(page, button(page, "Or run the auction here"))
        yield name
    page.get_by_role("button", name="Saved games").tap()
    yield "saved games"
    close_sheets(page)
    table = site.library["tactics/story-events"]
    for name, path in {
        "companion": "for-what-remains/skirmish/?seed=1",
        "roll table": site.layout.url(table),
        "generator": "tactics/enemy-force/?seed=1",
    }.items():
        visit(page, server.url + path)
        if "seed=" not in path:
            roll(page)
        if name == "companion":
            roll(page)
        expect(page.locator(".ts-result[data-seed]")).to_be_visible()
        page.evaluate("document.querySelectorAll('.ts-tool details').forEach((d) => d.open = true)")
        yield name
    page.get_by_role("button", name="Use my own dice").first.tap()
    expect(page.locator(".ts-pick").first).to_be_visible()
    yield "own dice"
    close_sheets(page)
    page.locator(".ts-result p a[data-entry]").first.tap()
    expect(page.get_by_role("link", name="Go to its page")).to_be_visible()
    yield "entry sheet"
    # axe-core reads the page under a sheet too, so the rest open over a short one.
    visit(page, f"{server.url}tactics/story-event/")
    page.locator("[data-opens=search]").tap()
    page.get_by_test_id("search-input").fill("laser")
    page.get_by_test_id("search-result").first.wait_for()
    yield "search"
    close_sheets(page)
    page.locator("[data-opens=roll]").tap()
    yield "roll menu"
    button(page, "New list").tap()
    page.get_by_label("Results, one a line").fill("1: Rain\n3: Sun")
    page.get_by_text("no row for 2").wait_for()
    yield "new list"
    close_sheets(page)
    page.locator("[data-opens=journal]").tap()
    page.locator(".ts-item__words").last.tap()
    yield "journal"
    close_sheets(page)
    page.locator("[data-opens=dice]").tap()
    for name in ("d6", "Odds"):
        button(page, name).tap()
    page.locator(".ts-tray__odds .ts-bars").wait_for()
    yield "dice tray"
    close_sheets(page)
    button(page, "Settings").tap()
    yield "settings"


def test_each_kind_of_screen_is_accessible_in_both_themes(phone, server, site):
    phone.emulate_media(reduced_motion="reduce")
    faults = {}
    for name in each_kind_of_screen(phone, server, site):
        phone.emulate_media(color_scheme="light")
        found = [*violations(phone), *small_targets(phone)]
        # A theme changes nothing but colours, so only those rules are run again.
        phone.emulate_media(color_scheme="dark")
        expect(phone.locator("body")).to_have_css("background-color", PAPER["dark"])
        found += violations(phone, ["color-contrast", "link-in-text-block"])
        if found or scrolls_sideways(phone):
            faults[name] = found or "scrolls sideways"
    assert not faults, json.dumps(faults, indent=1)

    assert moving(phone) == []
    phone.emulate_media(reduced_motion="no-preference")
    assert any("ts-sheet" in found for found in moving(phone))


def test_each_kind_of_screen_fits_with_text_at_twice_the_size(new_page, server, site):
    page = new_page(**ZOOMED, reduced_motion="reduce")
    page.goto(server.url)
    ready(page)
    faults = {}
    for name in each_kind_of_screen(page, server, site):
        if (found := cut_off(page)) or scrolls_sideways(page):
            faults[name] = found[:3] or "scrolls sideways"
    assert not faults, json.dumps(faults, indent=1)


def test_the_checks_notice_faults(page):
    page.set_content('<p style="color:#ccc">Pale</p><a href="#x">Alone</a><button></button>')
    assert {"color-contrast", "button-name"} <= {found.split(":")[0] for found in violations(page)}
    assert any("<button>" in found for found in small_targets(page))
    page.set_content('<button style="position:fixed;left:-9px">Half</button>')
    assert len(cut_off(page)) == 1


def test_two_taps_from_home_give_any_result(phone, server, site):
    for heading in phone.locator(".ts-game h2").all():
        box = heading.bounding_box()
        assert box["y"] + box["height"] <= phone.locator(".ts-bar").bounding_box()["y"]

    tools = [tool for game in site.library.games.values() for tool in game.tools]
    for tool in [tool for tool in tools if tool.kind == "generator"]:
        visit(phone, server.url)
        phone.locator(f".ts-tile[href='{server.url}{site.layout.url(tool)}']").tap()
        assert roll(phone).get_attribute("data-seed"), tool.id


def test_a_chosen_theme_holds_from_the_first_paint(new_page, server):
    page = without_python(new_page(color_scheme="dark"))
    page.goto(server.url)
    body = page.locator("body")
    palette = "[...document.documentElement.computedStyleMap()].map(String).sort()"
    button(page, "Settings").tap()
    systems_dark = page.evaluate(palette)
    for choice, theme in [("Light", "light"), ("Automatic", "dark"), ("Dark", "dark")]:
        button(page, choice).tap()
        expect(button(page, choice)).to_have_attribute("aria-pressed", "true")
        expect(body).to_have_css("background-color", PAPER[theme])
    page.emulate_media(color_scheme="light")
    assert page.evaluate(palette) == systems_dark

    page.route("**/boot.js*", lambda route: route.abort())
    page.goto(f"{server.url}tactics/morale/")
    expect(body).to_have_css("background-color", PAPER["dark"])


def test_the_screen_stays_awake_until_switched_off(page, server):
    def holds(count):
        page.wait_for_function("(n) => locks.filter((l) => !l.released).length === n", arg=count)

    page.add_init_script(WAKE_LOCK)
    without_python(page).goto(server.url)
    switch = page.get_by_role("switch", name="Keep the screen awake")
    button(page, "Settings").tap()
    assert page.evaluate("locks.length") == 0
    switch.tap()
    holds(1)
    page.reload()
    holds(1)
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    holds(1)
    button(page, "Settings").tap()
    switch.tap()
    holds(0)
    page.evaluate("window.saving = true")
    switch.tap()
    expect(page.get_by_role("alert")).to_contain_text("refused")


def test_the_keyboard_never_loses_its_place(new_page, server):
    page = without_python(new_page(is_mobile=False))
    page.add_init_script("delete Navigator.prototype.wakeLock")
    page.goto(f"{server.url}tactics/shooting/")
    settings = button(page, "Settings")
    settings.wait_for()
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("Skip to content")
    expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("#ts-page")).to_be_focused()

    settings.press("Enter")
    expect(button(page, "Dark")).to_be_visible()
    expect(page.get_by_role("switch")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(settings).to_be_focused()

    page.get_by_text("On this page").press("Enter")
    expect(page.locator("summary:focus")).to_have_css("outline-style", "solid")
    page.locator(".ts-contents a[href='#rolling-to-hit']").press("Enter")
    expect(page.locator("#rolling-to-hit")).to_be_focused()


def test_the_focus_stays_with_a_tool_when_its_button_goes(phone, server):
    visit(phone, f"{server.url}tactics/story-event/")
    result = roll(phone)
    phone.get_by_test_id("undo").press("Enter")
    expect(phone.get_by_test_id("undo")).to_be_disabled()
    expect(result).to_be_focused()


def test_a_range_stays_on_one_line_at_any_width(phone, server):
    broken = """(holder) => {
        const found = new Set(), texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
        const ranges = [];
        while (texts.nextNode()) {
            for (const match of texts.currentNode.data.matchAll(/\\d+–\\d+/g)) {
                ranges.push(new Range());
                ranges.at(-1).setStart(texts.currentNode, match.index);
                ranges.at(-1).setEnd(texts.currentNode, match.index + match[0].length);
            }
        }
        for (let width = 240; width < 340; width += 5) {
            holder.style.width = `${width}px`;
            for (const one of ranges) if (one.getClientRects().length > 1) found.add(`${one}`);
        }
        return [ranges.length > 0, ...found];
    }"""
    visit(phone, f"{server.url}tactics/campaign-story/")
    assert phone.locator("#ts-page").evaluate(broken) == [True]
    visit(phone, f"{server.url}tactics/story-event/?seed=3")
    expect(phone.get_by_test_id("result")).to_contain_text("97–00")
    assert phone.get_by_test_id("result").evaluate(broken) == [True]


def test_a_screen_reader_hears_a_counter_change(phone, server):
    visit(phone, f"{server.url}recon/scoring-pad/?seed=1")
    tap(phone, button(phone, "Cards with 3 people: one more"))
    assert any("3 people" in said and "Player 1" in said for said in spoken(phone))
