"""The phases of a round: what each one shows, and how it ends."""

from collections.abc import Callable

from tableside import cards, joined, move, next_after, starting_with, view
from tableside.games.city_of_remnants import auction, battle, renown
from tableside.games.city_of_remnants.state import Battle, City
from tableside.view import Node

USES = (
    *("round-phases", "reset-phase", "player-turns", "yugai-patrol", "actions", "playing-cards"),
    *("recruit-action", "produce-and-develop", "sell-action", "refresh-action", "move-action"),
)


def next_phase(city: City) -> None:
    phases = city.tables.values("round-phases")["phases"]
    if city.phase in ("setup", phases[-1]):
        _new_round(city)
    else:
        city.phase = next_after(phases, city.phase)
    city.battle = Battle("ycu" if city.phase == "yugai-patrol" else "player")


def end_turn(city: City) -> None:
    player = city.players[city.active]
    player.turns += 1
    city.bought, city.battle, city.auction = 0, Battle(), None
    if waiting := city.waiting():
        city.active = waiting[0]
    elif player.turns >= city.turns_each:
        next_phase(city)


def outbid(city: City, seat: int) -> None:
    city.players[seat].turns += 1


def pay_award(city: City) -> None:
    if renown.owed(city) > city.pool:
        city.phase = "over"
        return
    for player in city.players:
        renown.pay(city, player, player.earned)
    next_phase(city)


def _new_round(city: City) -> None:
    city.round += 1
    city.phase = "player-turns"
    if city.round >= city.tables.values("reset-phase")["first_round"]:
        city.phase, city.first = "reset-phase", next_after(city.seats, city.first)
    city.active = city.first
    for player in city.players:
        player.turns = 0


def next_button(label: str, city: City, does: Callable[[City], None] = next_phase) -> Node:
    return view.button(label, move(does, city).named("next"), main=True)


def screen(city: City) -> list[Node]:
    order = starting_with(city.names, city.names[city.first])
    if city.phase == "player-turns":
        end = next_button("End turn", city, end_turn)
        if city.auction:
            return auction.screen(city, city.auction, end)
        return [_turn_card(city), end, battle.panel(city)]
    if city.phase == "award-renown":
        pay = next_button(f"Award {renown.owed(city)} renown", city, pay_award)
        return [_phase_card(city, *renown.award(city)), pay]
    if city.phase == "reset-phase":
        redraw = view.prose(city.tables.entry("refresh-action").answer)
        first = view.text(order[0], label="First player now")
        card = _phase_card(city, view.text(redraw, label="To redraw"), first)
        return [card, next_button("Begin the turns", city)]
    card = _phase_card(city, view.text(", then ".join(order), label="Battle or bribe"))
    fights = [battle.panel(city)] if city.phase == "yugai-patrol" else []
    return [card, next_button("Battles settled", city), *fights]


def _turn_card(city: City) -> Node:
    player, actions = city.players[city.active], city.tables.values("actions")["actions"]
    links = (cards.link(city.tables.entry(name)) for name in actions)
    playing = view.link(city.tables.full_id("playing-cards"), "play cards")
    choice = view.text([*joined(links, " · "), ". You may also ", playing, "."], label="One action")
    inside = [choice, renown.buying(city)]
    if waiting := city.waiting():
        bids = (view.button(f"{city.names[s]} outbid you", move(outbid, city, s)) for s in waiting)
        note = view.text("Their recruit spends one of their turns. You pick again.", tone="muted")
        inside += [view.row(bids), note]
        inside.append(view.button("Or run the auction here", move(auction.recruit, city)))
    title = f"{player.name}: turn {player.turns + 1} of {city.turns_each}"
    return view.card(title, inside, note=f"Round {city.round}", tone="strong", key="phase")


def _phase_card(city: City, *steps: Node | None) -> Node:
    rule, note = city.tables.entry(city.phase), f"Round {city.round}"
    inside = [view.text(view.prose(rule.answer)), *steps]
    return view.card(cards.link(rule), inside, note=note, tone="strong", key="phase")
