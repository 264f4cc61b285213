"""Building, sharing and printing an army on a phone, and taking it to the odds."""

from playwright.sync_api import expect

from tests.support.browsing import ready, roll, scrolls_sideways, settled, tap, visit

NAME = "<b>Rex</b> & co"


def press(page, name):
    result = page.get_by_test_id("result")
    tap(page, result.get_by_role("button", name=name, exact=True).first)


def choose(page, label, words):
    page.get_by_test_id("result").get_by_role("combobox", name=label).first.select_option(
        label=words
    )
    settled(page)


def test_from_an_empty_list_to_the_odds(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    page.goto(server.url + "tactics/army/")
    ready(page)
    result, main = roll(page), page.get_by_test_id("roll")
    for offer in ("Character 20", "Infantry squad 82", "Recon squad 78", "Medium tank 140"):
        roll(page)
        press(page, offer)
        expect(result.locator(".ts-card__title")).to_be_in_viewport()
        assert not scrolls_sideways(page)
        roll(page)
    expect(main).to_have_text("Add unit · 320/500")
    expect(result.get_by_text("Medium tank", exact=True)).to_be_in_viewport()
    expect(result).to_contain_text("legal")

    press(page, "Edit")
    tap(page, result.get_by_label("Hero +5"))
    result.get_by_text("Name, species and platoon").tap()
    result.get_by_role("textbox", name="Name").fill(NAME)
    result.get_by_role("textbox", name="Name").blur()
    settled(page)
    roll(page)
    page.reload()
    ready(page)
    expect(result).to_contain_text(f"{NAME}25 pts")

    press(page, "Unit cards")
    assert not scrolls_sideways(page)
    assert result.evaluate(
        "r => [...r.children].every(card => card.scrollWidth <= card.clientWidth)"
    )
    trait = result.get_by_text("if the firer moved").first
    expect(trait).to_be_hidden()
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(trait).to_be_visible()
    expect(result.get_by_role("button")).to_have_count(0)
    page.emulate_media(media="screen")
    roll(page)

    press(page, "Share link")
    expect(page.get_by_text("copied")).to_be_visible()
    visit(page, page.evaluate("navigator.clipboard.readText()"))
    expect(result).to_contain_text(f"{NAME}25 pts")
    expect(main).to_have_text("Add unit · 325/500")

    result.get_by_role("link", name="Odds", exact=True).tap()
    expect(result).to_contain_text("Hit 4+ · damage 4+")
    tap(page, result.get_by_label("Cover", exact=True))
    expect(result).to_contain_text("Hit 5+ · damage 4+")
    choose(page, "Shooter", "Mine: Medium tank")
    choose(page, "Target", "APC")
    expect(result).to_contain_text("Wrecked")
    expect(roll(page).locator(".ts-die").first).to_be_attached()
    for mode, words in (("Assault", "Only infantry"), ("Morale", "never tests"), ("Test", "Needs")):
        press(page, mode)
        expect(result).to_contain_text(words)
        assert not scrolls_sideways(page)
