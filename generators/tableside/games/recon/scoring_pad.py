"""The final count of a group game: each tribe's people, the gangs, and who wins."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from tableside import Dice, Options, Refusal, State, Tables, Tool, bind, cards, move, view
from tableside.view import Node

_MOST = 200
_LONGEST_NAME = 24


@dataclass
class Tribe:
    """`cards` counts those that show each number of people. `bonus` is from HQ's gangs."""

    name: str
    cards: dict[int, int] = field(default_factory=dict)
    refugees: int = 0
    bonus: int = 0

    def count_cards(self, people: int, cards: int) -> None:
        self.cards[people] = cards


@dataclass(kw_only=True)
class Pad:
    """`counting` is the seat whose tribe is on screen, or None for the ranking."""

    tables: Tables
    tribes: list[Tribe] = field(default_factory=list)
    humanitarians: bool = False
    counting: int | None = 0

    def players(self, number: int) -> None:
        del self.tribes[number:]
        taken = {tribe.name.casefold() for tribe in self.tribes}
        free = (f"Player {n}" for n in count(1) if f"player {n}" not in taken)
        self.tribes += [Tribe(next(free)) for _ in range(number - len(self.tribes))]
        if self.counting is not None:
            self.counting = min(self.counting, number - 1)

    def rename(self, seat: int, typed: str) -> None:
        name = " ".join(typed.split())
        others = [tribe.name.casefold() for at, tribe in enumerate(self.tribes) if at != seat]
        if not name or name.casefold() in others:
            raise Refusal("Give each player a name of their own.")
        self.tribes[seat].name = name

    def next_tribe(self, seat: int) -> None:
        self.counting = seat + 1 if seat + 1 < len(self.tribes) else None

    def recount(self, seat: int) -> None:
        self.counting = seat

    def gang_holder(self) -> Tribe | None:
        """Who has the Humanitarians: nobody on a tie."""
        most = max(tribe.refugees for tribe in self.tribes)
        leaders = [tribe for tribe in self.tribes if tribe.refugees == most]
        return leaders[0] if self.humanitarians and len(leaders) == 1 else None

    def people(self, tribe: Tribe) -> int:
        refugees = tribe.refugees * self.tables.stat_row("refugee").stats["people"]
        return int(refugees + sum(people * cards for people, cards in tribe.cards.items()))

    def gangs(self, tribe: Tribe) -> int:
        worth: int = self.tables.stat_row("humanitarians").stats["people"]
        return tribe.bonus + worth * (tribe is self.gang_holder())

    def total(self, tribe: Tribe) -> int:
        return self.people(tribe) + self.gangs(tribe)

    def winners(self) -> list[str]:
        best = max(map(self.total, self.tribes))
        return [tribe.name for tribe in self.tribes if self.total(tribe) == best]


class ScoringPad(Tool[Pad]):
    id = "recon/scoring-pad"
    title = "Scoring pad"
    about = "Counts each tribe's people after a group game, awards the Humanitarians and ranks all."
    aliases = ("score sheet", "who won", "count tribes", "final score", "multiplayer scoring")
    kind = "companion"
    verb = "Count"
    uses = ("cards", "group-scoring", "humanitarians")

    def start(self, options: Options, dice: Dice) -> Pad:
        pad = Pad(tables=self.tables)
        pad.players(self.tables.values("group-scoring")["fewest_players"])
        return pad

    def carry(self, pad: Pad) -> State:
        tribes = [Tribe(tribe.name) for tribe in pad.tribes]
        return {"tribes": tribes, "humanitarians": pad.humanitarians}

    def view(self, pad: Pad) -> Sequence[Node | None]:
        rule = self.tables.entry("group-scoring")
        low, high = rule.values["fewest_players"], rule.values["most_players"]
        players = view.counter("Players", len(pad.tribes), pad.players, low=low, high=high)
        table = [players, view.toggle("The Humanitarians are in play", bind(pad, "humanitarians"))]
        return [
            *(table if pad.counting == 0 else ()),
            *(_ranking(pad) if pad.counting is None else _count(pad, pad.counting)),
            view.group("Players and gangs", table) if pad.counting != 0 else None,
            cards.answer(rule),
            view.text(rule.warning, tone="muted"),
        ]

    def data(self, pad: Pad) -> State:
        return {
            "scores": {tribe.name: pad.total(tribe) for tribe in pad.tribes},
            "winners": pad.winners() if pad.counting is None else [],
        }


def _count(pad: Pad, seat: int) -> list[Node]:
    tribe, rows = pad.tribes[seat], pad.tables.stat_list("cards").rows.values()
    listed = {row.stats.get("people") for row in rows if row.stats.get("kind") != "Gang"}
    sizes = sorted(size for size in {*listed, *tribe.cards} if size)
    inside = [
        view.field("Name", tribe.name, move(pad.rename, seat), longest=_LONGEST_NAME),
        view.counter("Refugees, plain or scouting", bind(tribe, "refugees"), high=_MOST),
        *(
            view.counter(
                "Other cards with 1 person" if size == 1 else f"Cards with {size} people",
                tribe.cards.get(size, 0),
                move(tribe.count_cards, size),
                high=_MOST,
            )
            for size in sizes
        ),
        view.counter("People from HQ's gangs", bind(tribe, "bonus"), high=_MOST),
    ]
    following = pad.tribes[seat + 1 :]
    onward = f"Count {following[0].name}" if following else "Who won?"
    note = f"{pad.people(tribe) + tribe.bonus} people"
    return [
        view.card(
            tribe.name, inside, note=note, tone="strong", key=f"tribe {seat}", reveal=seat > 0
        ),
        view.button(onward, move(pad.next_tribe, seat), main=True),
    ]


def _ranking(pad: Pad) -> list[Node]:
    won, holder = pad.winners(), pad.gang_holder()
    ranked = sorted(pad.tribes, key=pad.total, reverse=True)
    rows = [[t.name, *map(str, (pad.people(t), pad.gangs(t), pad.total(t)))] for t in ranked]
    gang = ": nobody, on a tie."
    if holder:
        gang = f": {holder.name}, with the most refugees. Check its worth on your card."
    tie = "Recon's rulebook has no tie-break, so use the base game's."
    inside = [
        view.table(["People", "On cards", "Gangs", "Total"], rows),
        view.text([cards.link(pad.tables.entry("humanitarians")), gang])
        if pad.humanitarians
        else None,
        view.text(tie, tone="warning") if len(won) > 1 else None,
    ]
    title = f"{won[0]} wins" if len(won) == 1 else f"{' and '.join(won)} are tied"
    again = (
        view.button(f"Recount {t.name}", move(pad.recount, s)) for s, t in enumerate(pad.tribes)
    )
    return [view.card(title, inside, tone="good", key="ranking", reveal=True), view.row(again)]
