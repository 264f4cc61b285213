"""The two marks that a table's text may hold: `${roll}` and `[[link|words]]`."""

import re
from collections.abc import Callable

from tableside.errors import Refusal

_ROLL = re.compile(r"\$\$\{|\$\{([^{}]*)\}|\$\{")

LINK = re.compile(r"\[\[([^\[\]|]+)\|([^\[\]]+)\]\]")
"""A link as the builder leaves it: always with the full id and its words."""


def fill(text: str, roll: Callable[[str], str]) -> str:
    """Replace each `${...}` with what `roll` gives for it. The replacements are not read again."""

    def replace(mark: re.Match[str]) -> str:
        if mark[0] == "$${":
            return "${"
        if not (mark[1] or "").strip():
            raise Refusal(
                "A roll needs dice or a table between ${ and }, as in ${1d6}. "
                "For the characters themselves, write $${."
            )
        return roll(mark[1].strip())

    return _ROLL.sub(replace, text)


def rolls_in(text: str) -> list[str]:
    """What stands inside each `${...}`, in order."""
    found: list[str] = []

    def note(inside: str) -> str:
        found.append(inside)
        return ""

    fill(text, note)
    return found


def plain(text: str) -> str:
    """The text with each link reduced to its words."""
    return LINK.sub(r"\2", text)
