"""Reads the fields of the state, and actions, whose questions are written as fields are."""

import re

from tableside import limits
from tableside.companions.rules import COMPUTED, NUMBERS, Action, Field, Kind, Setting
from tableside.dice.notation import looks_like_dice, plain_dashes
from tableside.english import English
from tableside_site.faults import Faults, suggest
from tableside_site.reader.checks.references import place_in
from tableside_site.reader.companions.declarations import (
    ActionFields,
    QuestionFields,
    RowFieldFields,
    StateFieldFields,
    ValueFields,
)
from tableside_site.reader.companions.read_steps import StepReader, usable_name, whole_texts
from tableside_site.reader.fields import SWITCH_WORDS
from tableside_site.reader.kinds.yaml_generators import long_form, read_choices, read_part
from tableside_site.reader.names import name_from, read_name, title_from
from tableside_site.reader.syntax.convert import as_text, as_texts
from tableside_site.reader.syntax.nodes import Items, Node, Pairs, Text

_MARKS: dict[str, Kind] = {
    "each": "list",
    "formula": "formula",
    "text": "line",
    "boxes": "boxes",
    "clock": "clock",
    "choices": "choice",
    "from": "choice",
    "long": "notes",
}
"""The key that makes a field one of each kind."""
_TAKES = {
    "list": ("default", "min", "max", "from", "one", "actions", "was", "carry"),
    "formula": (),
    "line": (),
    "number": ("default", "min", "max", "was", "carry"),
}
_ANY_KIND = ("label", "when", "hidden", "group")
_SESSION_ACTIONS = ("start", "option", "undo", "reroll", "enter-dice", "pick-row")


class FieldReader(StepReader):
    def fields(self, pairs: Pairs, form: type[ValueFields]) -> dict[str, Field]:
        found = (self._field(key, node, form) for key, node in pairs.items())
        named = {field.name: field for field in found}
        for old in (old for field in named.values() for old in field.was if old in named):
            remedy = "Remove that field, or this “was”."
            self.faults.add(place_in(old, pairs.place), f"“{old}” is still a field. {remedy}")
        return named

    def actions(self, pairs: Pairs) -> dict[str, Action]:
        found = (self._action(key, node) for key, node in pairs.items())
        return {action.name: action for action in found}

    def _action(self, key: Text, node: Node) -> Action:
        name, before = Text.at(key.place, read_name(key, self.faults)), len(self.faults.found)
        pairs = whole_texts(long_form(node, "do"), self.faults)
        if loose := next((k for k in pairs if k in ("say", "roll", "set", "draw", "go")), None):
            remedy = f"Put it under “do:”, as in do: [{{{loose}: …}}]."
            self.faults.add(loose.place, f"“{loose}” is a step of the action “{key}”. {remedy}")
            return Action(name, title_from(key))
        own = ActionFields(pairs, f"The action “{key}”", self.faults)
        if not own.do and len(self.faults.found) == before:
            self.faults.add(key.place, f"The action “{key}” has no steps. List them under “do:”.")
        if name in _SESSION_ACTIONS:
            remedy = f"Rename it, and keep its words with “label: {title_from(name)}”."
            self.faults.add(key.place, f"Every tool has an action “{name}” already. {remedy}")
        return Action(
            name,
            own.label or title_from(key),
            own.when,
            own.phase,
            self.fields(own.ask, QuestionFields),
            self.steps(own.do),
            own.main,
            own.confirm,
        )

    def _field(self, key: Text, node: Node, form: type[ValueFields]) -> Field:
        node = as_meant(key, node, self.faults)
        pairs = long_form(node, "choices" if isinstance(node, Items) else "default")
        if isinstance(node, Items) and not node and form is StateFieldFields:
            pairs = long_form(node, "each")
            pairs[Text.at(key.place, "each")] = Pairs()
        elif pairs and not any(suggest(name, [*form.declared, *form.hints], "") for name in pairs):
            self.faults.add(
                key.place,
                f"“{key}” cannot hold “{next(iter(pairs))}”. To keep fields together, give each "
                f"“group: {title_from(key)}”. For a list of like things, put them under “each:”.",
            )
            return Field(usable_name(key, self.faults), key, "text")
        called = "question" if form is QuestionFields else "field"
        own = form(whole_texts(pairs, self.faults), f"The {called} “{key}”", self.faults)
        given = [name for name in pairs if name in own.declared and pairs[name] != ""]
        kind = self._kind(key, own, given)
        field = Field(usable_name(key, self.faults), own.label or title_from(key), kind)
        if isinstance(own, RowFieldFields):
            self._details(field, own)
        if isinstance(own, StateFieldFields) and kind == "list":
            self._list(field, own)
        elif kind not in COMPUTED:
            field.among = own.from_ if isinstance(own, QuestionFields) else []
            default = as_text(own.default or Text.at(key.place, ""), "“default”", self.faults)
            (self._number if kind in NUMBERS else self._words)(field, own, default)
        return field

    def _kind(self, key: Text, own: ValueFields, given: list[Text]) -> Kind:
        is_list = isinstance(own, StateFieldFields) and {"each", "from", "actions"} & set(given)
        mark = "each" if is_list else next((name for name in given if name in _MARKS), "")
        default = own.default if isinstance(own.default, Text) and not own.default.style else ""
        kind: Kind = "text"
        if mark and (mark != "long" or own.long):
            kind = _MARKS[mark]
        elif default.lower() in SWITCH_WORDS:
            kind = "switch"
        elif own.min or own.max or _is_number(default) or looks_like_dice(default):
            kind = "number"
        takes = (mark, *_ANY_KIND, *_TAKES.get(kind, ("default", "was", "carry")))
        for name in (name for name in given if name not in takes):
            is_a = f"has “{mark}”" if mark else f"is a {kind}"
            self.faults.add(name.place, f"“{key}” {is_a}, so it takes no “{name}”. Remove one.")
        return kind

    def _details(self, field: Field, own: RowFieldFields) -> None:
        field.formula, field.when, field.hidden = own.formula, own.when, own.hidden
        field.group, field.was = own.group, own.was
        field.carry = SWITCH_WORDS.get(own.carry.lower(), own.carry or False)
        if field.kind == "line":
            field.label, field.part = own.label, self.text(own.text)
        if isinstance(field.carry, str) and field.kind not in (*NUMBERS, "switch", "list"):
            remedy = "Write true or false."
            self.faults.add(
                own.carry.place, f"“{field.name}” is carried whole or not at all. {remedy}"
            )

    def _number(self, field: Field, own: ValueFields, default: Text) -> None:
        marks, first = own.boxes or own.clock, self._amount(default, 0) if default else None
        field.low = self._amount(own.min, min(0, first) if isinstance(first, int) else 0)
        field.high = self._amount(marks or own.max, limits.FIELD_NUMBER)
        low, high = (n if isinstance(n, int) else None for n in (field.low, field.high))
        field.default = first if isinstance(first, int) else max(0, low or 0)
        field.first = Setting(field.name, first) if isinstance(first, str) else None
        if marks and high is not None and not 1 <= high <= limits.BOXES:
            remedy = f"Write a number from 1 to {limits.BOXES}, or use “max” for a counter."
            self.faults.add(marks.place, f"“{field.kind}” cannot be {high}. {remedy}")
        elif marks and low:
            self.faults.add(default.place, f"The default of “{field.name}” cannot be below 0.")
        elif low is not None and high is not None:
            self._within(field, low, high, first if isinstance(first, int) else low, own)

    def _within(self, field: Field, low: int, high: int, first: int, own: ValueFields) -> None:
        if low > high:
            self.faults.add(own.place, f"“{field.name}” has min {low} and max {high}. Swap them.")
        elif not low <= first <= high:
            self.faults.add(
                own.place, f"The default of “{field.name}” must lie from {low} to {high}."
            )

    def _amount(self, written: Text, otherwise: int) -> int | str:
        digits = plain_dashes(written).strip()
        if re.fullmatch(r"[+-]?[0-9]{1,9}", digits):
            return int(digits)
        if _is_number(digits):
            remedy = "Write a whole number of up to nine digits, with no comma or point."
            self.faults.add(written.place, f"This cannot be “{written}”. {remedy}")
            return 0
        return written or otherwise

    def _words(self, field: Field, own: ValueFields, default: Text) -> None:
        field.choices = read_choices(own.choices, self.faults)
        field.default = next(iter(field.choices), "")
        if field.kind == "switch":
            field.default = SWITCH_WORDS[default.lower()]
        elif "${" in default or "{=" in default:
            field.first = Setting(field.name, text=self.text(default, field.name, field.label))
        elif field.kind != "choice":
            field.default = default
        elif not field.choices and not field.among:
            self.faults.add(own.place, f"“{field.name}” has no choices. List some.")
        elif default:
            keys = (k for k, words in field.choices.items() if default in (k, words))
            field.default = next(keys, name_from(default))
            if field.default not in (field.choices or field.among):
                remedy = suggest(default, field.choices.values(), "Name one of its choices.")
                self.faults.add(
                    default.place, f"“{default}” is not a choice of “{field.name}”. {remedy}"
                )

    def _list(self, field: Field, own: StateFieldFields) -> None:
        name = Field(Text.at(own.place, "name"), "Name", "text", "")
        field.each = {"name": name} | self.fields(own.each, RowFieldFields)
        field.one, field.actions = own.one or _singular(field.label), self.actions(own.actions)
        field.low = self._amount(own.min, 0)
        field.high = self._amount(own.max, limits.ROWS_IN_A_LIST)
        if isinstance(own.default, Text):
            field.first = Setting(field.name, own.default)
        elif own.default:
            field.names = as_texts(own.default, "“default”", self.faults)
        if isinstance(field.low, int) and isinstance(field.high, int):
            count = own.default if isinstance(own.default, Text) and own.default.isdecimal() else 0
            first = max(field.low, len(field.names), int(count))
            self._within(field, field.low, field.high, first, own)
        if own.from_:
            part = read_part(
                Text.at(own.place, field.name), long_form(own.from_, "roll"), self.faults
            )
            part.title, field.part = (
                field.label if field.one == "Row" else field.one,
                self.add(part),
            )
        if (name := field.each["name"]).kind != "text":
            remedy = "Give it no number or choices, or rename this field."
            self.faults.add(
                place_in(name.name, own.place), f"A row's “name” is typed text. {remedy}"
            )
        stored = [one for one in field.each.values() if one.kind not in COMPUTED]
        some_carry = any(one.carry for one in stored)
        field.carry = field.carry or some_carry
        for one in [name] if some_carry else stored:
            one.carry = True


def as_meant(key: Text, node: Node, faults: Faults) -> Node:
    """Choices with no brackets and a track such as `0/10` would be taken for typed text."""
    if not isinstance(node, Text) or node.style:
        return node
    is_text = f"“{key}” would be typed text. If it is, put it in quotes."
    if track := re.fullmatch(r"(\d+) *(/|-|–|to|of) *(\d+)", node):
        first = "default" if track[2] in ("/", "of") else "min"
        faults.add(
            node.place, f"{is_text} For a number, write {{{first}: {track[1]}, max: {track[3]}}}"
        )
        return Text.at(node.place, track[1])
    words = re.split(r", *| */ *", node)
    if len(words) > 1 and all(re.fullmatch(r"[^\W\d][\w-]*( [\w-]+)?", one) for one in words):
        faults.add(node.place, f"{is_text} For a choice, write [{', '.join(words)}]")
    return node


def _is_number(written: str) -> bool:
    """Whole or not."""
    return bool(re.fullmatch(r"[+-]?[0-9]+(?:[.,][0-9]+)*", plain_dashes(written)))


def _singular(label: str) -> str:
    guesses = (f"{label[:-3]}y", label[:-1], label[:-2])
    return next((one for one in guesses if one and English().plural(one) == label), "Row")
