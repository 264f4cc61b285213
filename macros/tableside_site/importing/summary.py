"""Tells what an import took, guessed and left out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from tableside_site.faults import Place
from tableside_site.importing.drafts import (
    Draft,
    DraftEntry,
    DraftGenerator,
    DraftStatList,
    DraftStatRow,
)
from tableside_site.importing.plan import Plan
from tableside_site.importing.writing.files import counted

_FEW_FILES = 12
_MOST_KINDS = 12
_MOST_PLACES = 3
_NOUNS = {
    DraftEntry: "entry",
    Draft: "roll table",
    DraftStatList: "stat list",
    DraftStatRow: "stat row",
    DraftGenerator: "generator",
    Path: "picture",
}
_PARTICULARS = re.compile(r"“[^”]*”|\d*d?\d+|: .*")


def summary(plan: Plan, *, is_dry_run: bool = False, is_whole: bool = False) -> Iterator[str]:
    """Unless it `is_whole`, it gives only the first few of each kind of note."""
    is_small = len(plan.files) <= _FEW_FILES
    for file in plan.files if is_small or is_whole else ():
        verb = "Would write" if is_dry_run else "Wrote"
        verb = verb if file.path in plan.changes.files else "Kept"
        yield f"{verb} {plan.changes.game / file.path}: {file.summary}"
        yield from (f"  {words}" for _, words in (file.notes if is_small else ()))
    if not is_small:
        guessed = (note for file in plan.files for note in file.notes)
        yield from _notes("Guessed or changed:", guessed, is_whole)
    left_out = [(left.place, left.what) for left in plan.left_out]
    yield from _notes("Left out:", left_out, is_whole or not is_abridged(plan))
    if plan.changes.kept:
        yield "Kept your edits, though the source has changed there. --force replaces them:"
        yield from (f"  {where}" for where in plan.changes.kept)
    if len(plan.files) > 1 or plan.changes.counts["removed"]:
        changed = ", ".join(f"{count} {how}" for how, count in plan.changes.counts.items() if count)
        yield f"In all, {_counted(plan.taken)}. Files in {plan.changes.game}: {changed}."


def is_abridged(plan: Plan) -> bool:
    return len(plan.files) > _FEW_FILES or len(plan.left_out) > 2 * _FEW_FILES


def _notes(heading: str, notes: Iterable[tuple[Place, str]], is_whole: bool) -> Iterator[str]:
    kinds = defaultdict[str, list[tuple[Place, str]]](list)
    for place, words in sorted(set(notes)):
        kinds[_PARTICULARS.sub("", words)].append((place, words))
    yield from [heading] if kinds else []
    ordered = sorted(kinds.values(), key=len, reverse=True)
    for alike in ordered if is_whole else ordered[:_MOST_KINDS]:
        shown = alike if is_whole or len(alike) <= _MOST_PLACES else alike[:1]
        more = f" And {len(alike) - 1} more like it." if shown is not alike else ""
        yield from (f"  {place}: {words}{more}" for place, words in shown)
    if not is_whole and (rest := sum(map(len, ordered[_MOST_KINDS:]))):
        yield f"  And {rest} of other kinds."


def _counted(taken: Counter[type]) -> str:
    return ", ".join(counted(taken[k], noun) for k, noun in _NOUNS.items() if taken[k]) or "nothing"
