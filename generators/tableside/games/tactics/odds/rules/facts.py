"""What the player says about the situation on the table."""

from dataclasses import dataclass
from typing import Literal

from tableside import optional

Score = Literal["savvy", "training", "combat_skill", "luck", "fear"]


@dataclass(kw_only=True)
class Facts:
    # Shooting and assault
    distance: int = 18
    caught: int = 3
    cover: bool = False
    moved: bool = False
    overwatch: bool = False
    flanked: bool = False
    rear: bool = False
    tracks: bool = False
    speeding: bool = False
    sergeant_nearest: bool = False
    overheated: bool = False
    indirect: bool = False
    targeted: bool = False
    tank_killer: bool = False
    dashing: bool = False
    two_pistols: bool = False
    obstacle: bool = False
    indoors: bool = optional(False)
    scatter: bool = optional(False)
    guided: bool = optional(False)
    fear_tested: bool = optional(False)
    # Morale
    leader: bool = False
    burned: bool = False
    objective: bool = False
    morale_modifier: int = 0
    # Tests
    score: Score = "savvy"
    task: str = "typical"
    extended: bool = False
    technical: bool = False
    communicating: bool = optional(False)
    signalling: bool = optional(False)
    brute_force: bool = optional(False)
    tracking: bool = optional(False)
    test_modifier: int = 0
