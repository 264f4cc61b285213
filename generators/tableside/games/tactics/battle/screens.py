"""What each stage of a battle shows above the two armies."""

from collections.abc import Iterator

from tableside import cards, view
from tableside.games.tactics import units
from tableside.games.tactics.battle import morale, phase_cards, phases, rounds, scoring, support
from tableside.games.tactics.battle.model import Battle
from tableside.games.tactics.battle.setup import MOST_STORY_POINTS, RULES
from tableside.games.tactics.campaign.report import MOST, Report
from tableside.games.tactics.scenarios import briefing, objective_cards, objectives
from tableside.games.tactics.solo import arrivals, troops
from tableside.games.tactics.solo.troops import ENEMY, MINE
from tableside.view import Node

Nodes = Iterator[Node | None]


def status(battle: Battle) -> Node:
    state, terms = battle.state, battle.briefing
    parts = [f"Round {state['round']}" + (f" of {terms['rounds']}" if terms["rounds"] else "")]
    parts += [f"Clock {state['clock']}/{terms['minutes']}"] if terms["minutes"] else []
    parts += [f"{scoring.score(battle).vp} VP", f"{state['story_points']} story pts"]
    # A new key on the first node brings the page back to the top, where the answer is.
    acting = state["active"] and state["active"]["piece"]
    return view.text(" · ".join(parts)) | {"key": f"{state['stage']} {state['round']} {acting}"}


def deploy(battle: Battle) -> Nodes:
    tables, state, terms = battle.tables, battle.state, battle.terms
    goals = _goals(battle)
    if battle.briefing["kind"] in ("battle", "skirmish"):
        goals[0] = view.group("Deployed? Open the objective", goals[:1])
    yield view.card(briefing.title(tables, battle.briefing), [*_terms(battle), *goals], key="brief")
    enemies = troops.whole_units(troops.of(battle.pieces, ENEMY))
    rolls, later = state["muster_rolls"], "Enemies arrive as each round starts."
    yield view.card(
        f"Enemy count {units.unit_count(tables, enemies):g}",
        [
            view.text(arrivals.listed(tables, enemies) or later, tone="strong"),
            arrivals.shortfall(tables, rolls, terms) if rolls else None,
            view.group("The rolls, and why", [arrivals.roll_card(tables, met) for met in rolls])
            if rolls
            else None,
        ],
        note=f"yours is {terms['real_count']:g}",
        tone="bad",
        key="enemy",
    )
    most, figures = (
        tables.values("skirmish-scenario")["max_figures"],
        troops.of(battle.pieces, MINE),
    )
    if terms["skirmish"] and len(figures) > most:
        yield view.text(
            f"You have {len(figures)} figures; a Skirmish allows {most}.", tone="warning"
        )
    yield _main("Begin round 1", "begin")


def report(battle: Battle) -> Nodes:
    yield rounds.ended(battle)
    yield view.heading(f"Round {battle.state['round']}")
    yield from rounds.begun(battle)
    if battle.state["rolls"]:
        yield view.button("Roll for more enemies", view.action("extra-roll"))
    if not (battle.plan and battle.plan["question"]):
        yield _next_phase(battle) or _main("Next phase", "next-phase")


def phase(battle: Battle) -> Nodes:
    yield phase_cards.active(battle)
    yield phase_cards.phase(battle)
    yield from support.calls(battle)
    yield morale.preview(battle)
    finishing = not phases.current(battle)["dice"]
    still_alone = finishing and phases.next_side(battle) == phases.current(battle)["side"]
    onward = None if still_alone else _next_phase(battle)
    end = f"End round {battle.state['round']}"
    yield onward or _main(end, "end-round")
    yield view.row(
        [
            view.button(end, view.action("end-round")) if onward else None,
            view.button("End the battle", view.action("end-battle")),
        ],
        key="ends",
    )


def first_to_fail(battle: Battle) -> Nodes:
    failed = morale.over_the_cap(battle, battle.state["report"]["tests"])
    asked = "Several enemy units fail, but only the first counts. Which is closest to your edge?"
    names = {test["piece"]: battle.pieces[test["piece"]]["name"] for test in failed}
    buttons = [
        view.button(f"{name} is closest", view.action("first-to-fail", piece=id), main=n == 0)
        for n, (id, name) in enumerate(names.items())
    ]
    listed = view.text(", ".join(names.values()), label="Failing")
    lines = [view.text(asked, tone="strong"), listed, *buttons]
    yield view.card("Morale Failure Cap", lines, key="cap")


def over(battle: Battle) -> Nodes:
    found = scoring.score(battle)
    spent = scoring.story_points_spent(battle)
    goal = None if found.result else battle.objectives[0]["result"]
    yield view.card(
        scoring.RESULTS[found.result] if found.result else "Who met the objective?",
        [
            view.text(f"{battle.state['report']['ending']} {found.standing}".strip()),
            view.text(view.prose(goal["cells"]["text"]), label=goal["cells"]["title"])
            if goal
            else None,
            *scoring.controls(battle),
            *scoring.verdict(battle),
            view.table(["Your score", "VP"], [[a, str(b)] for a, b in found.parts])
            if found.parts
            else None,
            view.text(str(spent), label="Story points spent") if spent else None,
            outcome(battle, found.result).button("Send it to my campaign")
            if found.result
            else None,
        ],
        note=f"{found.vp} VP",
        tone={"victory": "good", "defeat": "bad"}.get(found.result or "", "strong"),
        key="result",
    )
    yield rounds.ended(battle)
    yield view.button("Play another round", view.action("play-on"))


def outcome(battle: Battle, result: str) -> Report:
    """A unit that a Skirmish split is destroyed only when all of its figures are."""
    gone: dict[str, bool] = {}
    for piece in troops.of(battle.pieces, MINE):
        name = piece["unit_name"]
        gone[name] = gone.get(name, True) and piece["out"] == "destroyed"
    return Report(
        result=result,
        vp=min(MOST, scoring.score(battle).vp),
        secondaries=scoring.secondaries(battle),
        story_points_spent=min(MOST, scoring.story_points_spent(battle)),
        scenario=battle.briefing["kind"].replace("-", "_"),
        destroyed=[name for name, destroyed in gone.items() if destroyed],
        fielded=list(gone),
    )


def pinned(battle: Battle) -> Nodes:
    """What stays at hand in every stage."""
    state, stage = battle.state, battle.state["stage"]
    if stage != "deploy":
        titles = [o["result"]["cells"]["title"] for o in battle.objectives if o["result"]]
        standing = scoring.score(battle).standing
        scores = [view.text(standing) if standing else None, *scoring.controls(battle)]
        brief = view.card(briefing.title(battle.tables, battle.briefing), _terms(battle))
        yield view.group(
            ": ".join(filter(None, ["Objectives", ", ".join(titles)])),
            [*_goals(battle), *(() if stage == "over" else scores), brief],
            folded=stage != "over",
            key=f"objectives {stage == 'over'}",
        )
    if stage == "phase" and (start := [*rounds.begun(battle)]):
        yield view.group("How this round began", start)
    yield support.group(battle)
    yield view.group(
        f"Story points ({state['story_points']}) and rules",
        [
            view.counter(
                "Story points",
                state["story_points"],
                view.action("story-points"),
                high=MOST_STORY_POINTS,
            ),
            cards.answer(battle.tables.entry("spending-story-points")),
            *(
                view.toggle(label, state["rules"][name], view.action("rule", name=name))
                for name, (label, _) in RULES.items()
            ),
        ],
        key="rules",
    )


def _main(label: str, do: str) -> Node:
    return view.button(label, view.action(do), main=True)


def _next_phase(battle: Battle) -> Node | None:
    side = phases.next_side(battle)
    return (
        _main(f"Next phase: {'yours' if side == MINE else 'enemy'}", "next-phase") if side else None
    )


def _terms(battle: Battle) -> list[Node]:
    dice = view.group("Dice", map(view.roll, briefing.throws(battle.briefing)))
    return [*briefing.terms(battle.tables, battle.briefing), dice]


def _goals(battle: Battle) -> list[Node]:
    shown = []
    for number, found in enumerate(battle.objectives):
        by_hand = found["table"] in (objectives.SKIRMISH, objectives.SECONDARY)
        done = view.toggle("Complete", found["done"], view.action("done", objective=number))
        shown.append(
            objective_cards.card(
                found,
                *objective_cards.buttons(found, number),
                done if by_hand else None,
                *map(view.roll, objective_cards.throws(found)),
                *objective_cards.rulings(battle.tables, found),
            )
        )
    return shown
