"""A Tactics campaign on a phone, reloaded as it goes."""

from playwright.sync_api import expect

from tableside.games.tactics.campaign.report import Report
from tests.support.browsing import ready, roll, scrolls_sideways, settled, tap

TURN = ["Begin turn 1", "Fight", "Roll orders", "Carry out orders", "Redeploy and", "End turn 1"]


def reloaded(page, *, wait=True):
    """The same screen must come back, even before Python has."""
    result, main = page.get_by_test_id("result"), page.get_by_test_id("roll")
    before = result.text_content(), main.text_content()
    page.reload()
    if wait:
        ready(page)
        settled(page)
    assert (result.text_content(), main.text_content()) == before
    assert not scrolls_sideways(page)


def unfold(page, title):
    page.locator("summary", has_text=title).first.tap()


def test_a_battle_a_purchase_and_a_turn_outlast_reloads(page, server):
    army = "1.human_character.NZ3cbZ3eRex_infantry-squad_medium-tank_3"
    page.goto(f"{server.url}tactics/campaign/?army={army}")
    ready(page)
    result, main = page.get_by_test_id("result"), page.get_by_test_id("roll")
    expect(main).to_contain_text("Open the Zones")
    roll(page)
    expect(result.get_by_role("group", name="Campaign map").get_by_text("Zone")).to_have_count(3)

    roll(page)
    tap(page, result.get_by_role("button", name="Drew"))
    tap(page, result.get_by_role("button", name="Your VP: one more"))
    tap(page, result.get_by_role("switch", name="<b>Rex").first)
    reloaded(page)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    roll(page)
    outcome = result.locator(".ts-card").first
    expect(outcome).to_contain_text("1 for VP")
    expect(outcome).to_contain_text("<b>Rex:")
    expect(outcome.locator(".ts-card__title")).to_be_in_viewport()

    unfold(page, "Units and upgrades")
    tap(page, result.get_by_role("button", name="Medium tank", exact=True))
    tap(page, result.get_by_role("button", name="Unit Replacement"))
    result.get_by_role("combobox", name="Type").select_option("heavy-tank")
    settled(page)
    tap(page, result.get_by_role("button", name="Confirm: 1 CP"))
    expect(result.get_by_role("cell", name="Heavy tank")).to_have_count(1)

    for step, words in enumerate(TURN):
        expect(main).to_contain_text(words)
        roll(page)
        if step == 2:
            reloaded(page)
    expect(result).to_contain_text("The war: turn 2")
    tap(page, page.get_by_test_id("undo"))
    expect(main).to_contain_text("End turn 1")

    unfold(page, "Log")
    with page.expect_download() as saved:
        result.get_by_role("button", name="Export as Markdown").tap()
    log = saved.value.path().read_text("utf-8")
    assert "## Battle 1: drew" in log
    assert "&#60;b&#62;Rex" in log

    unfold(page, "Campaign details")
    field = result.get_by_label("Battle report code")
    field.fill(Report(result="defeat", vp=2, destroyed=["Heavy tank"]).code())
    field.blur()
    expect(result.get_by_role("switch", name="Heavy tank").first).to_be_checked()
    reloaded(page, wait=False)
