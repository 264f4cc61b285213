"""Links between entries: those that an author wrote, and those that terms make by themselves."""

import re

from tableside import markup
from tableside_site.layout import Layout
from tableside_site.model import Entry, Library, ToolEntry
from tableside_site.pages.html import ROOT, Html, tag
from tableside_site.terms import Terms, plain

_NOT_PROSE = re.compile(r"(<(?:a|code|th)\b.*?</(?:a|code|th)>|<[^>]*>)", re.DOTALL)


class Links:
    def __init__(self, library: Library, layout: Layout) -> None:
        self.library, self.layout = library, layout
        self._terms = {game.id: Terms(game) for game in library.games.values()}

    def to(self, entry: Entry, words: str = "", kind: str = "") -> Html:
        """A link that opens the entry in place. A tool opens on its own page."""
        return tag(
            f"a.{kind}" if kind else "a",
            words or entry.title,
            href=ROOT + self.layout.url(entry),
            data_entry=None if isinstance(entry, ToolEntry) else entry.id,
        )

    def weave(self, html: str, home: Entry, linked: set[str]) -> Html:
        """Turn the marks and terms in escaped text into links.

        `linked` holds the ids that this entry has linked so far, and grows.
        """

        def link(mark: re.Match[str]) -> str:
            target = self.library.find(mark[1])
            return self.to(target, Html(mark[2])) if target and target is not home else mark[2]

        pieces = _NOT_PROSE.split(html)
        for at, piece in enumerate(pieces):
            if at % 2:
                pieces[at] = plain(piece)
            else:
                pieces[at] = markup.LINK.sub(link, self._terms[home.game].mark(piece, linked))
        return Html("".join(pieces))
