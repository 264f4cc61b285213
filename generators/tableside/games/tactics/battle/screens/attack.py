"""The attack on the chosen target, and the tests that the active unit can roll."""

from collections.abc import Iterator

from tableside import Move, bind, cards, counted, move, view
from tableside.games.tactics.battle.moves import combat, tasks
from tableside.games.tactics.battle.moves.advantages import LUCK
from tableside.games.tactics.battle.parts import Active, Attack
from tableside.games.tactics.battle.rules import attacks, figures
from tableside.games.tactics.battle.screens.attack_result import dice, result, scatter_switch
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.display import outcomes, report, uncounted_rules
from tableside.games.tactics.odds.questions import morale
from tableside.games.tactics.odds.questions.assault import (
    ASSAULT_READINGS,
    VEHICLE_READINGS,
    Assault,
)
from tableside.games.tactics.odds.questions.question import Question
from tableside.games.tactics.odds.questions.shooting import SHOOTING_READINGS, Shooting
from tableside.games.tactics.odds.rules import shooting
from tableside.games.tactics.odds.wording import face_words
from tableside.games.tactics.solo.troops import Piece
from tableside.view import Node

Nodes = Iterator[Node | None]
INFANTRY_ACTIONS = (
    *("action-engage", "action-dash", "action-regroup", "action-scan"),
    *("fall-back", "skulk", "overwatch"),
)
_GUIDANCE = "support-targeting-guidance"
USES = (
    *(*INFANTRY_ACTIONS, "vehicle-actions", "target-selection"),
    *("observation-test", "area-weapon-scatter", "stream-weapons", "trait-limited-supply"),
    *("trait-stun", "specialist-attachment", "component-reinforcements"),
    *("fear", "friendly-fire", "trait-knock-back", "target-the-tracks", "passengers"),
    *("ability-tests", "extended-tests", _GUIDANCE),
)
_COMMON = (
    "cover",
    "moved",
    "rear",
    "tracks",
    "indirect",
    "targeted",
    "tank_killer",
    "dashing",
    "two_pistols",
)
"""The switches that stay in sight."""
_MARKED = frozenset(
    {"trait-burn", "trait-stun", "trait-limited-supply", "trait-knock-back", "fear"}
)
"""What the odds leave out, but a roll here marks."""


def panel(battle: Battle, attack: Attack, target: Piece) -> Nodes:
    """The faces needed, for real dice, and a button that rolls them and marks the result."""
    if battle.active and battle.active.piece != attack.by:
        yield view.text(battle.label(battle.pieces[attack.by]), label="From Overwatch")
    if attack.fear:
        yield view.text(attack.fear.words, label="Fear", tone="warning")
    if attack.rolled:
        yield from result(battle, attack, attack.rolled, target)
        return
    asked = attacks.question(battle, attack)
    if attack.fear:
        yield from dice(attack.fear)
        if isinstance(asked, Assault) and attack.frozen:
            yield view.text("You may call it off, but it gets no other action.", tone="muted")
        elif not asked and attack.facts.overwatch:
            yield from cards.rulings(battle.tables.entry("fear").rulings[-1:])
    if isinstance(asked, Shooting):
        yield from _shooting(battle, attack, asked, target)
    elif asked:
        yield from _assault(battle, attack, asked, target)


def tests(battle: Battle, piece: Piece, acting: Active) -> Node:
    rolls = {"observation-test": view.button("Observe", move(tasks.observe, battle, acting))}
    is_busy = acting.regrouped or piece.overwatch
    if piece.kind != "vehicle" and not (is_busy or battle.transport_of(piece)):
        if not (acting.task or acting.has_attacked):
            rolls["action-scan"] = view.button("Scan", move(tasks.scan, battle, acting))
        if not acting.task and (target := _savvy_target(battle, piece)):
            savvy = move(tasks.savvy_test, battle, acting, target).named("savvy-test")
            rolls["ability-tests"] = view.button(f"Objective: Savvy test, {target}+", savvy)
    if figures.weapons(battle, piece, tasks.INDIRECT):
        does = move(tasks.indirect_fire, battle, acting)
        rolls["indirect-fire"] = view.button("Indirect Fire test", does)
    rolled = acting.test
    lines = [
        view.row(rolls.values()),
        *([view.text(rolled.words, tone="strong"), *dice(rolled)] if rolled else ()),
        view.text(report.links(map(battle.tables.entry, rolls)), label="Rules", tone="muted"),
    ]
    return view.group("Observation and tests", lines)


def _savvy_target(battle: Battle, piece: Piece) -> int | None:
    """With two players, the button would give a secret objective away."""
    own = [] if battle.two else battle.objectives_of(piece.side)
    waiting = (one.values.get("savvy_target") for one in own if not (one.done or one.found))
    return next(filter(None, waiting), None)


def _guidance(battle: Battle, attack: Attack, switch: Node | None) -> Node | None:
    slots = battle.support_of(battle.pieces[attack.by].side).slots
    return switch if any(slot.option == _GUIDANCE for slot in slots) else None


def _must_test(attack: Attack, asked: Question) -> list[int]:
    """The face that each figure needs, while a Fear test is still to come."""
    return [] if attack.fear else [face for face in attacks.fear_faces(asked) if face]


def _roll(battle: Battle, attack: Attack, asked: Question, does: Move[None]) -> Nodes:
    """The button that rolls the attack, or the Fear test that comes before it."""
    if not (needs := _must_test(attack, asked)):
        yield view.button("Roll it and mark the result", does)
        return
    faces = " or ".join(map(face_words, sorted({*needs})))
    link = cards.link(battle.tables.entry("fear"))
    words = f": {counted(len(needs), 'figure')} must first pass on {faces}, or freeze."
    yield view.text([link, words], tone="warning")
    by = battle.pieces[attack.by]
    near, objective = morale.bonus_switches(asked)
    inspired = any(one.has("leader") and one is not by for one in battle.in_play(by.side))
    yield view.row([near if inspired else None, objective], key="fear")
    yield view.button("Test for Fear", move(combat.face_fear, battle, attack, asked))


def _shooting(battle: Battle, attack: Attack, asked: Shooting, target: Piece) -> Nodes:
    tables, volley, switches = battle.tables, asked.fire.volley, asked.switches()
    if asked.can_roll:
        yield view.text(report.faces_line(volley.attacks, volley.guards[0]), tone="strong")
    else:
        yield view.text(f"{asked.blocked[0]}.", label="No shot", tone="warning")
    if len(weapons := shooting.own_choices(tables, asked.unit)) > 1:
        does = move(combat.choose_weapon, battle, attack)
        yield view.choice("Weapon", asked.weapon, weapons, does)
    yield asked.range_choice()
    yield asked.caught()
    yield from _blast_rules(asked)
    if attack.fear:
        switches["overwatch"] = None
    common = [switches.pop(fact) for fact in _COMMON]
    common.append(_guidance(battle, attack, switches.pop("guided")))
    # Where only a natural 1 could miss, the option has to be settled before the roll.
    areas = (shot.attack() for shot in asked.fire.taken if "trait-area" in shot.arm.traits)
    if not attack.facts.indoors and any(one.need <= 2 for one in areas):
        common.append(scatter_switch(battle, attack))
    can_assault = not asked.unit.is_vehicle and not attack.facts.overwatch
    common += [view.toggle("Assault", bind(attack, "assault"))] if can_assault else []
    yield view.row(common, key="switches")
    arms, overwatch = [shot.arm for shot in asked.fire.taken], attack.facts.overwatch
    if asked.can_roll:
        yield from _roll(battle, attack, asked, move(combat.fire, battle, attack, asked, target))
    if len(arms) == 1 and battle.advantages(LUCK) and not _must_test(attack, asked):
        twice = move(combat.fire_with_luck, battle, attack, asked, target)
        yield view.button("Battle Luck: roll twice, keep the better", twice, tone="muted")
    more = [
        view.row(switches.values()),
        report.steps(volley.attacks, volley.guards) if asked.can_roll else None,
        view.text(". ".join(asked.blocked) + ".", tone="muted") if asked.blocked else None,
        view.group("What the roll assumes", outcomes.readings(SHOOTING_READINGS)),
    ]
    yield uncounted_rules.of_shooting(
        tables, arms, asked.unit, asked.target, overwatch=overwatch, but=_MARKED
    )
    yield view.group("Dice for each weapon, and more", more, key="more")


def _blast_rules(asked: Shooting) -> Nodes:
    """What the player needs to count the Hits."""
    fired = {trait for shot in asked.fire.taken for trait in shot.arm.traits}
    names = sorted(fired & {"trait-area", "trait-stream"})
    if names and asked.target.is_vehicle:
        names = ["area-weapons-against-vehicles"]
    yield from (cards.answer(asked.tables.entry(name)) for name in names)


def _assault(battle: Battle, attack: Attack, asked: Assault, target: Piece) -> Nodes:
    tables, vehicle, own = battle.tables, asked.target.is_vehicle, asked.switches()
    guided = _guidance(battle, attack, own.pop("guided"))
    switches = [*own.values(), guided]
    if not attack.fear and shooting.own_choices(tables, asked.unit):
        switches.append(view.toggle("Assault", bind(attack, "assault")))
    if asked.obstacle:
        yield view.text(asked.obstacle, label="No assault", tone="warning")
        yield view.row(switches, key="switches")
        return
    sides = {"Attacker": asked.blows(0)} | ({} if vehicle else {"Defender": asked.blows(1)})
    for label, (blows, guards) in sides.items():
        yield view.text(report.faces_line(blows, guards[0]), label=label, tone="strong")
    yield view.row(switches, key="switches")
    yield from _roll(battle, attack, asked, move(combat.fight, battle, attack, asked, target))
    yield uncounted_rules.of_assault(tables, asked.unit, asked.target, but=_MARKED)
    readings = outcomes.readings(VEHICLE_READINGS if vehicle else ASSAULT_READINGS)
    more = [
        *(report.steps(*side) for side in sides.values()),
        None if vehicle else view.items(asked.steps(), numbered=True),
        view.group("What the roll assumes", readings),
    ]
    yield view.group("Dice for each weapon, and more", more, key="more")
