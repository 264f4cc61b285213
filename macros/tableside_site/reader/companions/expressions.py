"""Checks the names and types in a companion's expressions."""

import re

from tableside.companions.rules import NUMBERS, Field
from tableside.dice.expressions import Expression
from tableside.dice.grammar import tree
from tableside.options import Option
from tableside.tools.yaml_outcomes import as_value, whole
from tableside_site.faults import Faults, Place, suggest
from tableside_site.model import Part
from tableside_site.reader.checks.yaml_expressions import MINUS, Expressions
from tableside_site.reader.companions.names import CompanionNames
from tableside_site.reader.fields import SWITCH_WORDS


class CompanionExpressions(Expressions):
    """`read` gathers the fields that it has met."""

    def __init__(self, names: CompanionNames, faults: Faults) -> None:
        super().__init__(names, faults)
        self.own, self.read = names, list[Field]()

    def expression(self, written: str, place: Place) -> Expression | None:
        call = re.search(r"\b(sum|count|len|max|min)\( *([\w-]+)([\w.-]*) *\)", written)
        if not call or call[2] not in self.own.lists:
            return super().expression(written, place)
        end = {"max": ".highest", "min": ".lowest"}.get(call[1], "")
        self.faults.add(place, f"A list needs no {call[1]}(). Write {call[2]}{call[3]}{end}")
        return None

    def earlier(self, path: str, place: Place) -> Option | Part | None:
        name, _, rest = path.partition(".")
        if name not in self.own.known:
            self.faults.add(place, f"Nothing here is called “{name}”. {self.remedy(name)}")
            return None
        if meaning := self.own.meanings.get(path):
            self.read += meaning.reads
        elif rest and name in self.own.meanings:
            fields = sorted(f for f in self.own.fields(self.own.known[name]) if "." not in f)
            otherwise = f"It has: {', '.join(fields)}." if fields else f"Write just “{name}”."
            remedy = suggest(rest, self.own.fields(self.own.known[name]), otherwise)
            remedy = MINUS if rest.partition("-")[0] in fields else remedy
            self.faults.add(place, f"“{name}” has no “{rest}”. {remedy}")
            return None
        return super().earlier(path, place)

    def remedy(self, name: str) -> str:
        if "-" in name and name.partition("-")[0] in self.own.known:
            return f"{MINUS} {suggest(name, self.own.known, '')}".strip()
        for of in self.own.lists.values():
            if name in self.own.row_meanings(of):
                return (
                    f"Each row of “{of.name}” has one. Write {of.name}.{name} for them all, "
                    f"or use it within “each: {of.name}” or the list's own actions."
                )
        choices = (w for one in self.own.meanings.values() for w in one.field.choices.values())
        if words := next((words for words in choices if words.lower() == name), ""):
            return f'Words need quotes: "{words}".'
        if name == "turn":
            return "It is known only in a phase that has “turns”."
        otherwise = "Add it under “state:”, or name a roll above with “as”. Words need quotes."
        return suggest(name, self.own.known, otherwise)

    def kind(self, node: tree.Node) -> str:
        """Of a value: number, switch, words, or nothing where that cannot be told."""
        if isinstance(node, tree.Constant):
            return "words" if isinstance(as_value(node.value), str) else "number"
        if not isinstance(node, tree.Name):
            return "switch" if tree.is_condition(node) else "number"
        if not (meaning := self.own.meanings.get(node.path.lower())):
            return (
                "switch" if node.path.lower() in SWITCH_WORDS else self._kind_of_result(node.path)
            )
        kind, choices = meaning.field.kind, meaning.field.choices
        if kind == "choice":
            is_counted = (whole(k) or isinstance(as_value(w), int) for k, w in choices.items())
            return "" if any(is_counted) else "words"
        return "number" if kind in NUMBERS else {"switch": kind, "formula": ""}.get(kind, "words")

    def without_dice(self, written: str, what: str) -> Expression | None:
        """For what is worked out whenever the game is shown."""
        found = self.expression(written, place := self.place(written))
        if found and found.has_dice:
            remedy = (
                "Roll them in a step, and use the name that it gives or the field that it sets."
            )
            self.faults.add(
                place, f"“{what}” cannot roll dice, since nobody would see them. {remedy}"
            )
        return found

    def _kind_of_result(self, path: str) -> str:
        subject = self.own.known.get(path.partition(".")[0].lower())
        if not isinstance(subject, Part) or subject.has_dice:
            return ""
        values = [case.value(path) for case in self.own.cases([path]) or ()]
        return "words" if self.are_words(values) else ""

    def _name(self, path: str, place: Place) -> bool:
        if path.lower() in SWITCH_WORDS and path.lower() not in self.own.known:
            self.generator.constants[path] = SWITCH_WORDS[path.lower()]
            return True
        return super()._name(path, place)

    def _out_of_reach(self, node: tree.Operation, place: Place) -> None:
        """A counter stops at its ends, so `hp < 0` never holds."""
        name, number = node.operands[0], node.operands[-1]
        if not (isinstance(name, tree.Name) and isinstance(number, tree.Constant)):
            return
        meaning, holds = self.own.meanings.get(name.path), tree.COMPARISONS.get(node.operator)
        if not (holds and meaning and meaning.can_be_set and meaning.field.kind in NUMBERS):
            return
        low, high, value = meaning.field.low, meaning.field.high, number.value
        if isinstance(low, int) and isinstance(high, int) and isinstance(value, int):
            nearest = min(max(value, low), high)
            if not any(holds(one, value) for one in (low, nearest, high)):
                problem = f"“{name.path} {node.operator} {value}” never holds"
                remedy = f"Write {name.path} == {nearest}, or widen the field."
                self.faults.add(place, f"{problem}, since it stops at {nearest}. {remedy}")

    def _operation(self, node: tree.Operation, place: Place) -> None:
        named = [n for n in node.operands if isinstance(n, tree.Name)]
        own = [(n, self.own.meanings[n.path]) for n in named if n.path in self.own.meanings]
        texts = [
            n.value
            for n in node.operands
            if isinstance(n, tree.Constant) and self.kind(n) == "words"
        ]
        self._out_of_reach(node, place)
        if node.operator in ("==", "!="):
            for name, meaning in own if texts else ():
                said = list(meaning.field.choices.values())
                if said and str(texts[0]).casefold() not in map(str.casefold, said):
                    return self._never(name.path, str(texts[0]), said, place)
        elif node.operator not in ("and", "or", "not"):
            for name, meaning in (one for one in own if self.kind(one[0]) == "words"):
                remedy = "For a number, give it “default: 0”, with no quotes."
                if meaning.field.choices:
                    remedy = "Give its choices numbers, as in {choices: {1: Easy, 2: Hard}}."
                elif not meaning.can_be_set:
                    remedy = "Compare it with == and words in quotes."
                return self.faults.add(place, f"“{name.path}” holds words, not a number. {remedy}")
            if texts:
                remedy = "To join words, write them as a text with {=names} in it."
                return self.faults.add(place, f"“{texts[0]}” is words in a sum. {remedy}")
        return super()._operation(node, place)
