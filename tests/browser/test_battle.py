"""A whole Tactics battle on a phone, from scenario to score, with a reload in the middle."""

from playwright.sync_api import expect

from tests.support.browsing import ready, roll, scrolls_sideways, settled, tap

ARMY = "1.human_character.NZ3cbZ3eRex_infantry-squad_medium-tank_3"


def test_a_rolled_scenario_and_enemy_are_played_to_the_final_score(page, server):
    page.goto(f"{server.url}tactics/scenario/?seed=5&type=grand-battle&army={ARMY}")
    ready(page)
    result, main = page.get_by_test_id("result"), page.get_by_test_id("roll")
    story = result.locator("p[data-tone=strong]").first.inner_text()

    def press(name):
        tap(page, result.get_by_role("button", name=name, exact=True).first)

    result.get_by_role("link", name="Roll its enemy").tap()
    expect(result).to_contain_text("yours is 2.5")
    enemy = result.locator("p[data-tone=strong]").first.inner_text()
    result.get_by_role("link", name="Play against this force").tap()
    expect(main).to_contain_text("Begin round 1")
    for words in (story, enemy, "<b>Rex"):
        expect(result).to_contain_text(words)

    roll(page)
    if "Your phase" in result.inner_text():
        roll(page)
    phase = result.locator(".ts-card", has_text="Enemy phase").first
    expect(phase).to_contain_text("closest to your edge")
    tap(page, phase.get_by_role("button").first)
    orders = result.locator(".ts-card", has_text="acts now").first
    expect(orders.locator("p[data-tone=strong]")).to_be_in_viewport()
    tap(page, orders.get_by_role("switch", name="At risk"))
    expect(orders).to_contain_text("into Cover")

    mine = result.locator("details", has_text="Your army").last
    for _ in range(2):
        tap(page, mine.get_by_role("button", name="Figures, of 5: one less"))
    expect(result).to_contain_text("Your Infantry squad: Morale 4")
    before = result.text_content()
    assert not scrolls_sideways(page)
    page.reload()
    ready(page)
    settled(page)
    assert result.text_content() == before

    press("End round 1")
    expect(result).to_contain_text("Morale 4, dice")
    expect(result).to_contain_text("Battle Plan, round 2")
    ended = result.text_content()
    tap(page, page.get_by_test_id("undo"))
    assert result.text_content() == before
    press("End round 1")
    assert result.text_content() == ended

    for number in range(2, 6):
        if "fits" in main.inner_text():
            roll(page)
        roll(page)
        tap(page, page.get_by_role("button", name=f"End round {number}"))
    expect(result).to_contain_text("All 5 rounds are played")
    for name in ("You: home half clear", "You: killed the commander"):
        tap(page, result.get_by_role("switch", name=name))
    expect(result.locator(".ts-card__title").first).to_contain_text("Victory")
    expect(result.get_by_role("button", name="Send it to my campaign")).to_be_visible()
    assert not scrolls_sideways(page)
