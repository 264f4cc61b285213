"""Calling Battlefield Support."""

from tableside import Dice
from tableside.games.tactics.battle.moves.reserves import INTERDICTION
from tableside.games.tactics.battle.parts import SupportCall, SupportSlot, other
from tableside.games.tactics.battle.state import Battle

SCRAMBLE = "support-scramble"


def call_support(battle: Battle, slot: SupportSlot, dice: Dice) -> None:
    phase, now = battle.current_phase, battle.round
    rules, support = battle.tables.values("calling-support"), battle.support_of(phase.side)
    own = dice.part("support")
    throws = [own.roll(rules["dice"], "Support call")]
    total, facts = throws[0]["value"] + support.savvy, battle.tables.values(slot.option)
    arrives, said = total >= slot.target, f"{total} against {slot.target}+: "
    if arrives:
        slot.target += rules["target_increase"]
        said += f"it arrives as this phase ends. Next time it needs {slot.target}+."
        throws += [own.roll(facts["scatter"], "Inches of scatter")] if "scatter" in facts else []
        if battle.two and slot.option == SCRAMBLE:
            battle.support_of(other(phase.side)).scrambled_in = now
        if slot.option == INTERDICTION:
            battle.interdicted[other(phase.side)] = now
    else:
        slot.failed_in = now
        said += "it fails, and cannot be tried again this round."
    phase.calls += 1
    support.call = SupportCall(slot.option, arrives, said, throws)
