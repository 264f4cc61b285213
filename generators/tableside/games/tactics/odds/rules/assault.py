"""The blows that figures strike in a close assault, against infantry or a vehicle."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from tableside.games.tactics.odds.dice import chances, duels
from tableside.games.tactics.odds.dice.attack import Attack, Duel, Fighter, Harm, Volley, fighter
from tableside.games.tactics.odds.rules import sides
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.odds.rules.sides import Side, rule
from tableside.games.tactics.odds.rules.weapons import Weapon, arsenal, built_in, guidance
from tableside.games.tactics.odds.wording import needed
from tableside.games.tactics.units import Figure
from tableside.tables import Tables

Frozen = Collection[int]
"""The indexes of the attackers whom Fear keeps out of the assault."""
_Stances = tuple[Fighter, Fighter | None]
"""A figure as it fights, and as it does if Suppressed, which a Hero never is."""


class Opponents:
    """Works each figure's blows out once, to pair them off whoever freezes."""

    def __init__(self, tables: Tables, attacker: Side, defender: Side, facts: Facts) -> None:
        self.tables, self.attacker, self.defender = tables, attacker, defender
        self._ours = _fighters(tables, attacker, defender, facts, defending=False)
        theirs = _fighters(tables, defender, attacker, facts, defending=True)
        self._theirs = _lined_up(defender, theirs, ())

    def pairings(self, frozen: Frozen = ()) -> list[Duel]:
        most = self.tables.values("close-assault-entering")["most_on_one"]
        return duels.pair_off(_lined_up(self.attacker, self._ours, frozen), self._theirs, most)

    def places(self, frozen: Frozen = ()) -> list[tuple[tuple[int, ...], ...]]:
        """For each of the `pairings`, the index of each fighter among its side's figures."""
        most = self.tables.values("close-assault-entering")["most_on_one"]
        ours = [index for index in range(len(self._ours)) if index not in frozen]
        return [*duels.pair_off(ours[::-1], range(len(self._theirs))[::-1], most)]

    def against_vehicle(self, frozen: Frozen = ()) -> Volley:
        fighters = _lined_up(self.attacker, self._ours, frozen)
        attacks = [attack for one in fighters for attack in one.first]
        # A batch shares one kind of damage roll, so each kind of blow is kept together.
        attacks.sort(key=lambda attack: attack.weapon)
        return Volley(sides.with_one_drill(attacks), (self._theirs[0].guard,))


def weapons_used(tables: Tables, side: Side, enemy: Side) -> list[Weapon]:
    return [arm for figure in side.figures for arm in _weapons(tables, figure, enemy)]


def _fighters(
    tables: Tables, side: Side, enemy: Side, facts: Facts, *, defending: bool
) -> list[_Stances]:
    natural = tables.values("close-assault-suppression")["natural_roll"]
    found = []
    for index, figure in enumerate(side.figures):
        able = index >= side.stunned and not side.is_vehicle
        blows = _Blows(tables, side, enemy, facts, figure, defending).all() if able else []
        pinned = [replace(one, need=natural, why=f"Suppressed: natural {natural}") for one in blows]
        guard, last = sides.guard(tables, figure, assault=True), tuple(blows)
        suppressed = None if sides.is_hero(figure) else fighter(guard, tuple(pinned), last)
        found.append((fighter(guard, last, last), suppressed))
    return found


def _lined_up(side: Side, fighters: list[_Stances], frozen: Frozen) -> list[Fighter]:
    """The sergeant leads. Suppression falls on the frozen, and then on plain soldiers."""
    idle = sum(at in frozen for at, (_, suppressed) in enumerate(fighters) if suppressed)
    markers, found = side.markers - idle, []
    for at, (free, suppressed) in enumerate(fighters):
        if at not in frozen:
            found.append(suppressed if suppressed and markers > 0 else free)
            markers -= suppressed is not None
    return found[::-1]


def _weapons(tables: Tables, figure: Figure, enemy: Side) -> list[Weapon]:
    if natural := figure.profile.values.get("attack"):
        return [built_in(tables, natural["name"], natural)]
    return [
        arm
        for arm in arsenal(tables, figure.weapons)
        if arm.traits.keys() & {"trait-melee", "trait-pistol"}
        or (enemy.is_vehicle and arm.group == "Grenade" and arm.damage is not None)
    ]


@dataclass(frozen=True)
class _Blows:
    tables: Tables
    side: Side
    enemy: Side
    facts: Facts
    figure: Figure
    defending: bool

    def all(self) -> list[Attack]:
        """Every attack of one step, each with the weapon that does most harm on average."""
        arms = _weapons(self.tables, self.figure, self.enemy)
        if swings := rule(self.figure, "hulker-powerful-swings"):
            bare = {"damage": swings["fist_damage"], "traits": ["trait-melee"]}
            fists = built_in(self.tables, "Fists", bare)
            return [self._best([*arms, fists]), self._attack(fists, self._count() - 1)]
        if not arms and not self.enemy.is_vehicle:
            basic = {"damage": self.tables.values("close-assault-hits")["basic_damage"]}
            arms = [built_in(self.tables, "Basic attack", basic)]
        return [replace(self._best(arms), shots=self._count())] if arms else []

    def _count(self) -> int:
        figure = self.figure
        ratings = [
            figure.profile.values.get("attack", {}).get("count", 1),
            figure.value("attacks", 1),
            figure.value("assault_attacks", 1),
            figure.value("defending_assault_attacks", 1) if self.defending else 1,
        ]
        return int(max(ratings) + figure.value("extra_assault_attacks", 0))

    def _best(self, arms: list[Weapon]) -> Attack:
        guard = sides.guard(self.tables, self.enemy.figures[0], assault=True)
        attacks = [self._attack(arm, 1) for arm in arms]
        return max(attacks, key=lambda one: chances.mean(chances.kp_lost(one, guard, guard.kp)))

    def _attack(self, arm: Weapon, shots: int) -> Attack:
        elegant = arm.traits.get("trait-elegant", {}).get("reroll", 0)
        need, why = needed(self._target(arm), self._modifiers(arm))
        harm, hits = Harm(damage=arm.damage, rolls=arm.rolls, saveable=arm.saveable), 1
        if self.enemy.is_vehicle:
            bonus = self.tables.values("vulnerable-angles")["damage_bonus"] * self.facts.rear
            if arm.group == "Grenade":
                bonus += self.figure.value("vehicle_assault_damage_bonus", 0)
            harm = sides.vehicle_harm(self.tables, arm, self.enemy, bonus)
            hits = self.tables.values("assaulting-vehicles")["hits"]
            hits *= arm.traits.get("trait-destructive", {}).get("vehicle_hits", 1)
        return Attack(
            weapon=arm.key,
            title=arm.title,
            shots=shots,
            need=need,
            why=why,
            harm=replace(harm, reroll=elegant),
            hits=hits,
            reroll=elegant or self.figure.value("assault_reroll", 0),
            second_tries=self.figure.value("hit_rerolls", 0),
            melee="trait-melee" in arm.traits,
            pushes=self._pushes(arm),
        )

    def _pushes(self, arm: Weapon) -> bool:
        """A defender can move back into contact in step 3. An attacker never moves again."""
        back = 0 if self.defending else self.tables.values("close-assault-counterattack")["move"]
        return bool(arm.traits.get("trait-knock-back", {}).get("distance", 0) > back)

    def _target(self, arm: Weapon) -> int:
        melee, vehicle = "trait-melee" in arm.traits, self.enemy.is_vehicle
        if vehicle:
            grav = self.enemy.sheet.row.stats["mobility"] == "Drifter"
            target = self.tables.values("assaulting-vehicles")["grav_target" if grav else "target"]
        else:
            kind = "pistol" if "trait-pistol" in arm.traits else "basic"
            if melee:
                kind = "melee_across_obstacle" if self.facts.obstacle else "melee"
            target = self.tables.values("close-assault-hits")["targets"][kind]
        clumsy = arm.traits.get("trait-clumsy", {}).get("assault_target", 0)
        reluctant = self.figure.value("assault_target", 0) if melee or vehicle else 0
        return int(max(target, clumsy, reluctant))

    def _modifiers(self, arm: Weapon) -> list[tuple[str, int]]:
        tables, figure, enemy = self.tables, self.figure, self.enemy
        last_of_crew = self.side.is_last_of_crew and figure in self.side.own_figures
        rival = enemy.sheet.kind == "individual"
        return [
            ("Combat Skill", 0 if last_of_crew else figure.combat_skill),
            ("Cavalry", tables.values("cavalry-rules")["assault_bonus"] * self.side.is_mounted),
            ("Rivalry", rule(figure, "krag-rivalry").get("attack_bonus", 0) * rival),
            ("Exposed crew", tables.values("exposed-crew")["assault_bonus"] * enemy.is_light),
            ("Lock On", arm.traits.get("trait-lock-on", {}).get("hit_bonus", 0)),
            (
                "Targeting Guidance",
                guidance(tables, arm) * (self.facts.guided and enemy.is_vehicle),
            ),
            ("Defensive measures", enemy.sheet.value("enemy_assault_hit_modifier", 0)),
        ]
