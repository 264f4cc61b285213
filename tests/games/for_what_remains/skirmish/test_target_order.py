"""The AI's targets. The book's order is injured, then lowest current level, then lowest Defense."""

import pytest

from tableside import controls
from tests.support.playing import do, started


@pytest.fixture
def session(tools):
    """Ann is an Elite, Bo a Veteran and Cy a Recruit."""
    session = started(tools["for-what-remains/skirmish"])
    for who, name, level in [("you-1", "Ann", 3), ("you-2", "Bo", 2), ("you-3", "Cy", 1)]:
        do(session, "name", who=who, value=name)
        do(session, "level", who=who, value=level)
    for who in ("you-4", "ai-4", "ai-5"):
        do(session, "fielded", who=who, value=False)
    return session


def type_in(session, what, who, *by_level):
    do(session, "set", name="editing", value=who)
    for level, value in enumerate(by_level, 1):
        do(session, what, who=who, level=level, value=value)


def activate(session, who="ai-1"):
    do(session, "begin")
    do(session, "draw")
    while session.state["tokens"]["draws"][-1]["token"] != who:
        do(session, "draw")


def injure(session, *injuries):
    for number, value in enumerate(injuries, 1):
        do(session, "injuries", who=f"you-{number}", value=value)


def fold(session):
    return next((n for n in controls.walk(session.view()) if n.get("key") == "target order"), None)


def rankings(session):
    nodes = fold(session)["children"]
    pairs = zip(nodes[::2], nodes[1::2], strict=True)
    return {label["text"][0]: [line[0] for line in names["items"]] for label, names in pairs}


@pytest.mark.parametrize(
    ("injuries", "order"),
    [
        ((0, 0, 0), ["Cy", "Bo", "Ann"]),
        ((1, 0, 0), ["Ann", "Cy", "Bo"]),
        ((1, 1, 0), ["Bo", "Ann", "Cy"]),
        ((5, 1, 0), ["Ann", "Bo", "Cy"]),
        ((4, 0, 0), ["Ann or Cy (lowest Defense first)", "Bo"]),
        ((0, 0, 2), ["Bo", "Ann"]),
        ((2, 0, 0), ["Cy", "Ann or Bo (lowest Defense first)"]),
    ],
)
def test_the_injured_come_first_and_then_the_lowest_top_counter(session, injuries, order):
    activate(session)
    injure(session, *injuries)
    assert rankings(session) == {"Weakest enemy": order}
    assert fold(session)["title"] == [f"Weakest enemy: {order[0]}"]


@pytest.mark.parametrize(
    ("defense", "rest"),
    [
        ("10", ["Ann", "Bo"]),
        ("5", ["Bo", "Ann"]),
        ("6", ["Ann or Bo (whichever suits the AI)"]),
        ("-", ["Ann or Bo (lowest Defense first)"]),
    ],
)
def test_the_top_counters_defense_settles_a_tie_only_if_all_are_known(session, defense, rest):
    type_in(session, "profile", "you-1", "4 7 1 1 1", "4 7 1 1 6", "4 7 1 1 12")
    type_in(session, "profile", "you-2", "4 7 1 1 1", f"4 7 1 1 {defense}")
    activate(session)
    injure(session, 2)
    assert rankings(session)["Weakest enemy"] == ["Cy", *rest]


def test_value_is_that_of_the_current_level_and_the_actor_is_not_its_own_ally(session):
    for who, values in {"you-1": (2, 3, 6), "you-2": (3, 4), "you-3": (3,)}.items():
        type_in(session, "value", who, *values)
    for number, value in enumerate((9, 2, 5), 1):
        type_in(session, "value", f"ai-{number}", value)
    activate(session)
    assert rankings(session)["Highest Value enemy"] == ["Ann", "Bo", "Cy"]
    assert rankings(session)["Highest Value ally"] == ["Enemy 3", "Enemy 2"]
    injure(session, 2)
    assert rankings(session)["Highest Value enemy"] == ["Bo", "Ann or Cy (at random)"]


def test_one_unknown_value_leaves_the_team_unranked(session):
    type_in(session, "value", "you-1", 2, 3, 6)
    type_in(session, "value", "you-2", 3, 4)
    activate(session)
    assert list(rankings(session)) == ["Weakest enemy"]


def test_nothing_shows_while_all_are_alike(tools):
    session = started(tools["for-what-remains/skirmish"])
    activate(session)
    assert fold(session) is None
    injure(session, 0, 1)
    assert fold(session)["title"] == ["Weakest enemy: Character 2"]


def test_nothing_shows_on_your_own_turn(session):
    activate(session, "you-1")
    assert fold(session) is None
