"""A draft's dice: those that it states, or else those that fit its rows."""

from collections.abc import Sequence

from tableside.dice.notation import Formula, parse
from tableside.dice.ranges import usual_dice
from tableside.errors import Refusal
from tableside_site.faults import Faults
from tableside_site.importing.drafts import Draft
from tableside_site.importing.repair.ranges import Ends


def fitting_hint(draft: Draft) -> bool:
    """Whether words near a table with no ranges name a die with a side for each of its rows."""
    return any(hint in (f"d{len(draft.rows)}", f"1d{len(draft.rows)}") for hint in draft.dice_hints)


def dice_for(draft: Draft, ends: Sequence[Ends], faults: Faults) -> Formula | None:
    lows, highs = [low for low, _ in ends], [high for _, high in ends]
    numbers = [end for end in (*lows, *highs) if end is not None]
    low, high = min(numbers), max(numbers)
    open_below, open_above = None in lows, None in highs

    def fits(dice: str) -> bool:
        try:
            formula = parse(dice)
        except Refusal:
            return False
        from_below = formula.lowest <= low if open_below else formula.lowest == low
        from_above = formula.highest >= high if open_above else formula.highest == high
        return from_below and from_above and all(map(formula.can_give, numbers))

    if draft.dice.endswith(("+", "-")):
        problem = f"{draft.title} is rolled on “{draft.dice}”, which does not say what is added."
        faults.add(draft.place, f"{problem} Head it with dice that give {low} to {high}.")
        return None
    if draft.dice:
        try:
            formula = parse(draft.dice)
        except Refusal as refusal:
            faults.add(draft.place, f"{draft.title}: {refusal} Give the dice with --dice.")
            return None
        if formula.text in ("1d66", "1d666") and fits(formula.text[1:]):
            return parse(formula.text[1:])
        if low == 0 and formula.lowest == 1 and fits(f"{formula.text}-1"):
            draft.note(f"The rows count from 0, so the dice are {formula.text}-1.")
            return parse(f"{formula.text}-1")
        return formula
    guesses = [] if open_below else usual_dice(low, high, open_above)
    hints = list(dict.fromkeys(draft.dice_hints))
    hints += ["+".join(hints)] if len(hints) > 1 else []  # As in "Roll a d8 and a d12".
    if named := next(filter(fits, hints), None):
        return parse(named)
    dice = next(filter(fits, guesses), None)
    if not dice:
        faults.add(
            draft.place,
            f"{draft.title} names no dice, and no usual ones give {low} to {high}. "
            "Check the first and last rows, or give the dice with --dice.",
        )
        return None
    unranged = f"its {high} rows" if high == len(ends) else "its weights"
    reason = "its ranges" if any(row.range for row in draft.rows) else unranged
    unfit = f" The words above it name {hints[0]}, which does not fit them." if hints else ""
    draft.note(f"Inferred {dice} from {reason}.{unfit}")
    return parse(dice)
