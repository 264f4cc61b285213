"""Nothing is ever lost: named games, files, damage, full storage and two tabs."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import bag
from tests.support.auditing import spoken
from tests.support.browsers.browsing import (
    Server,
    copied_by,
    marked,
    ready,
    roll,
    scrolls_sideways,
    settled,
    tap,
    visit,
)
from tests.support.browsers.phones import RunningPhone
from tests.support.browsers.saving import (
    FULL,
    button,
    download,
    downloaded,
    import_file,
    names,
    open_game,
    open_games,
    put,
    result,
    stored,
)
from tests.support.sites import build, tableside, write_site

NAME = '<img src=x onerror="alert(1)"> $& Zoë'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = {
        "tables/g/weather.yml": "dice: d6\nrows:\n  1-3: Rain\n  4-6: Sun\n",
        "generators/bag.py": Path(bag.__file__).read_bytes(),
    }
    return write_site(tmp_path_factory.mktemp("bag"), files)


@pytest.fixture(scope="module")
def urls(folder):
    with Server(build(folder, folder / "site")) as server:
        listed = tableside("list", "--json", cwd=folder).json
        tools = {tool["id"].removeprefix("g/"): server.url + tool["url"] for tool in listed}
        yield tools | {"home": server.url}


@pytest.fixture(scope="module")
def running_phone(browser, urls):
    with RunningPhone(browser, urls["home"]) as running:
        yield running


def come_back(page, urls):
    visit(page, urls["weather"])
    visit(page, urls["bag"])


def test_games_are_named_switched_exported_imported_and_deleted(phone, urls, folder):
    visit(phone, urls["bag"])
    set_up = phone.get_by_role("textbox", name="Tokens")
    expect(set_up).to_be_visible()
    for _ in range(4):
        roll(phone)
    expect(result(phone)).to_contain_text("6 left")
    expect(set_up).to_be_hidden()
    [said] = spoken(phone)
    assert re.fullmatch(r"6 left\. Out: \d \d \d", said)
    first, before = result(phone).text_content(), stored(phone)

    phone.get_by_text("Set-up").tap()
    expect(set_up).to_be_visible()
    phone.get_by_text("Set-up").tap()
    sheet = open_games(phone)
    button(sheet, "Rename: Bag 1").tap()
    sheet.get_by_role("textbox").fill(NAME)
    button(sheet, "Rename").tap()
    file_name, exported = download(phone, button(sheet, f"Export: {NAME}"))
    assert file_name == "img-src-x-onerror-alert-1-Zoë-Bag.tableside.json"
    assert (json.loads(exported)["format"], json.loads(exported)["name"]) == (1, NAME)
    assert stored(phone) == before
    assert not scrolls_sideways(phone)

    tap(phone, button(sheet, "New game"))
    expect(set_up).to_be_visible()
    expect(roll(phone)).to_contain_text("9 left")
    roll(phone)
    button(phone, "Start over").tap()
    button(phone, "Cancel").tap()
    expect(result(phone)).to_contain_text("8 left")
    open_game(phone, NAME)
    phone.reload()
    expect(result(phone)).to_have_text(first)
    expect(phone.get_by_test_id("games")).to_contain_text(NAME)
    tap(phone, phone.get_by_test_id("undo"))
    expect(result(phone)).to_contain_text("7 left")
    expect(roll(phone)).to_have_text(first)

    sheet = open_games(phone)
    for answer in ("Cancel", "Delete"):
        button(sheet, f"Delete: {NAME}").tap()
        button(phone, answer).tap()
    expect(result(phone)).to_contain_text("8 left")
    for text, reason in [
        (exported[:200], "damaged"),
        (exported.replace('"g/bag"', '"g/other"', 1), "is for “g/other”, not “Bag”"),
        (exported.replace('"g/bag"', '"g/tally"', 1), "is for “Tally”, not “Bag”"),
        (exported.replace('"format":1', '"format":2'), "newer"),
        ("Shopping list", "not a Tableside save"),
        (exported + " " * 6_000_000, "past the limit"),
    ]:
        import_file(sheet, text)
        expect(sheet.get_by_role("alert")).to_contain_text(reason)
    assert len(stored(phone)) == 1
    import_file(sheet, exported)
    expect(result(phone)).to_have_text(first)
    settled(phone)
    assert set(before.values()) < set(stored(phone).values())

    # Both ways between the page and the command line.
    file = folder / "friday.json"
    file.write_text(exported, "utf-8")
    assert "5 left" in tableside("roll", "g/bag", "--state", file, cwd=folder).out
    import_file(open_games(phone), file.read_text("utf-8"), file.name)
    expect(result(phone)).to_contain_text("5 left")
    assert names(phone) == [NAME, "Bag 1", "friday"]

    for note in ("Call it Saturday", "Keep this"):
        phone.get_by_role("textbox", name="Note").fill(note)
        tap(phone, result(phone).get_by_text("5 left"))
        expect(phone.get_by_test_id("games")).to_contain_text("Saturday")
    tap(phone, button(phone, "New game"))
    expect(roll(phone).get_by_role("textbox")).to_have_value("Keep this")


def test_tools_hand_over_links_actions_and_texts(phone, urls, folder):
    def send(label):
        visit(phone, urls["tally"])
        roll(phone).get_by_text(label).tap()
        expect(phone.get_by_test_id("games")).to_be_visible()
        settled(phone)

    visit(phone, urls["tally"])
    send("Give a blank")
    expect(phone.get_by_text("“Give a blank” is waiting for a game")).to_be_visible()
    send("New bag")
    expect(result(phone)).to_contain_text("4 left")
    send("Give a blank")
    expect(result(phone)).to_contain_text("5 left")
    phone.reload()
    expect(roll(phone)).to_contain_text("4 left")
    send("Give a blank")
    expect(phone.get_by_text("“Give a blank” was not done")).to_be_visible()
    assert names(phone) == ["Bag 1"]

    visit(phone, urls["bag"] + "?seed=7&size=50")
    for _ in range(2):
        roll(phone)
    phone.go_back()
    phone.go_forward()
    expect(result(phone)).to_have_attribute("data-seed", "7")
    assert names(phone) == ["Bag 1", "Bag 2"]
    options = ["--seed", "7", "--set", "size=50", "--do", "draw", "--do", "draw", "--json"]
    out = " ".join(map(str, tableside("roll", "g/bag", *options, cwd=folder).json["data"]["out"]))
    expect(result(phone)).to_contain_text(f"Out: {out}")

    phone.get_by_role("textbox", name="Note").fill(NAME)
    link = urls["bag"] + "?link.start=1&size=4&link.end=1"
    # Straight from the field, so the note is still on its way to Python.
    for label, text in [("Copy the note", NAME), ("Share a bag", link)]:
        assert copied_by(phone, button(phone, label)) == text
    phone.evaluate("""() => { window.print = () => {
        dispatchEvent(new Event("beforeprint"));
        window.printed = document.body.innerText;
        dispatchEvent(new Event("afterprint"));
    } }""")
    button(phone, "Print").tap()
    assert "No peeking" in phone.evaluate("printed")
    expect(phone.get_by_text("No peeking")).to_be_hidden()

    visit(phone, urls["tally"] + "?tokens=1+2")
    phone.get_by_text("Options").tap()
    choice = phone.get_by_role("combobox")
    expect(choice.get_by_role("option")).to_have_text(["None", "Bag 2", "Bag 1", "From the link"])
    for name, got in [("Bag 2", out), ("None", "nothing"), ("From the link", "1 2")]:
        choice.select_option(label=name)
        expect(result(phone)).to_contain_text(f"Got: {got}")

    visit(phone, urls["weather"])
    button(phone, "Enter my dice or pick a row").tap()
    phone.get_by_role("dialog").get_by_role("textbox").fill("5")
    tap(phone, button(phone, "Use it"))
    expect(result(phone)).to_contain_text("D6: 5 · your dice")
    button(phone, "Enter my dice or pick a row").tap()
    tap(phone, phone.get_by_role("dialog").get_by_role("button", name="Rain"))
    expect(phone.locator("tr[aria-current]")).to_contain_text("Rain")


def test_a_bad_screen_is_redrawn_and_a_bad_save_is_kept(phone, urls):
    visit(phone, urls["bag"])
    roll(phone)
    good = roll(phone).text_content()
    [(key, save)] = stored(phone).items()
    screen = json.loads(phone.locator(".ts-tool").get_attribute("data-tool"))["blank"]
    for view in (None, [{"type": "card"}], [{"type": "text", "text": ["An older build's words"]}]):
        put(phone, key, {"screen": screen | {"view": view}})
        come_back(phone, urls)
        expect(result(phone)).to_have_text(good)
        assert stored(phone) == {key: save}

    for text, reason in [
        (save[:150], "damaged"),
        (save.replace('"note":""', '"note":"x"'), "damaged"),
        (save.replace('"version":1', '"version":9'), "newer"),
        ("null", "not a Tableside save"),
    ]:
        put(phone, key, {"text": text})
        come_back(phone, urls)
        expect(result(phone).get_by_role("alert")).to_contain_text(reason)
        expect(phone.get_by_test_id("roll")).to_be_disabled()
        assert downloaded(phone, button(phone, "Export")) == text
    tap(phone, button(phone, "New game"))
    expect(roll(phone)).to_contain_text("9 left")
    assert stored(phone)[key] == "null"
    assert names(phone) == ["Bag 1", "Bag 2"]


def test_full_storage_drops_the_snapshot_then_warns_and_loses_nothing(page, urls):
    page.add_init_script(FULL)
    page.goto(urls["bag"])
    roll(page)
    roll(page)
    marked(page, "data-warm")
    assert len(page.evaluate("indexedDB.databases()")) == 2
    page.evaluate("window.full = true")
    kept = stored(page)
    roll(page)
    assert len(page.evaluate("indexedDB.databases()")) == 1
    come_back(page, urls)
    expect(result(page)).to_contain_text("7 left")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert stored(page) == kept
    assert json.loads(downloaded(page, button(page, "Export")))["now"]["game"]["moves"] == 2

    # Another tab moves on from what was stored, and both lines of play are kept.
    other = page.context.new_page()
    other.goto(urls["bag"])
    page.evaluate("window.full = false")
    expect(result(other)).to_contain_text("8 left")
    tap(other, other.get_by_test_id("undo"))
    expect(result(page)).to_contain_text("9 left")
    open_games(page).get_by_text("Bag 1 (this tab)").tap()
    expect(result(page)).to_contain_text("7 left")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_blocked_storage_warns_at_once_and_play_goes_on(page, urls):
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("Denied", "SecurityError"); },
        });
    }""")
    page.goto(urls["bag"])
    expect(page.get_by_role("alert")).to_contain_text("not saving")
    roll(page)
    roll(page)
    come_back(page, urls)
    expect(roll(page)).to_contain_text("7 left")
    assert json.loads(downloaded(page, button(page, "Export")))["now"]["game"]["moves"] == 2


def test_moves_that_found_no_room_are_stored_after_a_reload(page, urls):
    page.add_init_script(FULL)
    page.on("dialog", lambda question: question.accept())
    page.goto(urls["bag"])
    roll(page)
    page.evaluate("window.full = true")
    expect(roll(page)).to_contain_text("8 left")
    page.reload()
    expect(result(page)).to_contain_text("8 left")
    assert [json.loads(save)["now"]["game"]["moves"] for save in stored(page).values()] == [1]
    assert page.evaluate("localStorage.length") == 0


def test_two_tabs_never_overwrite_each_other(page, urls):
    page.goto(urls["bag"])
    roll(page)
    other, held = page.context.new_page(), []
    page.context.route("**/pyodide.asm.wasm*", lambda route: held.append(route))
    other.goto(urls["bag"])
    # This tap waits for Python while the first tab plays on.
    button(other, "Add a blank").tap()
    roll(page)
    while not held:
        other.wait_for_timeout(20)
    held[0].continue_()
    ready(other)
    expect(other.get_by_role("alert")).to_contain_text("that tap was not used")
    expect(result(other)).to_contain_text("8 left")

    roll(other)
    expect(result(page)).to_contain_text("7 left")
    expect(page.get_by_text("changed in another tab")).to_be_visible()
    tap(other, button(other, "New game"))
    roll(other)
    expect(roll(page)).to_contain_text("6 left")
    expect(result(other)).to_contain_text("9 left")
    assert names(page) == ["Bag 1", "Bag 2"]

    # Each tab comes back to its own game, whichever was played last.
    roll(other)
    come_back(page, urls)
    expect(roll(page)).to_contain_text("5 left")
    come_back(other, urls)
    expect(result(other)).to_contain_text("8 left")


def test_a_connection_that_the_browser_closed_is_opened_again(phone, urls):
    visit(phone, urls["bag"])
    roll(phone)
    phone.evaluate("""async () => (await import("tableside/storage/database"))
        .withDatabase(async (database) => database.close())""")
    roll(phone)
    [save] = stored(phone).values()
    assert json.loads(save)["now"]["game"]["moves"] == 1
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_an_action_from_another_tool_is_done_once_even_if_it_is_left_twice(phone, urls):
    visit(phone, urls["bag"])
    roll(phone)
    for _ in range(2):  # As in a tab that is duplicated, or reloaded just after the move.
        visit(phone, urls["weather"])
        phone.evaluate("""async () => (await import("tableside/storage/tab"))
            .writeInTab("hand-off:g/bag", { id: "one", label: "Give", action: { do: "add" } })""")
        visit(phone, urls["bag"])
        expect(phone.get_by_text("“Give” is done")).to_be_visible()
        expect(result(phone)).to_contain_text("10 left")
