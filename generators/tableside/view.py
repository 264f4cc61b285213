"""The nodes that a tool's view is made of. The browser and the terminal draw any tree of them.

Text is a string, or a list of strings and links. A string is never read as markup, so what a
player typed is safe anywhere; `prose` is for text from the tables, which may hold links.

A control calls a function or a `move`, or sets a field given by `bind`. In a tool with dict state
it sends an `action` to `step` instead, with what the player entered as `value`.
`key` tells like siblings apart, so that a redraw keeps each one's focus and open state.
`tone` is one of muted, strong, good, bad, warning and ruling.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import TypeVar, overload

from tableside import limits
from tableside.dice import markup
from tableside.dice.rolling import Dice, Throw
from tableside.language import tr, tr_later
from tableside.pieces.moves import Bound, Move, move
from tableside.tables import Json

Node = dict[str, Json]
Action = dict[str, Json]
Text = str | Node | Sequence[str | Node]
Children = Iterable[Node | None]
"""None is skipped, so that `node if wanted else None` can stand in a list."""
_OWN_LABELS = (tr_later("Roll"), tr_later("How many"), tr_later("Modifier"))
"""A label may name its throw, and so decide its dice. It is translated only to be shown."""
_Value = TypeVar("_Value")
_Sets = Action | Move[_Value] | Callable[[_Value], None] | Callable[[_Value, Dice], None]


def _node(kind: str, **fields: Json) -> Node:
    node = {"type": kind}
    for name, value in fields.items():
        if value is not None:
            node[name] = value
    return node


def _spans(words: Text) -> list[str | Node]:
    return [words] if isinstance(words, (str, dict)) else [*words]


def _present(children: Children) -> list[Node]:
    return [child for child in children if child]


def action(do: str, **details: Json) -> Action:
    """What a control asks `step` to do."""
    return {"do": do, **details}


def link(to: str, words: str) -> Node:
    """Words that open the entry, table or tool with the full id `to`."""
    return {"type": "link", "to": to, "text": words}


def prose(words: str) -> list[str | Node]:
    """Text from the tables, with its links alive."""
    pieces = markup.LINK.split(words)
    if len(pieces) == 1:
        return [words] if words else []
    spans: list[str | Node] = [pieces[0]]
    for to, label, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        spans += [link(to, label), after]
    return [span for span in spans if span]


def heading(words: Text) -> Node:
    return _node("heading", text=_spans(words))


def text(words: Text, *, label: str | None = None, tone: str | None = None) -> Node:
    """A paragraph, led by `label` in bold."""
    return _node("text", text=_spans(words), label=label, tone=tone)


def items(lines: Iterable[Text], *, numbered: bool = False) -> Node:
    return _node("items", items=[_spans(line) for line in lines], numbered=numbered)


def roll(throw: Throw, *, fixed: bool = False, means: str | None = None) -> Node:
    """Dice as they fell, with table, row and page.

    A throw of the latest move can be rerolled, typed in or chosen, unless it is `fixed`.
    `means` stands in place of the total, for dice that are read one by one.
    """
    if throw["label"] in _OWN_LABELS:
        throw = throw | {"label": tr(throw["label"])}
    return _node("roll", throw=throw, fixed=fixed or None, means=means, key=throw["part"])


def card(
    title: Text,
    children: Children,
    *,
    note: Text | None = None,
    tone: str | None = None,
    key: str | None = None,
    reveal: bool = False,
) -> Node:
    """A boxed result or unit, with a small `note` beside its title.

    With `reveal`, the page scrolls to it when a card of its `key` first appears.
    """
    aside = None if note is None else _spans(note)
    marks = {"tone": tone, "key": key, "reveal": reveal or None}
    return _node("card", title=_spans(title), note=aside, children=_present(children), **marks)


def group(
    title: Text,
    children: Children,
    *,
    folded: bool = True,
    key: str | None = None,
    secret: bool = False,
) -> Node:
    """A section that folds. The player's own choice outlasts redraws, until its `key` changes.

    At the top of a view, a `secret` one is left out of what the page copies and announces.
    """
    marks = {"folded": folded, "key": key, "secret": secret or None}
    return _node("group", title=_spans(title), children=_present(children), **marks)


def row(children: Children, *, key: str | None = None) -> Node:
    """Controls side by side, wrapping where the screen is narrow."""
    return _node("row", children=_present(children), key=key)


def table(headings: Sequence[str], rows: Iterable[Sequence[Text]]) -> Node:
    cells = [[_spans(cell) for cell in line] for line in rows]
    return _node("table", headings=list(headings), rows=cells)


def bars(chances: Iterable[tuple[str, float, str]]) -> Node:
    """A small chart. Each bar is a label, a share from 0 to 1, and how that share reads."""
    return _node("bars", bars=[{"label": a, "share": b, "text": c} for a, b, c in chances])


def diagram(
    about: str, places: Iterable[Mapping[str, Json]], joins: Iterable[tuple[str, str]] = ()
) -> Node:
    """Boxes on a grid with lines between them.

    A place has `key`, `label`, `column` and `line` (from 0), and may have a `note` and a `tone`.
    """
    boxes = [dict(place) for place in places]
    return _node("diagram", about=about, places=boxes, joins=[list(pair) for pair in joins])


def button(
    label: str,
    does: Action | Move[None] | Callable[[], None] | Callable[[Dice], None],
    *,
    main: bool = False,
    tone: str | None = None,
    confirm: str | None = None,
) -> Node:
    """`main` puts it under the thumb in place of Roll. `confirm` is a question to ask first."""
    sends = _checked("button", does)
    return _node("button", label=label, action=sends, main=main or None, tone=tone, confirm=confirm)


@overload
def toggle(label: str, value: Bound) -> Node: ...
@overload
def toggle(label: str, value: bool, does: _Sets[bool]) -> Node: ...
def toggle(label: str, value: bool | Bound, does: _Sets[bool] | None = None) -> Node:
    return _input("toggle", label, value, does, bool)


@overload
def counter(
    label: str, value: Bound, *, low: int = ..., high: int = ..., repeats: bool = ...
) -> Node: ...
@overload
def counter(
    label: str,
    value: int,
    does: _Sets[int],
    *,
    low: int = ...,
    high: int = ...,
    repeats: bool = ...,
) -> Node: ...
def counter(
    label: str,
    value: int | Bound,
    does: _Sets[int] | None = None,
    *,
    low: int | None = None,
    high: int | None = None,
    repeats: bool = True,
) -> Node:
    """It runs from 0 to 99, or between the bounds of the `track` that it is bound to.

    Without `repeats`, a double tap counts once, for a number where one too many does harm.
    """
    track = value.track if isinstance(value, Bound) else None
    node = _input("counter", label, value, does, int)
    node["low"] = low if low is not None else track.low if track else 0
    node["high"] = high if high is not None else track.high if track else 99
    return node if repeats else node | {"repeats": False}


def boxes(
    label: str, value: int | Bound, does: _Sets[int] | None = None, *, high: int | None = None
) -> Node:
    """A counter drawn as boxes to tick: `high` of them, or as many as its `track` has."""
    return _marks("boxes", label, value, does, high)


def clock(
    label: str, value: int | Bound, does: _Sets[int] | None = None, *, high: int | None = None
) -> Node:
    """A counter beside a circle of segments: `high` of them, or as many as its `track` has."""
    return _marks("clock", label, value, does, high)


def _marks(look: str, label: str, value: int | Bound, does: Json, high: int | None) -> Node:
    track = value.track if isinstance(value, Bound) else None
    high = track.high if high is None and track else high
    if high is None or high > limits.BOXES:
        raise TypeError(f"“{label}” needs high=, or a track, of at most {limits.BOXES}.")
    return _input("counter", label, value, does, int) | {"low": 0, "high": high, "look": look}


@overload
def choice(label: str, value: Bound, choices: Mapping[_Value, str]) -> Node: ...
@overload
def choice(
    label: str, value: _Value, choices: Mapping[_Value, str], does: _Sets[_Value]
) -> Node: ...
def choice(
    label: str, value: Json, choices: Mapping[Json, str], does: _Sets[Json] | None = None
) -> Node:
    """One of `choices`, which maps each value to its words.

    With a move, the values can also be numbers, enums or None.
    """
    node = _input("choice", label, value, does, object)
    if isinstance(node["action"], Move):
        node["action"].choices = {_choice_text(one): one for one in choices}
        node["value"] = _choice_text(node["value"])
        choices = {_choice_text(one): words for one, words in choices.items()}
    node["choices"] = [list(pair) for pair in choices.items()]
    return node


@overload
def field(label: str, value: Bound, *, longest: int = ..., digits: bool = ...) -> Node: ...
@overload
def field(
    label: str, value: str, does: _Sets[str], *, longest: int = ..., digits: bool = ...
) -> Node: ...
def field(
    label: str,
    value: str | Bound,
    does: _Sets[str] | None = None,
    *,
    longest: int = 80,
    digits: bool = False,
) -> Node:
    """Text that the player types. With `digits`, a phone shows its number pad; it is still text."""
    node = _input("field", label, value, does, str) | {"longest": longest}
    return node | {"digits": True} if digits else node


def notes(
    label: str,
    value: str | Bound,
    does: _Sets[str] | None = None,
    *,
    longest: int = limits.NOTES_LENGTH,
) -> Node:
    """Text of many lines that the player types."""
    return _input("field", label, value, does, str) | {"longest": longest, "look": "notes"}


def _input(kind: str, label: str, value: Json, does: Json, holds: type) -> Node:
    if isinstance(value, Bound):
        value, does = value.value, value
        if not isinstance(value, holds):
            raise TypeError(f"“{label}” is a {kind}, so it cannot be bound to {value!r}.")
    return {"type": kind, "label": label, "value": value, "action": _checked(kind, does)}


def _checked(kind: str, does: Json) -> Action | Move[Json]:
    if isinstance(does, dict):
        return does
    if not isinstance(does, Move) and not callable(does):
        raise TypeError(f"A {kind} needs a function to call, not {does!r}. Write move(f, ...).")
    found: Move[Json] = does if isinstance(does, Move) else move(does)
    found.check(kind)
    return found


def _choice_text(value: Json) -> str:
    return "" if value is None else str(value.value if isinstance(value, Enum) else value)


def send(
    label: str,
    tool: str,
    options: Mapping[str, Json],
    action: Action | None = None,
    *,
    tag: str | None = None,
    main: bool = False,
) -> Node:
    """A button that opens another tool with these options; for a companion, as a new game.

    With an `action`, it opens that tool's current game instead, and does the action there once.
    Like any other, it must be one that the view there offers; a field's `value` can carry a text.

    With a `tag`, it opens the saved game that has it among its `Tool.tags`. The player is asked
    which, if several have it, or if none has and there is an action to do.
    With `main`, it takes the place under the thumb from a main button that comes after it.
    """
    marks = {"does": action, "tag": tag, "main": main or None}
    return _node("send", label=label, to=tool, options=dict(options), **marks)


def share(label: str, tool: str, options: Mapping[str, Json]) -> Node:
    """A button that shares a link to a tool with these options."""
    return _node("share", label=label, to=tool, options=dict(options))


def copy(label: str, contents: str) -> Node:
    """A button that copies text."""
    return _node("copy", label=label, contents=contents)


def print_page(label: str = "Print") -> Node:
    """A button that prints the view, with its groups unfolded and without its buttons."""
    return _node("print", label=tr("Print") if label == "Print" else label)


def download(label: str, filename: str, contents: str) -> Node:
    """A button that saves text as a file."""
    return _node("download", label=label, filename=filename, contents=contents)
