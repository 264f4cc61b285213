"""Tableside's rules engine: standard library only, and the same in CPython and Pyodide.

The names below are the public interface. Every other module may change.
"""

from tableside import cards, view
from tableside.dice import Dice, Result, Throw
from tableside.errors import Refusal
from tableside.options import Option, Options
from tableside.tables import Entry, RollTable, Row, StatList, StatRow, Tables
from tableside.tool import State, Tool

__all__ = [
    "Dice",
    "Entry",
    "Option",
    "Options",
    "Refusal",
    "Result",
    "RollTable",
    "Row",
    "StatList",
    "StatRow",
    "State",
    "Tables",
    "Throw",
    "Tool",
    "cards",
    "view",
]
