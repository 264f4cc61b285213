"""What the AI does: which unit goes next, and that unit's orders."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tableside import Dice, Result, Tables, cards, view

ROLES = {
    "infantry": "Infantry",
    "melee": "Infantry with Melee weapons",
    "weapon_team": "Weapon team",
    "sniper": "Sniper",
    "vehicle": "Vehicle",
    "loaded": "Transport with its squad aboard",
    "empty": "Transport, unloaded",
}
USES = (
    *("ai-roll", "ai-activation-order", "ai-at-risk", "ai-focus", "ai-target-priority"),
    *("ai-objective-actions", "ai-target-actions", "ai-vehicles", "ai-transports"),
    *("ai-weapon-teams", "ai-attack-forms"),
)
_SET_UP = ("weapon_team", "sniper")
_ON_FOOT = ("infantry", "melee", *_SET_UP)


class Orders(NamedTuple):
    """One line of movement and target, and the entry that it comes from."""

    line: str
    rule: str


def turn(tables: Tables, activated: int) -> str:
    """Which Ready unit goes, when `activated` have gone in this phase."""
    order = tables.values("ai-activation-order")["order"]
    which = order[("first", "second", "later")[min(activated, 2)]]
    return f"{which} {'to' if which == 'closest' else 'from'} your edge"


def roll(dice: Dice) -> Result:
    return dice.on("ai-roll", "AI roll")


def questions(tables: Tables, role: str, facts: Collection[str]) -> dict[str, str]:
    """What the phone cannot see and this unit's orders could still turn on."""
    asked = {"at_risk": "At risk"}
    near = f'Objective within {tables.values("ai-focus")["objective_range"]}"'
    if "at_risk" in facts:
        close = f'Sees you within {tables.values("ai-at-risk")["enemy_range"]}"'
        return asked | ({"enemy_close": close} if role in _ON_FOOT else {})
    if role in ("infantry", "melee"):
        asked["on_objective"] = "On an objective"
        if "on_objective" in facts:
            return asked
    if role != "empty":
        asked["attacked"] = "Attacked this round"
    if role in ("infantry", "melee", "loaded") and "attacked" not in facts:
        asked["objective_near"] = near
        if role == "infantry" and "objective_near" in facts:
            asked["objective_held"] = "You hold it"
    return asked


def orders(tables: Tables, role: str, facts: Collection[str], *, bold: bool) -> Orders:
    """`facts` are the questions that are true. `bold` is the AI roll."""
    if "at_risk" in facts:
        return Orders(_at_risk(role, facts, bold), "ai-at-risk")
    priority = _priority(tables, role)
    target = "whoever attacked it" if "attacked" in facts else priority
    if role in ("loaded", "empty"):
        return Orders(_transport(tables, role, facts), "ai-transports")
    if role == "vehicle":
        keep = tables.values("ai-vehicles")
        return Orders(
            f"Stays at its longest range and fires at {target}. Without infantry within "
            f'{keep["escort_distance"]}", it keeps {keep["terrain_distance"]}" from terrain ahead.',
            "ai-vehicles",
        )
    if role in _SET_UP:
        return Orders(f"Stays put and fires at {target}. No shot: Overwatch.", "ai-weapon-teams")
    if "on_objective" in facts:
        line = f"Holds the objective and fires at {priority}. None in sight: Overwatch, if used."
        return Orders(line, "ai-objective-actions")
    if "objective_near" in facts and "attacked" not in facts:
        return Orders(_advance(tables, role, facts, priority), "ai-objective-actions")
    attack = "strikes, in Melee if that hurts most," if role == "melee" else "fires all it can"
    return Orders(
        f"Moves for a shot, in Cover if it can, and {attack} at {target}. "
        "No shot: top speed toward one.",
        "ai-target-actions",
    )


def advice(
    tables: Tables,
    role: str,
    facts: Collection[str],
    rolled: Result,
    answers: Callable[[str], view.Action],
    *more: view.Node,
) -> list[view.Node]:
    """The orders, the questions that would change them, and the die for close calls."""
    given = orders(tables, role, facts, bold=rolled["values"]["acts"])
    asked = questions(tables, role, facts)
    rules = dict.fromkeys([given.rule, "ai-at-risk", "ai-target-priority", "ai-attack-forms"])
    return [
        view.text(given.line, tone="strong"),
        view.row(view.toggle(label, name in facts, answers(name)) for name, label in asked.items()),
        view.text(rolled["cells"]["title"], label="In a close call"),
        view.roll(rolled["throw"]),
        view.group(
            "The rules behind it",
            [
                *more,
                *(cards.answer(tables.entry(name)) for name in rules),
                *cards.rulings(tables.entry(given.rule).rulings),
                *cards.rulings(
                    tables.entry("ai-weapon-teams").rulings
                    if role in _SET_UP and "at_risk" in facts
                    else ()
                ),
            ],
        ),
    ]


def answered(facts: Collection[str], name: str, *, true: bool) -> list[str]:
    return sorted({*facts, name} if true else {*facts} - {name})


def _priority(tables: Tables, role: str) -> str:
    facts = tables.values("ai-target-priority")
    prefers = facts["prefers"].get(role, facts["prefers"]["infantry"])
    kinds = "nearest infantry" if prefers == "infantry" else "vehicles it can harm, then infantry"
    return f'your closest unit it can harm within {facts["close_range"]}" (none: {kinds})'


def _at_risk(role: str, facts: Collection[str], bold: bool) -> str:
    if role not in _ON_FOOT:
        return "Moves into Cover."
    if "enemy_close" not in facts:
        return "Gets into Cover and Regroups there."
    if bold:
        return "Gets into Cover and, by the AI roll, fires at the closest unit that it can harm."
    return "Gets into Cover and, by the AI roll, Regroups instead of firing."


def _advance(tables: Tables, role: str, facts: Collection[str], priority: str) -> str:
    if role == "melee":
        return (
            "Rushes the nearest objective and assaults whoever bars the way. If the route comes "
            "within weapon range of you, it moves normally and fires at those nearest the route."
        )
    if "objective_held" in facts:
        return "Advances on the nearest objective, firing as it goes."
    reach = tables.values("ai-objective-actions")["engage_range"]
    return f'Advances on the nearest objective. Fires up to {reach}", at {priority}.'


def _transport(tables: Tables, role: str, facts: Collection[str]) -> str:
    keep = tables.values("ai-transports")
    if role == "empty":
        return (
            f'Keeps within {keep["follow_distance"]}" behind its squad, '
            "and fires at whatever attacks or threatens that squad."
        )
    if "attacked" in facts:
        return "Unloads its squad, and fires at whatever threatens that squad."
    goal = "the nearest objective" if "objective_near" in facts else "its squad's nearest target"
    return f'Drives toward {goal}, and unloads within {keep["dismount_range"]}" of it.'
