"""The scenario tracker inside a battle."""

import pytest

from tableside import Refusal, controls
from tableside.session import save
from tests.support.battling import data, end_round
from tests.support.campaigning import tap
from tests.support.playing import do, enter, shown
from tests.support.wandering import wander

INSIDE = {"inside": "scenario-tracker"}


def add(session, component, of, row=1, **fields):
    do(session, "choose", component=component, value=True)
    do(session, "add", list=of, **INSIDE)
    for field, value in fields.items():
        do(session, "set", field=field, row=row, value=value, **INSIDE)


def first(session, of):
    return session.state["tracker"]["values"][of][0]


@pytest.mark.parametrize("players", [1, 2])
def test_the_books_bomb_and_bridge_run_on_the_battles_clock(battle, players):
    session, reports = battle(players=players), []
    add(session, "events", "events", minute=15)
    add(session, "demolition", "demolitions", row=2, inches=6, charges=3, timer=10)
    for minutes in (6, 6, 4):
        end_round(session, clock=minutes)
        assert sum(throw["label"] in ("Clock", "Minutes") for throw in session.throws) == 1
        reports.append(("happens now" in shown(session), "is destroyed" in shown(session)))
        do(session, "next-phase")
    assert reports == [(False, False), (False, True), (True, False)]
    assert (data(session)["clock"], data(session)["round"]) == (16, 4)
    assert not {"round", "clock"} & session.state["tracker"]["values"].keys()


@pytest.mark.parametrize(("component", "minutes"), [("research", 0), ("events", 1)])
def test_only_a_timed_component_starts_a_clock(battle, component, minutes):
    session = battle(type="grand-battle")
    do(session, "choose", component=component, value=True)
    do(session, "end-round")
    assert [throw["label"] for throw in session.throws].count("Clock") == minutes


def test_one_undo_takes_back_the_round_in_both_and_a_save_holds_both(battle):
    session = battle()
    add(session, "demolition", "demolitions", timer=9)
    do(session, "end-round")
    minutes = data(session)["clock"]
    opened = save.read(session.tool, save.write(session))
    assert (first(opened, "demolitions")["timer"], data(opened)["round"]) == (9 - minutes, 2)
    do(opened, "undo")
    assert (first(opened, "demolitions")["timer"], data(opened)["round"]) == (9, 1)


def test_a_rows_action_takes_real_dice_and_its_rows_outlast_switching_it_off(battle):
    session = battle()
    add(session, "research", "research", savvy=1)
    do(session, "study", row=1, **INSIDE)
    enter(session, "Research", 6)
    do(session, "choose", component="research", value=False)
    assert "Problem 1" not in shown(session)
    do(session, "choose", component="research", value=True)
    assert first(session, "research")["total"] == 6 + 1 + 3


def test_components_leave_the_battles_own_dice_alone(battle):
    plain, smoky = battle(plans=True), battle(plans=True)
    add(smoky, "clouds", "clouds")
    for session in (plain, smoky):
        do(session, "end-round")
    dice = [{throw["part"]: throw["value"] for throw in one.throws} for one in (plain, smoky)]
    assert dice[0].items() < dice[1].items()


def test_the_trackers_own_round_and_reinforcements_are_not_offered(battle):
    session = battle()
    add(session, "clouds", "clouds")
    for name, details in (
        ("choose", {"component": "reinforcements", "value": True}),
        ("add", {"list": "reserves", **INSIDE}),
        ("set", {"field": "clock", "value": 3, **INSIDE}),
        ("end-round", INSIDE),
    ):
        with pytest.raises(Refusal):
            do(session, name, **details)


@pytest.mark.parametrize("players", [1, 2])
def test_any_taps_keep_one_main_button(battle, players):
    def check(session):
        assert sum(bool(node.get("main")) for node in controls.walk(session.view())) == 1

    session = battle(players=players, mine=["infantry-squad"], theirs=["infantry-squad"])
    add(session, "mines", "minefields")
    do(session, "cross", row=1, **INSIDE)
    check(session)
    assert wander(session, players, 150, check, onward=0.2) >= {"choose", "add", "set"}


@pytest.mark.parametrize(("die", "left"), [(4, 3), (5, 2)])
def test_a_question_is_answered_inside_the_battle(battle, die, left):
    """Defusing takes 6 or more on a D6 and Savvy."""
    session = battle()
    add(session, "demolition", "demolitions", charges=3)
    do(session, "defuse", row=1, **INSIDE)
    do(session, "set", question="savvy", value=1, **INSIDE)
    tap(session, die, action={"do": "answer", **INSIDE})
    assert first(session, "demolitions")["charges"] == left
