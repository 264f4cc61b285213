"""A unit fires at another."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tableside import bind, view
from tableside.games.tactics.odds.dice import chances
from tableside.games.tactics.odds.dice.attack import Volley
from tableside.games.tactics.odds.dice.rolling import Roller
from tableside.games.tactics.odds.display import outcomes, report, uncounted_rules
from tableside.games.tactics.odds.questions import fear
from tableside.games.tactics.odds.questions.question import Nodes, Outcome, Question
from tableside.games.tactics.odds.rules import shooting
from tableside.tables import Json

MOST_CAUGHT = 5
SHOOTING_READINGS = (
    "Plain soldiers are nearest and the sergeant is farthest, unless you say otherwise.",
    "Hits go one to a figure from the nearest back, then round again. The two Hits of a Critical "
    "weapon spread like any others.",
    "Each figure fires its best weapon. Suppression falls on those with no shot, then on the "
    "cheapest weapons.",
    "Suppression and Hit modifiers, such as Heavy, apply to an Area weapon's targeting roll. "
    "A shell that misses harms nobody, though indoors it always lands somewhere. Scatter terrain "
    "is not counted.",
    "When a unit aims at the tracks, all its shots do, and together they take one attack's KP.",
    "Creatures take Suppression. Any that you play as Beasts do not.",
    "A Stream weapon Hits even when Suppressed. Gunnery applies to the first weapon on the "
    "vehicle's card, and Die-hards to the best-armed soldier.",
    "Cavalry is mounted, unless it has dismounted in a battle.",
    "A Tank Killer shot goes to the figure that gains most by it. Two pistols are of one type.",
    "Keen shots raises the first die that misses by 1, of the rifles that throw the most dice. "
    "A KP that Made of Meat takes is not rolled for again.",
    "Gun drill rerolls the crew's first miss. On Overwatch, the odds give out Suppression before "
    "Fear is tested. A battle puts it on those who froze.",
)


class Shooting(Question):
    title, verb = "Shoot", "Roll the volley"

    @cached_property
    def weapons(self) -> dict[str, str]:
        return shooting.weapon_choices(self.tables, self.unit)

    @property
    def weapon(self) -> str:
        return self.state.weapon if self.state.weapon in self.weapons else next(iter(self.weapons))

    @cached_property
    def fire(self) -> shooting.Fire:
        return self._fire()

    @cached_property
    def volley(self) -> Volley:
        """With the Fear test that Overwatch may call for, which `fire` leaves out."""
        faces = self.facts.overwatch and fear.before_attack(self)
        return (self._fire(faces) if faces else self.fire).volley

    def _fire(self, faces: Sequence[int | None] = ()) -> shooting.Fire:
        """A switch may still be on from before a vehicle was immobilized."""
        facts = replace(self.facts, **dict.fromkeys(self._ruled_out(), False))  # type: ignore[arg-type]
        return shooting.fire(self.tables, self.unit, self.target, facts, self.weapon, faces)

    def _ruled_out(self) -> list[str]:
        unit, target = self.state.can_move("unit"), self.state.can_move("target")
        return ["moved"] * (not unit) + ["tracks", "speeding"] * (not target)

    @property
    def bands(self) -> list[int]:
        return shooting.range_bands(self.tables, self.fire.offered, self.weapon)

    @property
    def can_roll(self) -> bool:
        return bool(self.fire.taken)

    @property
    def blocked(self) -> list[str]:
        """Why each weapon that cannot fire cannot, the best first."""
        offered = sorted(self.fire.offered, key=lambda shot: -shot.arm.cost)
        lines = (f"{shot.arm.title}: {why}" for shot in offered if (why := shot.obstacle()))
        return list(dict.fromkeys(lines))

    def nodes(self, rolled: view.Node | None) -> Nodes:
        volley, taken = self.volley, self.fire.taken
        toll = chances.toll(volley)
        arms, overwatch = [shot.arm for shot in taken], self.facts.overwatch
        blocked = self.blocked
        return [
            outcomes.answer(volley, toll, self.target)
            if taken
            else report.headline("No shot", f"{blocked[0]}."),
            self.picker("Shooter", "unit"),
            view.choice("Weapon", self.weapon, self.weapons, bind(self.state, "weapon")),
            self.picker("Target", "target"),
            self.range_choice(),
            view.row(self.switches().values(), key="switches"),
            view.row(self._counters(), key="counters"),
            self.with_whom(self.unit, self.target),
            *(fear.attack_controls(self) if overwatch and taken else ()),
            uncounted_rules.of_shooting(
                self.tables,
                arms,
                self.unit,
                self.target,
                overwatch=overwatch,
                but=uncounted_rules.FEAR,
            ),
            rolled,
            *(outcomes.charts(volley, toll, self.target) if taken else ()),
            view.text(". ".join(blocked) + ".", tone="muted") if blocked and taken else None,
            self.details("Shooter", "unit"),
            self.details("Target", "target"),
            view.group(
                "How it is worked out",
                [
                    *report.reasons(volley.attacks, volley.guards[0]),
                    *outcomes.readings(SHOOTING_READINGS),
                    view.text(report.links(map(self.tables.entry, self._rules())), label="Rules"),
                ],
            ),
        ]

    def data(self) -> Json:
        return vars(chances.toll(self.volley))

    def roll(self, roller: Roller) -> str:
        return outcomes.volley_words(self.volley, self.target, *roller.volley(self.volley))

    def resolve(self, roller: Roller) -> Outcome:
        """For a battle, which has tested Fear already."""
        health, markers = roller.volley(self.fire.volley)
        words = outcomes.volley_words(self.fire.volley, self.target, health, markers)
        order = shooting.nearest_first(self.target, self.facts)
        left = [kp for _, kp in sorted(zip(order, health, strict=True))]
        return Outcome(words, [figure.kp for figure in self.unit.figures], left, markers)

    def _rules(self) -> list[str]:
        own = "firing-at-vehicles" if self.target.is_vehicle else "suppression"
        return ["rolling-to-hit", "linear-features", "volley-firing", "bonus-damage", own]

    def range_choice(self) -> view.Node:
        bands = self.bands
        band = next((edge for edge in bands if self.facts.distance <= edge), bands[-1])
        ranges = {edge: f'≤{edge}"' for edge in bands}
        return view.choice("Range", band, ranges, bind(self.facts, "distance").named("range"))

    def switches(self) -> dict[str, view.Node | None]:
        """By the fact that each sets."""
        target = self.target
        traits = {trait for shot in self.fire.offered for trait in shot.arm.traits}
        walker = target.is_vehicle and target.sheet.row.stats["mobility"] == "Walker"
        lobs = "trait-indirect-fire" in traits
        found = {
            "cover": ("Cover (legs hidden)" if target.is_mounted else "Cover", True),
            "moved": ("Moved", True),
            "overwatch": ("Overwatch", True),
            "flanked": ("Flanked at a wall", not target.is_vehicle),
            "indoors": ("Blast indoors", "trait-area" in traits and not target.is_vehicle),
            "rear": ("Rear" if walker else "Rear or above", target.is_vehicle),
            "tracks": ("At the tracks", target.is_vehicle),
            "speeding": ("Target made a full move", target.is_light),
            "sergeant_nearest": ("Sergeant nearest", target.has_sergeant),
            "overheated": ("Overheated", "trait-overheat" in traits),
            "indirect": ("Indirect", lobs),
            "targeted": ("At its Targeting marker", lobs and self.facts.indirect),
            "tank_killer": ("Tank Killer shot", self.unit.sheet.has("skill-tank-hunters")),
            "dashing": ("Dashing", self.unit.sheet.has("skill-guerillas")),
            "two_pistols": ("Two pistols", any(one.value("pistols") for one in self.unit.figures)),
        }
        switches = {fact: self.switch(label, fact, shown) for fact, (label, shown) in found.items()}
        guided = self.guidance_switch(shot.arm for shot in self.fire.taken)
        return switches | {"guided": guided} | dict.fromkeys(self._ruled_out())

    def caught(self) -> view.Node | None:
        most = min(MOST_CAUGHT, len(self.target.figures))
        if most == 1 or not any(shot.is_blast for shot in self.fire.taken):
            return None
        caught = min(most, self.facts.caught)
        return view.counter("Figures caught", caught, self.fact("caught"), low=1, high=most)

    def _counters(self) -> Nodes:
        several = len(self.unit.figures) > 1 or self.state.chosen["unit"].lost
        return [
            self.markers("Suppression", "unit"),
            self.strength("Firing", "unit") if several else None,
            self.strength("Target", "target"),
            self.caught(),
        ]
