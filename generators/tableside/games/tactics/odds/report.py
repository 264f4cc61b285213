"""Faces and chances as view nodes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tableside import cards, view
from tableside.games.tactics.odds import chances
from tableside.games.tactics.odds.attack import SIDES, Attack, Guard
from tableside.games.tactics.odds.chances import Chances
from tableside.games.tactics.odds.rolling import face_words
from tableside.games.tactics.odds.sides import Side, Weapon
from tableside.tables import Entry, Tables

MOST_BARS = 7
COUNTED = frozenset(
    """
    trait-ammo-choice trait-area trait-clumsy trait-crewed trait-critical trait-destructive
    trait-elegant trait-focused trait-heavy trait-indirect-fire trait-launcher trait-lock-on
    trait-melee trait-minimum-range trait-overheat trait-piercing trait-pin-point trait-pistol
    trait-shock trait-shrapnel trait-snap-shot trait-sniping trait-stream trait-weak
    hero erekish-premonition kerin-brawlers hulker-powerful-swings krag-rivalry soulless-synthetic
    converted-synthetic skill-die-hards skill-fire-drill skill-brawlers skill-bombers skill-rugged
    skill-fighter skill-survivor skill-experience-eye skill-deadly-accuracy skill-lucky
    skill-expert-fighter skill-defend-the-guns skill-fortified-positions skill-gun-drill
    skill-gunnery skill-improvised-armor skill-defensive-measures
    """.split()  # noqa: SIM905
)
NO_BEARING = frozenset(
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
"""Any trait or rule in neither set is named as left out, so a new one is never passed over."""
ASSAULT_ONLY = frozenset(
    {"horde-fearsome", "brute-lizard-very-big", "ystrik-dislike-of-physical-combat"}
    | {"razor-lizard-spikes", "skill-parry", "skill-fearless"}
)
SHOOTING_ONLY = frozenset(
    {"skill-tank-hunters", "skill-keen-shots", "skill-guerillas", "skill-gun-slinging"}
)


def percent(chance: float) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    if 0 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-12:
        return ">99%"
    return f"{int(chance * 100 + 0.5 + 1e-9)}%"


def headline(title: str, *lines: view.Text) -> view.Node:
    return view.card(title, [view.text(line) for line in lines], tone="strong", key="answer")


def faces_line(attacks: Sequence[Attack], nearest: Guard) -> str:
    """Weapons that cannot hurt the target are passed over, if any other can."""
    attacks = [one for one in attacks if one.harm.need(nearest) <= SIDES] or attacks
    hit = sorted({attack.need for attack in attacks})
    harm = sorted({attack.harm.need(nearest) for attack in attacks})
    save = f" · save {nearest.save}+" if nearest.save and attacks[0].harm.saveable else ""
    return f"Hit {_faces(hit)}{save} · damage {_faces(harm)}"


def steps(attacks: Sequence[Attack], guards: Sequence[Guard]) -> view.Node:
    """A row for each kind of attack, with the face needed at each step."""
    dice: dict[Attack, int] = {}
    for attack in attacks:
        kind = replace(attack, shots=0)
        dice[kind] = dice.get(kind, 0) + attack.shots
    saved = any(guard.save for guard in guards)
    rows = [
        [
            attack.title,
            str(number) if attack.blast != 1 else "–",
            _hit_words(attack),
            *[_save_words(attack, guards)] * saved,
            _faces(sorted({attack.harm.need(guard) for guard in guards}))
            + f" (x{attack.harm.rolls})" * (attack.harm.rolls > 1),
        ]
        for attack, number in dice.items()
        if number
    ]
    return view.table(["Weapon", "Dice", "Hit", *["Save"] * saved, "Damage"], rows)


def reasons(attacks: Sequence[Attack], nearest: Guard) -> list[view.Node]:
    lines = dict.fromkeys((one.title, f"{one.why}. {_harm_words(one, nearest)}") for one in attacks)
    return [view.text(words, label=title) for title, words in lines]


def chart(title: str, found: Chances, *, last: tuple[int, str] | None = None) -> list[view.Node]:
    """`last` gives one number a name of its own. A long tail is gathered into one bar."""
    named, name = last or (-1, "")
    numbers = [number for number in range(max(found) + 1) if number != named]
    shown = numbers if len(numbers) <= MOST_BARS else numbers[: MOST_BARS - 1]
    bars = [(str(number), found.get(number, 0)) for number in shown]
    if rest := numbers[len(shown) :]:
        bars.append((f"{rest[0]}+", sum(found.get(number, 0) for number in rest)))
    if named in found:
        bars.append((name, found[named]))
    return [
        view.text(f"mean {chances.mean(found):.2f}", label=title),
        view.bars((label, share, percent(share)) for label, share in bars),
    ]


def left_out(
    tables: Tables, arms: Iterable[Weapon], sides: Iterable[Side], *, but: frozenset[str]
) -> view.Node | None:
    names = [trait for arm in arms for trait in arm.traits]
    names += [rule.name for side in sides for rule in side.sheet.rules]
    missing = [name for name in dict.fromkeys(names) if name not in COUNTED | NO_BEARING | but]
    if not missing:
        return None
    return view.text(links(map(tables.entry, missing)), label="Not counted", tone="warning")


def links(entries: Iterable[Entry]) -> list[str | view.Node]:
    spans: list[str | view.Node] = []
    for entry in entries:
        spans += [", ", cards.link(entry)]
    return spans[1:]


def _faces(needs: Iterable[int]) -> str:
    return "/".join(dict.fromkeys(map(face_words, needs)))


def _hit_words(attack: Attack) -> str:
    needs = [attack.gate, attack.need, attack.blast if attack.blast != 1 else None]
    return ", then ".join(face_words(need) for need in needs if need)


def _save_words(attack: Attack, guards: Sequence[Guard]) -> str:
    saves = [f"{guard.save}+" if guard.save and attack.harm.saveable else "–" for guard in guards]
    return "/".join(dict.fromkeys(saves))


def _harm_words(attack: Attack, guard: Guard) -> str:
    harm = attack.harm
    if harm.damage is None:
        return "It does no damage."
    words = f"Damage {harm.damage:+} must beat Toughness {guard.toughness}."
    if harm.face:
        words = f"Too weak for the hull, but a {harm.face} harms the Exposed crew."
    if harm.chain and harm.need(guard) <= SIDES:
        words += f" Each {harm.chain} rolls another die."
    if attack.hits > 1:
        words += f" Each success is {attack.hits} Hits."
    if attack.critical:
        words += f" A {attack.critical} to Hit is {attack.critical_hits} Hits."
    if attack.reroll:
        words += f" Reroll {attack.reroll}s."
    return words
