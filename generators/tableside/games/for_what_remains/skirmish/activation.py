"""One AI character's activation, down its card: Engaged, then Injured, then Orders."""

from typing import TypedDict

from tableside import Dice, State, Tables, Throw, view
from tableside.games.for_what_remains.skirmish.fighters import Fighter, Order, find
from tableside.games.for_what_remains.skirmish.typed_cards import (
    ENGAGED,
    INJURED,
    ORDERS,
    from_result,
    read_section,
)
from tableside.games.for_what_remains.teams import Health
from tableside.view import Action, Node

ACTIONS = ("starts-engaged", "go-on", "next-order", "new-order", "order-done", "note")
_RULES = {ENGAGED: "ai-engaged", INJURED: "ai-injured", ORDERS: "ai-orders"}
USES = (*_RULES.values(), "golden-rules")


class Turn(TypedDict):
    """Rolls and the `standing` order are kept, so that a changed answer can be put back."""

    who: str
    engaged: bool
    injured: bool
    standing: Order | None
    fresh: Order
    rolls: dict[str, Throw]
    passed: list[str]
    order_ended: bool


def begin(tables: Tables, fighter: Fighter) -> Turn:
    return Turn(
        who=fighter["id"],
        engaged=fighter["engaged"],
        injured=Health(tables, fighter).injured,
        standing=fighter["order"],
        fresh=Order(result=None, skipped=0, note=""),
        rolls={},
        passed=[],
        order_ended=False,
    )


def end_order(state: State, fighter: Fighter) -> None:
    fighter["order"] = None
    if state["turn"] and state["turn"]["who"] == fighter["id"]:
        state["turn"]["order_ended"] = True


def order_words(fighter: Fighter, order: Order) -> str:
    """The player's note, or the typed card's line, or else where to look on the real card."""
    if order["note"]:
        return order["note"]
    if order["result"] is None:
        return "the same as last time"
    lines = from_result(fighter["cards"]["sections"][ORDERS], order["result"])
    if order["skipped"] < len(lines):
        return lines[order["skipped"]].words
    higher = f", then {order['skipped']} higher" if order["skipped"] else ""
    return f"result {order['result']} on its card{higher}"


class Activation:
    """Works on a state's `turn`."""

    def __init__(self, tables: Tables, state: State) -> None:
        self.tables, self.die = tables, state["die"]
        self.turn: Turn = state["turn"]
        self.fighter = find(state, self.turn["who"])
        self.typed = self.fighter["cards"]["sections"]

    @property
    def standing(self) -> Order | None:
        return None if self.turn["engaged"] else self.turn["standing"]

    @property
    def order(self) -> Order:
        return self.standing or self.turn["fresh"]

    def sections(self) -> list[str]:
        """Those read so far. The last is the one that acts."""
        if not (self.turn["engaged"] or self.turn["injured"]):
            return [ORDERS]
        first = ENGAGED if self.turn["engaged"] else INJURED
        return [first, ORDERS] if first in self.turn["passed"] or self._above(first) else [first]

    def step(self, action: Action) -> None:
        match action["do"]:
            case "starts-engaged":
                self.turn["engaged"] = self.fighter["engaged"] = action["value"]
            case "go-on":
                self.turn["passed"].append(self.sections()[0])
            case "next-order":
                self.order["skipped"] += 1
                self.order["note"] = ""
            case "new-order":
                self.turn["standing"] = None
            case "order-done":
                self.turn["order_ended"] = True
            case "note":
                self.order["note"] = action["value"].strip()

    def resolve(self, dice: Dice) -> None:
        """Make any roll that is now due, and leave the character with the order that it keeps."""
        rolls = self.turn["rolls"]
        while self.die and (section := self.sections()[-1]) not in rolls:
            if section == ORDERS and self.standing:
                break
            own = dice.part(f"{self.fighter['id']} {section}")
            rolls[section] = own.roll(f"1d{self.die}", section.capitalize())
        if ORDERS in rolls:
            self.turn["fresh"]["result"] = rolls[ORDERS]["value"]
        kept = self.order if self.sections()[-1] == ORDERS else self.standing
        self.fighter["order"] = None if self.turn["order_ended"] or self._off_card() else kept

    def view(self) -> list[Node | None]:
        *passed, acting = self.sections()
        asked = view.action("starts-engaged")
        nodes: list[Node | None] = [
            view.toggle("Starts next to an enemy (engaged)", self.turn["engaged"], asked)
        ]
        for section in passed:
            nodes += [view.text(f"No {section.capitalize()} action.", tone="muted")]
            nodes += [self._roll(section)]
        return nodes + (self._orders() if acting == ORDERS else self._reaction(acting))

    def _above(self, section: str) -> bool:
        lines, roll = read_section(self.typed[section]), self.turn["rolls"].get(section)
        return bool(section == INJURED and lines and roll and roll["value"] > lines[-1].high)

    def _off_card(self) -> bool:
        result = self.order["result"]
        lines = from_result(self.typed[ORDERS], result) if result else []
        return bool(lines) and self.order["skipped"] >= len(lines)

    def _roll(self, section: str) -> Node | None:
        roll = self.turn["rolls"].get(section)
        return view.roll(roll) if roll else None

    def _answer(self, section: str, words: str, title: str = "") -> Node:
        rule = view.link(self.tables.full_id(_RULES[section]), title or section.capitalize())
        return view.text([rule, f": {words}"], tone="strong")

    def _reaction(self, section: str) -> list[Node | None]:
        words = "roll one die on its card"
        if roll := self.turn["rolls"].get(section):
            lines = from_result(self.typed[section], roll["value"])
            words = lines[0].words if lines else f"result {roll['value']} on its card"
        why = "Too high, or impossible" if section == INJURED else "Impossible"
        go_on = view.button(f"{why}: go on to Orders", view.action("go-on"))
        return [self._answer(section, words), self._roll(section), go_on]

    def _orders(self) -> list[Node | None]:
        order, standing = self.order, self.standing
        if self._off_card():
            best = view.link(self.tables.full_id("golden-rules"), "what is best for the AI")
            ruling = view.text(["Our ruling: do ", best, "."], tone="ruling")
            return [self._answer(ORDERS, "none is left on its card"), ruling]
        known = standing or order["result"] or order["note"]
        words = order_words(self.fighter, order) if known else "roll one die on its card"
        shown = [
            self._answer(ORDERS, words, "Standing order" if standing else "New order"),
            None if standing else self._roll(ORDERS),
        ]
        if self.turn["order_ended"]:
            return [*shown, view.text("That order is over. It rolls anew next time.", tone="muted")]
        if standing:
            cannot = view.button("Impossible: new order", view.action("new-order"))
        elif order["result"]:
            cannot = view.button("Can't: next higher", view.action("next-order"))
        else:
            cannot = view.text("If it cannot apply, take the next higher.", tone="muted")
        note = view.field("Note the order", order["note"], view.action("note"))
        return [
            *shown,
            view.row([cannot, view.button("Order done", view.action("order-done"))]),
            note if order["note"] or not (self.typed[ORDERS] and order["result"]) else None,
        ]
