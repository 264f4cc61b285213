"""Names the rules of an attack that its faces do not show: counted, acting afterward, or left out.

Any trait, skill or species rule in none of these sets is named as not counted, so a new one is
never missed.
"""

from tableside import cards, view
from tableside.games.tactics.odds.display import report
from tableside.games.tactics.odds.rules import assault, fear
from tableside.games.tactics.odds.rules.sides import Side
from tableside.games.tactics.odds.rules.weapons import Weapon
from tableside.tables import Tables

COUNTED = frozenset(
    """
    trait-ammo-choice trait-area trait-clumsy trait-crewed trait-critical trait-destructive
    trait-elegant trait-focused trait-heavy trait-indirect-fire trait-launcher trait-lock-on
    trait-melee trait-minimum-range trait-overheat trait-piercing trait-pin-point trait-pistol
    trait-shock trait-shrapnel trait-snap-shot trait-sniping trait-stream trait-weak
    hero erekish-premonition kerin-brawlers hulker-powerful-swings krag-rivalry soulless-synthetic
    converted-synthetic ystrik-dislike-of-physical-combat skill-die-hards skill-fire-drill
    skill-brawlers skill-bombers skill-rugged skill-fighter skill-survivor skill-experience-eye
    skill-deadly-accuracy skill-lucky skill-expert-fighter skill-defend-the-guns
    skill-fortified-positions skill-gunnery skill-improvised-armor skill-defensive-measures
    skill-tank-hunters skill-guerillas skill-gun-slinging skill-keen-shots
    brute-lizard-made-of-meat
    """.split()  # noqa: SIM905
)
NO_EFFECT = frozenset(
    """
    trait-team leader human-widely-skilled human-well-organized feral-loping-run feral-keen-senses
    hulker-determined hulker-short-tempered kerin-disciplined soulless-machine-learning
    soulless-hardened-network converted-mindless-assault horde-tactics horde-uncaring
    serian-tech-savvy serian-enviro-suits swift-bonds-of-inspiration swift-winged keltrin-agile
    keltrin-resilient hakshan-determined clones-one-mind clones-group-tactics ystrik-rapid-analysis
    swarm-murder-frenzy gene-dog-tracker gene-dog-genetically-enhanced gene-dog-good-boy
    sand-runner-leap krorg-smash krorg-irritation skill-brave skill-quick skill-motivator
    skill-tactics skill-alert skill-quick-feet skill-skilled-leader skill-deploy-hidden
    skill-redeployment skill-target-selection skill-command skill-driving skill-damage-control
    """.split()  # noqa: SIM905
)
NAMED_AS_FEAR = frozenset({"horde-fearsome", "brute-lizard-very-big", "skill-fearless"})
FEAR = frozenset({"fear"})
"""For a caller that tests it."""
IN_ASSAULT = frozenset({"razor-lizard-spikes", "skill-parry"})
IN_ANY_ATTACK = frozenset({"skill-gun-drill"})
ON_THE_LIVING = frozenset({"trait-burn", "trait-stun"})
AFTERWARD = frozenset({"trait-knock-back", "trait-limited-supply"})


def of_shooting(
    tables: Tables,
    arms: list[Weapon],
    shooter: Side,
    target: Side,
    *,
    overwatch: bool,
    but: frozenset[str] = frozenset(),
) -> view.Node | None:
    afraid = overwatch and fear.must_test(shooter, target)
    names = [*["fear"] * afraid, *_traits(arms, target), *_rules(shooter), *_rules(target)]
    counted = IN_ANY_ATTACK & {*_rules(shooter)}
    return _named(tables, [name for name in names if name not in but], counted)


def of_assault(
    tables: Tables, attacker: Side, defender: Side, *, but: frozenset[str]
) -> view.Node | None:
    ours, theirs = (
        _traits(assault.weapons_used(tables, side, foe), foe)
        for side, foe in ((attacker, defender), (defender, attacker))
    )
    afraid = fear.must_test(attacker, defender)
    names = [*["fear"] * afraid, *ours, *theirs, *_rules(attacker), *_rules(defender)]
    counted = IN_ANY_ATTACK
    if not defender.is_vehicle:
        counted |= IN_ASSAULT | ({"trait-knock-back"} & {*theirs})
    return _named(tables, [name for name in names if name not in but], counted)


def _traits(arms: list[Weapon], victim: Side) -> list[str]:
    """Without those that it ignores."""
    ignored = ON_THE_LIVING if victim.sheet.value("synthetic") else frozenset()
    if victim.is_vehicle:
        ignored = ON_THE_LIVING | {"trait-knock-back"}
    return [trait for arm in arms for trait in arm.traits if trait not in ignored]


def _rules(side: Side) -> list[str]:
    """Of the figures still standing, since a sergeant's skill is his alone."""
    held = {rule.name for figure in side.figures for rule in figure.rules}
    rules = (rule for one in (side, *side.attached) for rule in one.sheet.rules)
    return [rule.name for rule in rules if rule.name in held]


def _named(tables: Tables, names: list[str], counted: frozenset[str]) -> view.Node | None:
    entries = [*map(tables.entry, dict.fromkeys(names))]
    later = (ON_THE_LIVING | AFTERWARD) - counted
    known = COUNTED | NO_EFFECT | NAMED_AS_FEAR | IN_ASSAULT | IN_ANY_ATTACK | counted | later
    left_out = report.links(one for one in entries if one.name not in known)
    lines = [view.text(left_out, label="Not counted", tone="warning")] if left_out else []
    for label, group in (("Counted", counted), ("Afterward", later)):
        lines += [
            view.text([cards.link(one), ". ", *view.prose(one.answer)], label=label, tone="muted")
            for one in entries
            if one.name in group
        ]
    return view.row(lines, key="rules") if lines else None
