"""A battle with components and a dropped reserve, on a phone."""

from playwright.sync_api import expect

from tests.support.browsers.browsing import ready, roll, scrolls_sideways, settled, tap, visit


def test_components_and_reserves_end_their_round_with_the_battle(phone, server):
    visit(phone, server.url + "tactics/battle/?seed=1&type=grand-battle&players=2")
    result = roll(phone)

    def press(name):
        tap(phone, result.get_by_role("button", name=name).first)

    def choose(label, words):
        result.get_by_role("combobox", name=label).select_option(label=words)
        settled(phone)

    result.locator("summary", has_text="Scenario components").tap()
    for component in ("Clouds", "Landmines"):
        tap(phone, result.get_by_role("switch", name=component))
    press("Add cloud")
    press("Add minefield")
    press("A unit crosses it")
    press("Walker")
    expect(result).to_contain_text("4+.")
    tap(phone, result.get_by_role("button", name="5/5").first)
    choose("It is", "In reserve")
    press("At a set minute")
    choose("Enters", "Drop Method")
    for _ in range(9):
        press("At minute: one less")
    assert not scrolls_sideways(phone)

    result.get_by_role("button", name="End round 1", exact=True).tap()
    tap(phone, phone.get_by_role("dialog").get_by_role("button", name="End round 1"))
    phone.reload()
    ready(phone)
    ended = result.locator(".ts-card", has_text="End of round 1")
    for words in ("Cloud 1", "Arrives, and can act in round 2", "Its point moves"):
        expect(ended).to_contain_text(words)
    assert not scrolls_sideways(phone)
    tap(phone, phone.get_by_test_id("undo"))
    expect(result).to_contain_text("Round 1")
    expect(result).to_contain_text("Cloud 1")
    expect(result).not_to_contain_text("Its point moves")
