"""The auction of a Recruit action: whose bid it is, and who pays what."""

import re

from tableside import Refusal, cards, move, view
from tableside.games.city_of_remnants.state import Auction, City
from tableside.view import Node

_ARCS = re.compile(r"[0-9]{1,6}|[0-9]{1,3}[,. ][0-9]{3}")


def recruit(city: City) -> None:
    """Bidding starts on the recruiter's left, among those who have turns left."""
    city.auction = Auction([*city.waiting(), city.active], offer=city.raise_by or None)


def offer(auction: Auction, typed: str) -> None:
    if not _ARCS.fullmatch(typed.strip()):
        raise Refusal("Write the bid as a whole number, such as 2000.")
    auction.offer = int(re.sub(r"[^0-9]", "", typed))


def bid(city: City, auction: Auction) -> None:
    if auction.offer is None:
        raise Refusal("Enter the ARCs to bid first.")
    if auction.leader is not None and auction.offer <= auction.bid:
        raise Refusal(f"Bid more than {auction.bid:,} ARCs, or pass.")
    city.raise_by = auction.offer - auction.bid or city.raise_by
    auction.leader, auction.bid = auction.bidders.pop(0), auction.offer
    auction.bidders.append(auction.leader)
    auction.offer = auction.bid + city.raise_by if city.raise_by else None


def pass_bid(city: City, auction: Auction) -> None:
    del auction.bidders[0]
    if auction.is_over and auction.leader is not None and auction.leader != city.active:
        city.players[auction.leader].turns += 1


def close_auction(city: City) -> None:
    city.auction = None


def screen(city: City, auction: Auction, end_turn: Node) -> list[Node]:
    rule = city.tables.entry("recruit-action")
    return [
        *(_result(city, auction, end_turn) if auction.is_over else _bidding(city, auction)),
        view.button("Leave the auction", move(close_auction, city)),
        cards.answer(rule),
        *cards.rulings(rule.rulings),
    ]


def _bidding(city: City, auction: Auction) -> list[Node]:
    speaker, *others = (city.names[seat] for seat in auction.bidders)
    standing = "No bid yet"
    if auction.leader is not None:
        standing = f"To beat: {city.names[auction.leader]}'s {auction.bid:,}"
    amount = "" if auction.offer is None else f"{auction.offer:,}"
    inside = [
        view.field("ARCs to bid", amount, move(offer, auction), longest=9, digits=True),
        view.button(f"{speaker} bids {amount}".strip(), move(bid, city, auction)),
        view.text(", ".join(others), label="Also in", tone="muted"),
    ]
    return [
        view.card(f"{speaker}: bid or pass", inside, note=standing, tone="strong", key="phase"),
        view.button(f"{speaker} passes", move(pass_bid, city, auction), main=True),
    ]


def _result(city: City, auction: Auction, end_turn: Node) -> list[Node]:
    winner = city.active if auction.leader is None else auction.leader
    name, gained = city.names[winner], city.tables.values("recruit-action")["figures_gained"]
    takes = view.text(f"{name} takes the card into hand, and adds {gained} figure to their pool.")
    if auction.leader is None:
        unknown = "Nobody else bids. Our source names no price for that, so check your rulebook."
        inside = [takes, view.text(unknown, tone="ruling")]
        return [view.card(f"{name} recruits", inside, tone="good", key="phase"), end_turn]
    title = f"{name} pays {auction.bid:,} ARCs"
    if winner == city.active:
        return [view.card(title, [takes], tone="good", key="phase"), end_turn]
    recruiter = city.names[city.active]
    spent = view.text(f"That uses one of {name}'s turns. {recruiter} names another gang member.")
    return [
        view.card(title, [takes, spent], tone="warning", key="phase"),
        view.button("Auction the next", move(recruit, city), main=True),
    ]
