"""The active unit's possible targets, and a unit's counters for losses, wounds and markers."""

from collections.abc import Iterator

from tableside import cards, move, view
from tableside.games.tactics.battle.moves import hits
from tableside.games.tactics.battle.parts import Active, other
from tableside.games.tactics.battle.rules import figures, phases
from tableside.games.tactics.battle.screens import attack
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import Piece
from tableside.view import Node

_MOST_LETTERS = 140


def panel(battle: Battle, piece: Piece, acting: Active) -> Iterator[Node | None]:
    """Whom the active unit attacks, and then that unit's counters in the same place."""
    if acting.target is not None:
        yield _taking_hits(battle, battle.pieces[acting.target], acting)
        return
    if acting.has_attacked:
        yield view.text("It has attacked. No figure or weapon may attack twice.", tone="warning")
    elif acting.task == "savvy":
        yield view.text("The figure that made the test cannot fire.", tone="warning")
    elif acting.task or acting.regrouped:
        done = "Scanned" if acting.task else "Regrouped"
        yield view.text(f"It has {done}, so it cannot attack.", tone="warning")
    foes = battle.in_the_open(other(piece.side))
    watchers = [_overwatch(battle, acting, one, "fires") for one in foes if one.overwatch]
    yield view.row(watchers, key="watchers") if watchers else None
    names = {one.id: one.short_name for one in foes} | {piece.id: "It takes hits"}
    if sum(map(len, names.values())) > _MOST_LETTERS:
        does = move(hits.aim, battle, acting).named("target-from-list")
        yield view.choice("Its target", None, {None: "Choose one"} | names, does)
    else:
        yield view.text("tap its target", label="Hit or miss")
        chips = (
            view.toggle(n, False, move(hits.target, battle, acting, battle.pieces[id]))
            for id, n in names.items()
        )
        yield view.row(chips, key="targets")


def counters(battle: Battle, piece: Piece) -> Node:
    def left(one: Piece, what: str) -> Node:
        does = move(hits.wound, battle, one).named("left", piece=one.id)
        # A Battle Plan can reinforce a squad past its full strength.
        most = max(one.full, one.left, battle.began_with.get(one.id, 0))
        return view.counter(f"{what}, of {most}", one.left, does, high=most)

    does = move(hits.suppression, battle, piece)
    takes_markers = piece.can_be_suppressed and not battle.squad_of(piece)
    return view.row(
        [
            left(piece, "KP" if piece.single else "Figures"),
            view.counter("Suppression", piece.suppression, does) if takes_markers else None,
            *(
                left(one, f"{one.name}: {'KP' if one.single else 'figures'}")
                for one in battle.joined_to(piece)
            ),
        ],
        key="counters",
    )


def wounds_and_markers(battle: Battle, piece: Piece) -> Node | None:
    """A fold for what is rare: single figures' KP, Stun, tracks, and its weapons' markers."""
    stunned, most = battle.markers_on(piece).stunned, battle.figures(piece)
    can_be_stunned = piece.kind != "vehicle" and not battle.sheet(piece).value("synthetic")
    does, stuck = move(hits.stun, battle, piece), battle.markers_on(piece).immobilized
    lines = [
        *(counter for one in (piece, *battle.joined_to(piece)) for counter in _kp(battle, one)),
        view.counter("Stunned figures", stunned, does, high=max(most, stunned))
        if can_be_stunned
        else None,
        view.toggle("Immobilized", stuck, move(hits.immobilize, battle, piece))
        if piece.kind == "vehicle"
        else None,
        *weapon_markers(battle, piece),
    ]
    shown = any(lines) and not piece.out and not battle.squad_of(piece)
    return view.group("Wounds and markers", lines, key="wounds") if shown else None


def weapon_markers(battle: Battle, piece: Piece) -> Iterator[Node]:
    """Only for the weapons that it carries."""
    markers = battle.markers_on(piece)
    if figures.weapons(battle, piece, "trait-overheat"):
        yield view.toggle("Overheat marker", markers.overheated, move(hits.overheat, battle, piece))
    if figures.weapons(battle, piece, "trait-indirect-fire"):
        yield view.toggle(
            "Targeting marker", markers.targeting, move(hits.targeting, battle, piece)
        )
    for one in (piece, *battle.joined_to(piece)):
        for weapon, left in figures.uses_left(battle, one).items():
            label = f"{battle.tables.entry(weapon).title}: uses left"
            yield view.counter(label, left, move(hits.ammo, battle, one, weapon))


def _kp(battle: Battle, piece: Piece) -> Iterator[Node]:
    """For figures with several KP: each wounded one, and the first unhurt one of each kind."""
    if piece.single:
        return
    offered = set()
    pairs = zip(figures.standing(battle, piece), figures.health(battle, piece), strict=True)
    for number, (figure, kp) in enumerate(pairs):
        kind = (figure.role == "sergeant", figure.kp)
        if figure.kp > 1 and (kp < figure.kp or kind not in offered):
            offered |= {kind} if kp == figure.kp else set()
            name = "Sergeant" if figure.role == "sergeant" else f"Figure {number + 1}"
            does = move(hits.figure_kp, battle, piece, number)
            yield view.counter(f"{name}: KP, of {figure.kp}", kp, does, high=figure.kp)


def _overwatch(battle: Battle, acting: Active, piece: Piece, verb: str) -> Node:
    does = move(hits.overwatch_fire, battle, acting, piece)
    return view.button(f"{piece.short_name} {verb} from Overwatch", does, tone="warning")


def _aftermath(battle: Battle, target: Piece, acting: Active) -> Iterator[Node]:
    """A unit on Overwatch has to return fire (page 43), and a wreck's passengers get out."""
    attack = acting.attack
    # After a rolled volley the main button offers it. This is for the player's own dice.
    is_shot_at = attack and not (attack.assault or attack.rolled) and attack.by == acting.piece
    if is_shot_at and target.overwatch and not target.out:
        yield _overwatch(battle, acting, target, "must fire back")
    is_tracked = battle.passengers(target) or battle.bailed_out
    if target.out == "destroyed" and target.role in ("loaded", "empty") and not is_tracked:
        yield cards.answer(battle.tables.entry("passengers"))


def _attacker(battle: Battle, target: Piece, acting: Active) -> Node | None:
    """Infantry strikes back in an assault."""
    if not (acting.attack and acting.attack.assault) or target.kind == "vehicle":
        return None
    piece = battle.pieces[acting.piece]
    lines = [counters(battle, piece), wounds_and_markers(battle, piece)]
    return view.group(f"The attacker: {piece.short_name}", lines, key="attacker")


def _taking_hits(battle: Battle, target: Piece, acting: Active) -> Node:
    itself = target.id == acting.piece
    # Its markers came off as it was tapped, but the book takes them off as its activation ends.
    unused = phases.training(battle, target) - acting.suppressed if itself else 0
    owed = min(unused, target.suppression)
    whose = battle.whose(target.side)
    leave = "Go on with its activation" if itself else "Another target"
    return view.card(
        f"Hits on {whose if battle.two else whose.lower()} {target.name}",
        [
            *(attack.panel(battle, acting.attack, target) if acting.attack else ()),
            *_aftermath(battle, target, acting),
            counters(battle, target),
            wounds_and_markers(battle, target),
            _attacker(battle, target, acting),
            view.text(
                f"As its activation ends, take off up to {unused} of the new markers for Training.",
                tone="muted",
            )
            if owed > 0
            else None,
            view.button(leave, move(hits.no_target, acting), tone="muted"),
        ],
        note="destroyed" if target.out == "destroyed" else None,
        key=f"target {target.id}",
        reveal=True,
    )
