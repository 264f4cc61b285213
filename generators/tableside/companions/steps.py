"""Does steps, and moves play on from turn to turn."""

from collections.abc import Iterable

from tableside import limits
from tableside.companions import turns
from tableside.companions.rules import NEXT, Phase, Step
from tableside.companions.run import Run
from tableside.companions.scope import Scope
from tableside.dice.expressions import is_true, number_of, words_of
from tableside.errors import Refusal
from tableside.language import tr
from tableside.tables import Json
from tableside.tools.yaml_parts import PartRoller


class Steps(Run):
    """Each verb has the method of its name."""

    _phases_begun = 0

    def do(self, steps: Iterable[Step], scope: Scope) -> None:
        for step in steps:
            if step.verb == "each":
                for row in scope.rows(self.rules.fields[step.subject]):
                    inner = scope.nested(row)
                    if not step.when or is_true(inner.evaluate(step.when)):
                        self.do(step.steps, inner)
            elif not step.when or is_true(scope.evaluate(step.when)):
                getattr(self, f"_{step.verb}")(step, scope)
            elif step.name:
                scope.setdefault(step.name, [])

    def advance(self) -> None:
        """To the next turn of this phase, or else to the next phase."""
        scope, phase = self._top, self._top.phase
        if not phase:
            return
        if self.game.turn:
            self.game.had_turns.append(self.game.turn)
        if not self._begin_turn(phase):
            self.enter(turns.leave(scope, phase))

    def enter(self, phase: Phase) -> None:
        """Phases whose `when` fails are passed over, unless all do."""
        self._phases_begun += 1
        if self._phases_begun > limits.NESTED_TABLES:
            raise Refusal(
                tr(
                    "The phases go round through “{label}” and never wait for a tap.",
                    label=phase.label,
                )
            )
        scope, game = self._top, self.game
        for _ in self.rules.phases:
            if scope.holds(phase.when):
                break
            phase = turns.leave(scope, phase)
        game.phase, game.turn, game.had_turns = phase.name, None, []
        if phase.turns:
            self._begin_turn(phase)
        elif not scope.has_ended:
            self.do(phase.steps, self._top.within(None))

    def _begin_turn(self, phase: Phase) -> bool:
        waiting = turns.waiting(self._top, phase)
        self.game.turn = waiting[0].id if waiting else None
        if waiting and not self._top.has_ended:
            self.do(phase.steps, self._top.within(None))
        return bool(waiting)

    def _say(self, step: Step, scope: Scope) -> None:
        self.report.said.append(self._made(step.part, scope))

    def _roll(self, step: Step, scope: Scope) -> None:
        self._note(step, scope, self._made(step.part, scope))

    def _set(self, step: Step, scope: Scope) -> None:
        for setting in step.settings:
            self.change(setting, scope)

    def _draw(self, step: Step, scope: Scope) -> None:
        deck, pile = self.rules.piles[step.subject], self.game.piles[step.subject]
        name, discards = self._unique(step.name or deck.name), self.game.discards[deck.name]
        dice, roller = self._dice.part(name), PartRoller(self.companion.tables, scope)
        drawn, outcomes, reshuffled = [], [], False
        for _ in range(self._count(step, scope)):
            if not pile and discards and deck.reshuffle:
                discards.move_all(pile)
                reshuffled = True
            if not pile:
                break
            drawn += pile.draw(dice, deck.label)
            card, throw = self.companion.card(drawn[-1], deck.name), dice.throws[-1]
            outcomes.append(roller.card(card, dice.following(throw), [throw]))
        for key in drawn:
            self._put(key, step)
        made = {"outcomes": outcomes, "throws": [], "reshuffled": reshuffled}
        self._note(step, scope, {"name": name, "title": deck.label} | made)

    def _shuffle(self, step: Step, scope: Scope) -> None:
        self.game.discards[step.subject].move_all(self.game.piles[step.subject])

    def _move(self, step: Step, scope: Scope) -> None:
        pile = self.game.piles[step.subject]
        moved = list(pile)
        if step.part is not None:
            wanted = self._words(step.part, scope).casefold()
            moved = [card for card in pile if wanted in _card_names(scope, card, step.subject)]
            moved = moved[: self._count(step, scope)]
        for card in moved:
            pile.remove(card)
            self._put(card, step)

    def _add(self, step: Step, scope: Scope) -> None:
        of = self.rules.fields[step.subject]
        if len(scope.rows(of)) >= self._top.bounds(of)[1]:
            self.report.changes.append(tr("{label}: there is no room for another", label=of.label))
            return
        given = {s.path: self._value(s, of.each[s.path], scope) for s in step.settings}
        row = self.add_row(of, words_of(given.pop("name", "")), given)
        self.report.changes.append(
            tr("{label}: added {name}", label=of.label, name=scope.name_of(row))
        )

    def _remove(self, step: Step, scope: Scope) -> None:
        row = scope.chosen_rows.get(step.subject, scope.row)
        if row and scope.find_row(row.id):
            # The report has used their numbers, which must not pass to other rows.
            rows = scope.rows(row.of)
            for one in [one for one in rows if one.id >= row.id and "name" in one.values]:
                one.values["name"] = scope.name_of(one)
            self.report.changes.append(
                tr("{label}: removed {name}", label=row.of.label, name=scope.name_of(row))
            )
            self.game.values[row.of.name].remove(row.values)

    def _go(self, step: Step, scope: Scope) -> None:
        if step.subject == NEXT:
            return self.advance()
        return self.enter(turns.arrive(scope, self.rules.phases[step.subject]))

    def _put(self, card: str, step: Step) -> None:
        home = self.companion.home(card, step.subject)
        (self.game.piles[step.to] if step.to else self.game.discards[home]).append(card)

    def _note(self, step: Step, scope: Scope, made: Json) -> None:
        self.report.rolled.append(made)
        if step.name:
            scope[step.name] = made["outcomes"]

    def _count(self, step: Step, scope: Scope) -> int:
        return max(0, number_of(self._sum(step.count, "how-many", "How many", scope)))


def _card_names(scope: Scope, card: str, pile: str) -> tuple[str, str]:
    return card.casefold(), scope.companion.card(card, pile)["name"].casefold()
