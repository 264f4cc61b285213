"""Who must test for Fear, the face that each needs, and who may freeze."""

from collections.abc import Sequence
from itertools import groupby
from math import comb

from tableside.games.tactics.odds.dice.chances import at_least, tally
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.odds.rules.sides import Side
from tableside.games.tactics.odds.wording import needed
from tableside.games.tactics.units import Figure, Sheet
from tableside.tables import Tables


def is_fearless(figure: Figure) -> bool:
    """Any skill makes a sergeant Fearless, but not his squad, though it may share the skill."""
    veteran = figure.role == "sergeant" and figure.value("sergeant_fearless")
    return bool(veteran or figure.value("fearless") or figure.value("synthetic"))


def must_test(unit: Side, target: Side) -> bool:
    """Whether any of its figures must, to assault `target` or to fire Overwatch at it."""
    return any(_tests(figure, target) for figure in unit.figures)


def morale_bonuses(tables: Tables, unit: Side, sheet: Sheet, facts: Facts) -> list[tuple[str, int]]:
    """Those of one `sheet` of a unit, lasting or not. Any of them also helps against Fear."""
    led = facts.leader or unit.is_led
    return [
        *((source.title, bonus) for source, bonus in sheet.morale_bonuses),
        ("Leader", tables.values("leader-inspiration")["morale_bonus"] * led),
        ("Objective", sheet.value("objective_morale_bonus", 0) * facts.objective),
    ]


def need(tables: Tables, unit: Side, sheet: Sheet, facts: Facts, other: int = 0) -> tuple[int, str]:
    """An attached individual has his own bonuses (page 149), and a fire section its squad's."""
    rule, alone = tables.values("fear"), sheet.kind == "individual"
    bonuses = morale_bonuses(tables, unit, sheet if alone else unit.sheet, facts)
    modifiers = [
        ("Individual", rule["individual_bonus"] * alone),
        ("Morale bonus", rule["morale_bonus"] * any(bonus > 0 for _, bonus in bonuses)),
        ("Other", other),
    ]
    return needed(rule["target"], modifiers)


def needs(
    tables: Tables, unit: Side, facts: Facts, target: Side | None = None, other: int = 0
) -> list[int | None]:
    """The face for each figure, or None if it does not test. With no `target`, all who can do."""
    return [
        need(tables, unit, sheet, facts, other)[0] if _tests(figure, target) else None
        for sheet, figure in unit.members
    ]


def who_freezes(unit: Side, faces: Sequence[int | None]) -> dict[tuple[int, ...], float]:
    """The chance of each set of indexes. Among like figures, only the number matters."""
    found: dict[tuple[int, ...], float] = {(): 1.0}
    kinds = [(face, unit.figures[at], at < unit.stunned) for at, face in enumerate(faces)]
    for (face, _, _), same in groupby(range(len(faces)), kinds.__getitem__):
        like, passes = [*same], at_least(face or 1)
        found = tally(
            ((*frozen, *like[:n]), p * comb(size, n) * (1 - passes) ** n * passes ** (size - n))
            for frozen, p in found.items()
            for size in [len(like)]
            for n in range(size + 1)
        )
    return found


def _tests(figure: Figure, target: Side | None) -> bool:
    timid = figure.value("fears_higher_kp")
    return not is_fearless(figure) and (
        target is None
        or any(one.value("causes_fear") or (timid and one.kp > figure.kp) for one in target.figures)
    )
