"""Who is weakest, and who has the highest Value, for an AI order that names one."""

from collections.abc import Callable, Iterable
from itertools import groupby

from tableside import view
from tableside.games.for_what_remains.skirmish.state import Fighter, Skirmish
from tableside.games.for_what_remains.teams import AI, YOU
from tableside.view import Node

_Places = list[list[Fighter]]
"""From first to last. Those in one place are tied."""


def _places(fighters: Iterable[Fighter], rank: Callable[[Fighter], tuple[int, ...]]) -> _Places:
    return [[*tied] for _, tied in groupby(sorted(fighters, key=rank), rank)]


def _defense(fighter: Fighter) -> int | None:
    headings = fighter.tables.values("attributes")["headings"]
    typed = fighter.cards.profiles[fighter.level_now - 1].split()
    defense = typed[headings.index("Defense")] if typed else "-"
    return None if defense == "-" else int(defense)


def _weakest(fighters: list[Fighter]) -> _Places:
    """Defense settles a tie only if it was typed in for everyone in that tie."""
    places: _Places = []
    for tied in _places(fighters, lambda f: (not f.injured, f.level_now)):
        known = None not in map(_defense, tied)
        places += _places(tied, lambda f: (_defense(f) or 0,)) if known else [tied]
    return places


def _highest_value(fighters: list[Fighter]) -> _Places:
    """Nothing, unless everyone's Value was typed in."""
    values = {f.id: f.cards.values[f.level_now - 1] for f in fighters}
    return _places(fighters, lambda f: (-values[f.id],)) if all(values.values()) else []


def panel(skirmish: Skirmish, actor: Fighter) -> Node | None:
    """Only the rankings that tell somebody apart. The whole of each, as range may rule some out."""
    enemies = [f for f in skirmish.fielded(YOU) if not f.defeated]
    allies = [f for f in skirmish.fielded(AI) if not f.defeated and f is not actor]
    rankings = {
        "Weakest enemy": _weakest(enemies),
        "Highest Value enemy": _highest_value(enemies),
        "Highest Value ally": _highest_value(allies),
    }
    title, inside = "", []
    for label, places in rankings.items():
        if len(places) < 2:
            continue
        names = [" or ".join(skirmish.names[f.id] for f in tied) for tied in places]
        for at, tied in enumerate(places):
            if len(tied) > 1:
                names[at] += f" ({_tie_break(tied) if label == 'Weakest enemy' else 'at random'})"
        title = title or f"{label}: {names[0]}"
        inside += [view.text(label, tone="muted"), view.items(names, numbered=True)]
    return view.group(title, inside, key="target order") if inside else None


def _tie_break(tied: list[Fighter]) -> str:
    return "lowest Defense first" if None in map(_defense, tied) else "whichever suits the AI"
