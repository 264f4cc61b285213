"""Choosing Battlefield Support, and calling it."""

from collections.abc import Iterator

from tableside import bind, cards, gone, move, view
from tableside.games.tactics.battle import strikes
from tableside.games.tactics.battle.moves.support import call_support
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import MINE, Side
from tableside.view import Node

_BY_HAND = {
    "support-countermeasures": "Its owner raises the target, under their Support.",
    "support-evac": "Tap the unit's line, and set it to Left safely.",
    "support-mine-laying": "The field is added under In play, below. Its mines are frag grenades.",
    "support-resupply": "Tap the unit's line, and raise its uses under Wounds and markers.",
    "support-targeting-guidance": "Against that unit, tap Targeting Guidance on the attack's card.",
}


def types(battle: Battle) -> dict[str, str]:
    names = battle.tables.values("support-types")["options"]
    return {name: battle.tables.entry(name).title for name in names}


def group(battle: Battle, side: Side = MINE) -> Node:
    tables, slots = battle.tables, battle.support_of(side).slots
    whose = {} if side == MINE else {"side": side}
    choices = {"": "None"} | types(battle)
    choices |= {s.option: gone.label(s.option) for s in slots if s.option not in choices}
    choosing = [
        cards.answer(tables.entry("support-availability")),
        view.text("The enemy calls none: the solo rules give it no way to.", tone="muted")
        if not battle.two
        else None,
    ]
    first_free = next((n for n, slot in enumerate(slots) if not slot.option), None)
    for n, slot in enumerate(slots):
        if not slot.option and n != first_free:
            continue
        option = bind(slot, "option").named("support-option", slot=n, **whose)
        choosing.append(view.choice(f"Option {n + 1}", option, choices))
        if slot.option:
            target = bind(slot, "target").named("support-target", slot=n, **whose)
            choosing.append(view.counter("Its target", target))
        if slot.option == strikes.FIRE_SUPPORT:
            kinds, does = strikes.kinds(tables), bind(slot, "strike")
            kind = slot.strike if slot.strike in kinds else next(iter(kinds))
            named = does.named("support-strike", slot=n, **whose)
            choosing.append(view.choice("Its strike", kind, kinds, named))
    chosen = ", ".join(f"{choices[s.option]} {s.target}+" for s in slots if s.option)
    return view.group(f"Support: {chosen or 'none'}", choosing, key="support")


def reminder(battle: Battle) -> str | None:
    """A question for the end of the phase, while its Fire Support is not rolled for."""
    phase = battle.current_phase
    call = battle.support_of(phase.side).call
    if phase.calls and call and call.strike and not call.strike.rolled:
        return "Fire Support lands now, and its card has marked no Hits. Go on?"
    return None


def calls(battle: Battle) -> Iterator[Node]:
    """This phase's call, or the calls that could be made."""
    phase = battle.current_phase
    support = battle.support_of(phase.side)
    if phase.calls and (call := support.call):
        tables, name = battle.tables, call.option
        lines: list[Node | None] = [view.text(call.said, tone="strong")]
        if call.arrives and name in tables:
            lines.append(cards.answer(tables.entry(name)))
            lines += [view.text(_BY_HAND[name], tone="muted")] if name in _BY_HAND else []
            lines += strikes.fire_support(battle, call.strike) if call.strike else []
            lines += cards.rulings(tables.entry(name).rulings)
        lines += map(view.roll, call.throws)
        yield view.card(gone.title(tables, name), lines, note="Support", key="call", reveal=True)
    room = phase.calls < battle.tables.values("calling-support")["calls_per_phase"]
    buttons = [
        view.button(
            f"{battle.tables.entry(slot.option).title} {slot.target}+",
            move(call_support, battle, slot).named("call", slot=n),
        )
        for n, slot in enumerate(support.slots)
        if slot.option in battle.tables and slot.failed_in != battle.round
    ]
    if support.scrambled_in == battle.round:
        yield view.text("No support can be called this round.", label="Scrambled", tone="muted")
    elif not battle.is_ai(phase.side) and room and buttons:
        rule = cards.answer(battle.tables.entry("calling-support"))
        savvy = view.counter(
            "Caller's Savvy and bonuses", bind(support, "savvy").named("support-savvy")
        )
        yield view.group(
            "Call support",
            [rule, savvy, view.row(buttons)],
            key=f"calls {phase.side}",
            secret=bool(battle.two),
        )
