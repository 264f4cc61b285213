"""Two players on one phone: their names, and passing it for each secret choice."""

from tableside import Refusal, cards, move, view
from tableside.games.for_what_remains import bag_view
from tableside.games.for_what_remains.bag import FACTION
from tableside.games.for_what_remains.skirmish import card_editor, roster
from tableside.games.for_what_remains.skirmish.state import Skirmish
from tableside.games.for_what_remains.teams import Side
from tableside.view import Node

_LONGEST_NAME = 16


def name_player(skirmish: Skirmish, side: Side, typed: str) -> None:
    name, other = " ".join(typed.split()), skirmish.player_names[skirmish.opponent(side)]
    if not name or name.casefold() == other.casefold():
        raise Refusal("Give each player a name of their own.")
    skirmish.player_names[side] = name


def look(skirmish: Skirmish, side: Side) -> None:
    skirmish.looking = side


def hide(skirmish: Skirmish, side: Side) -> None:
    """Draws nothing, so that undoing the round's first draw shows no secret."""
    if skirmish.phase == "play":
        skirmish.bag.checked_choice(side)
    skirmish.looking, skirmish.ready = None, sorted({*skirmish.ready, side})


def name_fields(skirmish: Skirmish) -> list[Node]:
    return [
        view.field(
            label,
            skirmish.player_names[side],
            move(name_player, skirmish, side),
            longest=_LONGEST_NAME,
        )
        for label, side in zip(("First player", "Second player"), skirmish.sides, strict=True)
    ]


def waiting(skirmish: Skirmish) -> list[Side]:
    """Who has still to choose. Nobody, against the AI."""
    return [side for side in skirmish.sides if skirmish.two_players and side not in skirmish.ready]


def pass_the_phone(skirmish: Skirmish, what: str) -> Node:
    """What both may see between their choices of a team or of tokens."""
    names, to_choose = skirmish.player_names, waiting(skirmish)
    buttons = []
    for side in skirmish.sides:
        name, does = names[side], move(look, skirmish, side)
        if side not in to_choose:
            asked = f"Is {name} the only one looking?"
            buttons.append(view.button(f"{name}: change {what}", does, confirm=asked))
        elif side == to_choose[0]:
            buttons.append(view.button(f"{name}: choose {what}", does, main=True))
        else:
            buttons.append(view.button(f"Or let {name} choose first", does))
    title = f"Pass the phone to {names[to_choose[0]]}" if to_choose else "Both have chosen"
    deploy = skirmish.phase == "setup" and not to_choose
    placing = cards.answer(skirmish.tables.entry("character-placement")) if deploy else None
    return view.card(title, [placing, view.row(buttons)], key=f"pass {len(to_choose)}")


def private_screen(skirmish: Skirmish, side: Side) -> list[Node | None]:
    other = skirmish.opponent(side)
    warning = view.text(f"{skirmish.player_names[other]} must not look.", tone="warning")
    done = view.button("Done: hide it", move(hide, skirmish, side), main=True)
    if skirmish.phase == "setup":
        return [
            warning,
            view.text(str(skirmish.points), label="Skirmish points"),
            cards.answer(skirmish.tables.entry("character-selection")),
            roster.team(skirmish, side, folded=False),
            *roster.warnings(skirmish, side),
            card_editor.panel(skirmish, [side]),
            done,
        ]
    bag = skirmish.bag
    health = [[bag.name_with_side(f.id), f.health] for f in skirmish.fielded() if not f.defeated]
    has_faction = FACTION[side] in bag.available(side)
    return [
        warning,
        bag_view.selection(bag, side),
        cards.answer(skirmish.tables.entry("faction-action-token")) if has_faction else None,
        bag_view.exhausted(bag, other, f"{skirmish.whose(other)} exhausted"),
        view.group("Everyone's health", [view.table(["Character", "Health"], health)]),
        done,
    ]
