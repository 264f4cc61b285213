"""Starting and ending phases and rounds: Morale, the Clock, arrivals and the Battle Plan."""

from typing import NoReturn

from tableside import Dice, Refusal, Throw
from tableside.games.tactics.battle import components, two_players
from tableside.games.tactics.battle.moves import advantages, reserves
from tableside.games.tactics.battle.parts import Phase, RoundReport, other
from tableside.games.tactics.battle.rules import morale, phases, scoring
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.scenarios import briefing
from tableside.games.tactics.solo import arrivals, initiative, plans
from tableside.games.tactics.solo.troops import ENEMY, MINE, Piece


def begin(battle: Battle, dice: Dice) -> None:
    _start_round(battle, dice)
    _skip_an_empty_report(battle, dice)


def next_phase(battle: Battle, dice: Dice) -> None:
    side = phases.next_side(battle) or MINE
    thrown = initiative.roll(battle.tables, dice.part("phase")) if battle.ready(other(side)) else []
    battle.bailed_out, battle.mined, battle.mine = [], [], None
    battle.stage, battle.phase, battle.active, battle.open = (
        "phase",
        Phase(side, thrown),
        None,
        None,
    )


def extra_roll(battle: Battle, dice: Dice) -> None:
    """Roll once on the Enemy Table."""
    number, split = len(battle.arrivals) + 1, battle.terms.skirmish
    arrival = arrivals.arrive(battle, dice, round=battle.round, number=number, split=split)
    battle.arrivals.append(arrival)
    battle.find_targets([battle.pieces[id] for id in arrival.pieces], dice)


def end_round(battle: Battle, dice: Dice) -> None:
    if battle.finesse:
        minutes = battle.tables.values("component-clock")["minutes_per_round"]
        battle.clock_dice = [dice.roll(minutes, f"Clock die {n}") for n in (1, 2)]
        battle.use_advantage(advantages.FINESSE)
        battle.stage, battle.finesse = "clock", False
    else:
        _close_round(battle, dice)


def keep_clock_die(battle: Battle, number: int, dice: Dice) -> None:
    _close_round(battle, dice, clock=battle.clock_dice[number])


def end_battle(battle: Battle, dice: Dice) -> None:
    _close_round(battle, dice, ending="You ended the battle.")


def first_to_fail(battle: Battle, piece: Piece, dice: Dice) -> None:
    """Testing from the player's edge until one fails is the same as keeping the nearest failure."""
    for test in morale.over_the_cap(battle):
        if test.piece != piece.id:
            test.failed, test.outcome = False, "is spared by the Morale Failure Cap"
    _apply_morale_if_settled(battle, dice)


def rally(battle: Battle, piece: Piece, leader: Piece, dice: Dice) -> None:
    """A Leader joins a unit that has failed, and it tests again."""
    battle.join(leader, piece)
    joined = morale.assess(battle, piece, battle.sheet(piece))
    again = morale.roll_test(battle, dice.part(f"rally {piece.id}"), joined)
    again.leader, report = leader.name, battle.last_report
    report.tests = [again if test.piece == piece.id else test for test in report.tests]
    _apply_morale_if_settled(battle, dice)


def no_reroll(battle: Battle, dice: Dice) -> None:
    _apply_morale(battle, dice)
    _skip_an_empty_report(battle, dice)


def losses_marked(battle: Battle, dice: Dice) -> None:
    """The report stays on show, and must not ask for the KP a second time."""
    for test in morale.owing_kp(battle):
        test.outcome = "fails, and you have taken the KP off"
    _end_or_play_on(battle, dice)
    _skip_an_empty_report(battle, dice)


def play_on(battle: Battle, dice: Dice) -> None:
    due = briefing.next_objective_round(battle.tables, battle.briefing)
    if due is not None and due <= battle.round:
        battle.last_report.new_objective = len(battle.objectives)
        briefing.next_objective(battle.tables, battle.briefing, battle.candidates(), dice)
        if battle.two:
            two_players.next_second_objective(battle, dice)
    _start_round(battle, dice)


def runs_clock(battle: Battle) -> bool:
    """A scenario with no time limit starts its Clock when something is timed, and keeps it."""
    has_run = battle.clock != battle.tables.values("component-clock")["start"]
    is_kept = bool(battle.briefing.minutes) or has_run
    return is_kept or reserves.need_clock(battle) or components.need_clock(battle)


def ask_for_result() -> NoReturn:
    """Keeps "New game" from under the thumb while the battle has no result."""
    raise Refusal("Choose the result at the top of the page: only you can see the table.")


def _close_round(
    battle: Battle, dice: Dice, *, ending: str = "", clock: Throw | None = None
) -> None:
    battle.report = report = RoundReport(battle.round, morale.roll(battle, dice), ending)
    if runs_clock(battle):
        minutes = battle.tables.values("component-clock")["minutes_per_round"]
        report.clock = clock or dice.roll(minutes, "Clock")
        battle.clock += report.clock["value"]
    battle.stage, battle.phase, battle.active, battle.open = "morale", None, None, None
    battle.finesse, battle.clock_dice, battle.bailed_out = False, [], []
    components.end_round(battle, dice)
    reserves.end_round(battle, dice)
    _apply_morale_if_settled(battle, dice)


def _start_round(battle: Battle, dice: Dice) -> None:
    battle.round += 1
    battle.stage, battle.heroic_used, battle.arrivals = "report", 0, []
    # Shown only at deployment, and every tap copies the whole state.
    battle.muster_rolls, battle.began_with = [], {}
    for piece in battle.pieces:
        piece.marks = []
    if battle.round == 1 and battle.first_wave_sent:
        battle.find_targets(battle.of(ENEMY), dice)
    else:
        for _ in range(battle.rolls):
            extra_roll(battle, dice)
    if battle.rules.plans and plans.is_due(battle.tables, battle.round):
        plans.roll(battle, dice, battle.round)


def _skip_an_empty_report(battle: Battle, dice: Dice) -> None:
    if battle.stage == "report" and not battle.arrivals and not battle.plan:
        next_phase(battle, dice)


def _apply_morale_if_settled(battle: Battle, dice: Dice) -> None:
    """The Break Point and the Battle Plan depend on who is left, so they wait for Morale."""
    if not morale.over_the_cap(battle) and not morale.rerolls(battle):
        _apply_morale(battle, dice)


def _apply_morale(battle: Battle, dice: Dice) -> None:
    morale.apply(battle)
    if morale.owing_kp(battle):
        battle.stage = "losses"
    else:
        _end_or_play_on(battle, dice)


def _end_or_play_on(battle: Battle, dice: Dice) -> None:
    report = battle.last_report
    report.ending = _ending(battle) or report.ending
    if report.ending:
        battle.stage = "over"
    else:
        play_on(battle, dice)


def _ending(battle: Battle) -> str:
    minutes, rounds = battle.briefing.minutes, battle.briefing.rounds
    if scoring.at_break_point(battle):
        return "An army has reached its Break Point."
    if minutes and battle.clock >= minutes:
        return "The Clock has run out."
    return f"All {rounds} rounds are played." if rounds and battle.round >= rounds else ""
