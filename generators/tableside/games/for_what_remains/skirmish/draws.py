"""Drawing tokens in a skirmish: by the phone, or from the real bag."""

from collections.abc import Callable, Collection

from tableside import Dice, Move, counted, move, view
from tableside.games.for_what_remains import bag_view
from tableside.games.for_what_remains.bag import Bag
from tableside.games.for_what_remains.skirmish import two_players
from tableside.games.for_what_remains.skirmish.state import Skirmish, Turn
from tableside.games.for_what_remains.teams import AI, Side
from tableside.view import Node


def draw(skirmish: Skirmish, dice: Dice) -> None:
    skirmish.bag.draw(dice)
    skirmish.ready = []
    _begin_turn(skirmish)


def drew(skirmish: Skirmish, token: str) -> None:
    skirmish.bag.take(token)
    _begin_turn(skirmish)


def fill(skirmish: Skirmish, dice: Dice) -> None:
    skirmish.bag.fill(dice)
    skirmish.turn = None


def empty(skirmish: Skirmish) -> None:
    skirmish.bag.empty()
    skirmish.turn = None


def _begin_turn(skirmish: Skirmish) -> None:
    skirmish.turn, token = None, skirmish.bag.tokens.draws[-1].token
    skirmish.struck = ""
    if token in skirmish.bag.living(AI):
        fighter = skirmish.find(token)
        skirmish.turn = Turn(token, fighter.engaged, fighter.injured, standing=fighter.order)


def controls(skirmish: Skirmish) -> list[Node | None]:
    bag, tokens = skirmish.bag, skirmish.bag.tokens
    if not skirmish.uses_real_bag:
        must_choose = not tokens.bag and two_players.waiting(skirmish)
        return [] if must_choose else [bag_view.draw_button(bag, move(draw, skirmish))]
    if not tokens.bag:
        return [bag_view.draw_button(bag, move(fill, skirmish))]
    inside = _buttons(bag, tokens.bag, lambda token: move(drew, skirmish, token))
    left = counted(len(tokens.bag), "token")
    asked = f"End the round with {left} not tapped? They count as drawn."
    return [
        None if tokens.draws else bag_view.ai_list(bag),
        view.card("Tap the token that you drew", [inside], key="drew"),
        view.button(f"Skip {left}", move(empty, skirmish), main=True, confirm=asked),
    ]


def extra_token(bag: Bag) -> Node | None:
    """Every character with secret tokens is offered, or the list would show what is in the bag."""
    if not bag.tokens.bag:
        return None
    sides: list[Side] = [*bag.players] or [AI]
    secret = [token for side in sides for token in bag.living(side)]
    spare = _buttons(
        bag, secret + ([] if bag.players else bag.tokens.supply), lambda t: move(bag.add_token, t)
    )
    return view.group("Add a token to the bag", [spare])


def _buttons(bag: Bag, tokens: Collection[str], does: Callable[[str], Move[None]]) -> Node:
    return view.row(view.button(bag.name_with_side(t), does(t)) for t in bag.names if t in tokens)
