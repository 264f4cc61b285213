"""A unit assaults another."""

from collections.abc import Iterable
from functools import cached_property

from tableside import cards, view
from tableside.games.tactics.odds.dice import chances, duels
from tableside.games.tactics.odds.dice.attack import Attack, Duel, Guard, Volley
from tableside.games.tactics.odds.dice.chances import Chances
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.display import outcomes, report, uncounted_rules
from tableside.games.tactics.odds.questions import fear
from tableside.games.tactics.odds.questions.question import Nodes, Outcome, Question
from tableside.games.tactics.odds.rules import assault
from tableside.games.tactics.odds.rules.fear import who_freezes
from tableside.tables import Json

STEPS = tuple(
    f"close-assault-{step}" for step in ("entering", "hits", "counterattack", "ongoing", "recovery")
)
ASSAULT_READINGS = (
    "Figures pair off, sergeant against sergeant, and spare ones double up. Nobody breaks away or "
    "finds a new opponent.",
    "Each blow uses the figure's best weapon, and all its blows of one step go at one opponent. "
    "Elegant rerolls both Hit and damage dice.",
    "Suppression falls on plain soldiers, and does not apply in the last exchange.",
    "Cavalry is mounted, unless it has dismounted in a battle.",
    "Two rules that each give two attacks give two in all. Snap Shot is for shooting only.",
    "Parry goes to the first Hit on the sergeant. Gun drill rerolls the crew's first miss, once in "
    "the assault, taking the pairs one by one. No die is rerolled twice.",
    "A defender who is Knocked Back returns and strikes. An attacker is out of the last exchange.",
    "Figures that freeze stay out, and take the Suppression first. The others go in, however few.",
)
VEHICLE_READINGS = (
    "Every figure reaches the vehicle and uses its best weapon. Any number may use a grenade.",
    "Suppression, Clumsy and Lock On apply to the Hit roll. Elegant rerolls both Hit and damage "
    "dice. Gun drill rerolls the crew's first miss.",
)


class Assault(Question):
    title, verb = "Assault", "Roll the assault"

    @cached_property
    def opponents(self) -> assault.Opponents:
        return assault.Opponents(self.tables, self.unit, self.target, self.facts)

    @cached_property
    def duels(self) -> list[Duel]:
        return self.opponents.pairings()

    @cached_property
    def volley(self) -> Volley:
        """Against a vehicle, which cannot strike back."""
        return self.opponents.against_vehicle()

    @property
    def can_roll(self) -> bool:
        return not self.obstacle

    @property
    def obstacle(self) -> str:
        if self.unit.is_vehicle:
            return "Only infantry can make one."
        if self.unit.stunned and not self.blows(0)[0]:
            return "It is Stunned."
        if self.target.is_vehicle and not self.volley.attacks:
            return "It needs a pistol, Melee weapon or grenade."
        return ""

    def nodes(self, rolled: view.Node | None) -> Nodes:
        unit, target = self.unit, self.target
        if self.obstacle:
            answer: Nodes = [report.headline("No assault", self.obstacle)]
        else:
            answer = self._on_vehicle() if target.is_vehicle else self._on_infantry()
        rules = uncounted_rules.of_assault(self.tables, unit, target, but=uncounted_rules.FEAR)
        attackers = [
            self.strength("Attacker's", "unit"),
            self.markers("Attacker's Suppression", "unit"),
        ]
        defenders = [
            self.strength("Defender's", "target"),
            self.markers("Defender's Suppression", "target"),
        ]
        switches = [*self.switches().values(), view.button("Swap sides", self.state.swap)]
        return [
            answer[0],
            self.picker("Attacker", "unit"),
            self.picker("Defender", "target"),
            view.row(switches, key="switches"),
            view.row(attackers, key="attackers"),
            view.row(defenders, key="defenders"),
            self.with_whom(unit, target),
            *([*fear.attack_controls(self), rules] if self.can_roll else ()),
            rolled,
            *answer[1:],
            self.details("Attacker", "unit"),
            self.details("Defender", "target"),
        ]

    def switches(self) -> dict[str, view.Node | None]:
        """By the fact that each sets."""
        vehicle = self.target.is_vehicle
        arms = assault.weapons_used(self.tables, self.unit, self.target) if vehicle else []
        return {
            "obstacle": self.switch("Across an obstacle", "obstacle", not vehicle),
            "rear": self.switch("At the rear", "rear", vehicle),
            "guided": self.guidance_switch(arms),
        }

    def data(self) -> Json:
        if not self.can_roll:
            return {}
        if self.target.is_vehicle:
            return {"defender": self._vehicle_losses()}
        return dict(zip(("attacker", "defender"), self._losses(), strict=True))

    def roll(self, roller: Roller) -> str:
        faces = fear.before_attack(self)
        frozen = roller.frozen(faces)
        words = self.resolve(roller, frozen).words
        return f"{fear.frozen_words(frozen)}. {words}" if faces else words

    def resolve(self, roller: Roller, frozen: assault.Frozen = ()) -> Outcome:
        """Fear has been tested already."""
        sides = (self.unit, self.target)
        left = [[figure.kp for figure in side.figures] for side in sides]
        if self.target.is_vehicle:
            health, _ = roller.volley(self.opponents.against_vehicle(frozen))
            return Outcome(
                outcomes.volley_words(self.volley, self.target, health, 0), left[0], health
            )
        pairs = zip(self.opponents.pairings(frozen), self.opponents.places(frozen), strict=True)
        for duel, places in pairs:
            for whole, indexes, health in zip(left, places, roller.duel(duel), strict=True):
                for index, kp in zip(indexes, health, strict=True):
                    whole[index] = kp
        ours, theirs = map(outcomes.lost_words, sides, left)
        return Outcome(f"Attacker: {ours}. Defender: {theirs}", left[0], left[1])

    def blows(self, side: int) -> tuple[list[Attack], list[Guard]]:
        """The first attacks of the attacker (0) or the defender (1), and whom they fall on."""
        if self.target.is_vehicle:
            return [*self.volley.attacks] * (side == 0), [*self.volley.guards]
        attacks = [attack for duel in self.duels for one in duel[side] for attack in one.first]
        return attacks, [one.guard for duel in self.duels[::-1] for one in duel[1 - side]]

    def _losses(self) -> tuple[Chances, Chances]:
        in_kp = len(self.unit.figures) == 1, len(self.target.figures) == 1
        return duels.losses(((self.opponents.pairings(who), p) for who, p in self._frozen()), in_kp)

    def _vehicle_losses(self) -> Chances:
        volleys = chances.tally(
            (self.opponents.against_vehicle(who), p) for who, p in self._frozen()
        )
        return chances.tally(
            (lost, p * q)
            for volley, p in volleys.items()
            for lost, q in chances.toll(volley).losses.items()
        )

    def _frozen(self) -> Iterable[tuple[assault.Frozen, float]]:
        return who_freezes(self.unit, fear.before_attack(self)).items()

    def _on_vehicle(self) -> Nodes:
        volley, toll = self.volley, chances.Toll(self._vehicle_losses(), {0: 1.0})
        why = report.reasons(volley.attacks, volley.guards[0])
        rule = cards.answer(self.tables.entry("assaulting-vehicles"))
        return [
            outcomes.answer(volley, toll, self.target),
            *outcomes.charts(volley, toll, self.target),
            view.group("How it is worked out", [*why, *outcomes.readings(VEHICLE_READINGS), rule]),
        ]

    def _on_infantry(self) -> Nodes:
        ours, theirs = self._losses()
        attacks, guards = zip(*map(self.blows, (0, 1)), strict=True)
        taken, paid = outcomes.mean_words(self.target, theirs), outcomes.mean_words(self.unit, ours)
        why = [line for at in (0, 1) for line in report.reasons(attacks[at], guards[at][0])]
        return [
            report.headline(
                report.faces_line(attacks[0], guards[0][0]),
                f"On average the defender loses {taken}, and the attacker {paid}.",
            ),
            view.text("Attacker strikes", tone="muted"),
            report.steps(attacks[0], guards[0]),
            view.text("Defender strikes back", tone="muted"),
            report.steps(attacks[1], guards[1]),
            view.items(self.steps(), numbered=True),
            *outcomes.loss_chart("Defender's ", self.target, theirs),
            *outcomes.loss_chart("Attacker's ", self.unit, ours),
            view.group("How it is worked out", [*why, *outcomes.readings(ASSAULT_READINGS)]),
        ]

    def steps(self) -> list[view.Text]:
        contact, hits, answer, last, recovery = map(self.tables.entry, STEPS)
        steps = (
            (contact, "Contact", f"Dash in, at most {contact.values['most_on_one']} on one."),
            (hits, "Attackers strike", "Remove casualties."),
            (answer, "Defenders respond", f'Move up to {answer.values["move"]}", then strike.'),
            (last, "Last exchange", f'Both at once, then step {last.values["step_back"]}" back.'),
            (recovery, "Recovery", f"Remove {recovery.values['markers']} Suppression marker."),
        )
        return [[view.link(entry.id, name), f". {words}"] for entry, name, words in steps]
