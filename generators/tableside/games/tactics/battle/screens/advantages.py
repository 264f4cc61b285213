"""The battle advantages in hand, each with its control when it can be used."""

from tableside import bind, cards, move, view
from tableside.games.tactics.battle.moves import advantages, rounds
from tableside.games.tactics.battle.screens import support
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.solo.troops import MINE
from tableside.view import Node


def group(battle: Battle) -> Node | None:
    held = {what: count for what in advantages.ALL if (count := battle.advantages(what))}
    lines: list[Node | None] = []
    for what, count in held.items():
        entry = battle.tables.entry(what)
        lines += [view.text([cards.link(entry), f": {count} in hand"]), _control(battle, what)]
        if what == advantages.LUCK:
            words = "To have it rolled, attack with one figure's weapon: its card has the button."
            lines.append(view.text(words, tone="muted"))
        lines += cards.rulings(entry.rulings)
    title, deploying = f"Battle advantages: {sum(held.values())}", battle.stage == "deploy"
    title = f"{battle.whose(MINE)} {title.lower()}" if battle.two else title
    key = f"advantages {deploying}"
    return view.group(title, lines, folded=not deploying, key=key) if held else None


def clock_choice(battle: Battle) -> list[Node]:
    buttons = [
        view.button(
            f"Keep the {throw['value']}: minute {battle.clock + throw['value']}",
            move(rounds.keep_clock_die, battle, number),
            main=number == 0,
        )
        for number, throw in enumerate(battle.clock_dice)
    ]
    asked = f"The battle ends at minute {battle.briefing.minutes}. Which die do you keep?"
    lines = [view.text(asked, tone="strong"), *map(view.roll, battle.clock_dice), *buttons]
    return [view.card(battle.tables.entry(advantages.FINESSE).title, lines, key="finesse")]


def _control(battle: Battle, what: str) -> Node | None:
    playing = battle.stage == "phase"
    if what == advantages.SUPPORT:
        taken = {slot.option for slot in battle.support.slots}
        offered = {k: title for k, title in support.types(battle).items() if k not in taken}
        does = move(advantages.use_support, battle)
        return view.choice("Use one for", "", {"": "Choose an option"} | offered, does)
    if what == advantages.FINESSE and playing and battle.briefing.minutes:
        return view.toggle("Roll the Clock twice as this round ends", bind(battle, "finesse"))
    if what == advantages.LUCK and playing:
        return view.button("Use one with my own dice", move(advantages.use_luck, battle))
    if what == advantages.INITIATIVE and battle.stage == "deploy":
        words = f"Use one: go {'second' if battle.briefing.player_first else 'first'}"
        return view.button(words, move(advantages.use_initiative, battle))
    return None
