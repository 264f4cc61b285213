"""Victory points and the result, on each scenario's own terms."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside import State, cards, view
from tableside.games.tactics.battle.model import SIDES, Battle, other
from tableside.games.tactics.scenarios import objectives
from tableside.games.tactics.solo import troops
from tableside.games.tactics.solo.troops import ENEMY, MINE, Piece
from tableside.view import Node

RESULTS = {"victory": "Victory", "draw": "Draw", "defeat": "Defeat"}
ACTIONS = ("score", "marker", "verdict")
_PERCENT = 100


class Score(NamedTuple):
    """The player's VP by source. `result` is None until the player says who met the objective."""

    parts: list[tuple[str, int]]
    result: str | None
    standing: str = ""

    @property
    def vp(self) -> int:
        return sum(points for _, points in self.parts)


def blank() -> State:
    side = {"extra": 0, "ground": 0, "home": False, "commander": False}
    return {MINE: dict(side), ENEMY: dict(side), "markers": {}, "verdict": "scored"}


def is_ticked_by_hand(objective: objectives.Objective) -> bool:
    return objective["table"] in (objectives.SKIRMISH, objectives.SECONDARY)


def secondaries(battle: Battle) -> int:
    return sum(one["done"] and one["table"] == objectives.SECONDARY for one in battle.objectives)


def story_points_earned(battle: Battle) -> int:
    each: int = battle.tables.values("story-points")["per_secondary_objective"]
    return each * secondaries(battle)


def story_points_spent(battle: Battle) -> int:
    had: int = battle.state["story_points_brought"] + story_points_earned(battle)
    return max(0, had - int(battle.state["story_points"]))


def score(battle: Battle) -> Score:
    bonus, verdict = _bonuses(battle), battle.state["score"]["verdict"]
    said = verdict if verdict in RESULTS else None
    if battle.briefing["kind"] == "battle":
        result, standing = _mission(battle)
        worth, result = battle.tables.values("battle-victory"), said or result
        if result and battle.state["stage"] == "over":
            key = {"victory": "win_vp", "draw": "draw_vp", "defeat": "loss_vp"}[result]
            bonus.insert(0, (RESULTS[result], worth[key]))
        return Score(bonus, result, standing)
    if battle.briefing["kind"] == "grand-battle":
        found = _grand_battle(battle, bonus)
    else:
        found = _objectives_met(battle, bonus)
    return found._replace(result=said or found.result)


def at_break_point(battle: Battle) -> list[str]:
    """The sides that have lost enough units for that objective, if it is the one in play."""
    if battle.mission.get("key") != "break-point":
        return []
    return [
        side
        for side in SIDES
        if (lost := len(_lost(battle, side)))
        and lost * _PERCENT >= battle.mission["percent"] * len(troops.of(battle.pieces, side))
    ]


def step(battle: Battle, action: view.Action) -> None:
    sheet = battle.state["score"]
    if action["do"] == "score":
        sheet[action["side"]][action["name"]] = action["value"]
    elif action["do"] == "marker":
        sheet["markers"][str(action["number"])] = action["value"]
    else:
        sheet["verdict"] = action["value"]


def controls(battle: Battle) -> Iterator[Node]:
    """What the score depends on and the phone cannot see."""
    sheet, key = battle.state["score"], battle.mission.get("key")
    if key == "hold-the-field":
        holders = {"": "Nobody", MINE: "You", ENEMY: "Enemy"}
        for n in range(1, battle.mission["markers"] + 1):
            held = sheet["markers"].get(str(n), "")
            yield view.choice(f"Marker {n}", held, holders, view.action("marker", number=n))
    asked = {"extra": "extra VP for marked units"} if key == "engagement" else {}
    if battle.briefing["kind"] == "grand-battle":
        asked = {
            "ground": "buildings and hills held",
            "home": "home half clear",
            "commander": "killed the commander",
        }
    for side, who in SIDES.items():
        for name, label in asked.items():
            value, does = sheet[side][name], view.action("score", side=side, name=name)
            control = view.toggle if isinstance(value, bool) else view.counter
            yield control(f"{who}: {label}", value, does)


def verdict(battle: Battle) -> Iterator[Node]:
    kind = battle.briefing["kind"]
    unseen = kind == "battle" and _mission(battle)[0] is None
    choices = {"scored": "Not said" if unseen else "As scored", **RESULTS}
    yield view.choice("Result", battle.state["score"]["verdict"], choices, view.action("verdict"))
    rules = map(battle.tables.entry, (f"{kind}-victory", "bonus-victory-points"))
    yield from cards.rulings(ruling for rule in rules for ruling in rule.rulings)


def _lost(battle: Battle, side: str) -> list[Piece]:
    """Destroyed or driven off. Units still off the table when the game ends count too."""
    gone = ["destroyed", "broken"] + ["reserve"] * (battle.state["stage"] == "over")
    return [piece for piece in troops.of(battle.pieces, side) if piece["out"] in gone]


def _bonuses(battle: Battle) -> list[tuple[str, int]]:
    tables = battle.tables
    mine, theirs = (troops.strength(tables, battle.pieces, side, battle.terms) for side in SIDES)
    earned = {
        "Secondary Objectives": secondaries(battle)
        * tables.values("secondary-objective-rules")["vp"],
        f"Outnumbered, {theirs:g} to {mine:g}": (theirs > mine)
        * tables.values("bonus-victory-points")["outnumbered_vp"],
    }
    return [(source, points) for source, points in earned.items() if points]


def _compare(mine: float, theirs: float) -> str:
    return "victory" if mine > theirs else "defeat" if theirs > mine else "draw"


def _mission(battle: Battle) -> tuple[str | None, str]:
    facts, sheet = battle.mission, battle.state["score"]
    match facts["key"]:
        case "engagement":
            mine, theirs = (
                sheet[side]["extra"]
                + facts["vp_per_unit"] * sum(map(_is_a_prize, _lost(battle, other(side))))
                for side in SIDES
            )
            return _compare(mine, theirs), f"Kill tally: you {mine}, the enemy {theirs}."
        case "hold-the-field":
            mine, theirs = (list(sheet["markers"].values()).count(side) for side in SIDES)
            result = _compare(*(held >= facts["markers_to_win"] for held in (mine, theirs)))
            return result, f"Markers: you {mine}, the enemy {theirs}."
        case "break-point":
            broken = at_break_point(battle)
            lost = (f"{len(_lost(battle, s))} of {len(troops.of(battle.pieces, s))}" for s in SIDES)
            standing = "Units lost: you {}, the enemy {}.".format(*lost)
            return _compare(ENEMY in broken, MINE in broken), standing
    return None, ""


def _is_a_prize(piece: Piece) -> bool:
    return piece["kind"] != "individual" or troops.has(piece, "hero") or troops.has(piece, "leader")


def _grand_battle(battle: Battle, bonus: list[tuple[str, int]]) -> Score:
    worth = battle.tables.values("grand-battle-objectives")

    def parts(side: str) -> list[tuple[str, int]]:
        sheet = battle.state["score"][side]
        foes = troops.of(battle.pieces, other(side))
        kills = sum(foe["out"] == "destroyed" and foe["kind"] != "individual" for foe in foes)
        return [
            ("Buildings and hills", sheet["ground"] * worth["vital_ground_vp"]),
            ("Home half clear", sheet["home"] * worth["home_quarters_vp"]),
            ("Squads and vehicles destroyed", kills * worth["kill_vp"]),
            ("Commander killed", sheet["commander"] * worth["commander_vp"]),
        ]

    mine, theirs = Score(parts(MINE) + bonus, None), Score(parts(ENEMY), None)
    player_first = battle.briefing["player_first"]
    first_leads_by = (mine.vp - theirs.vp) * (1 if player_first else -1)
    margin = battle.tables.values("grand-battle-victory")["first_player_draw_margin"]
    result = "draw" if 0 <= first_leads_by <= margin else _compare(mine.vp, theirs.vp)
    standing = f"The enemy has {theirs.vp} VP. {SIDES[MINE if player_first else ENEMY]} went first."
    return Score(mine.parts, result, standing)


def _objectives_met(battle: Battle, bonus: list[tuple[str, int]]) -> Score:
    tables = battle.tables
    done = sum(one["done"] and one["table"] != objectives.SECONDARY for one in battle.objectives)
    if battle.briefing["kind"] == "skirmish":
        each = tables.values("skirmish-victory")["vp_per_objective"]
        found = Score([("Objectives", done * each), *bonus], None)
        return found._replace(result=_compare(found.vp, 0))
    found = Score(
        [("Objectives", done * tables.values("resolving-objectives")["vp"]), *bonus], None
    )
    needed = tables.values("evolving-objective-victory")["vp_to_win"]
    result = "victory" if found.vp >= needed else "defeat"
    return Score(found.parts, result, f"A victory takes {needed} VP.")
