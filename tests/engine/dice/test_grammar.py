from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside import Refusal
from tableside.dice.expressions import Worded, parse_expression
from tableside.dice.notation import looks_like_dice, parse
from tableside.dice.real_dice import read_dice
from tableside.dice.walks.wording import explain, marked


@pytest.mark.parametrize(
    ("notation", "typed", "total", "shown"),
    [
        ("2d6!", "6 2 6 1", 15, "6! 6! 1 2"),
        ("2d6!!kh1", "6, 5, 3", 9, "6! 3=9 (5)"),
        ("2d6r<3", "1 4 2 5", 9, "(1r) (2r) 5 4"),
        ("3d6", "5.2.5", 12, "5 2 5"),
        ("2d6ro<3", "1 4 2", 6, "(1r) 2 4"),
        ("2d6min2max5", "1 6", 7, "1=2 6=5"),
        ("4d6>4f<3", "5 6 4 2", 1, "5* 6* 4 2f"),
        ("2d6 > 4", "2 3", 1, "2 3"),
        ("{1d8,1d6}kh1", "3 5", 5, "(3) 5"),
        ("(1d4)d6/2", "2 3 4", 3, "2 3 4"),
        ("4dF", "+ − 0 +", 1, "1 -1 0 1"),
        ("2W10", "0 3", 13, "10 3"),
        ("count(2d{hit,hit hit,blank},hit)", "Hit+hit blank", 2, "hit+hit blank"),
    ],
)
def test_real_dice_give_their_total_and_marks(notation, typed, total, shown):
    value, faces = read_dice(parse(notation), typed)
    assert (value, " ".join(map(marked, faces))) == (total, shown)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("6 2", "needs more"), ("1 2 3", "Remove 1"), ("7 1", "1 to 6"), ("1", "from 2 up")],
)
def test_real_dice_that_cannot_be_are_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_dice(parse("2d6!"), typed)


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("1d1!", "never end"),
        ("1d6r<7", "never end"),
        ("1d6r<6!", "never end"),
        ("2+1001d6", "character 3.*limit of 1,000"),
        ("(1d6+2", "the end.*Add “\\)”"),
        ("4d6 kh3", "character 5.*no spaces"),
        ("1d6*1.5", "character 6.*whole"),
        ("6/(1d6-1)", "divide by zero"),
        ("2d6>1d8", "add spaces"),
    ],
)
def test_a_fault_has_its_place_and_remedy(notation, reason):
    with pytest.raises(Refusal, match=reason):
        parse(notation)


@pytest.mark.parametrize(
    ("text", "value", "thrown"),
    [
        ("hit-points - 1 > guide.might and not hidden", True, []),
        ('card == "regroup" and card + 1 == 5', True, []),
        ("min(10, 1d6 + guide.might)", 3, ["min(10, 1d6 + (-1))"]),
        ("(hit-points)d6>=card", 7, ["(7)d6>=4"]),
        ("hidden and 1d6 > 3", False, []),
    ],
)
def test_names_are_looked_up(text, value, thrown):
    known = {"hit-points": 7, "guide.might": -1, "hidden": False, "card": Worded("Regroup", 4)}
    asked = []

    def roll(notation):
        asked.append(notation)
        return parse(notation).roll(lambda sides: 4)[0]

    assert (parse_expression(text).evaluate(known.get, roll), asked) == (value, thrown)


def test_dice_are_told_from_the_names_of_tables():
    assert all(map(looks_like_dice, ["1d6!", "2W6", "1d6/2", "max(1,1d4-1)", "2d[combat]"]))
    assert not any(map(looks_like_dice, ["d6-weather", "d20/loot", "max-d6", "dwarf"]))


PIECES = [*"0126dwf%!rk<>=+-*/x(){}[], .'é", "d6", "2d4", "kh", "dl", "ro", "min", "ceil(", " and "]
PIECES += ["count(", "d{a,1}", "not ", "a", "d6!", "abs("]


@settings(derandomize=True, deadline=None, max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join), st.randoms())
def test_any_text_gives_a_result_or_our_own_error(text, chance):
    with suppress(Refusal):
        parse_expression(text).evaluate(lambda name: 2, lambda dice: parse(dice).lowest)
    try:
        formula = parse(text)
    except Refusal:
        return
    assert parse(formula.text) == formula
    assert explain(formula.tree)
    assert formula.can_give(formula.roll(lambda sides: chance.randint(1, sides))[0])
