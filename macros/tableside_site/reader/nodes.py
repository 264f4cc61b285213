"""YAML as text, lists and mappings that know their lines.

Nothing is given a type here: YAML's own guesses turn `08`, `00` and `No` into the wrong thing.
"""

import codecs
from collections.abc import Iterator

import yaml

from tableside_site.faults import Faults, Place

MAX_FILE_SIZE = 2_000_000
MAX_DEPTH = 40
MAX_ALIASED_VALUES = 100_000

# The C loader is ten times as fast, and also takes tabs inside a value.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Text(str):
    """A scalar as written. `style` is its quote, `|` or `>`; empty when it is plain."""

    place: Place
    style: str

    @classmethod
    def at(cls, place: Place, words: str, style: str = "") -> "Text":
        text = cls(words)
        text.place, text.style = place, style
        return text

    def place_of(self, offset: int) -> Place:
        """Where a character stands. Only a `|` block keeps its lines."""
        down = self.count("\n", 0, offset) + 1 if self.style == "|" else 0
        return Place(self.place.file, self.place.line + down)


class Items(list["Node"]):
    place: Place


class Pairs(dict[Text, "Node"]):
    place: Place


Node = Text | Items | Pairs


class _Unreadable(Exception):
    def __init__(self, place: Place, message: str) -> None:
        self.place, self.message = place, message


def load(contents: bytes, file: str, faults: Faults) -> Node | None:
    """The file's one document, or None if it has a fault that stops the reading."""
    try:
        return _Composer(decode(contents), file, faults).document()
    except _Unreadable as fault:
        faults.add(fault.place, fault.message)
        return None


def decode(contents: bytes) -> str:
    if contents.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return contents.decode("utf-16", errors="replace")
    try:
        return contents.decode("utf-8-sig")
    except UnicodeDecodeError:
        return contents.decode("cp1252", errors="replace")


class _Composer:
    def __init__(self, source: str, file: str, faults: Faults) -> None:
        self.source, self.file, self.faults = source, file, faults
        self.events: Iterator[yaml.Event] = yaml.parse(source, Loader=_LOADER)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = self.aliased = 0

    def document(self) -> Node:
        try:
            found = [
                self.node(next(self.events), 0)
                for event in self.events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.YAMLError as error:
            raise self.syntax_fault(error) from None
        found = [node for node in found if node != ""]
        if not found:
            raise _Unreadable(Place(self.file), "This file is empty. Add a table, or delete it.")
        if len(found) > 1:
            raise _Unreadable(
                found[1].place, "A second document starts here. Move it to a file of its own."
            )
        return found[0]

    def node(self, event: yaml.Event, depth: int) -> Node:
        place = Place(self.file, event.start_mark.line + 1 if event.start_mark else 1)
        if depth > MAX_DEPTH:
            raise _Unreadable(place, f"This is nested past the limit of {MAX_DEPTH} levels.")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place)
        size_before = self.size
        self.size += 1
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Text.at(place, event.value, event.style or "")
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self.children(depth))
        else:
            node = self.pairs(list(self.children(depth)))
        node.place = place
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = node, self.size - size_before
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def pairs(self, children: list[Node]) -> Pairs:
        pairs, seen = Pairs(), dict[str, Text]()
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                self.faults.add(
                    key.place, "Brackets here are read as YAML. Put the text in quotes."
                )
            elif key in seen:
                self.faults.add(
                    key.place,
                    f"“{key}” stands twice; it is also on line {seen[key].place.line}. "
                    "Rename or remove one.",
                )
            else:
                pairs[key], seen[key] = value, key
        return pairs

    def alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            raise _Unreadable(place, f"YAML reads *{name} as an alias. Put the text in quotes.")
        node, size = self.anchors[name]
        self.size += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            raise _Unreadable(
                place, f"Aliases expand past the limit of {MAX_ALIASED_VALUES:,} values here."
            )
        return node

    def syntax_fault(self, error: yaml.YAMLError) -> _Unreadable:
        if isinstance(error, yaml.reader.ReaderError):
            line = self.source.encode()[: error.position].count(b"\n") + 1
            message = "There is a control character here. Delete it, and save the file as UTF-8."
            return _Unreadable(Place(self.file, line), message)
        mark = getattr(error, "problem_mark", None)
        lines = self.source.splitlines() or [""]
        line = min(mark.line if mark else 0, len(lines) - 1)
        indent = lines[line].removesuffix(lines[line].lstrip())
        remedy = (
            "Indent with spaces, not tabs."
            if "\t" in indent
            else "Check the indentation, and put quotes around text that holds “: ” "
            "or starts with a bracket, * or a quote."
        )
        problem = getattr(error, "problem", None) or "it is not valid"
        return _Unreadable(
            Place(self.file, line + 1), f"YAML cannot read this: {problem}. {remedy}"
        )
