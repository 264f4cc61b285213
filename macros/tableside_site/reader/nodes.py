"""YAML as text, lists and mappings that know their lines.

Nothing is given a type here: YAML's own guesses turn `08`, `00` and `No` into the wrong thing.
"""

from tableside_site.faults import Place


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
    """`written` is the line and column of one that has the rest of a line to itself."""

    place: Place
    written: tuple[str, int] | None = None


class Pairs(dict[Text, "Node"]):
    place: Place
    written: tuple[str, int] | None = None


Node = Text | Items | Pairs
