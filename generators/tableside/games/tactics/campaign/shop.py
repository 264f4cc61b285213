"""The screens and moves for spending Campaign Points."""

from collections.abc import Iterator

from tableside import Bound, Dice, Move, Refusal, bind, cards, gone, move, view
from tableside.games.tactics import units
from tableside.games.tactics.campaign import purchases, roster, unit_controls
from tableside.games.tactics.campaign.journal import Journal
from tableside.games.tactics.campaign.state import Campaign, Purchase
from tableside.games.tactics.units.unit import MOST_UNITS
from tableside.view import Node


def shop(campaign: Campaign, what: str) -> None:
    """Begin a purchase. Nothing is paid yet."""
    campaign.order = purchases.new_order(campaign, what)


def cancel_order(campaign: Campaign) -> None:
    campaign.order = None


def give_up_skill(campaign: Campaign, order: Purchase, skill: str) -> None:
    order.old = skill
    order.new = next(iter(purchases.new_skills(campaign.tables, order.unit, skill)))


def buy(campaign: Campaign, what: str, dice: Dice) -> None:
    price, title = purchases.price(campaign, what), campaign.tables.entry(what).title
    if price > campaign.cp:
        raise Refusal(f"{title} costs {price} CP, and you have {campaign.cp}.")
    journal = Journal(dice)
    if campaign.order and what not in purchases.ADVANTAGES:
        journal.log_only.append(["Roster", purchases.complete(campaign, campaign.order)])
        campaign.order = None
    else:
        held = campaign.advantages[what] = campaign.advantages.get(what, 0) + 1
        journal.log_only.append(["In hand", f"{held}."])
    campaign.cp -= price
    journal.log_only.append(["Campaign Points", f"{price} spent, {campaign.cp} left."])
    campaign.record(title, journal)


def use(campaign: Campaign, what: str, dice: Dice) -> None:
    campaign.advantages[what] -= 1
    journal = Journal(dice)
    journal.log_only.append(["Left", f"{campaign.advantages[what]}."])
    campaign.record(f"{campaign.tables.entry(what).title} used", journal)


def unit_upgrades(campaign: Campaign) -> Node:
    inside = _order(campaign, campaign.order) if campaign.order else _offers(campaign)
    return view.group(f"Units and upgrades: {campaign.cp} CP", inside, key="upgrades")


def advantages(campaign: Campaign) -> Node:
    parts: list[Node] = []
    for what in purchases.ADVANTAGES:
        held = campaign.advantages.get(what, 0)
        buttons = [
            _priced_button(campaign, what, "Buy", move(buy, campaign, what)),
            view.button("Use one", move(use, campaign, what)) if held else None,
        ]
        entry = campaign.tables.entry(what)
        parts += [cards.answer(entry), view.row(buttons, key=what)]
        # The page scrolls to what a tap changed, so the answer stands beside the button.
        parts += [view.text(f"{entry.title}: {held} in hand.", tone="strong")] if held else []
    return view.group(f"Battle advantages: {sum(campaign.advantages.values())}", parts, key="edge")


def _priced_button(campaign: Campaign, what: str, words: str, does: Move[None]) -> Node:
    price = purchases.price(campaign, what)
    return view.button(f"{words}: {price} CP", does, tone="muted" if price > campaign.cp else None)


def _offers(campaign: Campaign) -> Iterator[Node | None]:
    def offer(what: str) -> Node:
        return _priced_button(campaign, what, tables.entry(what).title, move(shop, campaign, what))

    tables = campaign.tables
    yield offer(purchases.ADD) if len(campaign.roster) < MOST_UNITS else None
    if member := campaign.selected:
        names = {one.id: one.name for one in campaign.roster}
        yield view.choice("Unit", member.id, names, bind(campaign, "chosen").named("choose-unit"))
        yield view.row(map(offer, purchases.open_to(tables, member)), key="offers")
        yield units.card(tables, member.unit, beside=campaign.fighting(), key="unit")
        yield view.group("Name and state", roster.corrections(campaign, member))


def _order(campaign: Campaign, order: Purchase) -> Iterator[Node | None]:
    def answer(name: str) -> Bound:
        return bind(order, name).named("order", what=name)

    tables, what, unit = campaign.tables, order.what, order.unit
    cancel = view.button("Cancel", move(cancel_order, campaign), tone="muted")
    traded = [name for name in (order.old, order.new) if name and name not in tables]
    if lost := units.missing(tables, unit) or traded:
        yield from (gone.warning(lost, "This purchase cannot be made. Nothing is paid."), cancel)
        return
    yield cards.answer(tables.entry(what))
    yield from cards.rulings(tables.entry(what).rulings)
    if what == purchases.RETRAIN:
        held = {skill: tables.entry(skill).title for skill in unit.skills}
        give_up = move(give_up_skill, campaign, order).named("order", what="old")
        yield view.choice("Give up", order.old, held, give_up)
    if what in (purchases.SKILL, purchases.RETRAIN):
        yield view.choice("Learn", answer("new"), purchases.new_skills(tables, unit, order.old))
        yield cards.answer(tables.entry(order.new))
    if what == purchases.CUSTOM:
        nothing = {"": "Nothing"}
        yield view.choice("Give up", answer("old"), nothing | purchases.carried(tables, unit))
        yield view.choice("Take", answer("new"), nothing | units.type_choices(tables, "weapons"))
    if what in purchases.NEW_UNITS:
        yield from unit_controls.for_recruit(campaign, order)
    if what == purchases.REFIT:
        yield from unit_controls.for_refit(tables, order)
    yield view.toggle("Free, from a story event or the GM", answer("free"))
    yield view.row([_priced_button(campaign, what, "Confirm", move(buy, campaign, what)), cancel])
    yield units.card(tables, purchases.outcome(order), key="unit")
