"""Labelled search queries, and how well a ranking answers them."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

OURS = Path(__file__).with_name("search-queries.tsv")


@dataclass(frozen=True)
class Query:
    game: str
    kind: str
    words: str
    expected: tuple[str, ...]

    @property
    def is_held_out(self) -> bool:
        """By a hash, so that no one chooses the halves and a new query moves no other."""
        return hashlib.sha256(f"{self.game} {self.words}".encode()).digest()[0] % 2 == 1

    def is_answered_by(self, titles: Sequence[str]) -> bool:
        phrases = "|".join(re.escape(phrase) for phrase in self.expected)
        return any(re.search(rf"(?<!\w)(?:{phrases})", title, re.IGNORECASE) for title in titles)


def halves() -> dict[str, list[Query]]:
    lines = [line for line in OURS.read_text("utf-8").splitlines() if not line.startswith("#")]
    rows = (line.split("\t") for line in lines)
    queries = [Query(game, kind, words, tuple(to.split("; "))) for game, kind, words, to in rows]
    return {
        "Tuning half": [query for query in queries if not query.is_held_out],
        "Held-out half": [query for query in queries if query.is_held_out],
    }


def from_json(path: Path) -> list[Query]:
    """A list of objects with `game`, `kind`, `query` and `title_any`."""
    rows = json.loads(path.read_text("utf-8"))
    return [Query(row["game"], row["kind"], row["query"], tuple(row["title_any"])) for row in rows]


def marks(queries: Sequence[Query], titles: dict[Query, list[str]]) -> str:
    """The shares that are right first, and within the top three."""
    shares = (sum(q.is_answered_by(titles[q][:n]) for q in queries) / len(queries) for n in (1, 3))
    return " / ".join(f"{share:.1%}" for share in shares)
