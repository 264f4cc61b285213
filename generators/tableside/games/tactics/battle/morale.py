"""Morale at the end of a round: who tests, the dice, and what failing does."""

from collections.abc import Iterator
from typing import TypedDict

from tableside import Dice, Throw, view
from tableside.games.tactics.battle import phases
from tableside.games.tactics.battle.model import Battle
from tableside.games.tactics.solo import troops
from tableside.games.tactics.solo.troops import ENEMY, Piece
from tableside.view import Node


class Test(TypedDict):
    """`outcome` follows the word "it". `rerolled` is by a Leader, which happens once."""

    piece: int
    morale: int
    inspired: bool
    throws: list[Throw]
    failed: bool
    outcome: str
    rerolled: bool


def shaken(battle: Battle) -> list[Piece]:
    """The units that lost a figure this round and are of a kind that tests."""
    if battle.terms["skirmish"] and not battle.tables.values("skirmish-scenario")["morale_tests"]:
        return []
    return [
        piece
        for piece in battle.pieces
        if "lost" in piece["marks"] and not piece["out"] and not piece["single"]
        if not battle.sheet(piece).skips_morale
    ]


def value(battle: Battle, piece: Piece) -> int:
    lasting = battle.sheet(piece).morale_bonus
    passing = sum(
        by for mark, (_, by) in _modifiers(battle, piece).items() if mark in piece["marks"]
    )
    return piece["left"] + phases.training(battle, piece) + lasting + passing


def must_test(battle: Battle, piece: Piece) -> bool:
    safe = battle.tables.values("morale")["safe_at"]
    return bool(value(battle, piece) < safe and "retreat" not in piece["marks"])


def roll(battle: Battle, dice: Dice) -> list[Test]:
    tests = []
    for piece in shaken(battle):
        if must_test(battle, piece):
            test = Test(
                piece=piece["id"],
                morale=value(battle, piece),
                inspired="leader" in piece["marks"],
                throws=[],
                failed=False,
                outcome="holds",
                rerolled=False,
            )
            _throw(battle, dice.part(f"round {battle.state['round']} morale {piece['id']}"), test)
            tests.append(test)
    return tests


def over_the_cap(battle: Battle, tests: list[Test]) -> list[Test]:
    """The enemy's failures, if the Morale Failure Cap allows fewer than that."""
    failed = [t for t in tests if t["failed"] and battle.pieces[t["piece"]]["side"] == ENEMY]
    most = battle.tables.values("difficulty-morale-cap")["failures_per_round"]
    return failed if battle.state["rules"]["morale_cap"] and len(failed) > most else []


def spare(test: Test) -> None:
    test["failed"], test["outcome"] = False, "is spared by the Morale Failure Cap"


def apply(battle: Battle, tests: list[Test]) -> None:
    for test in tests:
        if test["failed"]:
            test["outcome"] = _fail(battle, battle.pieces[test["piece"]])


def leader_reroll(battle: Battle, dice: Dice, test: Test, leader: Piece) -> None:
    """The Leader joins as one more figure, inspires the unit, and shares its fate."""
    inspiration = battle.tables.values("leader-inspiration")["morale_bonus"]
    test["morale"] += 1 + (0 if test["inspired"] else inspiration)
    test["rerolled"] = True
    _throw(battle, dice.part(f"round {battle.state['round']} rally {test['piece']}"), test)
    if test["failed"]:
        leader["out"], test["outcome"] = "broken", f"breaks, and takes {leader['name']} with it"
    else:
        battle.pieces[test["piece"]]["out"] = ""
        troops.mark(leader, "joined")
        test["outcome"] = f"holds, and {leader['name']} is now part of it"


def preview(battle: Battle) -> Node | None:
    """Who would test if the round ended now, with what could change that."""
    due = [
        piece
        for piece in shaken(battle)
        if must_test(battle, piece) or {*piece["marks"]} & {"leader", "holding", "retreat", "burn"}
    ]
    lines = [node for piece in due for node in _preview(battle, piece)]
    return view.card("Morale to test", lines, tone="warning", key="morale") if due else None


def results(battle: Battle, tests: list[Test]) -> Iterator[Node]:
    if not tests:
        yield view.text("No unit has to test.", label="Morale")
    for test in tests:
        piece = battle.pieces[test["piece"]]
        dice = " and ".join(str(throw["value"]) for throw in test["throws"])
        said = f"Morale {test['morale']}, dice {dice}: it {test['outcome']}."
        yield view.text(said, label=_whose(piece), tone="bad" if test["failed"] else None)
        if test["failed"] and piece["out"] == "broken" and not test["rerolled"]:
            yield from _rally(battle, piece)
    if throws := [throw for test in tests for throw in test["throws"]]:
        yield view.group("Morale dice", map(view.roll, throws))


def _whose(piece: Piece) -> str:
    return f"{'Enemy' if piece['side'] == ENEMY else 'Your'} {piece['name']}"


def _leaders(battle: Battle, side: str) -> list[Piece]:
    """Those who have not just joined a unit: only an independent Leader gives a reroll."""
    standing = troops.in_play(battle.pieces, side)
    return [one for one in standing if troops.has(one, "leader") and "joined" not in one["marks"]]


def _modifiers(battle: Battle, piece: Piece) -> dict[str, tuple[str, int]]:
    """What the phone cannot see: each one's mark, words and effect."""
    found = battle.sheet(piece)
    leader = battle.tables.values("leader-inspiration")
    offered = {}
    # A Leader from the stand-in army may not be marked as one, so any character will do.
    if any(
        one["unit"]["type"] == "character" for one in troops.in_play(battle.pieces, piece["side"])
    ):
        offered["leader"] = (f'Leader within {leader["range"]}"', leader["morale_bonus"])
    if not found.value("synthetic"):
        offered["burn"] = ("Burned", -battle.tables.values("trait-burn")["morale_penalty"])
    if bonus := found.value("objective_morale_bonus"):
        offered["holding"] = ("Has an objective", bonus)
    return offered


def _preview(battle: Battle, piece: Piece) -> Iterator[Node]:
    testing = "" if must_test(battle, piece) else ", no test"
    yield view.text(f"Morale {value(battle, piece)}{testing}", label=_whose(piece))
    labels = {mark: words for mark, (words, _) in _modifiers(battle, piece).items()}
    yield view.row(
        (
            view.toggle(
                label,
                mark in piece["marks"],
                view.action("morale-mark", piece=piece["id"], name=mark),
            )
            for mark, label in (labels | {"retreat": "Retreats"}).items()
        ),
        key=f"morale {piece['id']}",
    )


def _rally(battle: Battle, piece: Piece) -> Iterator[Node]:
    reach = battle.tables.values("leader-morale-reroll")["range"]
    for leader in _leaders(battle, piece["side"]):
        does = view.action("rally", piece=piece["id"], leader=leader["id"])
        yield view.button(f'{leader["name"]} is within {reach}": join and reroll', does)


def _throw(battle: Battle, dice: Dice, test: Test) -> None:
    name, rule = battle.pieces[test["piece"]]["name"], battle.tables.values("morale")
    die = f"1d{rule['die']}"
    # Named by number, so that renaming the unit cannot change its dice.
    test["throws"] = [dice.roll(die, f"Morale die {n}") for n in range(1, rule["dice"] + 1)]
    for throw in test["throws"]:
        throw["label"] = f"{name}: {throw['label']}"
    test["failed"] = all(throw["value"] > test["morale"] for throw in test["throws"])


def _fail(battle: Battle, piece: Piece) -> str:
    found = battle.sheet(piece)
    if found.value("pools_morale_losses"):
        kp = sum(figure.kp for figure in found.figures[: piece["left"]])
        return f"fails: take {kp} KP from any clone units, or less if its sergeant has lost some"
    if found.has("horde-uncaring") and piece["left"] >= found.value("minimum_figures"):
        piece["left"] -= found.value("figures_lost")
        return f"fails, and stays with {piece['left']} of its figures"
    piece["out"] = "broken"
    return "breaks and leaves the table"
