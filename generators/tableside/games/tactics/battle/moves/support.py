"""Calling Battlefield Support."""

from tableside import Dice
from tableside.games.tactics.battle import components
from tableside.games.tactics.battle.moves.reserves import INTERDICTION
from tableside.games.tactics.battle.parts import Strike, SupportCall, SupportSlot, other
from tableside.games.tactics.battle.rules import directions
from tableside.games.tactics.battle.state import Battle

SCRAMBLE, MINE_LAYING = "support-scramble", "support-mine-laying"


def call_support(battle: Battle, slot: SupportSlot, dice: Dice) -> None:
    phase, now = battle.current_phase, battle.round
    rules, support = battle.tables.values("calling-support"), battle.support_of(phase.side)
    own = dice.part("support")
    throws = [own.roll(rules["dice"], "Support call")]
    total, facts = throws[0]["value"] + support.savvy, battle.tables.values(slot.option)
    arrives, said = total >= slot.target, f"{total} against {slot.target}+: "
    strike = None
    if arrives:
        slot.target += rules["target_increase"]
        said += f"it arrives as this phase ends. Next time it needs {slot.target}+."
        if "scatter" in facts:
            throws += [own.roll(facts["scatter"], "Inches of scatter"), directions.roll(own)]
            said += f" It lands {directions.words(*throws[1:])}."
        if "strikes" in facts:
            strike = Strike(slot.strike or next(iter(facts["strikes"])))
        if slot.option == MINE_LAYING:
            components.lay_mines(battle, dice)
        if battle.two and slot.option == SCRAMBLE:
            battle.support_of(other(phase.side)).scrambled_in = now
        if slot.option == INTERDICTION:
            battle.interdicted[other(phase.side)] = now
    else:
        slot.failed_in = now
        said += "it fails, and cannot be tried again this round."
    phase.calls += 1
    support.call = SupportCall(slot.option, arrives, said, throws, strike)
