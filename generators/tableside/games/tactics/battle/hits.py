"""Marking hits: choosing the active unit's target, and any unit's losses and Suppression."""

from collections.abc import Iterator

from tableside import view
from tableside.games.tactics.battle import phases
from tableside.games.tactics.battle.model import Battle, other, short_name
from tableside.games.tactics.battle.phases import Active
from tableside.games.tactics.solo import troops
from tableside.games.tactics.solo.troops import ENEMY, Piece
from tableside.view import Node

ACTIONS = ("target", "target-from-list", "no-target", "overwatch-fire", "left", "suppression")
_MOST_LETTERS = 140
"""Chips with more would fill a phone's screen, so those targets go in a dropdown."""


def step(battle: Battle, action: view.Action) -> None:
    acting, playing = battle.state["active"], battle.state["stage"] == "phase"
    match action["do"]:
        case "target":
            _aim(battle, action["piece"] if action["value"] else None)
        case "target-from-list":
            _aim(battle, int(action["value"]) if action["value"] else None)
        case "no-target":
            _aim(battle, None)
        case "overwatch-fire":
            battle.pieces[action["piece"]]["overwatch"] = False
            _aim(battle, acting["piece"])
        case "left":
            _wound(battle, battle.pieces[action["piece"]], action["value"], by_enemy=playing)
        case "suppression":
            piece = battle.pieces[action["piece"]]
            if playing and action["value"] > piece["suppression"]:
                troops.mark(piece, "attacked")
            piece["suppression"] = action["value"]


def panel(battle: Battle, piece: Piece, acting: Active) -> Iterator[Node | None]:
    """Whom the active unit attacks, and then that unit's counters in the same place."""
    if acting["target"] is not None:
        yield _taking_hits(battle, battle.pieces[acting["target"]], acting)
        return
    foes = battle.units(other(piece["side"]))
    watchers = [
        view.button(
            f"{short_name(one)} fires from Overwatch",
            view.action("overwatch-fire", piece=one["id"]),
            tone="warning",
        )
        for one in foes
        if one["overwatch"]
    ]
    yield view.row(watchers, key="watchers") if watchers else None
    names = {one["id"]: short_name(one) for one in foes} | {piece["id"]: "It takes hits"}
    if sum(map(len, names.values())) > _MOST_LETTERS:
        listed = {"": "Choose one"} | {str(id): name for id, name in names.items()}
        yield view.choice("Its target", "", listed, view.action("target-from-list"))
    else:
        yield view.text("tap its target", label="Hit or miss")
        chips = (view.toggle(n, False, view.action("target", piece=id)) for id, n in names.items())
        yield view.row(chips, key="targets")


def counters(battle: Battle, piece: Piece) -> Node:
    def left(one: Piece, what: str) -> Node:
        does = view.action("left", piece=one["id"])
        return view.counter(f"{what}, of {one['full']}", one["left"], does)

    does = view.action("suppression", piece=piece["id"])
    takes_markers = troops.can_be_suppressed(piece) and not battle.squad_of(piece)
    return view.row(
        [
            left(piece, "KP" if piece["single"] else "Figures"),
            view.counter("Suppression", piece["suppression"], does) if takes_markers else None,
            *(left(one, f"{one['name']}: KP") for one in battle.leaders_in(piece)),
        ],
        key="counters",
    )


def _aim(battle: Battle, target: int | None) -> None:
    """Even a miss turns an enemy's focus to its attacker (page 57)."""
    battle.state["active"]["target"] = target
    if target is not None:
        troops.mark(battle.pieces[target], "attacked")


def _wound(battle: Battle, piece: Piece, left: int, *, by_enemy: bool) -> None:
    unit = battle.squad_of(piece) or piece
    if by_enemy and left < piece["left"]:
        troops.mark(unit, "attacked")
        if not piece["single"] or (unit is not piece and not left):
            troops.mark(unit, "lost")
    if left >= piece["full"] > piece["left"]:
        troops.mark(piece, "lost", False)
    piece["left"], piece["out"] = left, "" if left else "destroyed"


def _taking_hits(battle: Battle, target: Piece, acting: Active) -> Node:
    itself = target["id"] == acting["piece"]
    # Its markers came off as it was tapped, but the book takes them off as its activation ends.
    unused = phases.training(battle, target) - acting["suppressed"] if itself else 0
    owed = min(unused, target["suppression"])
    return view.card(
        f"Hits on {'enemy' if target['side'] == ENEMY else 'your'} {target['name']}",
        [
            counters(battle, target),
            view.text(
                f"As its activation ends, take off up to {unused} of the new markers for Training.",
                tone="muted",
            )
            if owed > 0
            else None,
            view.button("Another target", view.action("no-target"), tone="muted"),
        ],
        note="destroyed" if target["out"] == "destroyed" else None,
        key=f"target {target['id']}",
        reveal=True,
    )
