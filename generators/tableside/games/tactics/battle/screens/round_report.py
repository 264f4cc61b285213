"""How a round ended and the next began, and the Morale tests to come."""

from collections.abc import Iterator

from tableside import cards, move, view
from tableside.games.tactics.battle import components
from tableside.games.tactics.battle.moves import edit_units
from tableside.games.tactics.battle.parts import SIDES, MoraleTest
from tableside.games.tactics.battle.rules import morale
from tableside.games.tactics.battle.screens import goals, reserves
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.scenarios import objective_cards
from tableside.games.tactics.solo import arrivals, plan_cards
from tableside.view import Node

HORDE = "horde-tactics"


def ended(battle: Battle) -> Node | None:
    """What the end of the last round brought."""
    report = battle.report
    if not report:
        return None
    clock, limit = report.clock, battle.briefing.minutes
    lines = list(_morale_results(battle, report.tests))
    if clock:
        said = f"+{clock['value']}, to {battle.clock}{f' of {limit}' if limit else ''} minutes"
        lines.append(view.text(said, label="Clock"))
    lines += reserves.report(battle)
    if check := _to_check(battle):
        lines.append(view.text(f"{check}.", label="Check these objectives", tone="warning"))
    if battle.two and report.new_objective is not None:
        lines.append(
            view.text("Each player has a new objective, under their secrets.", tone="warning")
        )
    elif report.new_objective is not None:
        new = battle.objectives[report.new_objective]
        lines.append(objective_cards.card(new, *map(view.roll, objective_cards.throws(new))))
    lines += components.report(battle)
    throws = [*(one for test in report.tests for one in test.throws), *filter(None, [clock])]
    throws += reserves.throws(battle)
    lines += [view.group("Dice", map(view.roll, throws))] if throws else []
    return view.card(f"End of round {report.round}", lines, key="ended")


def begun(battle: Battle) -> Iterator[Node]:
    """What this round's start brought."""
    tables, plan = battle.tables, battle.plan
    yield from (arrivals.card(tables, one, battle.terms) for one in battle.arrivals)
    if plan:
        yield plan_cards.card(battle, plan)
    yield from horde_tactics(battle)


def horde_tactics(battle: Battle) -> Iterator[Node]:
    """The one choice that a species has as a round starts (page 160)."""
    for side in SIDES:
        squads = (one for one in battle.units(side) if one.kind == "squad" and not one.single)
        if sum(battle.full_sheet(one).has(HORDE) for one in squads) > 1:
            yield cards.answer(battle.tables.entry(HORDE))
            words = "Merged squads keep their own lines here. Test their Morale as one, by hand."
            yield view.text(words, tone="muted")
            return


def _to_check(battle: Battle) -> str:
    """The open objectives that are judged as a round ends. Secret ones go unnamed."""
    titles = [
        f"{found.result['cells']['title']} ({found.name})"
        for number, found in enumerate(goals.known(battle))
        if found.result and not found.done and found.result["values"].get("at_round_end")
        if number != battle.last_report.new_objective
    ]
    return ", ".join(titles + ["Each player's own"] * bool(battle.two and battle.two.objectives))


def morale_preview(battle: Battle, units: list[morale.Shaken]) -> Node | None:
    """Who would test if the round ended now, with what could change that."""
    due = [
        one for one in units if one.must_test or {*one.piece.marks} & {*one.modifiers, "retreat"}
    ]
    lines = [node for one in due for node in _morale_marks(battle, one)]
    title = "Morale, as the round ends"
    return view.card(title, lines, tone="warning", key="morale") if due else None


def _morale_results(battle: Battle, tests: list[MoraleTest]) -> Iterator[Node]:
    if not tests:
        yield view.text("No unit has to test.", label="Morale")
    for test in tests:
        dice = " and ".join(str(throw["value"]) for throw in test.throws)
        said = f"Morale {test.morale}, dice {dice}: it {test.outcome}."
        said = f"{test.leader} joins it. {said}" if test.leader else said
        label = battle.label(battle.pieces[test.piece])
        yield view.text(said, label=label, tone="bad" if test.failed else None)
        # What becomes of the Leader is our ruling, so show it.
        if test.failed and battle.is_led(battle.pieces[test.piece]):
            yield from cards.rulings(battle.tables.entry("leader-morale-reroll").rulings)


def _morale_marks(battle: Battle, one: morale.Shaken) -> Iterator[Node]:
    piece, testing = one.piece, "" if one.must_test else ", no test"
    yield view.text(f"Morale {one.morale}{testing}", label=battle.label(piece))
    labels = {mark: label for mark, (label, _) in one.modifiers.items()}
    labels["retreat"] = "Retreats"
    chips = []
    for mark, label in labels.items():
        does = move(edit_units.mark, piece, mark).named("morale-mark", piece=piece.id, name=mark)
        chips.append(view.toggle(label, mark in piece.marks, does))
    yield view.row(chips, key=f"morale {piece.id}")
