"""Who in a unit fires what, and in which order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tableside.games.tactics.odds.dice import chances
from tableside.games.tactics.odds.dice.attack import Attack, Guard, Volley
from tableside.games.tactics.odds.rules import sides
from tableside.games.tactics.odds.rules.facts import Facts
from tableside.games.tactics.odds.rules.shot import Shot
from tableside.games.tactics.odds.rules.sides import Side
from tableside.games.tactics.odds.rules.weapons import Weapon, arsenal, weapon
from tableside.tables import Tables

ALL = "all"
ORDER = {"Crewed": 0, "Team": 0, "Rifle": 1, "Sidearm": 1, "Grenade": 2}


@dataclass(frozen=True)
class Fire:
    """`offered` is every shot that the chosen weapons allow, taken or not."""

    volley: Volley
    offered: list[Shot]
    taken: list[Shot]


def weapon_choices(tables: Tables, shooter: Side) -> dict[str, str]:
    """Its own, and then every other weapon for one figure to try."""
    choices = own_choices(tables, shooter)
    others = _ranged(tables, tuple(tables.stat_list("weapons").rows))
    return choices | {arm.key: f"Try: {arm.title}" for arm in others if arm.key not in choices}


def own_choices(tables: Tables, shooter: Side) -> dict[str, str]:
    """The whole unit's fire, then each weapon that it carries."""
    own = [arm for figure in shooter.figures for arm in _ranged(tables, figure.weapons)]
    choices = {}
    if len(own) > 1:
        alone = len(shooter.figures) == 1 and not shooter.is_vehicle
        choices[ALL] = "Best weapon" if alone else "All weapons"
    if len(shooter.figures) > 1:
        grenades = [arm for arm in own if arm.group == "Grenade"]
        choices |= {f"{ALL}+{arm.key}": f"All + {arm.title.lower()}" for arm in grenades}
    return choices | {arm.key: arm.title for arm in own}


def nearest_first(target: Side, facts: Facts) -> list[int]:
    """The indexes of its figures, in the order in which they take Hits."""
    order = list(range(len(target.figures)))
    if facts.sergeant_nearest and target.has_sergeant:
        order.insert(0, order.pop(len(target.own_figures) - 1))
    return order


def fire(
    tables: Tables,
    shooter: Side,
    target: Side,
    facts: Facts,
    chosen: str,
    fear: Sequence[int | None] = (),
) -> Fire:
    """`fear` is the face that each figure must first roll, if any must."""
    figures = [target.figures[index] for index in nearest_first(target, facts)]
    guards = tuple(sides.guard(tables, figure, assault=False) for figure in figures)
    firers = _firers(tables, shooter, target, facts, chosen)
    best = [_best(shots, guards[0]) for shots in firers]
    taken = _within_limits(shooter, [shot for shot in best if shot], guards[0])
    if facts.tank_killer:
        taken = _with_tank_killer(taken, guards[0])
    taken = _with_keen_shots(taken)
    # The owner picks who is Suppressed: those with no shot, then the cheapest weapons.
    exposed = sum(not sides.is_hero(shot.figure) for shot in taken)
    idle = sum(not sides.is_hero(figure) for figure in shooter.figures) - exposed
    suppressed = min(exposed, shooter.markers - idle)
    taken.sort(
        key=lambda s: (
            sides.is_hero(s.figure),
            s.tank_killer,
            s.arm.cost,
            s.figure.role == "sergeant",
        )
    )
    attacks = [
        # Gun drill rerolls the first miss, so the crew's Suppressed figures fire last.
        (ORDER[shot.arm.group], -shot.arm.cost, shot.name, pinned * attack.second_tries, attack)
        for index, shot in enumerate(taken)
        for pinned in [shooter.markers > 0 and index < suppressed]
        for attack in [_after_fear(shot, shot.attack(suppressed=pinned), fear)]
    ]
    flanked = bool(taken) and facts.flanked and target.suppressible
    tracks = facts.tracks and target.is_vehicle
    volley = Volley(
        sides.with_one_drill([line[-1] for line in sorted(attacks, key=lambda line: line[:-1])]),
        guards,
        extra_markers=tables.values("flanking-fire")["extra_markers"] * flanked,
        most_kp=tables.values("target-the-tracks")["max_kp"] if tracks else None,
    )
    return Fire(volley, [shot for shots in firers for shot in shots], taken)


def range_bands(tables: Tables, offered: list[Shot], chosen: str) -> list[int]:
    """The distances, rising, at which something about these shots changes.

    They end at a grenade's reach if one was chosen, or it would go unthrown.
    """
    edges = {0}
    for shot in offered:
        snap = shot.arm.traits.get("trait-snap-shot", {}).get("distance", 0)
        tracks = tables.values("target-the-tracks")["range"] * shot.at_tracks
        edges |= {edge for edge in (shot.arm.min_range, snap, tracks) if edge < shot.reach}
        edges.add(shot.reach)
    grenade = chosen.partition("+")[2]
    farthest = max((shot.reach for shot in offered if shot.arm.key == grenade), default=max(edges))
    return sorted(edge for edge in edges if 0 < edge <= farthest)


def _after_fear(shot: Shot, attack: Attack, fear: Sequence[int | None]) -> Attack:
    """Any one of a crew can fire its gun (page 48)."""
    if not fear:
        return attack
    crew = len(shot.shooter.own_figures) if "trait-crewed" in shot.arm.traits else 1
    return replace(attack, fear=fear[shot.shooter.figures.index(shot.figure)], fear_dice=crew)


def _ranged(tables: Tables, carried: tuple[str, ...]) -> list[Weapon]:
    return [arm for arm in arsenal(tables, carried) if arm.range]


def _firers(
    tables: Tables, shooter: Side, target: Side, facts: Facts, chosen: str
) -> list[list[Shot]]:
    """For each figure or mount, the shots that it picks one from."""
    first, empty = shooter.figures[0], shooter.empty_weapons()
    held = [(first, tuple(mount.weapons)) for mount in shooter.sheet.mounts]
    held = held or [(figure, figure.weapons) for figure in shooter.figures]
    everything = [
        [
            Shot(
                tables,
                shooter,
                target,
                facts,
                figure,
                arm,
                shooter.is_vehicle and index == 0,
                stunned=index < shooter.stunned,
                empty=(index, arm.key.partition("/")[0]) in empty,
            )
            for arm in _ranged(tables, weapons)
        ]
        for index, (figure, weapons) in enumerate(held)
    ]
    whole, _, grenade = chosen.partition("+")
    wanted = grenade or chosen
    firers = [[shot for shot in shots if shot.arm.key == wanted] for shots in everything]
    if whole != ALL and not any(firers):
        tried = weapon(tables, *chosen.split("/"))
        return [[Shot(tables, shooter, target, facts, first, tried, shooter.is_vehicle)]]
    if any(shot.arm.group == "Grenade" for shots in firers for shot in shots):
        most = first.value("grenade_throwers", tables.values("grenades")["throwers_per_squad"])
        armed = [index for index, shots in enumerate(firers) if shots]
        throwers = sorted(armed, key=lambda index: index < shooter.stunned)[:most]
        firers = [shots if index in throwers else [] for index, shots in enumerate(firers)]
    if whole == ALL:
        for index, shots in enumerate(everything):
            if all(shot.obstacle() for shot in firers[index]):
                firers[index] += [shot for shot in shots if shot.arm.group != "Grenade"]
    return _with_coaxial_joined(shooter, firers)


def _with_coaxial_joined(shooter: Side, firers: list[list[Shot]]) -> list[list[Shot]]:
    """A turret and its coaxial gun are one choice."""
    if not shooter.is_vehicle:
        return firers
    mounts: dict[str, list[Shot]] = {}
    for mount, shots in zip(shooter.sheet.mounts, firers, strict=True):
        arc = shooter.sheet.row.values["mounts"][mount.role]["arc"]
        role = "turret" if arc in ("turret", "coaxial") else mount.role
        mounts.setdefault(role, []).extend(shots)
    return list(mounts.values())


def _best(shots: list[Shot], nearest: Guard) -> Shot | None:
    able = [shot for shot in shots if not shot.obstacle()]
    if len(able) < 2:
        return next(iter(able), None)
    return max(able, key=lambda shot: (_expected_kp(shot, nearest), shot.arm.cost))


def _expected_kp(shot: Shot, nearest: Guard) -> float:
    """Roughly the KP that a shot takes, which is enough to choose between weapons."""
    attack = shot.attack()
    if len(shot.target.figures) == 1:
        return chances.mean(chances.kp_lost(attack, nearest, nearest.kp))
    one = chances.kp_lost(replace(attack, shots=1), nearest, nearest.kp)
    return chances.mean(one) * attack.shots * (attack.caught or 1)


def _with_tank_killer(shots: list[Shot], nearest: Guard) -> list[Shot]:
    """It goes to the figure that gains most by it."""
    killers = {
        index: replace(shot, tank_killer=True)
        for index, shot in enumerate(shots)
        if sides.rule(shot.figure, "skill-tank-hunters")
    }
    gains = {
        n: _expected_kp(one, nearest) - _expected_kp(shots[n], nearest)
        for n, one in killers.items()
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return [killers[index] if index == best else shot for index, shot in enumerate(shots)]


def _with_keen_shots(shots: list[Shot]) -> list[Shot]:
    """Its one bonus is kept for the kind of rifle that throws the most dice."""
    dice = Counter(shot.name for shot in shots if shot.keen_bonus for _ in range(shot.arm.shots))
    most = max(dice, key=dice.__getitem__, default=None)
    return [replace(shot, keen=True) if shot.name == most else shot for shot in shots]


def _within_limits(shooter: Side, shots: list[Shot], nearest: Guard) -> list[Shot]:
    """A crew that fires its gun fires nothing else, and a vehicle on Overwatch one weapon."""
    guns = [shot for shot in shots if "trait-crewed" in shot.arm.traits]
    if shooter.sheet.kind == "team" and guns:
        return guns + [shot for shot in shots if shot.figure not in shooter.own_figures]
    if shooter.is_vehicle and shots and shots[0].facts.overwatch:
        return [max(shots, key=lambda shot: _expected_kp(shot, nearest))]
    return shots
