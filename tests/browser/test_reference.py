"""Reading the rules on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers.browsing import scrolls_sideways, visit, without_python


def test_a_term_opens_in_place_and_back_returns_to_the_same_spot(page, server):
    without_python(page).goto(f"{server.url}tactics/shooting/#rolling-to-hit")
    entry = page.locator("#rolling-to-hit")
    expect(entry).to_have_class(re.compile("ts-target"))
    link = entry.get_by_role("link", name="Snap Shot")
    link.scroll_into_view_if_needed()
    spot = page.evaluate("scrollY")
    link.tap()
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text('within 6"')
    sheet.get_by_role("link", name="Hand laser").tap()
    expect(sheet.get_by_role("heading")).to_have_text("Hand laser")
    sheet.get_by_role("button", name="Back").tap()
    expect(sheet.get_by_role("heading")).to_have_text("Snap Shot")
    assert page.url.endswith("#rolling-to-hit")

    sheet.get_by_role("link", name="Go to its page").tap()
    expect(page.locator("#trait-snap-shot")).to_be_in_viewport()
    page.go_back()
    expect(link).to_be_in_viewport()
    assert page.evaluate("scrollY") == spot


def test_a_stat_list_sorts_and_filters(page, server):
    without_python(page).goto(f"{server.url}tactics/weapons/")
    weapons = page.locator("#weapons")
    names = weapons.locator(".ts-stat-row:visible > h3")
    weapons.get_by_label("Sort").select_option(label="Range, high first")
    assert names.all_inner_texts()[:2] == ["Anti-tank missile", "100mm cannon"]
    weapons.get_by_label("Filter").fill("crewed laser")
    assert names.all_inner_texts() == ["Anti-tank laser", "Laser cannon", "Pulse laser"]
    expect(weapons.get_by_text("3 of 40 match")).to_be_visible()


def test_no_page_scrolls_sideways(page, server, site):
    without_python(page).goto(server.url)
    page.wait_for_selector("html[data-runtime]", state="attached")
    page.evaluate("document.body.style.opacity = 0")  # Laid out, but not painted.
    wide = []
    for found in site.layout.pages.values():
        visit(page, server.url + found.url())
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        if scrolls_sideways(page):
            wide.append(found.url())
    assert wide == []


def test_each_quick_reference_prints_on_one_or_two_pages(new_page, server, site):
    page = without_python(new_page(is_mobile=False))
    for game in site.library.games:
        page.goto(f"{server.url}{game}/quick-reference/")
        assert page.locator(".ts-quick-reference li").count() > 15, game
        for paper in ("A4", "Letter"):
            margins = dict.fromkeys(["top", "right", "bottom", "left"], "10mm")
            pdf = page.pdf(format=paper, margin=margins)
            assert len(re.findall(rb"/Type\s*/Page\b", pdf)) in (1, 2), (game, paper)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_call_for_search_before_the_page_is_alive_is_kept(page, server, by_key):
    held = []
    without_python(page).context.route("**/modules.js", lambda route: held.append(route))
    page.goto(f"{server.url}tactics/shooting/", wait_until="commit")
    page.wait_for_function("window.tableside")
    if by_key:
        page.keyboard.press("/")
    else:
        page.locator("[data-opens=search]").tap()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_test_id("search-input")).to_be_visible()
    assert page.url.endswith("tactics/shooting/")


def test_a_printed_page_names_its_game_and_a_printed_force_has_only_its_cards(phone, server):
    visit(phone, f"{server.url}tactics/enemy-force/?seed=4")
    result = phone.locator("[data-testid=result][data-seed]")
    expect(result).to_be_visible()
    phone.emulate_media(media="print")
    try:
        phone.evaluate("dispatchEvent(new Event('beforeprint'))")
        expect(phone.locator(".ts-crumb")).to_be_visible()
        assert result.locator("select").count() > 0
        expect(result.locator("select:visible, input:visible, .ts-roll:visible")).to_have_count(0)
        assert result.locator(".ts-card table:visible").count() >= 3
    finally:
        phone.emulate_media(media="null")


def test_big_text_leaves_the_words_on_tiles_whole(page, server):
    without_python(page).goto(server.url)
    broken = page.evaluate("""() => {
        const all = [...document.querySelectorAll("body *")];
        const sizes = all.map((one) => parseFloat(getComputedStyle(one).fontSize));
        all.forEach((one, at) => one.style.fontSize = `${sizes[at] * 1.5}px`);
        return [...document.querySelectorAll(".ts-tile span")].flatMap(({ firstChild: text }) =>
            [...text.data.matchAll(/\\w+/g)].filter((word) => {
                const range = new Range();
                range.setStart(text, word.index);
                range.setEnd(text, word.index + word[0].length);
                return range.getClientRects().length > 1;
            }).map(String));
    }""")
    assert broken == []
