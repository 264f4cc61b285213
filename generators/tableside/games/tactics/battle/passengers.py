"""Who is aboard which transport, and what becomes of them when it is wrecked (page 53)."""

from collections.abc import Iterator

from tableside import Dice, Move, cards, counted, move, view
from tableside.games.tactics.battle.moves import activations, hits
from tableside.games.tactics.battle.parts import Rolled
from tableside.games.tactics.battle.rules import figures, phases
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.dice.attack import SIDES
from tableside.games.tactics.odds.dice.rolling import Line
from tableside.games.tactics.odds.rules.sides import guard
from tableside.games.tactics.solo.troops import Piece
from tableside.games.tactics.units import Figure
from tableside.view import Node

RULE, WRECK, GUNS = "transports", "passengers", "transporting-guns"
USES = (RULE, WRECK, GUNS)


def board(battle: Battle, piece: Piece, transport: Piece, on: bool) -> None:
    left = battle.transport_of(piece)
    battle.aboard.pop(piece.id, None)
    if left and not battle.passengers(left):
        left.role = "empty"
    if on:
        battle.put_aboard(piece, transport)


def bail_out(battle: Battle, dice: Dice) -> None:
    battle.bailed_out = []
    for piece in _in_wrecks(battle):
        whole, log, lost = [piece, *battle.joined_to(piece)], list[Line](), 0
        for one in whole:
            health = figures.health(battle, one)
            for n, figure in enumerate(figures.standing(battle, one)):
                who = "sergeant" if figure.role == "sergeant" else f"figure {n + 1}"
                label = one.name if one.single else f"{one.short_name}, {who}"
                if not _escapes(battle, figure, dice.part(f"passenger {one.id} {n}"), label, log):
                    health[n], lost = 0, lost + 1
            if health:
                hits.set_health(battle, one, health)
        said = f"{battle.label(piece)} loses {counted(lost, 'figure')}."
        battle.bailed_out.append(Rolled(said + _get_out(battle, whole), log))


def bailed_out_by_hand(battle: Battle) -> None:
    battle.bailed_out = [
        Rolled(
            f"Mark the losses of {battle.label(piece)} on its line."
            + _get_out(battle, [piece, *battle.joined_to(piece)]),
            [],
        )
        for piece in _in_wrecks(battle)
    ]


def switches(battle: Battle, piece: Piece) -> Iterator[Node]:
    """One for each transport that has room for it."""
    if piece.out or piece.kind == "vehicle" or battle.squad_of(piece):
        return
    inside = battle.transport_of(piece)
    for one in battle.in_play(piece.side):
        if one is inside or (one.role in ("loaded", "empty") and _has_room(battle, one, piece)):
            does = move(board, battle, piece, one).named("board", piece=piece.id, transport=one.id)
            yield view.toggle(f"Aboard {one.short_name}", one is inside, does)


def as_it_acts(battle: Battle, piece: Piece) -> Iterator[Node]:
    """For the active unit's card. A squad and its transport act as one (page 28)."""
    inside, rule = battle.transport_of(piece), battle.tables.entry(RULE)
    if inside and not inside.out:
        words = "It can take no action until it gets out."
        yield view.text([cards.link(rule), f": {words}"], tone="warning")
        if piece.kind == "team":
            yield cards.answer(battle.tables.entry(GUNS))
        leave = move(get_out, battle, piece, inside).named("get-out")
        yield view.button("It gets out", leave)
    if battle.active and not battle.active.heroic:
        for one in phases.partners(battle, piece):
            if one is inside or battle.transport_of(one) is piece:
                does = move(activations.together, battle, one)
                yield view.button(f"Then {one.short_name}, with no die", does)


def get_out(battle: Battle, piece: Piece, transport: Piece) -> None:
    board(battle, piece, transport, False)


def due(battle: Battle) -> tuple[str, Move[None]] | None:
    return ("Roll for the passengers", move(bail_out, battle)) if _in_wrecks(battle) else None


def card(battle: Battle) -> Node | None:
    rule = battle.tables.entry(WRECK)
    if waiting := due(battle):
        names = ", ".join(map(battle.label, _in_wrecks(battle)))
        lines = [
            view.text(names, label="Aboard", tone="strong"),
            cards.answer(rule),
            None if battle.stage == "phase" else view.button(*waiting),
            view.button("I rolled them myself", move(bailed_out_by_hand, battle)),
        ]
    elif battle.bailed_out:
        log = [line for one in battle.bailed_out for line in one.log]
        lines = [view.text(one.words, tone="strong") for one in battle.bailed_out]
        thrown = [view.roll(line.throw, means=line.means) for line in log]
        lines.append(view.group("The dice", thrown) if log else None)
    else:
        return None
    return view.card("Wrecked transport", lines, tone="warning", key="wreck", reveal=True)


def _in_wrecks(battle: Battle) -> list[Piece]:
    pieces = (battle.pieces[id] for id in battle.aboard)
    return [one for one in pieces if (inside := battle.transport_of(one)) and inside.out]


def _escapes(battle: Battle, figure: Figure, dice: Dice, label: str, log: list[Line]) -> bool:
    rolled = dice.on(WRECK, label)
    log.append(Line(rolled["throw"], rolled["cells"]["title"]))
    # As in an assault, a Saving Throw against shooting is no help.
    save = guard(battle.tables, figure, assault=True).save
    if not rolled["values"]["casualty"] or not save:
        return not rolled["values"]["casualty"]
    throw = dice.roll(f"1d{SIDES}", f"{label}: Saving Throw")
    log.append(Line(throw, f"Needs {save}+"))
    return throw["value"] >= save


def _get_out(battle: Battle, whole: list[Piece]) -> str:
    """Whoever had joined a squad that is now gone is all that is left to take its markers."""
    battle.aboard.pop(whole[0].id)
    markers = battle.tables.values(WRECK)["suppression"]
    if not (left := [one for one in whole if not one.out]):
        return ""
    words = " Place the survivors against the wreck"
    if not left[0].can_be_suppressed:
        return words + "."
    hits.suppression(battle, left[0], left[0].suppression + markers)
    return f"{words}, with {markers} Suppression markers."


def _has_room(battle: Battle, transport: Piece, piece: Piece) -> bool:
    """Cavalry is offered too, since it is infantry once it has dismounted (page 48)."""
    gun = battle.tables.values(GUNS)["gun_capacity"]
    load = [piece, *battle.passengers(transport)]
    room = sum(battle.figures(one) + gun * (one.kind == "team") for one in load)
    found = battle.full_sheet(transport)
    return not found.missing and room <= found.row.stats.get("capacity", 0)
