"""What becomes of a wrecked transport's passengers (page 53)."""

from tableside import Dice, Move, cards, counted, move, view
from tableside.games.tactics.battle.moves import hits
from tableside.games.tactics.battle.parts import Rolled
from tableside.games.tactics.battle.rules import figures
from tableside.games.tactics.battle.screens import attack_result
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.dice.attack import SIDES
from tableside.games.tactics.odds.dice.rolling import Line
from tableside.games.tactics.odds.rules.sides import guard
from tableside.games.tactics.solo.troops import Piece
from tableside.games.tactics.units import Figure
from tableside.view import Node

RULE = "passengers"


def bail_out(battle: Battle, dice: Dice) -> None:
    battle.bailed_out = []
    for piece in _in_wrecks(battle):
        whole, log, lost = [piece, *battle.joined_to(piece)], list[Line](), 0
        had_lost = "lost" in piece.marks
        for one in whole:
            health = figures.health(battle, one)
            for n, figure in enumerate(figures.standing(battle, one)):
                who = "sergeant" if figure.role == "sergeant" else f"figure {n + 1}"
                label = one.name if one.single else f"{one.short_name}, {who}"
                if not _escapes(battle, figure, dice.part(f"passenger {one.id} {n}"), label, log):
                    health[n], lost = 0, lost + 1
            if health:
                hits.set_health(battle, one, health)
        if battle.aboard[piece.id] in battle.mined:  # That calls for no Morale test (page 44).
            piece.mark("lost", had_lost)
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


def due(battle: Battle) -> tuple[str, Move[None]] | None:
    return ("Roll for the passengers", move(bail_out, battle)) if _in_wrecks(battle) else None


def card(battle: Battle) -> Node | None:
    rule = battle.tables.entry(RULE)
    if waiting := due(battle):
        names = ", ".join(map(battle.label, _in_wrecks(battle)))
        lines = [
            view.text(names, label="Aboard", tone="strong"),
            cards.answer(rule),
            None if battle.stage == "phase" else view.button(*waiting),
            view.button("I rolled them myself", move(bailed_out_by_hand, battle)),
        ]
    elif battle.bailed_out:
        lines = [view.text(one.words, tone="strong") for one in battle.bailed_out]
        thrown = [line for one in battle.bailed_out for line in attack_result.dice(one)]
        lines.append(view.group("The dice", thrown) if thrown else None)
    else:
        return None
    return view.card("Wrecked transport", lines, tone="warning", key="wreck", reveal=True)


def _in_wrecks(battle: Battle) -> list[Piece]:
    pieces = (battle.pieces[id] for id in battle.aboard)
    return [one for one in pieces if (inside := battle.transport_of(one)) and inside.out]


def _escapes(battle: Battle, figure: Figure, dice: Dice, label: str, log: list[Line]) -> bool:
    rolled = dice.on(RULE, label)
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
    markers = battle.tables.values(RULE)["suppression"]
    if not (left := [one for one in whole if not one.out]):
        return ""
    words = " Place the survivors against the wreck"
    if not left[0].can_be_suppressed:
        return words + "."
    hits.suppression(battle, left[0], left[0].suppression + markers)
    return f"{words}, with {markers} Suppression markers."
