"""Checks the names, sums and conditions in a YAML generator."""

import re
from contextlib import suppress

from tableside.dice import markup
from tableside.dice.expressions import Expression, Value, Worded, parse_expression, words_of
from tableside.dice.grammar.tree import Constant, Name, Operation, nodes
from tableside.dice.notation import looks_like_dice, plain_dashes
from tableside.dice.ranges import read_ends, read_range
from tableside.dice.rolling import summary
from tableside.errors import Refusal
from tableside.options import Option
from tableside.tables import Json
from tableside.tools.yaml_outcomes import PATH, TALLY
from tableside_site.faults import Faults, Place, suggest
from tableside_site.model import Part, RollTable
from tableside_site.reader.checks.references import place_in
from tableside_site.reader.checks.values import value_at
from tableside_site.reader.checks.yaml_names import Names
from tableside_site.reader.names import name_from
from tableside_site.terms import plain

_SWITCH = {"true": "yes", "yes": "yes", "false": "no", "no": "no"}
_SPOKEN = {
    r" is empty\b": "== 0",
    r" is not ": "!=",
    r" is ": "==",
    "=>|≥": ">=",
    "=<|≤": "<=",
    "≠": "!=",
    r"(?<=\w) (\d+)\+$": r">= \1",
}


class Expressions:
    """`used` gathers the options and parts that it has met."""

    def __init__(self, names: Names, faults: Faults) -> None:
        self.names, self.faults, self.generator = names, faults, names.generator
        self.used: set[str] = set()
        self.named_dice = names.library.games[self.generator.game].named_dice

    def place(self, written: str) -> Place:
        return place_in(written, self.generator.place)

    def is_path(self, written: str) -> bool:
        """Whether it is one name, which may be any that a part or column can have."""
        name, _, field = written.partition(".")
        subject = self.names.known.get(name)
        if subject and field and not PATH.fullmatch(field):
            return self.names.has_field(subject, field)
        return name in self.names.all and bool(not field or PATH.fullmatch(field))

    def words(self, written: str, place: Place) -> list[str]:
        """Check what stands in `{=...}`. Gives the names in it."""
        if self.is_path(written):
            self.earlier(written, place)
            return [written]
        return found.names if (found := self.expression(written, place)) else []

    def expression(self, written: str, place: Place) -> Expression | None:
        """None if it has a fault."""
        try:
            expression = parse_expression(str(written), self.named_dice)
        except Refusal as refusal:
            self.faults.add(place, _spoken_comparison(written) or str(refusal))
            return None
        if not all([self._name(path, place) for path in expression.names]):  # noqa: C419
            return None
        for node in nodes(expression.tree):
            if isinstance(node, Operation):
                self._misread(node, place)
                self._operation(node, place)
        return expression

    def earlier(self, path: str, place: Place) -> Option | Part | None:
        """The option or part that `name` or `name.field` stands for."""
        name, _, field = path.partition(".")
        found = self.names.known.get(name)
        if not found:
            otherwise = "Name one, or write a number or dice. Text needs quotes."
            remedy = suggest(name, self.names.known, otherwise)
            if name in self.names.all:
                remedy = "Move that part above this one."
            elif name.partition("-")[0] in self.names.all:
                remedy = f"{MINUS} {remedy if remedy != otherwise else ''}".strip()
            self.faults.add(place, f"“{name}” is not an option or an earlier part. {remedy}")
        elif isinstance(found, Part) and found.kind == "dice" and TALLY.fullmatch(field):
            if found.count == [("1", 1)] or found.symbols:
                remedy = f"Write “{name}” like {{roll: 1d6, count: 4}}."
                self.faults.add(place, f"“{path}” needs numbered dice, rolled one by one. {remedy}")
        elif field and not self.names.has_field(found, field):
            fields = self.names.fields(found)
            otherwise = "Name a column or value of its rows, or a part of its generator."
            remedy = (
                MINUS if field.partition("-")[0] in fields else suggest(field, fields, otherwise)
            )
            self.faults.add(place, f"“{name}” has no “{field}”. {remedy}")
            return None
        self.used.add(name)
        return found

    def term(self, written: str, times: int) -> Json:
        """What the engine adds, for one item of a `count` or `modifier`."""
        words, place = plain_dashes(markup.unbraced(written)).strip(), self.place(written)
        if re.fullmatch(r"[+-]?\d{1,9}", words):
            return {"times": times * int(words)}
        if looks_like_dice(words):
            self.expression(words, place)
            return {"times": times, "dice": words}
        name, dot, field = words.removeprefix("-").partition(".")
        if self.is_path(path := name_from(name) + dot + field) and not re.search(r"\w\(", name):
            self.earlier(path, place)
            return {"times": -times if words.startswith("-") else times, "name": path}
        self.expression(words, place)
        return {"times": times, "sum": words}

    def condition(self, written: str) -> str:
        text, place = markup.unbraced(written), self.place(written)
        if (found := self.expression(text, place)) and found.has_dice:
            remedy = "Roll them in a part above, and write its name here."
            self.faults.add(
                place, f"“when” cannot roll dice, since nobody would see them. {remedy}"
            )
        return str(text) if found and not found.has_dice else ""

    def tests(self, subject: Option | Part, written: str) -> list[Json]:
        """What the engine compares, for one value under the mapping form of `when`."""
        sources = self.names.sources(subject)
        is_table = isinstance(subject, Part) and subject.kind == "table"
        table = sources[0] if is_table and isinstance(sources[0], RollTable) else None
        named: list[tuple[str, Json]] = []
        if table:
            for at, row in enumerate(table.rows):
                named.append((plain(row.cells.get("title") or summary(row.cells)), {"row": at}))
        elif isinstance(subject, Part):
            rows = [row for s in sources if isinstance(s, RollTable) for row in s.rows]
            said = [plain(row.cells.get("title") or summary(row.cells)) for row in rows]
            said += [card.name for part in subject.alternatives for card in part.cards]
            named = [(words, words) for words in said]
        elif isinstance(subject.default, bool):
            named = list(_SWITCH.items())
        elif subject.choices:
            named = [(w, name) for name, words in subject.choices.items() for w in (name, words)]
        elif isinstance(subject.default, str):
            return [str(written)]
        if found := [test for words, test in named if words.casefold() == written.casefold()]:
            return found
        ends = read_ends(written)
        if ends and table and None not in ends:
            ends = read_range(written, table.formula)
        is_worded = isinstance(subject, Option) and named
        if ends and not is_worded:
            return [{end: n for end, n in zip(("low", "high"), ends, strict=True) if n is not None}]
        self._never(subject.name, written, [words for words, _ in named], self.place(written))
        return []

    @staticmethod
    def are_words(values: list[Value]) -> bool:
        """Whether none of them has a number."""
        is_words = all(isinstance(one, Worded) and not one.number for one in values)
        return is_words and any(map(words_of, values))

    def _never(self, name: str, written: str, possible: list[str], place: Place) -> None:
        otherwise = (
            f"Write one like “{possible[0]}”." if possible else "Write a range like 2-4 or 5+."
        )
        remedy = suggest(written, dict.fromkeys(possible), otherwise)
        self.faults.add(place, f"“{name}” is never “{written}”. {remedy}")

    def _name(self, path: str, place: Place) -> bool:
        name, dot, field = path.partition(".")
        if name.lower() not in self.names.all:
            with suppress(Refusal):
                self.generator.constants[path] = value_at(self.generator.values, path)
                return True
            try:
                if (value := self.of_another_entry(path)) is not None:
                    self.generator.constants[path] = value
                    return True
            except Refusal as refusal:
                self.faults.add(place, str(refusal))
                return False
        return bool(self.earlier(name.lower() + dot + field, place))

    def of_another_entry(self, path: str) -> Json:
        """The value that `climbing.rate` names. None if it names no entry that has values."""
        name, _, field = path.partition(".")
        entry = self.names.library.find(name, self.generator.game)
        if not (entry and entry.values and PATH.fullmatch(field)) or name in self.names.all:
            return None
        self.generator.uses.append(entry.id)
        return value_at(entry.values, field, entry.id)

    def _misread(self, node: Operation, place: Place) -> None:
        """Conditions that mean one thing in speech, and another here."""
        last = node.operands[-1]
        if node.operator in ("and", "or") and isinstance(last, Constant):
            shown = f'"{last.value}"' if isinstance(last.value, str) else last.value
            remedy = f"Compare on both sides, as in … {node.operator} name == {shown}."
            self.faults.add(place, f"After “{node.operator}”, {shown} is no condition. {remedy}")
        elif node.operator in ("==", "!=") and isinstance(last, Operation) and last.operator == "-":
            ends = [n.value for n in last.operands if isinstance(n, Constant)]
            if len(ends) == 2 and ends[0] and isinstance(name := node.operands[0], Name):
                remedy = f"For a range, write {name.path} >= {ends[0]} and {name.path} <= {ends[1]}"
                self.faults.add(place, f"“{ends[0]}-{ends[1]}” is a subtraction here. {remedy}")

    def _operation(self, node: Operation, place: Place) -> None:
        """A comparison that can never hold, or words in a sum, would go unnoticed in play."""
        if node.operator in ("and", "or", "not"):
            return
        texts = [
            n.value for n in node.operands if isinstance(n, Constant) and isinstance(n.value, str)
        ]
        for path in (n.path for n in node.operands if isinstance(n, Name)):
            subject = self.names.known.get(path.lower())
            if isinstance(subject, Part) and subject.has_dice:
                continue
            values = [case.value(path) for case in self.names.cases([path]) or ()]
            said = [words_of(value) for value in values if words_of(value)]
            if node.operator not in ("==", "!="):
                if self.are_words(values):
                    remedy = "Name a number, or compare it with == and words in quotes."
                    self.faults.add(place, f"“{path}” is words such as “{said[0]}”. {remedy}")
            elif said and texts and texts[0] and _folded(texts[0]) not in map(_folded, said):
                self._never(path, texts[0], said, place)


MINUS = "A minus after a name needs spaces around it."


def _spoken_comparison(written: str) -> str:
    for spoken, sign in _SPOKEN.items():
        if found := re.search(spoken, re.sub(r'"[^"]*"', "", written)):
            return f"In “{written}”, write {found.expand(sign)} in place of “{found[0].strip()}”."
    return ""


def _folded(words: str) -> str:
    return plain_dashes(words).strip().casefold()
