"""Tokens that the player moves by hand: drawn from the real bag, or added in mid-round."""

from collections.abc import Collection

from tableside import view
from tableside.games.for_what_remains import drawing
from tableside.games.for_what_remains.bag import Bag
from tableside.games.for_what_remains.teams import AI
from tableside.view import Node


def real_bag(bag: Bag) -> list[Node]:
    if not bag.tokens["bag"]:
        label = f"Start round {bag.tokens['round'] + 1}"
        return [view.button(label, view.action("fill"), main=True)]
    inside = _buttons(bag, "drew", bag.tokens["bag"])
    return [
        *([] if bag.tokens["draws"] else [drawing.ai_list(bag)]),
        view.card("Tap the token that you drew", [inside], key="drew"),
        view.button("The bag is empty", view.action("empty"), main=True),
    ]


def extra_token(bag: Bag) -> Node | None:
    """Every AI character is offered, or the list would betray what is in the bag."""
    if not bag.tokens["bag"]:
        return None
    spare = _buttons(bag, "add-token", bag.living(AI) + bag.tokens["supply"])
    return view.group("Add a token to the bag", [spare])


def _buttons(bag: Bag, do: str, tokens: Collection[str]) -> Node:
    return view.row(
        view.button(bag.sided_name(t), view.action(do, token=t)) for t in bag.names if t in tokens
    )
