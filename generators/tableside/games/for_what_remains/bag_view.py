"""The bag on screen: who was drawn, what is left, and the tokens for the next round."""

from collections import Counter
from collections.abc import Iterable

from tableside import Bound, Move, Tables, bind, cards, gone, move, view
from tableside.games.for_what_remains.bag import FACTION, Bag
from tableside.games.for_what_remains.teams import AI, RIVAL, YOU, Side
from tableside.view import Node

_TONES: dict[Side, str] = {YOU: "good", AI: "bad", RIVAL: "strong"}


def difficulties(tables: Tables) -> dict[str, str]:
    return {name: name.capitalize() for name in tables.values("ai-action-tokens")["extra_tokens"]}


def setting(state: object, name: str) -> Bound:
    return bind(state, name).named("set", name=name)


def difficulty_choice(tables: Tables, difficulty: Bound) -> Node:
    choices = difficulties(tables)
    choices.setdefault(difficulty.value, gone.label(difficulty.value))
    return view.choice("Difficulty", difficulty, choices)


def draw_button(bag: Bag, does: Move[None]) -> Node:
    label = "Draw" if bag.tokens.bag else f"Start round {bag.tokens.round + 1}"
    return view.button(label, does, main=True)


def actor(bag: Bag, details: Iterable[Node | None] = ()) -> Node | None:
    """The latest draw. `details` are left out for a blank."""
    if not bag.tokens.draws:
        return None
    latest = bag.tokens.draws[-1]
    name, side = bag.names[latest.token], bag.side_of(latest.token)
    # A new key for each draw makes the page bring it into view.
    key = f"draw {len(bag.tokens.draws)}"
    # A tall card pushes the selection out of sight, and the main button would skip it.
    choose = view.text("Last token. Choose your next ones below.", tone="warning")
    last = None if bag.tokens.bag or bag.players else choose
    if latest.blank:
        blank = view.text(f"{name} is defeated, so this token leaves the game.")
        return view.card("Blank: nobody acts", [blank], tone="muted", key=key)
    note, tone = bag.players.get(side) or ("AI" if side == AI else "Yours"), _TONES[side]
    if latest.token in FACTION.values():
        wild = view.text("Any one of your characters acts. The token then leaves play.")
        return view.card(name, [last, wild, *details], note=note, tone=tone, key=key)
    # Two players look first for whose turn it is.
    title = f"{note}: {name} acts" if bag.players else f"{name} acts"
    return view.card(
        title, [last, *details], note=None if bag.players else note, tone=tone, key=key
    )


def progress(bag: Bag) -> Node | None:
    """Only the sides of what is left: which tokens were put in is a secret."""
    tokens = bag.tokens
    if not tokens.round:
        return None
    left = Counter(map(bag.side_of, tokens.bag))
    drawn, total = len(tokens.draws), len(tokens.draws) + len(tokens.bag)
    gap = "\N{NO-BREAK SPACE}" + ("for " if bag.players else "")
    each = (f"{left[side]}{gap}{bag.owner(side)}" for side in bag.players or (YOU, AI))
    rest = f"Left: {', '.join(each)}." if left else "The bag is empty."
    count = f"{drawn} of {total} drawn. " if total else ""
    return view.text(count + rest, label=f"Round {tokens.round}")


def drawn_so_far(bag: Bag) -> Node | None:
    lines = [
        f"{bag.names[draw.token]}, {bag.owner(bag.side_of(draw.token))}"
        + (" (blank)" if draw.blank else "")
        for draw in bag.tokens.draws
    ]
    return view.group("Drawn this round", [view.items(lines, numbered=True)]) if lines else None


def ai_list(bag: Bag) -> Node:
    """The AI's tokens of this round, to put in the real bag."""
    tokens = bag.tokens.bag + [draw.token for draw in bag.tokens.draws]
    counts = Counter(token for token in tokens if bag.side_of(token) == AI)
    return view.card(
        f"Put {counts.total()} AI tokens in the bag",
        [view.items(f"{name} × {counts[t]}" for t, name in bag.names.items() if counts[t])],
        note=f"Round {bag.tokens.round}",
        key="ai-list",
    )


def rulings(tables: Tables, names: Iterable[str]) -> list[Node]:
    return cards.rulings(ruling for name in names for ruling in tables.entry(name).rulings)


def exhausted(bag: Bag, side: Side, label: str) -> Node | None:
    """What a player used in this round, and so cannot use in the next. It lies face up."""
    names = {token: name for token, name in bag.names.items() if bag.side_of(token) == side}
    tally = ", ".join(bag.tokens.used.tally(names))
    return view.text(tally, label=label, tone="muted") if tally else None


def selection(bag: Bag, side: Side = YOU) -> Node | None:
    """A player's tokens for the next round, once the bag is empty."""
    if bag.tokens.bag:
        return None
    available, chosen, places = bag.available(side), bag.chosen(side), bag.places(side)
    counters = [
        view.counter(
            f"{bag.names[token]} (has {most})", chosen[token], move(bag.choose, token), high=most
        )
        for token, most in available.items()
        if most
    ]
    total, spread = sum(chosen.values()), move(bag.spread, side).named("spread")
    whose = f"{bag.players[side]}'s" if bag.players else "Your"
    return view.card(
        f"{whose} tokens for round {bag.tokens.round + 1}",
        [
            *counters,
            exhausted(bag, side, "Exhausted"),
            view.button("Spread them evenly", spread) if bag.changed(side) else None,
        ],
        note=f"{total} of {places} chosen",
        tone=None if total == places else "warning",
        key="selection",
    )
