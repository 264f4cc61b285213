"""From one round to the next: Morale, the Clock, new objectives, arrivals and the Battle Plan."""

from collections.abc import Iterator
from typing import TypedDict

from tableside import Dice, Throw, view
from tableside.games.tactics.battle import morale, scoring
from tableside.games.tactics.battle.model import Battle
from tableside.games.tactics.scenarios import briefing, objective_cards, objectives
from tableside.games.tactics.solo import arrivals, plan_cards, plans, troops
from tableside.games.tactics.solo.troops import ENEMY, Piece
from tableside.view import Node


class Report(TypedDict):
    """How a round ended. `ending` says why it was the last, if it was."""

    round: int
    tests: list[morale.Test]
    clock: Throw | None
    new_objective: int | None
    ending: str


def end(battle: Battle, dice: Dice, *, last: bool) -> None:
    tests, ending = morale.roll(battle, dice), "You ended the battle." if last else ""
    now = battle.state["round"]
    report = Report(round=now, tests=tests, clock=None, new_objective=None, ending=ending)
    battle.state.update(stage="morale", report=report, phase=None, active=None)
    if not morale.over_the_cap(battle, tests):
        _close(battle, dice)


def first_to_fail(battle: Battle, dice: Dice, piece: int) -> None:
    """Testing from the player's edge until one fails is the same as keeping the nearest failure."""
    for test in morale.over_the_cap(battle, battle.state["report"]["tests"]):
        if test["piece"] != piece:
            morale.spare(test)
    _close(battle, dice)


def begin(battle: Battle, dice: Dice) -> None:
    state = battle.state
    state.update(stage="report", round=state["round"] + 1, heroic_used=0, arrivals=[])
    for piece in battle.pieces:
        piece["marks"] = []
    if state["round"] == 1 and state["first_wave_sent"]:
        _placed(battle, dice, troops.of(battle.pieces, ENEMY))
    else:
        for _ in range(state["rolls"]):
            arrive(battle, dice)
    if state["rules"]["plans"] and plans.is_due(battle.tables, state["round"]):
        plan = plans.roll(battle.tables, dice, battle.ground(), state["round"])
        state["plans"].append(plan)
        _placed(battle, dice, [battle.pieces[id] for id in plan["added"]])


def arrive(battle: Battle, dice: Dice) -> None:
    state = battle.state
    arrival = arrivals.arrive(
        battle.tables,
        dice,
        battle.pieces,
        battle.terms,
        round=state["round"],
        number=len(state["arrivals"]) + 1,
        split=battle.terms["skirmish"],
    )
    state["arrivals"].append(arrival)
    _placed(battle, dice, [battle.pieces[id] for id in arrival["pieces"]])


def answer_plan(battle: Battle, dice: Dice, action: view.Action) -> None:
    plan, before = battle.state["plans"][-1], len(battle.pieces)
    plans.step(battle.tables, dice, battle.ground(), plan, action)
    _placed(battle, dice, battle.pieces[before:])


def ended(battle: Battle) -> Node | None:
    """What the end of the last round brought."""
    report: Report | None = battle.state["report"]
    if not report:
        return None
    clock, limit = report["clock"], battle.briefing["minutes"]
    lines = list(morale.results(battle, report["tests"]))
    if clock:
        said = f"+{clock['value']}, to {battle.state['clock']} of {limit} minutes"
        lines += [view.text(said, label="Clock"), view.roll(clock)]
    if check := _to_check(battle):
        lines.append(view.text(f"{check}.", label="Check these objectives", tone="warning"))
    if report["new_objective"] is not None:
        new = battle.objectives[report["new_objective"]]
        lines.append(objective_cards.card(new, *map(view.roll, objective_cards.throws(new))))
    return view.card(f"End of round {report['round']}", lines, key="ended")


def begun(battle: Battle) -> Iterator[Node]:
    """What this round's start brought."""
    tables, plan = battle.tables, battle.plan
    yield from (arrivals.card(tables, one, battle.terms) for one in battle.state["arrivals"])
    if plan:
        yield plan_cards.card(tables, plan)


def _close(battle: Battle, dice: Dice) -> None:
    state, tables, terms = battle.state, battle.tables, battle.briefing
    report: Report = state["report"]
    morale.apply(battle, report["tests"])
    if terms["minutes"]:
        minutes = tables.values("component-clock")["minutes_per_round"]
        report["clock"] = passed = dice.part(f"round {report['round']} clock").roll(
            minutes, "Clock"
        )
        state["clock"] += passed["value"]
    report["ending"] = _ending(battle) or report["ending"]
    if report["ending"]:
        state["stage"] = "over"
    else:
        go_on(battle, dice)


def go_on(battle: Battle, dice: Dice) -> None:
    due = briefing.next_objective_round(battle.tables, battle.briefing)
    if due is not None and due <= battle.state["round"]:
        battle.state["report"]["new_objective"] = len(battle.objectives)
        briefing.next_skirmish_objective(battle.tables, dice, battle.briefing, battle.cast())
    begin(battle, dice)


def _ending(battle: Battle) -> str:
    minutes, rounds = battle.briefing["minutes"], battle.briefing["rounds"]
    if scoring.at_break_point(battle):
        return "An army has reached its Break Point."
    if minutes and battle.state["clock"] >= minutes:
        return "The Clock has run out."
    return f"All {rounds} rounds are played." if rounds and battle.state["round"] >= rounds else ""


def _placed(battle: Battle, dice: Dice, new: list[Piece]) -> None:
    """Let objectives that lack a target find one among new arrivals."""
    enemies = [piece["id"] for piece in troops.of(battle.pieces, ENEMY)]
    for objective in battle.objectives if new else ():
        for piece in new:
            deployed = enemies.index(piece["id"]) + 1
            objectives.find_target(battle.tables, dice, objective, piece["name"], deployed)
        objectives.try_again(dice, objective, battle.cast())


def _to_check(battle: Battle) -> str:
    """The open objectives that are judged as a round ends."""
    return ", ".join(
        f"{found['result']['cells']['title']} ({found['name']})"
        for number, found in enumerate(battle.objectives)
        if found["result"] and not found["done"] and found["result"]["values"].get("at_round_end")
        if number != battle.state["report"]["new_objective"]
    )
