"""A whole game of each smaller companion on a phone, with a reload in the middle."""

from playwright.sync_api import expect

from tests.support.browsers.browsing import (
    ready,
    roll,
    scrolls_sideways,
    settled,
    tap,
    visit,
    whole_text,
)

NAME = "<b>Rex</b> & co"


def set_up(page, server, path):
    visit(page, server.url + path)
    return roll(page)


def press(page, within, name):
    tap(page, within.get_by_role("button", name=name, exact=True).first)


def unfold(result, title):
    result.locator("summary", has_text=title).first.tap()


def write(page, field, text):
    field.fill(text)
    field.blur()
    settled(page)


def survives_a_reload(page, result):
    before = whole_text(result)
    assert not scrolls_sideways(page)
    page.reload()
    ready(page)
    assert whole_text(result) == before


def test_a_for_what_remains_skirmish(phone, server):
    result = set_up(phone, server, "for-what-remains/skirmish/")
    unfold(result, "AI team")
    write(phone, result.get_by_role("textbox", name="Name").first, NAME)
    result.get_by_label("The die in your box").select_option("8")
    settled(phone)
    roll(phone)
    for _ in range(11):
        roll(phone)
    expect(result).to_contain_text("11 of 11 drawn")
    expect(result).to_contain_text(NAME)
    last_round = whole_text(result)
    expect(roll(phone)).to_contain_text("Round 2: 1 of 11 drawn")
    survives_a_reload(phone, result)
    tap(phone, phone.get_by_test_id("undo"))
    assert whole_text(result) == last_round

    for injuries in "22221":
        write(phone, result.get_by_label("Injuries", exact=True).first, injuries)
    expect(roll(phone).locator(".ts-card__title").first).to_be_in_viewport()
    press(phone, result, "Injuries: one more")
    expect(result).to_contain_text("You have won")
    expect(roll(phone)).to_contain_text("you 5, AI 0")
    roll(phone)
    unfold(result, "AI team")
    expect(result).to_contain_text(NAME)


def test_two_players_choose_their_tokens_unseen(phone, server):
    visit(phone, server.url + "for-what-remains/skirmish/?players=2")
    result = phone.get_by_test_id("result")
    expect(result).to_contain_text("Pass the phone to Player 1")
    for _ in range(6):
        roll(phone)
    expect(result.get_by_text("Player 1's tokens for round 1")).to_be_in_viewport()
    write(phone, result.get_by_label("Character 1 (has 3)", exact=True), "2")
    place = phone.evaluate("scrollY")
    phone.get_by_test_id("roll").dispatch_event("click")
    expect(phone.get_by_role("alert")).to_contain_text("exactly 4 of your tokens, not 5")
    assert phone.evaluate("scrollY") == place
    write(phone, result.get_by_label("Character 2 (has 3)", exact=True), "0")
    expect(roll(phone)).to_contain_text("Pass the phone to Player 2")
    survives_a_reload(phone, result)
    phone.get_by_test_id("undo").click()
    question = phone.get_by_role("dialog")
    expect(question).to_contain_text("Is Player 1 the only one looking?")
    assert "(has 3)" not in whole_text(phone.locator(".ts-tool"))
    question.get_by_role("button", name="Undo").click()
    expect(result).to_contain_text("Player 1's tokens for round 1")
    roll(phone)
    for _ in range(2 + 8):
        roll(phone)
    press(phone, result, "Character 1")
    expect(result.get_by_role("heading", name=" acts")).to_be_in_viewport()
    expect(result.get_by_text(": flip its top counter")).to_be_in_viewport()
    roll(phone)
    expect(result).to_contain_text("Exhausted: Character 1 × 2, Character 3, Character 4")


def test_a_recon_solo_game(phone, server):
    result = set_up(phone, server, "recon/solo/")
    expect(roll(phone)).to_contain_text("Remove the top card")
    for number, size in reversed(list(enumerate([3, 4, 4, 5, 5, 5, 6], 1))):
        press(phone, result, f"#{number}: {size} cards")
        expect(result.get_by_text(f"Force {number} fights for")).to_be_in_viewport()
        if number == 4:
            survives_a_reload(phone, result)
        press(phone, result, "Won" if number % 2 else "Lost")
        outcome = "You beat force" if number % 2 else "You lost to force"
        expect(result.get_by_text(outcome)).to_be_in_viewport()
    write(phone, result.get_by_label("Contested resources", exact=True), "3")
    write(phone, result.get_by_label("All other cards", exact=True), "14")
    expect(roll(phone)).to_contain_text("You scored 20")
    expect(roll(phone)).to_contain_text("7 hidden forces")
    expect(result).to_contain_text("Personal best: 20")


def test_a_city_of_remnants_game(phone, server):
    result = set_up(phone, server, "city-of-remnants/round/")
    write(phone, result.get_by_role("textbox", name="Seat 1"), NAME)
    for round_number in (1, 2):
        roll(phone)
        for _ in range(8):
            roll(phone)
        press(phone, result, "YCU beaten: roll the alert")
        expect(result).to_contain_text("on the alert card")
        roll(phone)
        if round_number == 1:
            write(phone, result.get_by_label(f"{NAME} earns", exact=True), "70")
            write(phone, result.get_by_label("Player 2 earns", exact=True), "40")
            expect(roll(phone)).to_contain_text("Renown pool: 90 left")
            survives_a_reload(phone, result)
    expect(roll(phone)).to_contain_text(f"{NAME} wins")
    expect(result.get_by_role("row").nth(1)).to_contain_text("140")


def test_a_bid_is_typed_on_the_number_pad_over_the_suggested_one(phone, server):
    result = set_up(phone, server, "city-of-remnants/round/?seed=1")
    press(phone, result, "Or run the auction here")
    bid = result.get_by_label("ARCs to bid")
    expect(bid).to_have_attribute("inputmode", "numeric")
    # An iPhone's number pad has no Enter key, so the tap on the button is what ends the typing.
    for typed, standing in [("1000", "'s 1,000"), ("2500", "'s 2,500")]:
        bid.tap()
        phone.keyboard.type(typed)
        tap(phone, result.get_by_role("button", name=" bids"))
        expect(result).to_contain_text(standing)
