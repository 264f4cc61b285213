"""The tests that the active unit rolls, apart from an attack."""

from tableside import Dice
from tableside.games.tactics.battle.moves import hits
from tableside.games.tactics.battle.parts import Active, Rolled
from tableside.games.tactics.battle.rules import attacks, figures, phases
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.odds.dice.attack import SIDES
from tableside.games.tactics.odds.dice.rolling import Line, Roller
from tableside.games.tactics.odds.questions.ability_test import AbilityTest
from tableside.games.tactics.odds.rules.facts import Facts

INDIRECT, DAMAGE_CONTROL = "trait-indirect-fire", "skill-damage-control"


def repair(battle: Battle, active: Active, dice: Dice) -> None:
    need = battle.tables.values(DAMAGE_CONTROL)["repair_on"]
    throw = dice.part("repair").roll(f"1d{SIDES}", "Damage control")
    hits.immobilize(battle, battle.pieces[active.piece], throw["value"] < need)
    words = "It stays immobilized." if throw["value"] < need else "It can move again."
    active.repair = Rolled(words, [Line(throw, f"Needs {need}+")])


def observe(battle: Battle, active: Active, dice: Dice) -> None:
    piece, found = battle.pieces[active.piece], battle.sheet(battle.pieces[active.piece])
    count = battle.tables.values("observation-test")["dice"]
    throw = dice.part("observation").roll(f"{count}d{SIDES}", "Observation")
    closed = piece.kind == "vehicle" and not found.value("light")
    bonuses = [
        (sum(rule.values.get("observation_bonus", 0) for rule in figure.rules), figure.role)
        for one in (piece, *battle.joined_to(piece))
        for figure in figures.standing(battle, one)
    ]
    (common, _), (best, role) = min(bonuses), max(bonuses)
    plus = (0 if closed else phases.training(battle, piece)) + common
    highest = max(face["value"] for face in throw["faces"]) if throw["faces"] else None
    hidden = f'{highest + plus}"' if highest else f'the higher die + {plus}"'
    words = (
        f'It spots what is Uncertain within {throw["value"] + plus}", and Hidden within {hidden}.'
    )
    words += f' Its {role} sees {best - common}" further.' if best > common else ""
    active.test = Rolled(words, [Line(throw, f"{plus:+} to each distance")])


def indirect_fire(battle: Battle, active: Active, dice: Dice) -> None:
    """The last of a gun crew adds no Combat Skill (page 48)."""
    piece, need = battle.pieces[active.piece], battle.tables.values("indirect-fire")["test_target"]
    alone = piece.kind == "team" and piece.left == 1
    skill = 0 if alone else figures.weapons(battle, piece, INDIRECT)[0][0].combat_skill
    throw = dice.part("indirect").roll(f"1d{SIDES}", "Indirect Fire test")
    passes = throw["value"] + skill >= need
    hits.targeting(battle, piece, not passes)
    words = "It fires as an Area weapon." if passes else "It cannot fire. Place a Targeting marker."
    active.test = Rolled(words, [Line(throw, f"Combat Skill {skill:+}, needs {need}+")])


def scan(battle: Battle, active: Active, dice: Dice) -> None:
    observe(battle, active, dice)
    active.task = "scan"


def savvy_test(battle: Battle, active: Active, target: int, dice: Dice) -> None:
    """For an objective, which sets its own `target` in place of the usual task's."""
    facts, roller = Facts(), Roller(dice.part("savvy"))
    if state := attacks.situation(battle, active.piece, active.piece, facts):
        asked = AbilityTest(state)
        usual = battle.tables.values("ability-tests")["targets"][asked.tester.task]
        facts.test_modifier = usual - target
        words = f"{asked.roll(roller)}, by the figure with the best Savvy."
        active.test, active.task = Rolled(words, roller.log), "savvy"
