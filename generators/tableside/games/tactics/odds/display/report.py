"""Faces and chances as view nodes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tableside import cards, counted, joined, view
from tableside.games.tactics.odds.dice import chances
from tableside.games.tactics.odds.dice.attack import SIDES, Attack, Guard
from tableside.games.tactics.odds.dice.chances import Chances
from tableside.games.tactics.odds.wording import face_words, percent
from tableside.tables import Entry

MOST_BARS = 7


def headline(title: str, *lines: view.Text) -> view.Node:
    return view.card(title, [view.text(line) for line in lines], tone="strong", key="answer")


def faces_line(attacks: Sequence[Attack], nearest: Guard) -> str:
    """Weapons that cannot hurt the target are passed over, if any other can."""
    attacks = [one for one in attacks if one.harm.need(nearest) <= SIDES] or attacks
    hit = sorted({attack.need for attack in attacks})
    harm = sorted({attack.harm.need(nearest) for attack in attacks})
    save = f" · save {saves}" if (saves := _saves(attacks[0], nearest)) else ""
    return f"Hit {_faces(hit)}{save} · damage {_faces(harm)}"


def steps(attacks: Sequence[Attack], guards: Sequence[Guard]) -> view.Node:
    """A row for each kind of attack, with the face needed at each step."""
    dice: dict[Attack, int] = {}
    for attack in attacks:
        kind = replace(attack, shots=0)
        dice[kind] = dice.get(kind, 0) + attack.shots
    saved = any(guard.save or guard.shrug for guard in guards)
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


def links(entries: Iterable[Entry]) -> list[str | view.Node]:
    return joined(map(cards.link, entries))


def _faces(needs: Iterable[int]) -> str:
    return "/".join(dict.fromkeys(map(face_words, needs)))


def _hit_words(attack: Attack) -> str:
    needs = [attack.fear, attack.gate, attack.need, attack.blast if attack.blast != 1 else None]
    return ", then ".join(face_words(need) for need in needs if need)


def _save_words(attack: Attack, guards: Sequence[Guard]) -> str:
    return "/".join(dict.fromkeys(_saves(attack, guard) or "–" for guard in guards))


def _saves(attack: Attack, guard: Guard) -> str:
    """A Survivor's roll is not a Saving Throw, but is thrown at the same step."""
    needs = [guard.shrug, guard.save if attack.harm.saveable else None]
    return ", then ".join(face_words(need) for need in needs if need)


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
    if attack.second_tries:
        words += f" Reroll {counted(attack.second_tries, 'miss', 'misses')} for the whole crew."
    if attack.bonus_on:
        words += f" Any {attack.bonus_on} to Hit earns {counted(attack.bonus_shots, 'more shot')}."
    return words
