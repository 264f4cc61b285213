"""Battle Plans: rolling one, picking whom it touches, and carrying it out within Overkill."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from tableside import Dice, Result, Tables, view
from tableside.games.tactics import units
from tableside.games.tactics.picks import Pick, pick
from tableside.games.tactics.solo import troops
from tableside.games.tactics.solo.enemy_table import Terms
from tableside.games.tactics.solo.placement import NEUTRAL_EDGES
from tableside.games.tactics.solo.troops import ENEMY, MINE, Piece

TABLE = "battle-plans"
USES = (TABLE, "battle-plan-system", "overkill", "difficulty-stronger-squads", *units.USES)
ACTIONS = ("plan-yes", "plan-no", "plan-replace")
_INFANTRY = ("squad", "team", "individual")
_PICKED_FROM: dict[str, tuple[str, tuple[str, ...], str]] = {
    "enemy_unit": (ENEMY, (), "enemy unit"),
    "enemy_unit_in_terrain": (ENEMY, (), "enemy unit in terrain"),
    "enemy_unit_near_objective": (ENEMY, (), "enemy unit near an objective"),
    "enemy_infantry_unit": (ENEMY, _INFANTRY, "enemy infantry"),
    "enemy_infantry_unit_with_casualties": (ENEMY, _INFANTRY, "enemy infantry with casualties"),
    "enemy_squad_in_cover": (ENEMY, ("squad",), "enemy squad in Cover"),
    "player_infantry_unit": (MINE, _INFANTRY, "infantry of yours"),
    "player_vehicle": (MINE, ("vehicle",), "vehicle of yours"),
}
_QUESTIONS = {
    "enemy_unit_in_terrain": "Is it in or on a terrain feature?",
    "enemy_unit_near_objective": 'Is it within {objective_distance}" of an objective?',
    "enemy_infantry_unit_with_casualties": "Has it taken casualties?",
    "enemy_squad_in_cover": "Is it in Cover?",
    "objective_away_from_enemy": 'Is it over {enemy_distance}" from all enemy troops?',
}


@dataclass(frozen=True)
class Battlefield:
    """`knows_losses` is false where nobody tracks figures, so that the player has to be asked.

    `joined` are the ids of Leaders who are part of another unit, and so are not picked.
    """

    pieces: list[Piece]
    terms: Terms
    objectives: Sequence[str]
    knows_losses: bool = True
    joined: Sequence[int] = ()


class Plan(TypedDict):
    """While there is a `question`, the last pick awaits a yes, and `others` could take its place.

    `squads` are those that a second wave may still replace, by id. `restored` are the ids of
    those that it has brought back to full strength.
    """

    round: int
    result: Result
    picks: list[Pick]
    target: int | None
    others: list[list[str | int | None]]
    question: str
    squads: dict[str, str]
    added: list[int]
    restored: list[int]
    news: list[str]
    ignored: str


def is_due(tables: Tables, round: int) -> bool:
    return bool(round % tables.values("battle-plan-system")["every_rounds"] == 0)


def overkill_cap(tables: Tables, ground: Battlefield) -> float:
    mine = troops.strength(tables, ground.pieces, MINE, ground.terms)
    return float(mine * tables.values("overkill")["multiplier"])


def roll(tables: Tables, dice: Dice, ground: Battlefield, round: int) -> Plan:
    result = dice.on(TABLE, f"Battle Plan, round {round}")
    facts, after = result["values"], dice.following(result["throw"])
    plan = Plan(
        round=round,
        result=result,
        picks=[],
        target=None,
        others=[],
        question="",
        squads={},
        added=[],
        restored=[],
        news=[],
        ignored=_obstacle(tables, ground, result),
    )
    if plan["ignored"]:
        return plan
    if facts.get("replaces_squads"):
        _second_wave(ground, plan)
    elif not facts["pick"]:
        _carry_out(tables, ground, plan)
    else:
        plan["others"] = _candidates(ground, facts["pick"][0])
        _pick_next(tables, after, ground, plan)
    return plan


def step(tables: Tables, dice: Dice, ground: Battlefield, plan: Plan, action: view.Action) -> None:
    if action["do"] == "plan-replace":
        _replace(ground.pieces[action["piece"]], plan)
    elif action["do"] == "plan-no":
        again = dice.part(f"plan {plan['round']} among {len(plan['others'])}")
        _pick_next(tables, again, ground, plan)
    else:
        _carry_out(tables, ground, plan)


def _obstacle(tables: Tables, ground: Battlefield, result: Result) -> str:
    """Why the result cannot apply, whoever is picked."""
    facts, pieces, terms = result["values"], ground.pieces, ground.terms
    adds = facts.get("adds") and units.new_unit(tables, facts["adds"], terms["species"])
    if adds and terms["skirmish"] and units.is_vehicle(tables, adds["type"]):
        return "A Skirmish has no vehicles."
    mine, theirs = (len(troops.in_play(pieces, side, "vehicle")) for side in (MINE, ENEMY))
    if facts.get("when") == "player_has_more_vehicles" and mine <= theirs:
        return f"Your vehicles do not outnumber the enemy's: {mine} to {theirs}."
    if facts.get("when") == "enemy_near_objective" and not ground.objectives:
        return "There is no objective on the table."
    if adds:
        worth = 1 if terms["skirmish"] else units.unit_count(tables, [adds])
        total, cap = (
            troops.strength(tables, pieces, ENEMY, terms) + worth,
            overkill_cap(tables, ground),
        )
        if total > cap:
            return f"Overkill: it would make {total:g}, past the cap of {cap:g}."
    return ""


def _candidates(ground: Battlefield, what: str) -> list[list[str | int | None]]:
    """Each one's name, and its id if it is a unit."""
    if what == "neutral_edge":
        return [[f"The edge on {edge}", None] for edge in NEUTRAL_EDGES]
    if what not in _PICKED_FROM:
        return [[name, None] for name in ground.objectives]
    side, kinds, _ = _PICKED_FROM[what]
    found = [p for p in troops.in_play(ground.pieces, side, *kinds) if p["id"] not in ground.joined]
    if what.endswith("with_casualties"):
        found = [p for p in found if not p["single"]]
        found = [p for p in found if p["left"] < p["full"] or not ground.knows_losses]
    return [[piece["name"], piece["id"]] for piece in found]


def _pick_next(tables: Tables, dice: Dice, ground: Battlefield, plan: Plan) -> None:
    """Trying candidates in random order gives even chances to all that turn out to qualify."""
    facts, others = plan["result"]["values"], plan["others"]
    what = facts["pick"][0]
    if not others:
        noun = _PICKED_FROM[what][2] if what in _PICKED_FROM else "objective that fits"
        plan["picks"], plan["question"], plan["ignored"] = [], "", f"There is no {noun}."
        return
    chosen = pick(dice, "Picked", [str(name) for name, _ in others])
    _, target = others.pop(chosen["throw"]["value"] - 1 if chosen["throw"] else 0)
    plan["picks"], plan["target"] = [chosen], None if target is None else int(target)
    known = what.endswith("with_casualties") and ground.knows_losses
    plan["question"] = "" if known else _QUESTIONS.get(what, "").format(**facts)
    if not plan["question"]:
        _carry_out(tables, ground, plan)


def _carry_out(tables: Tables, ground: Battlefield, plan: Plan) -> None:
    facts, terms, news = plan["result"]["values"], ground.terms, plan["news"]
    plan["question"], plan["others"] = "", []
    if "adds" in facts:
        unit = units.new_unit(tables, facts["adds"], terms["species"])
        alone = terms["skirmish"]
        (new,) = troops.field(tables, ground.pieces, ENEMY, [unit], terms, one_figure=alone)
        troops.mark(new, "acted", not facts.get("activates", True))
        plan["added"] = [new["id"]]
        news.append(f"Place {new['name']}.")
    elif plan["target"] is not None:
        _affect(ground.pieces[plan["target"]], plan)


def _affect(piece: Piece, plan: Plan) -> None:
    facts = plan["result"]["values"]
    if facts["lasting_order"]:
        piece["order"] = facts["key"]
    match facts["key"]:
        case "defend-in-place":
            piece["overwatch"] = True
        case "pull-back-and-reform":
            piece["left"], piece["suppression"] = max(piece["left"], piece["full"]), 0
            plan["restored"].append(piece["id"])
        case "await-orders":
            troops.mark(piece, "await-orders")
        case "command-confusion":
            troops.mark(piece, "acted")
        case "reinforce-position":
            piece["suppression"] = max(0, piece["suppression"] - facts["markers"])
            if piece["single"]:
                plan["news"].append("It fights alone, so it only loses the marker.")
            else:
                piece["left"] += facts["figures"]


def _second_wave(ground: Battlefield, plan: Plan) -> None:
    squads = troops.in_play(ground.pieces, ENEMY, "squad")
    plan["squads"] = {str(piece["id"]): piece["name"] for piece in squads}
    plan["ignored"] = "" if squads else "There is no enemy squad."
    for piece in () if ground.objectives else squads:
        _replace(piece, plan)


def _replace(piece: Piece, plan: Plan) -> None:
    piece.update({"left": piece["full"], "suppression": 0, "overwatch": False})
    piece.update({"marks": [], "order": "", "out": ""})
    del plan["squads"][str(piece["id"])]
    plan["restored"].append(piece["id"])
    plan["news"].append(f"{piece['name']} returns at full strength.")
