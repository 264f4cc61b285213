"""The journal: rolls that land once, notes, search, export, backups and a second tab."""

import json
import re
from html import escape

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from tests.support.browsers.browsing import roll, settled, tap, visit, without_python
from tests.support.browsers.journaling import (
    add_note,
    fill_journal,
    items,
    journal_words,
    open_journal,
)
from tests.support.browsers.saving import FULL, button, download, downloaded, import_file, result

EVENT = "tactics/story-event/"


def own_dice(page, total):
    page.get_by_role("button", name="Use my own dice").last.tap()
    page.get_by_label("What did you roll").fill(total)
    tap(page, button(page, "Use it"))


def undo(page):
    tap(page, page.get_by_test_id("undo"))


def first_lines(page):
    return [words.splitlines()[0] for words in journal_words(page)]


def name_it(page, name):
    page.get_by_label("Its name").fill(name)
    page.keyboard.press("Enter")


def test_a_roll_lands_once_through_rerolls_undo_keep_and_reopening(phone, server, site):
    rows = site.library["tactics/story-events"].rows
    first, last = rows[0].cells["title"], rows[-1].cells["title"]
    visit(phone, server.url + EVENT)
    roll(phone)
    own_dice(phone, "1")
    own_dice(phone, "100")
    assert first_lines(phone) == [last]
    undo(phone)
    assert first_lines(phone) == [first]
    roll(phone)
    assert len(first_lines(phone)) == 2
    undo(phone)
    assert first_lines(phone) == [first]

    for name in ("First try", "<b>Wren</b>"):
        button(phone, "Keep").tap()
        name_it(phone, name)
    own_dice(phone, "100")
    assert first_lines(phone) == [first, last]
    undo(phone)
    assert first_lines(phone) == [first]

    seed = result(phone).get_attribute("data-seed")
    roll(phone)
    own_dice(phone, "100")
    sheet = open_journal(phone)
    sheet.get_by_text("<b>Wren</b>").tap()
    button(sheet, "Open with its dice").tap()
    expect(result(phone)).to_have_attribute("data-seed", seed)
    settled(phone)
    assert first_lines(phone) == [first, last]
    undo(phone)
    assert first_lines(phone) == [first, last]


def test_companions_the_tray_and_dice_in_text_write_to_their_own_games(phone, server):
    visit(phone, f"{server.url}for-what-remains/ai-activation/")
    roll(phone)
    roll(phone)
    both = journal_words(phone)
    assert [re.search(r"(\d) of \d+ drawn", words)[1] for words in both] == ["1", "2"]
    undo(phone)
    assert journal_words(phone) == both[:1]
    roll(phone)
    assert journal_words(phone) == both

    visit(phone, f"{server.url}city-of-remnants/round/")
    roll(phone)
    [words] = journal_words(phone)
    assert "goes first" in words

    visit(phone, f"{server.url}tactics/morale/")
    dice = phone.locator(".ts-dice-in-text").first
    dice.tap()
    expect(dice).to_have_text(re.compile(r" = \d"))
    phone.locator("[data-opens=dice]").tap()
    for notation in ("1d1+6", "2d6"):
        phone.get_by_label("Dice to roll").fill(notation)
        phone.keyboard.press("Enter")
        expect(phone.locator(".ts-tray__result")).to_contain_text(notation.upper())
    own_dice(phone, "6 5")
    expect(phone.get_by_role("dialog")).to_have_count(1)
    phone.keyboard.press("Escape")
    sheet = open_journal(phone)
    expect(items(sheet)).to_have_text([dice.text_content(), "1d1+6 = 7", "2d6 = 11 (6 5)"])

    sheet.get_by_role("switch", name="Write Tactics rolls here").tap()
    button(sheet, "Close").tap()
    visit(phone, server.url + EVENT)
    roll(phone)
    assert len(journal_words(phone)) == 3


def test_notes_are_edited_found_and_kept_apart_in_several_journals(phone, server):
    visit(phone, f"{server.url}tactics/")
    fill_journal(phone, "tactics", 100)
    sheet = open_journal(phone)
    sheet.get_by_label("Note", exact=True).fill("Half a thou")
    button(sheet, "Close").tap()
    expect(open_journal(phone).get_by_label("Note", exact=True)).to_have_value("Half a thou")
    add_note(sheet, "Zoë <i>waits</i>")
    for _ in range(3):
        button(sheet, "Earlier").tap()
    expect(items(sheet)).to_have_count(101)

    button(sheet, "Search the journal").tap()
    sheet.get_by_label("Words to find").fill("WAIT zoe")
    expect(items(sheet)).to_have_text(["Zoë <i>waits</i>"])
    sheet.get_by_label("Words to find").fill("no2x")
    sheet.get_by_text("No2x").tap()
    button(sheet, "Show in place").tap()
    for action, words in [("Note below", "Between"), ("Edit", "Changed")]:
        button(sheet, action).tap()
        sheet.get_by_label("Its words").fill(words)
        button(sheet, "Save").tap()
        expect(sheet.get_by_text(words)).to_be_visible()
    sheet.get_by_text("No1x").tap()
    button(sheet, "Delete").tap()
    button(phone.get_by_role("dialog", name="Are you sure?"), "Delete").tap()
    expect(items(sheet).first).to_have_text("Changed")
    assert [words[:7] for words in items(sheet).all_text_contents()[1:3]] == ["Between", "No3x Th"]

    sheet.get_by_text("Journals and export").tap()
    button(phone, "New journal").tap()
    name_it(phone, "Second war")
    expect(sheet).to_contain_text("Nothing here yet")
    button(sheet, "Close").tap()
    visit(phone, server.url + EVENT)
    roll(phone)
    expect(items(open_journal(phone))).to_have_count(1)
    sheet.get_by_text("Second war").tap()
    button(phone, "Delete: Second war").tap()
    button(phone, "Delete").tap()
    expect(items(sheet).last).to_have_text("Zoë <i>waits</i>")


def test_the_export_shows_what_was_typed_as_text(phone, server):
    lines = ["# no <b>&amp;</b>", "1. *a* _b_ [[c]] ![d](e)", "- `f` ~~g~~ \\", "===", "> h | i"]
    visit(phone, f"{server.url}{EVENT}?seed=1")
    expect(result(phone)).to_have_attribute("data-seed", "1")
    settled(phone)
    sheet = open_journal(phone)
    add_note(sheet, "\n".join(lines) + "\n\n    ==j== %%k%% $l$ #m")
    sheet.get_by_text("Journals and export").tap()
    name, text = download(phone, phone.get_by_role("button", name="Export: "))
    assert name == "Tactics journal.md"
    assert re.search(r"\n## \d{4}-\d\d-\d\d\n\n> \[!quote\] Story event *\n> \w", text)
    assert re.search(r"\n>\n> \*Story event: d100 = \d+, row \d+–\d+, page \d+\*\n", text)
    assert text.endswith("\n\n\\=\\=j\\=\\= \\%\\%k\\%\\% \\$l\\$ \\#m\n")
    html = MarkdownIt().enable(["strikethrough", "table"]).render(text)
    assert "<p>" + "<br />\n".join(map(escape, lines)) + "</p>" in html


def test_two_tabs_write_together_and_a_backup_restores_once(new_page, server):
    page = new_page()
    tabs = [without_python(tab) for tab in (page, page.context.new_page())]
    for tab in tabs:
        tab.goto(f"{server.url}recon/")
    one, other = map(open_journal, tabs)
    add_note(one, "First")
    for sheet, words in [(one, "Mine"), (other, "Theirs")]:
        sheet.get_by_text("First").tap()
        button(sheet, "Edit").tap()
        sheet.get_by_label("Its words").fill(words)
    button(other, "Save").tap()
    add_note(other, "Second")
    expect(items(one)).to_have_text(["Second"])
    button(one, "Save").tap()
    button(page, "Replace").tap()
    expect(items(other)).to_have_text(["Mine", "Second"])
    button(one, "Close").tap()
    button(page, "Settings").tap()
    backup = downloaded(page, button(page, "Back up everything"))

    phone = without_python(new_page())
    phone.goto(f"{server.url}recon/")
    button(phone, "Settings").tap()
    damaged = json.loads(backup) | {"items": [{"id": "a", "journal": "recon", "words": "x"}]}
    for text, said in [
        (json.dumps(damaged), "damaged"),
        (backup, "Added no games and 2 journal items."),
        (backup, "Added no games."),
        (backup.replace("Second", "Other"), "1 journal item."),
        (backup.replace("Second", "Other"), "Added no games."),
    ]:
        import_file(phone.get_by_role("dialog"), text)
        expect(phone.get_by_role("dialog")).to_contain_text(said)
    phone.reload()
    assert journal_words(phone) == ["Mine", "Second", "Other"]


@pytest.mark.parametrize("how", ["keys", "a tap that leaves the focus, as Safari's does"])
def test_adding_a_note_empties_the_box(page, server, how):
    without_python(page).goto(f"{server.url}recon/")
    sheet = open_journal(page)
    box = sheet.get_by_label("Note", exact=True)
    box.press_sequentially("One")
    if how == "keys":
        box.press("Control+Enter")
    else:
        button(sheet, "Add").dispatch_event("click")
    expect(items(sheet)).to_have_text(["One"])
    expect(box).to_have_value("")


def test_storing_many_items_at_once_does_not_date_the_next_note_later(page, server):
    page.clock.set_fixed_time("2026-01-01T12:00:00")
    without_python(page).goto(f"{server.url}recon/")
    fill_journal(page, "recon", 200)
    sheet = open_journal(page)
    add_note(sheet, "First")
    page.clock.set_fixed_time("2026-01-01T12:00:00.100")
    page.goto("about:blank")
    page.goto(f"{server.url}recon/")
    sheet = open_journal(page)
    add_note(sheet, "Second")
    expect(items(sheet).nth(-2)).to_have_text("First")


def test_full_storage_warns_and_trims_nothing(page, server):
    page.add_init_script(FULL)
    without_python(page).goto(f"{server.url}recon/")
    sheet = open_journal(page)
    fill_journal(page, "recon", 1)
    page.evaluate("window.full = true")
    add_note(sheet, "No room")
    expect(sheet.get_by_role("alert")).to_contain_text("storage is full")
    sheet.get_by_text("Journals and export").tap()
    text = downloaded(page, button(page, "Export: Recon journal"))
    assert "No1x" in text and text.endswith("No room\n")
    page.on("dialog", lambda question: question.accept())
    page.reload()
    assert [words[:7] for words in journal_words(page)] == ["No1x Th", "No room"]


def test_an_open_journal_prints_alone_and_in_full(phone):
    fill_journal(phone, "tactics", 25)
    sheet = open_journal(phone)
    phone.emulate_media(media="print")
    expect(phone.locator("#ts-page")).to_be_hidden()
    expect(items(sheet)).to_have_count(25)
    paper, first, last = (one.bounding_box() for one in (sheet, *items(sheet).all()[::24]))
    assert paper["y"] < first["y"] < last["y"] < paper["y"] + paper["height"]


def test_the_focus_stays_in_the_journal_when_its_item_is_deleted(phone):
    sheet = open_journal(phone)
    add_note(sheet, "Gone soon")
    sheet.locator(".ts-item__words").press("Enter")
    button(sheet, "Delete").press("Enter")
    button(phone.get_by_role("dialog", name="Are you sure?"), "Delete").press("Enter")
    expect(items(sheet)).to_have_count(0)
    expect(sheet.locator(":focus")).to_have_count(1)
