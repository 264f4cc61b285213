"""One figure's shot with one weapon: whether it can be taken, and the faces that it needs."""

from dataclasses import dataclass, replace

from tableside.games.tactics.odds.dice.attack import Attack, Harm
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.odds.rules.sides import Side, rule, vehicle_harm
from tableside.games.tactics.odds.rules.weapons import Weapon, guidance
from tableside.games.tactics.odds.wording import needed
from tableside.games.tactics.units import Figure
from tableside.tables import Tables


@dataclass(frozen=True)
class Shot:
    """`main` marks a vehicle's main weapon, and `keen` a shot that may take Keen shots' bonus."""

    tables: Tables
    shooter: Side
    target: Side
    facts: Facts
    figure: Figure
    arm: Weapon
    main: bool = False
    stunned: bool = False
    empty: bool = False
    tank_killer: bool = False
    keen: bool = False

    @property
    def name(self) -> str:
        """Shots of one name share their damage roll."""
        return self.arm.key + " killer" * self.tank_killer

    @property
    def reach(self) -> int:
        inches = self.arm.range
        if self.arm.group == "Rifle":
            inches += self.figure.value("rifle_range_bonus", 0)
        if self.arm.group == "Grenade":
            inches += self.figure.value("grenade_range_bonus", 0)
        if self.shooter.is_mounted:
            inches //= self.tables.values("cavalry-rules")["range_divisor"]
        return inches

    @property
    def is_blast(self) -> bool:
        return "trait-area" in self.arm.traits or "trait-stream" in self.arm.traits

    @property
    def is_indirect(self) -> bool:
        return self.facts.indirect and "trait-indirect-fire" in self.arm.traits

    @property
    def at_tracks(self) -> bool:
        return self.target.is_vehicle and self.facts.tracks

    @property
    def _dash_natural(self) -> int | None:
        """The face that Guerillas need, if they are Dashing."""
        return self.figure.value("dash_fire_natural") if self.facts.dashing else None

    @property
    def _killer(self) -> dict[str, int]:
        return rule(self.figure, "skill-tank-hunters") if self.tank_killer else {}

    @property
    def keen_bonus(self) -> int:
        """What Keen shots could add. A roll that needs a natural face takes no modifier."""
        fixed = self._dash_natural or "trait-shrapnel" in self.arm.traits
        if self.arm.group != "Rifle" or fixed or "trait-stream" in self.arm.traits:
            return 0
        return int(rule(self.figure, "skill-keen-shots").get("hit_bonus", 0))

    def obstacle(self) -> str | None:
        """Why it cannot be taken, if it cannot."""
        facts, traits = self.facts, self.arm.traits
        crewed = "trait-crewed" in traits and not self.shooter.is_vehicle
        tracks = self.tables.values("target-the-tracks")["range"]
        # Those who have joined Guerillas Dash with them, but lack the skill (page 149).
        dashing = facts.dashing and self.shooter.sheet.has("skill-guerillas")
        on_the_run = self._dash_natural and self.arm.group in ("Rifle", "Sidearm")
        reasons = {
            "Stunned": self.stunned,
            "out of ammunition": self.empty,
            "out of range": facts.distance > self.reach,
            "not while Dashing": dashing and not on_the_run,
            "too close": facts.distance <= self.arm.min_range,
            "only for vehicles": "trait-lock-on" in traits and not self.target.is_vehicle,
            "cannot move and fire": facts.moved and (crewed or self.is_indirect),
            "cannot aim at the tracks": self.at_tracks and self.is_blast,
            "too far to aim at the tracks": self.at_tracks and facts.distance > tracks,
        }
        return next((words for words, applies in reasons.items() if applies), None)

    def attack(self, *, suppressed: bool = False) -> Attack:
        traits, figure = self.arm.traits, self.figure
        need, why = self._to_hit(suppressed)
        cooling = traits.get("trait-overheat", {}).get("shots_lost", 0) * self.facts.overheated
        critical = traits.get("trait-critical", {})
        gunnery = rule(figure, "skill-gunnery") if self.main else {}
        shots = self.arm.shots - cooling
        if self.facts.two_pistols and "trait-pistol" in traits:
            shots *= figure.value("pistols", 1)
        attack = Attack(
            weapon=self.name,
            title=self.arm.title + ", Tank Killer" * self.tank_killer,
            shots=min(shots, self._killer.get("shots", shots)),
            need=need,
            why=why,
            harm=self._harm(),
            critical=critical.get("natural_roll"),
            critical_hits=critical.get("hits", 1),
            focused="trait-focused" in traits,
            reroll=figure.value("shooting_reroll", 0),
            second_tries=figure.value("hit_rerolls", 0),
            bonus_on=gunnery.get("extra_shot_natural"),
            bonus_shots=gunnery.get("extra_shots", 0),
            late_bonus=self.keen_bonus if self.keen and not suppressed else 0,
        )
        if self.is_indirect and not self.facts.targeted:
            test = self.tables.values("indirect-fire")["test_target"]
            attack = replace(attack, gate=needed(test, [self._skill(to_hit=False)])[0])
        if "trait-stream" in traits:
            attack = replace(attack, bonus_on=None)
        if self.target.is_vehicle:
            hits = traits.get("trait-destructive", {}).get("vehicle_hits", 1)
            caught = self.tables.values("area-weapons-against-vehicles")["hits"]
            return replace(attack, hits=hits * (caught if self.is_blast else 1))
        if self.is_blast:
            face = self.tables.values("area-weapons")["hit_cover" if self._covered else "hit_open"]
            face -= self.tables.values("area-weapons-indoors")["hit_bonus"] * self.facts.indoors
            caught = min(self.facts.caught, len(self.target.figures))
            return replace(attack, blast=face if "trait-area" in traits else 1, caught=caught)
        return attack

    @property
    def _covered(self) -> bool:
        flanked = self.facts.flanked and not self.target.is_vehicle
        return self.facts.cover and not flanked

    def _to_hit(self, suppressed: bool) -> tuple[int, str]:
        traits, targets = self.arm.traits, self.tables.values("rolling-to-hit")["targets"]
        if "trait-stream" in traits:
            return 1, "Stream: no roll"
        if suppressed:
            natural = self.tables.values("suppressed-fire")["hit_natural"]
            return natural, f"Suppressed: natural {natural}"
        if natural := self._dash_natural:
            return natural, f"Dashing: natural {natural}"
        if "trait-shrapnel" in traits:
            flat = traits["trait-shrapnel"]["fixed_target"]
            return flat, f"Shrapnel: always {flat}+"
        if "trait-area" in traits:
            place, target = "Lands", self.tables.values("area-weapons")["on_target"]
        elif self._covered:
            place, target = "Cover", targets["cover"]
        else:
            place, target = "Open", targets["pistol_open" if "trait-pistol" in traits else "open"]
        guided = "Targeting Guidance", guidance(self.tables, self.arm) * self.facts.guided
        need, why = needed(target, [self._skill(), *self._modifiers(), guided])
        if need == 1 and "trait-area" in traits and (self.facts.scatter or self.facts.indoors):
            return 2, f"{place} {why}, but a natural 1 scatters"
        return need, f"{place} {why}"

    def _skill(self, *, to_hit: bool = True) -> tuple[str, int]:
        facts, shooter = self.facts, self.shooter
        drilled = self.figure.value("overwatch_adds_combat_skill") and not facts.moved
        without = (
            (facts.overwatch and not drilled)
            or (facts.speeding and self.target.is_light and to_hit)
            or (shooter.is_last_of_crew and self.figure in shooter.own_figures)
        )
        return "Combat Skill", 0 if without else self.figure.combat_skill

    def _modifiers(self) -> list[tuple[str, int]]:
        facts, vehicle = self.facts, self.target.is_vehicle
        close = facts.distance <= self.arm.traits.get("trait-snap-shot", {}).get("distance", 0)
        values = self.arm.traits | {one.name: one.values for one in self.figure.rules}
        possible = (
            ("trait-heavy", "moved_penalty", -(facts.moved and not self.shooter.is_vehicle)),
            ("trait-sniping", "stationary_hit_bonus", not facts.moved),
            ("trait-snap-shot", "hit_bonus", close),
            ("trait-lock-on", "hit_bonus", True),
            ("trait-pin-point", "vehicle_hit_bonus", vehicle),
            ("trait-pin-point", "infantry_hit_penalty", -(not vehicle)),
            ("skill-tank-hunters", "hit_bonus", self.tank_killer),
            ("sharpshooter", "hit_bonus", True),
            ("skill-experience-eye", "hit_bonus", True),
            ("krag-rivalry", "attack_bonus", self.target.sheet.kind == "individual"),
        )
        return [
            (self.tables.entry(name).title, values[name][amount] * sign)
            for name, amount, sign in possible
            if name in values
        ]

    def _harm(self) -> Harm:
        arm, target = self.arm, self.target
        if self.tank_killer and arm.damage is not None:
            arm = replace(arm, damage=arm.damage + self._killer["damage_bonus"])
        if target.is_vehicle:
            angle = self.tables.values("vulnerable-angles")["damage_bonus"] * self.facts.rear
            return vehicle_harm(self.tables, arm, target, angle)
        markers = self.tables.values("suppression")["markers_per_hit"]
        if not target.sheet.value("synthetic"):
            markers += arm.traits.get("trait-shock", {}).get("extra_suppression", 0)
        return Harm(damage=arm.damage, rolls=arm.rolls, markers=markers * target.suppressible)
