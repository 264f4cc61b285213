"""Reads the dice that a player rolled by hand: their total, or each die in the order thrown."""

import re

from tableside.dice.grammar.faces import read_face, symbols_in
from tableside.dice.grammar.scanner import plain_dashes
from tableside.dice.grammar.tree import Die
from tableside.dice.notation import Formula
from tableside.dice.walks.roll import Face, roll
from tableside.errors import Refusal
from tableside.language import tr

_SIGNS = {"+": "1", "-": "-1"}


def read_dice(formula: Formula, written: str) -> tuple[int, list[Face]]:
    """A total alone gives no faces. Symbols on one face are joined with +, as in `hit+hit`."""
    # A phone's number pad has no space, only a point or a comma.
    typed = re.findall(r"[^\s,;]+", re.sub(r"(?<=\d)\.(?=\d)", " ", plain_dashes(written)))
    if not symbols_in(formula.tree) and (len(typed) < 2 or re.fullmatch(r"\d+[,.]\d{3}", written)):
        return formula.read(written), []
    left = iter(typed)

    def throw(die: Die) -> int:
        if (word := next(left, None)) is None:
            raise Refusal(
                tr(
                    "{dice} needs more than “{written}”. Enter every die, then each that was "
                    "rerolled or exploded.",
                    dice=formula.text,
                    written=written.strip(),
                )
            )
        return _index(die, word)

    rolled = roll(formula.tree, throw)
    if extra := len(list(left)):
        raise Refusal(
            tr(
                "{dice} takes {number} of these dice. Remove {extra}.",
                dice=formula.text,
                number=len(typed) - extra,
                extra=extra,
            )
        )
    return rolled


def _index(die: Die, word: str) -> int:
    number, symbols = read_face(_SIGNS.get(word) or word.replace("+", " "))
    if not isinstance(die.faces, range):
        shown = list(zip(die.faces, die.symbols or [()] * len(die.faces), strict=True))
        for at, (value, marks) in enumerate(shown):
            if sorted(marks) == sorted(symbols) and (marks or value == number):
                return at
        blank = {0: "blank"} if die.symbols else {}
        names = ("+".join(marks) or blank.get(value, str(value)) for value, marks in shown)
        raise Refusal(
            tr(
                "“{word}” is not on this die. Enter {names}.",
                word=word,
                names=", ".join(dict.fromkeys(names)),
            )
        )
    if die.faces[-1] in (10, 100, 1000) and word == str(die.faces[-1])[1:]:
        return len(die.faces) - 1
    if symbols or number not in die.faces:
        raise Refusal(
            tr(
                "“{word}” is not on this die. Enter {lowest} to {highest}.",
                word=word,
                lowest=die.faces[0],
                highest=die.faces[-1],
            )
        )
    return die.faces.index(number)
