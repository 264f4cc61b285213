"""The manual's companions on a phone, and their controls in a Python tool."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.auditing import cut_off, small_targets, violations
from tests.support.browsers.browsing import (
    ZOOMED,
    Server,
    ready,
    roll,
    scrolls_sideways,
    settled,
    tap,
    visit,
)
from tests.support.browsers.saving import button, result, stored
from tests.support.companions import EXAMPLES, FILES
from tests.support.sites import build, write_site

VOW = """
    from dataclasses import dataclass
    from tableside import Tool, bind, track, view

    @dataclass
    class State:
        marks: int = track(high=3)

    class Vow(Tool[State]):
        id, title = "mygame/vow", "Vow"

        def start(self, options, dice):
            return State()

        def view(self, state):
            boxes = view.boxes("Marks", bind(state, "marks"))
            return [boxes, view.clock("Time", bind(state, "marks"))]
    """


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    root = write_site(tmp_path_factory.mktemp("yaml"), FILES | {"generators/vow.py": VOW})
    with Server(build(root, root / "site")) as server:
        yield server.url


def problems(page):
    found = [*small_targets(page), *violations(page), *["sideways"] * scrolls_sideways(page)]
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    found += violations(page, ["color-contrast"])
    page.emulate_media(color_scheme="light")
    return found


def test_the_examples_fit_with_text_at_twice_the_size_and_print_no_blank_page(new_page, url):
    page = new_page(**ZOOMED)
    page.goto(url)
    ready(page)
    for companion in EXAMPLES:
        visit(page, f"{url}{companion}/")
        roll(page)
        assert cut_off(page) == [], companion
        assert not scrolls_sideways(page), companion
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 1


def test_a_sheet_a_roster_and_a_python_tool_with_the_same_controls(page, url):
    page.goto(f"{url}fenwarden/warden/")
    roll(page)
    tap(page, button(page, "Add vow"))
    page.get_by_role("textbox", name="Name").fill("<b>The dyke</b>")
    tap(page, button(page, "Progress: 4 of 10"))
    tap(page, button(page, "Progress: 4 of 10"))
    tap(page, button(page, "Mark progress"))
    expect(page.locator(".ts-boxes [aria-pressed=true]")).to_have_count(3 + 3)
    expect(result(page)).to_contain_text("<b>The dyke</b>")
    expect(page.get_by_role("textbox", name="Name")).to_have_count(0)
    roll(page)
    tap(page, button(page, "Lore 1"))
    expect(result(page).locator(".ts-die")).to_have_count(3)
    assert problems(page) == []

    # Notes are saved at a pause in typing, with the keyboard still up.
    notes = page.get_by_label("Notes")
    notes.fill("Day one\nRain")
    notes.evaluate("area => new Promise((sent) => area.addEventListener('change', sent))")
    settled(page)
    assert "Day one\\nRain" in "".join(stored(page).values())
    expect(notes).to_be_focused()

    visit(page, f"{url}cinder-hills/warband/")
    roll(page)
    for _ in range(3):
        tap(page, button(page, "+ Slinger"))
    page.get_by_text("Slinger 3").tap()
    tap(page, button(page, "Wounds: 2 of 2"))
    expect(page.locator("summary", has_text="Slinger 3")).to_contain_text("Wounds 2/2")
    assert problems(page) == []

    visit(page, f"{url}mygame/vow/")
    roll(page)
    tap(page, button(page, "Marks: 2 of 3"))
    expect(page.locator(".ts-clock [data-filled]")).to_have_count(2)
    page.go_back()
    expect(result(page)).to_contain_text("Wounds 2/2")
