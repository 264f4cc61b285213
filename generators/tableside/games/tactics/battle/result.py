"""A finished battle: its result, what the score still needs, and the way to the campaign."""

from collections.abc import Iterator

from tableside import view
from tableside.games.tactics.battle import rounds, scoring
from tableside.games.tactics.battle.model import Battle
from tableside.games.tactics.campaign.report import MOST, Report
from tableside.games.tactics.solo import troops
from tableside.games.tactics.solo.troops import MINE
from tableside.view import Node


def screen(battle: Battle) -> Iterator[Node | None]:
    found = scoring.score(battle)
    ending = view.text(f"{battle.state['report']['ending']} {found.standing}".strip())
    if found.result:
        yield _result(battle, found, found.result, ending)
    else:
        goal = battle.objectives[0]["result"]
        terms = goal and view.text(view.prose(goal["cells"]["text"]), label=goal["cells"]["title"])
        lines = [ending, terms, *scoring.verdict(battle)]
        yield view.card("Who met the objective?", lines, tone="strong", key="result")
    lines = [
        *scoring.controls(battle),
        *_objectives(battle),
        view.table(["Your score", "VP"], [[a, str(b)] for a, b in found.parts])
        if found.parts
        else None,
        *(scoring.verdict(battle) if found.result else ()),
    ]
    yield view.card("The score", lines, key="score") if any(lines) else None
    yield rounds.ended(battle)
    yield view.button("Play another round", view.action("play-on"))


def _result(battle: Battle, found: scoring.Score, result: str, ending: Node) -> Node:
    report = _report(battle, result)
    spent = report.story_points_spent
    return view.card(
        f"{scoring.RESULTS[result]}: {found.vp} VP",
        [
            ending,
            view.text(", ".join(report.destroyed) or "None", label="Your units destroyed"),
            view.text(str(spent), label="Story points spent") if spent else None,
            view.text("Check the score below, then:", tone="strong"),
            report.button("Take this result to my campaign"),
        ],
        tone={"victory": "good", "defeat": "bad"}.get(result, "strong"),
        key="result",
    )


def _objectives(battle: Battle) -> Iterator[Node]:
    """Several are judged only now, and each changes the score."""
    for number, one in enumerate(battle.objectives):
        if one["result"] and scoring.is_ticked_by_hand(one):
            label = f"{one['name']} complete: {one['result']['cells']['title']}"
            yield view.toggle(label, one["done"], view.action("done", objective=number))


def _report(battle: Battle, result: str) -> Report:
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
