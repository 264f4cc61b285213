"""What each stage of a battle shows above the two armies."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from tableside import bind, cards, move, view
from tableside.games.tactics import units
from tableside.games.tactics.battle import components, setup, wrecks
from tableside.games.tactics.battle.moves import rounds
from tableside.games.tactics.battle.parts import SIDES, MoraleTest, TwoPlayers
from tableside.games.tactics.battle.rules import morale, phases, scoring
from tableside.games.tactics.battle.screens import (
    advantages,
    goals,
    phase,
    result,
    round_report,
    support,
)
from tableside.games.tactics.battle.state import Battle
from tableside.games.tactics.scenarios import briefing
from tableside.games.tactics.solo import arrivals, troops
from tableside.games.tactics.solo.troops import ENEMY, MINE
from tableside.view import Node

Nodes = Iterator[Node | None]


def status(battle: Battle) -> Node:
    terms = battle.briefing
    parts = [f"Round {battle.round}" + (f" of {terms.rounds}" if terms.rounds else "")]
    if rounds.runs_clock(battle):
        parts.append(f"Clock {battle.clock}" + (f"/{terms.minutes}" if terms.minutes else ""))
    if battle.two:
        parts.append("VP {}–{}".format(*(scoring.score(battle, side).vp for side in SIDES)))
    else:
        parts += [f"{scoring.score(battle).vp} VP", f"{battle.story_points} story pts"]
    # A new key on the first node brings the page back to the top, where the answer is.
    acting = battle.active and battle.active.piece
    return view.text(" · ".join(parts)) | {"key": f"{battle.stage} {battle.round} {acting}"}


def deploy(battle: Battle) -> Nodes:
    tables, terms = battle.tables, battle.terms
    shown = [goals.card(battle, found) for found in goals.known(battle)]
    if shown and battle.briefing.kind in ("battle", "skirmish"):
        shown[0] = view.group("Deployed? Open the objective", shown[:1])
    dice = view.group("Dice", map(view.roll, briefing.throws(battle.briefing)))
    yield _players(battle, battle.two) if battle.two else None
    brief = [*goals.summary(battle), dice, *shown]
    yield view.card(briefing.title(tables, battle.briefing), brief, key="brief")
    yield None if battle.two else _enemy(battle)
    most = tables.values("skirmish-scenario")["max_figures"]
    for side in SIDES:
        if terms.skirmish and not battle.is_ai(side) and (figures := len(battle.of(side))) > most:
            has = f"{battle.who(side)} {'has' if battle.two else 'have'} {figures} figures"
            yield view.text(f"{has}; a Skirmish allows {most}.", tone="warning")
    yield from round_report.horde_tactics(battle)
    yield view.button("Begin round 1", move(rounds.begin, battle), main=True)


def _players(battle: Battle, two: TwoPlayers) -> Node:
    armies = (units.whole(battle.tables, troops.whole_units(battle.of(side))) for side in SIDES)
    points = (sum(units.cost(battle.tables, unit) for unit in army) for army in armies)
    where = "Each player's own objectives and Support are under their secrets, below."
    lines = [
        *goals.name_fields(two),
        view.text(f"{battle.both(*points)}.", label="Points"),
        view.text(where, tone="muted"),
    ]
    return view.card("The players", lines, key="players")


def _enemy(battle: Battle) -> Node:
    tables, terms = battle.tables, battle.terms
    enemies = troops.whole_units(battle.of(ENEMY))
    rolls, later = battle.muster_rolls, "Enemies arrive as each round starts."
    return view.card(
        f"Enemy count {battle.unit_count(ENEMY):g}",
        [
            view.text(arrivals.listed(tables, enemies) or later, tone="strong"),
            arrivals.shortfall(tables, rolls, terms) if rolls else None,
            view.group("The rolls, and why", [arrivals.roll_card(tables, met) for met in rolls])
            if rolls
            else None,
        ],
        note=f"yours is {terms.real_count:g}",
        tone="bad",
        key="enemy",
    )


def report(battle: Battle) -> Nodes:
    brought = {"enemy arrivals": battle.arrivals, "a Battle Plan": battle.plan}
    news, ended = (
        " and ".join(words for words, has in brought.items() if has),
        round_report.ended(battle),
    )
    if news and ended:  # It may be off the screen, and the main button would pass over it.
        yield view.text(f"This round begins with {news}, below.", tone="warning")
    yield ended
    yield view.heading(f"Round {battle.round}") if news else None
    yield from round_report.begun(battle)
    if battle.rolls:
        yield view.button("Roll for more enemies", move(rounds.extra_roll, battle))
    if not (battle.plan and battle.plan.question):
        yield view.button(
            phase.start_words(battle, phases.next_side(battle) or MINE),
            move(rounds.next_phase, battle),
            main=True,
        )


def failed_morale(battle: Battle) -> Nodes:
    """What has to be answered before a failed test can take effect."""
    if failed := morale.over_the_cap(battle):
        yield _first_to_fail(battle, failed)
        return
    without_rerolls = replace(
        battle, pieces=deepcopy(battle.pieces), report=deepcopy(battle.report)
    )
    morale.apply(without_rerolls)
    rule = battle.tables.entry("leader-morale-reroll")
    buttons = [
        view.button(
            f"{battle.label(leader)} joins {piece.short_name}: reroll",
            move(rounds.rally, battle, piece, leader),
        )
        for piece, leader in morale.rerolls(battle)
    ]
    title = f'Morale fails. Leader within {rule.values["range"]}"?'
    risk: view.Text = [view.link(rule.id, "The Leader"), " stays in the unit, and shares its fate."]
    yield view.card(title, [*buttons, view.text(risk, tone="muted")], tone="warning", key="rally")
    yield round_report.ended(without_rerolls)
    yield view.button("No reroll: go on", move(rounds.no_reroll, battle), main=True)


def losses(battle: Battle) -> Nodes:
    """The Break Point and the Battle Plan wait until the clones' losses are marked."""
    yield round_report.ended(battle)
    yield view.text("Tap the clone units below, and take those KP off.", tone="warning")
    yield view.button("The KP are off: go on", move(rounds.losses_marked, battle), main=True)


def _first_to_fail(battle: Battle, failed: list[MoraleTest]) -> Node:
    asked = "Several enemy units fail, but only the first counts. Which is closest to your edge?"
    pieces = [battle.pieces[test.piece] for test in failed]
    buttons = [
        view.button(f"{one.name} is closest", move(rounds.first_to_fail, battle, one), main=n == 0)
        for n, one in enumerate(pieces)
    ]
    listed = view.text(", ".join(troops.names(pieces)), label="Failing")
    lines = [view.text(asked, tone="strong"), listed, *buttons]
    return view.card("Morale Failure Cap", lines, key="cap")


def pinned(battle: Battle) -> Nodes:
    """The groups that every stage shows: objectives, support, rules and components."""
    stage = battle.stage
    yield wrecks.card(battle) if stage != "phase" else None
    yield _objectives(battle) if stage != "deploy" else None
    if stage == "phase" and (start := [*round_report.begun(battle)]):
        yield view.group("How this round began", start)
    if stage != "over":
        yield advantages.group(battle)
        yield from goals.secrets(battle, battle.two) if battle.two else [support.group(battle)]
    yield None if battle.two else _solo_rules(battle)
    yield from components.groups(battle)


def _objectives(battle: Battle) -> Node:
    known, over = goals.known(battle), battle.stage == "over"
    titles = [one.result["cells"]["title"] for one in known if one.result]
    standing = scoring.score(battle).standing
    scores = [view.text(standing) if standing else None, *result.score_controls(battle)]
    if battle.briefing.kind == "grand-battle":
        scores += cards.rulings(battle.tables.entry("grand-battle-objectives").rulings)
    brief = view.card(briefing.title(battle.tables, battle.briefing), goals.summary(battle))
    scored_here = over and battle.briefing.kind == "evolving-objective"
    return view.group(
        ": ".join(filter(None, ["Objectives", ", ".join(titles)])),
        [*(goals.card(battle, one) for one in known), *(() if over else scores), brief],
        folded=not scored_here,
        key=f"objectives {scored_here}",
    )


def _solo_rules(battle: Battle) -> Node:
    return view.group(
        f"Story points ({battle.story_points}) and rules",
        [
            view.counter("Story points", bind(battle, "story_points")),
            cards.answer(battle.tables.entry("spending-story-points")),
            view.toggle("The enemy has objectives to take", bind(battle.terms, "objectives"))
            if battle.rolls
            else None,
            *(
                view.toggle(label, bind(battle.rules, name).named("rule", name=name))
                for name, label in setup.RULE_LABELS.items()
            ),
        ],
        key="rules",
    )
