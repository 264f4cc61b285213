"""Reads steps, and gathers what they roll and say as the parts of a generator."""

import re
from typing import cast

from tableside.companions.rules import Setting, Step, Verb
from tableside.dice.expressions import parse_expression
from tableside.dice.grammar.tree import Name
from tableside.errors import Refusal
from tableside_site.faults import Faults, suggest
from tableside_site.model import Card, Part
from tableside_site.reader.companions.declarations import StepFields
from tableside_site.reader.kinds.yaml_generators import long_form, read_part, report_cut_at_commas
from tableside_site.reader.names import name_from, read_name
from tableside_site.reader.syntax.convert import as_pairs, as_text
from tableside_site.reader.syntax.nodes import Items, Node, Pairs, Text

_TAKES = {
    "say": (),
    "roll": ("as", "label", "count", "unique", "modifier"),
    "pick": ("as", "label", "count", "unique"),
    "set": (),
    "draw": ("as", "count", "to"),
    "shuffle": (),
    "move": ("card", "count", "to"),
    "add": ("with",),
    "remove": (),
    "each": ("do",),
    "go": (),
}
"""What each kind of step takes, besides `when`."""
_WORDS = ("say", "label", "text", "confirm", "card", "default")
_CHANGE = re.compile(r"([a-z][\w.-]*?) *([+-]?=|(?:\+|(?<= )-)(?= *\d+$)) *(.+)")


class StepReader:
    def __init__(self, faults: Faults) -> None:
        self.faults = faults
        self.parts: list[Part] = []

    def add(self, part: Part) -> int:
        self.parts.append(part)
        return len(self.parts) - 1

    def text(self, words: Text, name: str = "say", title: str = "") -> int:
        return self.add(text_part(words, name, title))

    def steps(self, node: Node | None) -> list[Step]:
        items = node if isinstance(node, Items) else [] if node is None else [node]
        return [step for item in items if (step := self._step(item))]

    def _step(self, node: Node) -> Step | None:
        pairs = whole_texts(long_form(node, "say"), self.faults)
        if problem := _misshapen(node, pairs):
            self.faults.add(node.place, problem)
            return None
        before = len(self.faults.found)
        own, verbs = StepFields(pairs, "This step", self.faults), [k for k in pairs if k in _TAKES]
        if len(verbs) != 1 or pairs[verbs[0]] == "":
            if len(verbs) > 1:
                problem = f"has both “{verbs[0]}” and “{verbs[1]}”. Give each a dash of its own"
                self.faults.add(verbs[1].place, f"This step {problem}.")
            elif verbs:
                self.faults.add(pairs.place, f"“{verbs[0]}” has nothing after it. Add that.")
            elif len(self.faults.found) == before:
                remedy = f"Give it one of: {', '.join(_TAKES)}."
                self.faults.add(pairs.place, f"This step does nothing. {remedy}")
            return None
        [verb] = verbs
        for key in pairs:
            if key in own.declared and key not in (verb, "when", *_TAKES[verb]):
                takes = ", ".join([*_TAKES[verb], "when"])
                self.faults.add(key.place, f"“{verb}” takes no “{key}”. It takes: {takes}.")
        step = Step(cast(Verb, "roll" if verb == "pick" else verb), own.when, to=own.to)
        step.name = own.as_ and usable_name(own.as_, self.faults)
        step.count = own.count or Text.at(pairs.place, "1")
        if verb == "say":
            step.part = self.text(as_text(pairs[verb], "“say”", self.faults))
        elif verb in ("roll", "pick"):
            step.part = self._rolled(pairs, own)
        elif verb == "set":
            step.settings = self._settings(pairs[verb], "“set”")
        else:
            step.subject, step.steps = own.found[verb], self.steps(own.do)
            step.settings = self._settings(own.with_, "“with”")
            step.part = self.text(own.card, "card", "Card") if own.card else None
        if verb == "each" and not own.do:
            self.faults.add(pairs.place, "“each” needs steps. List them under “do:” beside it.")
        if verb == "move" and own.count and not own.card:
            remedy = "Name one with “card”, or write “draw” to take cards at random."
            self.faults.add(own.count.place, f"“move” counts copies of one card. {remedy}")
        return step

    def _rolled(self, pairs: Pairs, own: StepFields) -> int:
        source = Pairs(
            (k, v) for k, v in pairs.items() if k in ("roll", "pick", "count", "unique", "modifier")
        )
        source.place = pairs.place
        part = read_part(Text.at(pairs.place, name_from(own.as_) or "roll"), source, self.faults)
        part.title = str(own.label) or (part.title if own.as_ else "")
        return self.add(part)

    def _settings(self, node: Node, what: str) -> list[Setting]:
        if isinstance(node, Text) and ":" not in node:
            self.faults.add(node.place, f"Write {what} like {{score: score + 1}}, with a colon.")
            return []
        pairs = as_pairs(node, what, self.faults)
        report_cut_at_commas(pairs, self.faults)
        return [Setting(key, as_text(sum, f"“{key}”", self.faults)) for key, sum in pairs.items()]


def _misshapen(node: Node, pairs: Pairs) -> str:
    """The slips that would otherwise be said to the player, or get a long list of fields."""
    first = next(iter(pairs), Text())
    if isinstance(node, Text) and not node.style and (verb := node.partition(" ")[0]) in _TAKES:
        subject = node.partition(" ")[2] or "…"
        return f"This step needs a colon, as in “{verb}: {subject}”. For words to say, add quotes."
    if isinstance(node, Text) and not node.style and (change := _CHANGE.fullmatch(node)):
        name, sign, rest = change[1], change[2].rstrip("="), change[3]
        written = f"set: {{{name}: {f'{name} {sign} ' if sign else ''}{rest}}}"
        return f"This step would only be said. To change “{name}”, write {written}"
    if first == "add" and isinstance(added := pairs[first], Pairs) and added:
        name, amount = next(iter(added.items()))
        return f"“add” gives a list a row. For a number, write set: {{{name}: {name} + {amount}}}"
    if len(pairs) > 1 and first == "set" and pairs[first] == "":
        return "The fields of “set” must be indented further than “set” is. Add two spaces."
    value = pairs.get(first) if len(pairs) == 1 else None
    if isinstance(value, Text) and not suggest(
        first, [*StepFields.declared, *StepFields.hints], ""
    ):
        written = f"{first}: {value}"
        return f"“{first}” is no kind of step. Write “set: {{{written}}}” or “say: '{written}'”."
    return ""


def text_part(words: Text, name: str, title: str) -> Part:
    once = [("1", 1)]
    return Part(
        name=name,
        title=title,
        place=words.place,
        cards=[Card(words)],
        unique=False,
        count=once,
        modifier=[],
        when={},
    )


def whole_texts(pairs: Pairs, faults: Faults) -> Pairs:
    """Within braces, YAML ends a sum or a sentence at its first comma."""
    report_cut_at_commas(pairs, faults)
    last: Text | None = None
    for key, value in list(pairs.items()):
        if last and value == "" and key.place == last.place and isinstance(pairs[last], Text):
            del pairs[key]
            remedy = f"Put its words in quotes: {last}: '{pairs[last]}, …'"
            faults.add(key.place, f"YAML ends “{last}” at its first comma. {remedy}")
        else:
            last = key if key in _WORDS else None
    return pairs


def usable_name(key: Text, faults: Faults) -> Text:
    """A name that an expression can hold."""
    name = read_name(key, faults)
    try:
        is_name = isinstance(parse_expression(name).tree, Name) and name not in ("true", "false")
    except Refusal:
        is_name = False
    if name == key and not is_name:
        remedy = "Start it with a word, such as “the-”."
        faults.add(key.place, f"A sum would not read “{key}” as a name. {remedy}")
    return Text.at(key.place, name)
